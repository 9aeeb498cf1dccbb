"""GTFS-Realtime, at 08:50 on 5 March 2024."""

from datetime import datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from google.protobuf.json_format import ParseDict
from google.transit.gtfs_realtime_pb2 import FeedMessage

from duologue.domains.bus_info.actions.advice import ExplainDelays
from duologue.domains.bus_info.actions.network import DescribeStop

NOW = "2024-03-05T08:50+01:00"
TRIPS = ("1 daily A@9:00 B@9:10 C@9:20", "1 daily A@10:00 B@10:10 C@10:20")
TIMETABLED = ["1 A 09:00 C 09:20"]


def at(clock):
    return int(datetime.fromisoformat(f"2024-03-05T{clock}+01:00").timestamp())


def update(*stops, **trip):
    return {"trip_update": {"trip": {"trip_id": "t0", **trip}, "stop_time_update": list(stops)}}


def alert(selector, **fields):
    words = [{"text": "Veiarbeid", "language": "no"}, {"text": "Roadworks", "language": "en"}]
    return {
        "alert": {"informed_entity": [selector], "header_text": {"translation": words}} | fields
    }


LATE = update({"stop_sequence": 0, "departure": {"delay": 300}})


@pytest.fixture
def with_news(write_feed, tmp_path):
    def make(*entities, trips=TRIPS, sent="08:49", **files):
        header = {"gtfs_realtime_version": "2.0", "timestamp": at(sent)}
        numbered = [{"id": str(n), **entity} for n, entity in enumerate(entities)]
        message = ParseDict({"header": header, "entity": numbered}, FeedMessage())
        (tmp_path / "news.pb").write_bytes(message.SerializeToString())
        feed = write_feed(*trips, **files)
        feed.settings["realtime"] = str(tmp_path / "news.pb")
        return feed

    return make


@pytest.mark.parametrize(
    ("news", "journey"),
    [
        (LATE, "1 A 09:05 C 09:25"),
        (update({"stop_id": "B", "arrival": {"time": at("09:17")}}), "1 A 09:00 C 09:27"),
        ({"trip_update": {"trip": {"trip_id": "t0"}, "delay": 120}}, "1 A 09:02 C 09:22"),
        (
            update(
                {"stop_sequence": 0, "departure": {"delay": 60}},
                {"stop_sequence": 5, "schedule_relationship": "NO_DATA"},
            ),
            "1 A 09:01 C 09:20",
        ),
        (
            update(
                {"stop_sequence": 0, "departure": {"delay": 60}},
                {"stop_sequence": 5, "schedule_relationship": "SKIPPED"},
            ),
            "1 A 09:01 C 09:21",
        ),
        (update({"stop_id": "C", "schedule_relationship": "SKIPPED"}), "1 A 10:00 C 10:20"),
        (update(schedule_relationship="CANCELED", start_date="20240306"), "1 A 09:00 C 09:20"),
        (update(schedule_relationship="CANCELED", trip_id="unknown"), "1 A 09:00 C 09:20"),
        (
            update(
                schedule_relationship="CANCELED", trip_id="", route_id="1", start_time="9:00:00"
            ),
            "1 A 10:00 C 10:20",
        ),
    ],
)
def test_trip_updates_move_or_remove_calls(with_news, news, journey):
    assert with_news(news).plan("A", "C", now=NOW).journeys[0] == [journey]


def test_a_delay_is_said_and_is_todays_alone(with_news):
    feed = with_news(LATE)
    result = feed.plan("A", "C", now=NOW)
    assert "at 09:05 (5 min late) from A" in result.text
    assert "09:00 from A to C is 5 min late" in feed.run(ExplainDelays(), result.slots, NOW).text
    assert feed.plan("A", "C", now=NOW, date="2024-03-06").journeys[0] == TIMETABLED


def test_a_cancellation_is_said_wherever_the_bus_would_be_expected(with_news):
    feed = with_news(update(schedule_relationship="CANCELED"))
    result = feed.plan("A", "C", now=NOW)
    assert result.text.startswith("The 1 at 09:00 from A to C is cancelled.")
    assert result.journeys == [["1 A 10:00 C 10:20"]]
    assert "09:10 (cancelled)" in feed.ask(DescribeStop(), NOW, stop="B")
    assert "09:00 from A, the 1: cancelled" in feed.ask(ExplainDelays(), NOW, route="1")


def test_a_delay_that_breaks_a_connection_changes_the_journey(with_news):
    trips = ("1 daily A@9:00 B@9:10", "2 daily B@9:12 C@9:20", "2 daily B@9:30 C@9:38")
    journey = with_news(LATE, trips=trips).plan("A", "C", now=NOW).journeys[0]
    assert journey == ["1 A 09:05 B 09:15", "2 B 09:30 C 09:38"]


def test_one_run_of_a_repeated_trip_is_known_by_its_start(with_news):
    repeats = ["trip_id,start_time,end_time,headway_secs", "t0,09:00:00,10:00:00,1200"]
    feed = with_news(
        update(schedule_relationship="CANCELED", start_time="09:20:00"),
        trips=TRIPS[:1],
        frequencies=repeats,
    )
    assert feed.plan("A", "C", now=NOW).journeys == [TIMETABLED, ["1 A 09:40 C 10:00"]]


@pytest.mark.parametrize(
    ("news", "told"),
    [
        (alert({"route_id": "1"}), True),
        (alert({"route_id": "1", "stop_id": "C"}), True),
        (alert({"route_id": "1", "stop_id": "B"}), False),
        (alert({"trip": {"trip_id": "t1"}}), False),
        (alert({"route_type": 3}, active_period=[{"start": at("09:10")}]), True),
        (alert({"route_type": 3}, active_period=[{"end": at("08:55")}]), False),
        (alert({"route_id": "1"}, impact_period=[{"start": at("12:00")}]), False),
    ],
)
def test_an_alert_is_told_to_those_whom_it_concerns(with_news, news, told):
    assert ("Alert: Roadworks." in with_news(news).plan("A", "C", now=NOW).text) == told


@pytest.mark.parametrize("fault", ["stale", "garbled", "missing"])
def test_bad_news_gives_way_to_the_timetable_and_the_rider_is_told(with_news, tmp_path, fault):
    feed = with_news(LATE, sent="08:00" if fault == "stale" else "08:49")
    if fault == "garbled":
        (tmp_path / "news.pb").write_text("<html>Service unavailable</html>")
    if fault == "missing":
        (tmp_path / "news.pb").unlink()
    result = feed.plan("A", "C", now=NOW)
    assert result.journeys[0] == TIMETABLED and "no live news" in result.text


def test_news_comes_from_a_url_and_its_key_stays_out_of_the_log(with_news, tmp_path, caplog):
    feed, keys = with_news(LATE), []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            keys.append(self.headers["X-Key"])

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        url = f"http://127.0.0.1:{server.server_port}"
        feed.settings["realtime"] = f"{url}/news.pb | {url}/gone.pb?key=secret"
        feed.settings["realtime_header"] = "X-Key: secret"
        try:
            result = feed.plan("A", "C", now=NOW)
        finally:
            server.shutdown()
    assert result.journeys[0] == ["1 A 09:05 C 09:25"] and set(keys) == {"secret"}
    assert "status 404" in caplog.text and "secret" not in caplog.text
