import zipfile
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duologue.domains.bus_info.actions.feed import read_feed
from duologue.domains.bus_info.actions.tables import FeedError

TRIP = "1 daily A@9:00 B@9:10 C@9:20"
EXPECTED = [["1 A 09:00 C 09:20"]]


@pytest.mark.parametrize("inner", ["", "export/"])
def test_a_zip_reads_like_a_folder(write_feed, tmp_path, inner):
    feed = write_feed(TRIP)
    with zipfile.ZipFile(tmp_path / "feed.zip", "w") as archive:
        archive.writestr("__MACOSX/._stops.txt", "")
        for file in feed.path.iterdir():
            archive.write(file, inner + file.name)
    assert replace(feed, path=tmp_path / "feed.zip").plan("A", "C").journeys == EXPECTED


@pytest.mark.parametrize(
    "resave",
    [
        lambda head, rows: "\ufeff" + "\r\n".join([head, *rows]),
        lambda head, rows: "\n\n".join(["", head.upper(), *rows, ",,", "  "]),
        lambda head, rows: "\n".join([head, *reversed(rows)]).replace(",", " , "),
        lambda head, rows: "\n".join('"' + r.replace(",", '","') + '",' for r in [head, *rows]),
        lambda head, rows: "\n".join([head, *(r.rstrip(",") for r in rows)]).replace(":00,", ","),
    ],
)
def test_files_as_people_save_them(write_feed, resave):
    feed = write_feed(TRIP)
    for file in feed.path.iterdir():
        head, *rows = file.read_text().splitlines()
        file.write_bytes(resave(head, rows).encode())
    assert feed.plan("A", "C").journeys == EXPECTED


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("stop_times", b"9:10:00,B", b"9.10,B", "line 3: departure_time '9.10' is not a time"),
        ("stop_times", b",B,", b",Z,", "line 3: stop_id 'Z' is not in stops.txt"),
        ("stop_times", b"9:20:00", b"0:20:00", "line 4: the trip goes back in time"),
        ("stop_times", b"9:20:00", b"", "line 4: a trip's first and last stops need a time"),
        ("stops", b"B,B", b"A,B", "line 3: stop_id 'A' is also on line 2"),
        ("stops", b"B,B", b"B,Malm\xf6", "line 3: this is not UTF-8"),
        ("stops", b"B,B", b'B,"B', "line 3: a quotation mark is not closed"),
        ("stops", b"B,B", b"B,B, north", "line 3: stop_lat 'north' is not in degrees"),
        ("stops", b",10,\nB", b",10,Q\nB", "line 2: parent_station 'Q' is not in stops.txt"),
        ("trips", b"daily", b"Daily", "line 2: service_id 'Daily' is not in calendar.txt"),
        ("stop_times", b",B,5", b",B,0", "line 3: the trip has this stop_sequence twice"),
        ("trips", b",", b";", "line 1: the header has no column route_id"),
        ("calendar", b"20241231", b"31/12/2024", "line 2: end_date '31/12/2024' is not a date"),
        ("agency", b"Europe/Oslo", b"Oslo", "line 2: agency_timezone 'Oslo' is not a time zone"),
    ],
)
def test_a_fault_is_told_with_its_file_and_line(write_feed, file, old, new, message):
    feed = write_feed(TRIP)
    path = feed.path / f"{file}.txt"
    path.write_bytes(path.read_bytes().replace(old, new))
    assert f"{file}.txt, {message}" in feed.plan("A", "C").text


@pytest.mark.parametrize("exception", ["dialy,20240501,2", "dialy,20240501,1"])
def test_a_holiday_does_not_hide_a_misspelt_service(write_feed, exception):
    dates = ["service_id,date,exception_type", exception]
    text = write_feed("1 dialy A@9:00 B@9:10", calendar_dates=dates).plan("A", "B").text
    assert text == (
        "trips.txt, line 2: service_id 'dialy' is not in calendar.txt (did you mean 'daily'?)"
    )


def test_validate_reports_a_broken_feed_with_its_file_and_line(write_feed, duologue):
    feed = write_feed("1 Daily A@9:00 B@9:10")
    done = duologue("validate", "bus_info", "--set", f"gtfs={feed.path}")
    assert done.returncode == 1
    assert f"{feed.path / 'trips.txt'}:2: error: service_id 'Daily'" in done.stderr


def test_a_quoted_line_break_is_tolerated(write_feed):
    routes = ["route_id,route_desc,route_short_name", '1,"Two\nlines",1']
    assert write_feed(TRIP, routes=routes).plan("A", "C").journeys == EXPECTED


def test_missing_files_are_named(write_feed, tmp_path):
    assert write_feed(TRIP, routes=None).plan("A", "C").text == "routes.txt is missing"
    assert "calendar.txt" in write_feed(TRIP, calendar=None).plan("A", "C").text
    (tmp_path / "feed.zip").write_text("Not found")
    with pytest.raises(FeedError, match="neither a folder nor a sound zip"):
        read_feed(tmp_path / "feed.zip")


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.integers(0, 5),
    st.integers(0, 250),
    st.integers(0, 40),
    st.text(',"\n\r:09-é\0 ', max_size=5),
)
def test_any_damage_is_read_or_named(write_feed, which, start, length, junk):
    feed = write_feed(TRIP)
    file = sorted(feed.path.iterdir())[which]
    text = file.read_text()
    file.write_bytes((text[:start] + junk + text[start + length :]).encode())
    try:
        assert len(read_feed(feed.path).calls.stop) <= 3
    except FeedError as error:
        assert ".txt" in str(error)
