from datetime import datetime, timedelta
from random import Random

import pytest

from benchmarks.journeys_check import BruteForce, Query
from duologue.domains.bus_info.actions.trips import Earlier, Later

TRANSFERS = "from_stop_id,to_stop_id,transfer_type,min_transfer_time,from_route_id,to_trip_id"
CONNECTIONS = ("1 daily A@9:00 B@9:10", "2 daily B@9:12 C@9:20", "2 daily B@9:30 C@9:38")


def test_journeys_come_earliest_first_without_the_overtaken_one(write_feed):
    feed = write_feed(
        "slow daily A@9:00 B@10:00", "fast daily A@9:10 B@9:30", "slow daily A@9:40 B@10:40"
    )
    assert feed.plan("A", "B").journeys == [["fast A 09:10 B 09:30"], ["slow A 09:40 B 10:40"]]


def test_times_are_iso_in_the_agencys_zone_whatever_the_clocks_offset(write_feed):
    result = write_feed("1 daily A@9:00 B@9:10").plan("A", "B", now="2024-03-04T23:30-08:00")
    leg = {"route": "1", "from": "A", "to": "B"}
    times = {"departs": "2024-03-05T09:00:00+01:00", "arrives": "2024-03-05T09:10:00+01:00"}
    assert result.custom == {"journeys": [{"legs": [leg | times]}]}


def test_arriving_by_gives_the_latest_departure_in_time(write_feed):
    feed = write_feed(*(f"1 daily A@{h}:00 B@{h}:30" for h in (9, 10, 11)))
    assert feed.plan("A", "B", timing="arrive", time="10:30").journeys == [["1 A 10:00 B 10:30"]]


def test_a_deadline_that_only_a_departed_bus_meets_is_missed(write_feed):
    feed = write_feed("1 daily A@7:50 B@8:20", "1 daily A@8:20 B@8:50")
    result = feed.plan("A", "B", timing="arrive", time="08:30")
    assert result.journeys == []
    assert "by 08:30" in result.text and "08:50" in result.text


def test_a_direct_bus_beats_a_change_that_arrives_no_sooner(write_feed):
    feed = write_feed(*CONNECTIONS[:2], "3 daily A@8:50 C@9:20")
    assert feed.plan("A", "C").journeys == [["3 A 08:50 C 09:20"]]


def test_nobody_sets_out_early_only_to_wait(write_feed):
    feed = write_feed("1 daily A@8:10 B@8:20", *CONNECTIONS)
    assert feed.plan("A", "C").journeys[0] == ["1 A 09:00 B 09:10", "2 B 09:12 C 09:20"]


@pytest.mark.parametrize(
    ("rules", "change_minutes", "arrival"),
    [
        ([], 0, "09:20"),
        ([], 3, "09:38"),
        (["B,B,2,180,,"], 0, "09:38"),
        (["B,B,1,,,"], 3, "09:20"),
        (["B,B,3,,,"], 0, None),
        (["B,B,3,,2,"], 0, "09:20"),
        (["B,B,3,,1,t1"], 0, "09:38"),
        (["B,B,3,,,", "B,B,1,,1,t2"], 0, "09:38"),
    ],
)
def test_a_change_obeys_the_most_specific_rule(write_feed, rules, change_minutes, arrival):
    feed = write_feed(*CONNECTIONS, transfers=[TRANSFERS, *rules])
    journeys = feed.plan("A", "C", change_minutes=change_minutes).journeys
    assert (journeys[0][-1][-5:] if journeys else None) == arrival


def test_platforms_of_a_station_connect_and_the_station_names_them_all(write_feed):
    stops = {"S": ("Hub", 0, ""), "P": ("Bay P", 0, "S"), "Q": ("Bay Q", 100, "S")}
    feed = write_feed(
        "1 daily A@9:00 P@9:10", "2 daily Q@9:11 C@9:20", "2 daily Q@9:12 C@9:21", stops=stops
    )
    assert feed.plan("A", "C").journeys == [["1 A 09:00 Bay P 09:10", "2 Bay Q 09:12 C 09:21"]]
    assert feed.plan("Hub", "C").journeys[0] == ["2 Bay Q 09:11 C 09:20"]


def test_distant_stops_that_share_a_name_do_not_connect(write_feed):
    stops = {"P": ("Main St", 0, ""), "Q": ("Main St", 5000, "")}
    feed = write_feed("1 daily A@9:00 P@9:10", "2 daily Q@9:30 C@9:40", stops=stops)
    assert feed.plan("A", "C").journeys == []


