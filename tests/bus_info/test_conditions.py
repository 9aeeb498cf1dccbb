"""What a rider asks of a trip besides its ends and its time, and the feed's finer fields."""

from itertools import pairwise
from random import Random

import pytest

from duologue.domains.bus_info.actions.trips import Later

FAST_WITH_A_CHANGE = ("1 daily A@9:00 B@9:10", "2 daily B@9:15 C@9:25")
SLOW = "3 daily A@9:00 V@9:30 C@10:00"
LINKS = "from_trip_id,to_trip_id,transfer_type"


@pytest.mark.parametrize(
    "condition",
    [{"changes": "none"}, {"changes": "fewest"}, {"via": "V"}, {"avoid_route": "2"},
     {"avoid_stop": "B"}],
)  # fmt: skip
def test_a_condition_outweighs_speed(write_feed, condition):
    feed = write_feed(*FAST_WITH_A_CHANGE, SLOW)
    assert feed.plan("A", "C").journeys[0][-1] == "2 B 09:15 C 09:25"
    assert feed.plan("A", "C", **condition).journeys == [["3 A 09:00 C 10:00"]]


def test_with_no_direct_bus_the_rider_is_told_and_can_step_through_the_others(write_feed):
    feed = write_feed(*FAST_WITH_A_CHANGE, "1 daily A@10:00 B@10:10", "2 daily B@10:15 C@10:25")
    result = feed.plan("A", "C", changes="none")
    assert result.journeys == [] and "There is no direct service from A to C" in result.text
    assert feed.run(Later(), result.slots).journeys == [["1 A 10:00 B 10:10", "2 B 10:15 C 10:25"]]
    assert result.slots["changes"] == "none"


def test_the_fewest_changes_may_still_be_some(write_feed):
    trips = ("1 daily A@9:00 B@9:05", "2 daily B@9:05 D@9:10", "3 daily D@9:10 C@9:15")
    feed = write_feed(*trips, "4 daily B@9:30 C@9:50")
    assert feed.plan("A", "C", changes="fewest").journeys[0][-1] == "4 B 09:30 C 09:50"


def test_the_condition_that_cannot_be_met_is_named(write_feed):
    feed = write_feed(*FAST_WITH_A_CHANGE, SLOW, "4 daily X@9:00 Y@9:10")
    result = feed.plan("A", "C", changes="none", via="X")
    assert result.journeys == [] and 'Leaving out "via X"' in result.text
    assert [leg["route"] for leg in result.custom["alternative"]["legs"]] == ["3"]


@pytest.mark.parametrize("seed", range(3))
def test_going_via_a_stop_is_as_quick_as_two_journeys_end_to_end(write_feed, seed):
    random, trips = Random(seed), []
    for _ in range(60):
        minute, calls = random.randrange(9 * 60, 13 * 60), []
        for stop in random.sample("BCDEFG", 3):
            minute += random.randrange(1, 15)
            calls.append(f"{stop}@{minute // 60}:{minute % 60:02}")
        trips.append(f"1 daily {' '.join(calls)}")
    feed = write_feed("1 daily A@8:30 B@8:40 C@8:50", "1 daily G@14:00 Z@14:10", *trips)
    for stops in ("ADG", "AEF", "AFD"):
        clock = "08:00"
        for start, end in pairwise(stops):
            clock = feed.plan(start, end, time=clock).journeys[0][-1][-5:]
        # The search never rides away from the destination, which two journeys may.
        assert feed.plan("A", stops[2], via=stops[1]).journeys[0][-1][-5:] >= clock
    through = feed.plan("A", "Z", via="E").journeys[0]
    assert through[-1] == "1 G 14:00 Z 14:10"


@pytest.fixture
def access_feed(write_feed):
    trips = ["route_id,service_id,trip_id,wheelchair_accessible,bikes_allowed"]
    trips += ["1,daily,t0,2,2", "1,daily,t1,1,"]
    stops = ["stop_id,stop_name,parent_station,wheelchair_boarding"]
    stops += ["A,A,,1", "S,Steps,,2", "B,Steps,S,", "C,C,,1", "D,D,,"]
    calls = ("1 daily A@9:00 C@9:20", "1 daily A@10:00 B@10:10 C@10:20 D@10:30")
    feed = write_feed(*calls, files={"trips": trips})
    (feed.path / "stops.txt").write_text("\n".join(stops))
    return feed


