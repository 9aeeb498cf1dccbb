"""Fares, hours and landmarks, on feeds made for each."""

import pytest

from duologue.domains.bus_info.actions.advice import ExplainFares
from duologue.domains.bus_info.actions.hours import DescribeHours

TRIPS = ("1 daily A@9:00 B@9:10 C@9:20", "2 daily C@9:50 D@10:00")
ZONES = "stop_id,stop_name,zone_id\nA,A,in\nB,B,mid\nC,C,in\nD,D,out\n"
TICKETS = "fare_id,price,currency_type,transfers,transfer_duration"
RULES = "fare_id,route_id,origin_id,destination_id,contains_id"


def fare(write_feed, end, **files):
    feed = write_feed(*TRIPS, **files)
    (feed.path / "stops.txt").write_text(ZONES)
    return feed.run(ExplainFares(), feed.plan("A", end).slots).text


@pytest.mark.parametrize(
    ("tickets", "rules", "end", "said"),
    [
        (["f,2,NOK,,"], [], "D", "is 2.00 NOK."),
        (["f,2,NOK,0,"], [], "D", "is 4.00 NOK, as 2 tickets"),
        (["f,2,NOK,,1800"], [], "D", "is 4.00 NOK, as 2 tickets"),
        (["f,2,NOK,,", "g,3,NOK,,"], ["f,,in,in", "g,,in,out"], "D", "is 3.00 NOK."),
        (["f,2,NOK,,", "g,3,NOK,,"], ["f,1", "g,2"], "D", "is 5.00 NOK"),
        (["f,2,NOK,,", "g,3,NOK,,"], ["f,,,,in", "g,,,,in", "g,,,,mid"], "C", "is 3.00 NOK"),
        (["f,2,NOK,,"], ["f,1"], "D", "doesn't say what it costs from A to D"),
        ([], [], "D", "doesn't say what it costs"),
        (["f,2,NOK,,"], ["g,1"], "D", "fare_rules.txt, line 2: fare_id 'g' is not in"),
    ],
)
def test_the_fare_is_the_cheapest_that_the_rules_allow(write_feed, tickets, rules, end, said):
    files = {"fare_attributes": [TICKETS, *tickets], "fare_rules": [RULES, *rules]}
    assert said in fare(write_feed, end, **files)


@pytest.mark.parametrize(
    ("end", "said"), [("B", "is 1.00 NOK."), ("C", "is 2.00 to 2.50 NOK."), ("D", "before any")]
)
def test_fares_by_area_are_those_of_the_default_rider(write_feed, end, said):
    files = {
        "rider_categories": ["rider_category_id,is_default_fare_category", "adult,1", "child,0"],
        "fare_products": [
            "fare_product_id,rider_category_id,fare_media_id,amount,currency",
            *("hop,,,1,NOK", "one,adult,card,2,NOK", "one,adult,cash,2.5,NOK", "one,child,,1,NOK"),
        ],
        "stop_areas": ["area_id,stop_id", "near,B"],
        "fare_leg_rules": ["to_area_id,fare_product_id", "near,hop", ",one"],
    }
    assert said in fare(write_feed, end, **files)


def test_a_routes_week_shows_the_days_without_it(write_feed):
    feed = write_feed(*(f"1 weekdays A@{hour}:00 B@{hour}:10" for hour in range(9, 14)))
    assert feed.ask(DescribeHours(), route="1").splitlines()[1:] == [
        "• Monday to Friday: leaving A, first at 09:00, last at 13:00, about every 1 h",
        "• Saturday and Sunday: no service",
    ]
    sunday = feed.ask(DescribeHours(), route="1", days="sundays")
    assert sunday == "The 1 doesn't run on Sunday 10 March 2024. It next runs on Monday 11 March."


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("name,stop,walk_minutes\nThe Castle,C,5\n", "Walk 5 min from C"),
        ("Places\n\nName;Stop;Walk minutes\nThe Castle;c;4,5\n", "You arrive at 09:24"),
        ("name,stop,walk_minutes\nThe Castle,B,30\nCASTLE,C,5\n", "Walk 5 min from C"),
        ("name,stop\nThe Castle,Q\n", "places.csv, line 2: stop 'Q' is not in stops.txt"),
        ("name,stop,walk_minutes\nThe Castle,C,400\n", "line 2: walk_minutes '400' is not a"),
    ],
)
def test_a_landmark_leads_to_its_stop(write_feed, tmp_path, table, said):
    feed = write_feed(*TRIPS)
    (tmp_path / "places.csv").write_text(table)
    feed.settings["landmarks"] = str(tmp_path / "places.csv")
    assert said in feed.plan("A", "castle").text
