import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duologue.domains.bus_info.actions.feed import read_feed
from duologue.domains.bus_info.actions.names import StopNames, find_routes

STOPS = {
    "Quay Interchange - Stop A": 0,
    "Quay Interchange - Stop B": 40,
    "Ada Lovelace University - N24": 2000,
    "King St C4": 3000,
    "King St C5": 4000,
    "Mt Pleasant": 5000,
    "Port Ellis": 6000,
    "So. Port Ellis Station": 7000,
    "Zürich Straße": 8000,
    "St Mary's Hospital": 9000,
    "Elm Rd / Oak Ave": 10_000,
    "Mill Road North": 11_000,
    "Mill Road South": 11_050,
    "大阪駅前": 12_000,
}


@pytest.fixture(scope="module")
def feed(write_feed):
    stops = {f"s{metres}": (name, metres, "") for name, metres in STOPS.items()}
    calls = " ".join(f"{stop}@9:00" for stop in stops)
    trips = (f"{route} daily {calls}" for route in ("7", "7N", "Flyer"))
    return read_feed(write_feed(*trips, stops=stops).path)


@pytest.fixture(scope="module")
def names(feed):
    return StopNames(feed)


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("the quay", ["Quay Interchange"]),
        ("quay stop b", ["Quay Interchange - Stop B"]),
        ("quay stop a", ["Quay Interchange - Stop A"]),
        ("lovelace uni", ["Ada Lovelace University - N24"]),
        ("ALU", ["Ada Lovelace University - N24"]),
        ("univrsity", ["Ada Lovelace University - N24"]),
        ("king street", ["King St C4", "King St C5"]),
        ("c5", ["King St C5"]),
        ("King St C6", []),
        ("mount plesant", ["Mt Pleasant"]),
        ("port ellis station", ["Port Ellis"]),
        ("south port ellis", ["So. Port Ellis Station"]),
        ("portellis", ["Port Ellis"]),
        ("ZURICH STRASSE", ["Zürich Straße"]),
        ("saint marys", ["St Mary's Hospital"]),
        ("oak avenue and elm road", ["Elm Rd / Oak Ave"]),
        ("mill rd", ["Mill Road North", "Mill Road South"]),
        ("大阪", ["大阪駅前"]),
        ("the moon", []),
        ("?!", []),
    ],
)
def test_stops_as_people_type_them(names, typed, labels):
    assert sorted(place.label for place in names.find(typed)) == labels


def test_a_near_miss_gets_guesses(names):
    assert "King St C4" in names.resembling("King St C6")


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from(" ".join(STOPS).split()) | st.text(max_size=4), max_size=3))
def test_every_label_leads_back_to_its_place(names, words):
    for place in names.find(" ".join(words)):
        assert names.find(place.label) == [place]


@pytest.mark.parametrize(
    ("typed", "routes"),
    [("route 07", ["7"]), ("7 n", ["7N"]), ("the flier", ["Flyer"]), ("77", [])],
)
def test_routes_as_people_type_them(feed, typed, routes):
    assert find_routes(feed, typed) == routes