def test_a_walk_that_the_feed_does_not_vouch_for_is_the_answer_only_if_it_must_be(write_feed):
    stops = {"P": ("P", 0, ""), "Q": ("Q", 200, "")}
    trips = ("1 daily A@9:00 P@9:10", "2 daily Q@9:15 C@9:25")
    only = write_feed(*trips, stops=stops).plan("A", "C")
    assert only.journeys == [["1 A 09:00 P 09:10", "2 Q 09:15 C 09:25"]]
    assert "Walk about 200 m" in only.text
    both = write_feed(*trips, "3 daily A@9:00 C@10:00", stops=stops).plan("A", "C")
    assert both.journeys == [["3 A 09:00 C 10:00"]]
    assert both.custom["alternative"] == only.custom["journeys"][0]


def test_the_stop_across_the_road_is_suggested(write_feed):
    stops = {"P": ("P", 0, ""), "Q": ("Q", 30, "")}
    result = write_feed("1 daily C@8:30 P@8:40", "1 daily Q@9:00 C@9:10", stops=stops).plan(
        "P", "C"
    )
    assert result.journeys == []
    assert "Walk 1 min, then take the 1 at 09:00 from Q" in result.text


def test_nobody_walks_to_the_destination_and_then_rides_out_and_back(write_feed):
    stops = {"P": ("P", 0, ""), "Q": ("Q", 200, "")}
    trips = ("1 daily A@9:00 P@9:10", "2 daily Q@9:15 C@9:25", "2 daily C@9:30 Q@9:40")
    feed = write_feed(*trips, stops=stops, transfers=[TRANSFERS, "P,Q,2,180,,"])
    for now in ("08:00", "12:00"):
        result = feed.plan("A", "Q", now=f"2024-03-05T{now}+01:00")
        assert [leg["to"] for leg in result.custom["alternative"]["legs"]] == ["P"]
        assert "Walk 3 min from P" in result.text


def test_leaving_by_gives_the_last_departure_before_then(write_feed):
    feed = write_feed(*(f"1 daily A@{h}:00 B@{h}:30" for h in (9, 10, 11)))
    assert feed.plan("A", "B", timing="leave_by", time="10:10").journeys == [["1 A 10:00 B 10:30"]]


def test_no_pickup_and_no_drop_off(write_feed):
    feed = write_feed(
        "1 daily A@9:00 B@9:10! C@9:20? D@9:30", "1 daily A@10:00 B@10:10 C@10:20 D@10:30"
    )
    assert feed.plan("B", "D").journeys[0] == ["1 B 10:10 D 10:30"]
    assert feed.plan("A", "C").journeys[0] == ["1 A 10:00 C 10:20"]
    assert feed.plan("A", "B").journeys[0] == ["1 A 09:00 B 09:10"]


def test_blank_times_are_estimated_and_said_to_be(write_feed):
    result = write_feed("1 daily A@8:55/9:00 B@ C@ D@9:30").plan("B", "C")
    assert result.journeys == [["1 B 09:10 C 09:20"]]
    assert "about 09:10" in result.text


def test_a_loop_is_boarded_at_its_second_visit(write_feed):
    feed = write_feed("1 daily A@9:00 B@9:10 A@9:20 C@9:30")
    assert feed.plan("A", "C").journeys == [["1 A 09:20 C 09:30"]]


def test_frequencies_replace_the_trip_and_stop_before_the_end_time(write_feed):
    frequencies = ["trip_id,start_time,end_time,headway_secs", "t0,09:00:00,09:40:00,1200"]
    feed = write_feed("1 daily A@8:10 B@8:17", frequencies=frequencies)
    assert feed.plan("A", "B").journeys == [["1 A 09:00 B 09:07"], ["1 A 09:20 B 09:27"]]


def test_fridays_night_bus_runs_on_saturday_but_not_on_monday(write_feed):
    feed = write_feed("N weekdays A@24:30 B@25:00")
    for now, departs in [("09T00:10", "09T00:30"), ("11T00:10", "12T00:30")]:
        result = feed.plan("A", "B", now=f"2024-03-{now}+01:00")
        assert result.custom["journeys"][0]["legs"][0]["departs"] == f"2024-03-{departs}:00+01:00"


def test_just_after_midnight_the_last_bus_is_still_tonights(write_feed):
    feed = write_feed("1 daily A@22:00 B@22:30", "1 daily A@24:30 B@25:00")
    result = feed.plan("A", "B", now="2024-03-09T00:10+01:00", timing="last")
    assert result.custom["journeys"][0]["legs"][0]["departs"] == "2024-03-09T00:30:00+01:00"