def test_a_wheelchair_is_kept_off_what_cannot_take_it(access_feed):
    result = access_feed.plan("A", "C", wheelchair=True)
    assert result.journeys == [["1 A 10:00 C 10:20"]] and "can take a wheelchair" in result.text
    assert "doesn't say whether D can" in access_feed.plan("A", "D", wheelchair=True).text
    barred = access_feed.plan("A", "Steps", wheelchair=True)
    assert barred.custom == {"journeys": []} and "Steps can't take a wheelchair" in barred.text


def test_a_bike_is_kept_off_what_cannot_take_it(access_feed):
    result = access_feed.plan("A", "C", bike=True)
    assert result.journeys == [["1 A 10:00 C 10:20"]] and "doesn't say whether" in result.text


def test_a_rider_who_cannot_walk_is_given_no_walk(write_feed):
    stops = {"P": ("P", 0, ""), "Q": ("Q", 200, "")}
    trips = ("1 daily A@9:00 P@9:10", "2 daily Q@9:15 C@9:25", "3 daily A@9:00 C@10:00")
    assert "Walk" not in write_feed(*trips, stops=stops).plan("A", "C", no_walk=True).text


def test_arriving_after_a_time_is_not_arriving_by_it(write_feed):
    feed = write_feed(*(f"1 daily A@{h}:00 B@{h}:30" for h in (9, 10, 11)))
    result = feed.plan("A", "B", timing="arrive_after", time="10:15")
    assert result.journeys == [["1 A 10:00 B 10:30"]]


def test_staying_aboard_is_no_change_even_where_nobody_may_get_on_or_off(write_feed):
    trips = ("1 daily A@9:00 B@9:10?", "2 daily B@9:10! C@9:25")
    result = write_feed(*trips, transfers=[LINKS, "t0,t1,4"]).plan("A", "C", changes="none")
    assert result.journeys == [["1 A 09:00 B 09:10", "2 B 09:10 C 09:25"]]
    assert "Stay on board. It goes on as the 2" in result.text


def test_both_halves_of_a_train_that_divides_are_reached(write_feed):
    trips = ("1 daily A@9:00 B@9:10", "2 daily B@9:11 C@9:25", "3 daily B@9:12 D@9:30")
    feed = write_feed(*trips, transfers=[LINKS, "t0,t1,4", "t0,t2,4"])
    for end in "CD":
        assert "Stay on board" in feed.plan("A", end, change_minutes=5).text


def test_where_riders_must_get_off_it_is_a_change(write_feed):
    feed = write_feed(*FAST_WITH_A_CHANGE, transfers=[LINKS, "t0,t1,5"])
    assert "Change (5 min" in feed.plan("A", "C").text
    assert feed.plan("A", "C", changes="none").journeys == []


def test_a_calls_own_sign_request_stops_and_rough_times_are_told(write_feed):
    rows = [
        "trip_id,arrival_time,departure_time,stop_id,stop_sequence,"
        "stop_headsign,pickup_type,drop_off_type,timepoint",
        "t0,9:00:00,9:00:00,A,1,Old Town,2,,1",
        "t0,9:10:00,9:10:00,B,2,,3,3,0",
        "t0,9:20:00,9:20:00,C,3,,,2,",
    ]
    feed = write_feed("1 daily A@9:00 B@9:10 C@9:20", stop_times=rows)
    assert "towards Old Town at 09:00 from A. Phone ahead to be" in feed.plan("A", "C").text
    assert "at about 09:10. Ask the driver to stop" in feed.plan("A", "B").text
    assert "the 1 at about 09:10 from B. Signal the driver" in feed.plan("B", "C").text


def test_flexible_rows_leave_the_timetabled_ones_and_are_offered_when_nothing_else_goes(write_feed):
    rows = [
        "trip_id,arrival_time,departure_time,stop_id,stop_sequence,location_id,"
        "start_pickup_drop_off_window,end_pickup_drop_off_window",
        "t0,9:00:00,9:00:00,A,1",
        "t0,,,,2,zone,9:00:00,9:20:00",
        "t0,9:20:00,9:20:00,B,3",
        "t1,,,B,1,,8:00:00,18:00:00",
        "t1,,,C,2,,8:00:00,18:00:00",
    ]
    feed = write_feed("1 daily A@9:00 B@9:20", "Dial daily B@9:00 C@9:10", stop_times=rows)
    assert feed.plan("A", "B").journeys == [["1 A 09:00 B 09:20"]]
    assert "The Dial runs on demand" in feed.plan("B", "C").text