@pytest.mark.parametrize(
    ("day", "early", "usual"),
    [
        ("2024-03-31", "00:30:00+01:00", "09:00:00+02:00"),
        ("2024-10-27", "02:30:00+02:00", "09:00:00+01:00"),
    ],
)
def test_times_count_from_noon_less_twelve_hours_when_the_clocks_change(
    write_feed, day, early, usual
):
    feed = write_feed("1 daily A@1:30 B@1:40", "1 daily A@9:00 B@9:10")
    journeys = feed.plan("A", "B", date=day, time="00:00").custom["journeys"]
    assert [j["legs"][0]["departs"] for j in journeys[:2]] == [f"{day}T{early}", f"{day}T{usual}"]


def test_calendar_exceptions_remove_and_add_days(write_feed):
    dates = ["service_id,date,exception_type", "weekdays,20240306,2", "weekdays,20240309,1"]
    feed = write_feed("1 weekdays A@9:00 B@9:10", calendar_dates=dates)
    holiday = feed.plan("A", "B", date="2024-03-06", time="08:00")
    assert holiday.journeys == []
    assert "no service at all on Wednesday 6 March 2024" in holiday.text
    assert "Thursday 7 March" in holiday.text
    assert feed.plan("A", "B", date="2024-03-09").journeys == [["1 A 09:00 B 09:10"]]


def test_calendar_dates_alone_will_do(write_feed):
    dates = ["service_id,date,exception_type", "fair,20240305,1"]
    feed = write_feed("1 fair A@9:00 B@9:10", calendar=None, calendar_dates=dates)
    assert feed.plan("A", "B").journeys == [["1 A 09:00 B 09:10"]]


@pytest.mark.parametrize(("year", "state"), [(2025, "has expired"), (2023, "has not started")])
def test_a_feed_out_of_date_says_what_it_covers(write_feed, year, state):
    result = write_feed("1 daily A@9:00 B@9:10").plan("A", "B", now=f"{year}-06-01T08:00+02:00")
    assert result.journeys == []
    assert state in result.text
    assert "Monday 1 January 2024 to Tuesday 31 December 2024" in result.text


def test_after_the_last_bus_comes_tomorrows_first(write_feed):
    result = write_feed("1 daily A@7:00 B@7:10").plan("A", "B")
    assert "no service from A to B after 08:00 today" in result.text
    assert result.custom["journeys"][0]["legs"][0]["departs"] == "2024-03-06T07:00:00+01:00"


def test_a_named_route_is_kept_to_or_else_said_not_to_go_there(write_feed):
    feed = write_feed("1 daily A@9:00 B@9:10", "2 daily A@9:30 B@9:40", "3 daily B@9:00 C@9:10")
    assert feed.plan("A", "B", route="2").journeys == [["2 A 09:30 B 09:40"]]
    other = feed.plan("A", "B", route="3")
    assert other.journeys == []
    assert "The 3 doesn't go from A to B" in other.text and "09:00" in other.text


def test_later_and_earlier_step_through_the_day_and_past_its_end(write_feed):
    feed = write_feed("1 daily A@9:00 B@9:10", "1 daily A@10:00 B@10:10")
    first = feed.plan("A", "B")
    assert "nothing earlier" in feed.run(Earlier(), first.slots).text
    second = feed.run(Later(), first.slots)
    assert second.journeys == [["1 A 10:00 B 10:10"]]
    assert feed.run(Earlier(), second.slots).journeys == [["1 A 09:00 B 09:10"]]
    third = feed.run(Later(), second.slots)
    assert "09:00 tomorrow" in third.text
    assert "10:00 tomorrow" in feed.run(Later(), third.slots).text


@pytest.mark.parametrize("seed", range(8))
def test_random_networks_agree_with_brute_force(write_feed, seed):
    random = Random(seed)
    trips = []
    for _ in range(40):
        minute, calls = random.randrange(8 * 60, 13 * 60), []
        for stop in random.choices("ABCDEFGHIJ", k=random.randint(2, 5)):
            minute += random.randrange(0, 15)
            calls.append(f"{stop}@{minute // 60}:{minute % 60:02}{random.choice('!?      ')}")
        trips.append(f"{random.randrange(5)} daily {' '.join(calls)}")
    feed = write_feed(*trips)
    check = BruteForce(feed.path)
    answered = 0
    for _ in range(25):
        when = datetime(2024, 3, 6, 9, tzinfo=check.zone) + timedelta(minutes=random.randrange(240))
        query = Query(*random.sample(check.names, 2), when, arrive_by=random.random() < 0.5)
        timing = "arrive" if query.arrive_by else "leave"
        slots = {"date": "2024-03-06", "time": f"{when:%H:%M}", "timing": timing}
        journeys = feed.plan(query.origin, query.destination, **slots).custom["journeys"]
        if check.best(query):
            assert check.fault(query, journeys) is None, query
            answered += 1
        else:
            assert not [j for j in journeys if j["legs"][0]["departs"].startswith("2024-03-06")]
    assert answered > 5
