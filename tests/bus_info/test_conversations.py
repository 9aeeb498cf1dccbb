"""The invented town, at 07:00 on Tuesday 11 June 2030."""

import pytest


@pytest.fixture(scope="module")
def agent(load_agent):
    return load_agent("bus_info")


@pytest.fixture
def chat(agent, chat_with):
    return chat_with(agent)


def trip(chat):
    legs = chat.last.replies[-1].custom["journeys"][0]["legs"]
    return legs[0]["from"], legs[0]["departs"][5:16], legs[-1]["to"], legs[-1]["arrives"][11:16]


def test_a_full_request_is_answered_at_once(chat):
    reply = chat.say("I'd like to get from the airport to the zoo tomorrow at 9am")
    assert trip(chat) == ("Airport", "06-12T09:00", "Zoo", "09:51")
    assert "Wrenmouth Buses" in reply and "Change (9 min to do it) to the 31" in reply


def test_missing_stops_are_asked_for_and_the_trip_starts_now(chat):
    stops = {"Where are you leaving from?": "the harbor", "Where are you going to?": "mill ln"}
    reply = chat.say("I need a bus")
    for _ in stops:
        reply = chat.say(stops[reply.splitlines()[-1]])
    assert reply.startswith("Leaving now")
    assert trip(chat) == ("Harbour", "06-11T07:09", "Mill Lane", "07:24")


def test_an_amendment_changes_only_its_part(chat):
    chat.say("airport to harbour, arriving by 10:15")
    assert trip(chat) == ("Airport", "06-11T09:40", "Harbour", "10:10")
    chat.say("what about Sunday")
    assert trip(chat) == ("Airport", "06-16T09:00", "Harbour", "09:30")
    chat.say("make it 3pm")
    assert trip(chat) == ("Airport", "06-16T14:00", "Harbour", "14:30")
    chat.say("from mill lane instead")
    assert trip(chat) == ("Mill Lane", "06-16T14:15", "Harbour", "14:30")


def test_a_new_trip_forgets_the_last_ones_time(chat):
    chat.say("from the airport to the harbour on Friday at 6pm")
    chat.say("how do I get from the library to the zoo")
    assert trip(chat) == ("Library", "06-11T07:09", "Zoo", "07:21")


def test_later_earlier_and_back(chat):
    chat.say("from the university to the stadium at noon")
    chat.say("a later one")
    assert trip(chat) == ("University", "06-11T12:25", "Stadium", "12:48")
    chat.say("the one before")
    assert trip(chat) == ("University", "06-11T12:10", "Stadium", "12:33")
    chat.say("and back at 6pm")
    assert trip(chat) == ("Stadium", "06-11T18:05", "University", "18:28")


def test_two_ambiguous_stops_are_settled_in_turn(chat):
    assert "leaving from" in chat.say("from church street to church street")
    assert chat.buttons == ["Church Street North", "Church Street South"]
    assert "going to" in chat.say("2", numbered=True)
    chat.say("the north one")
    assert trip(chat)[::2] == ("Church Street South", "Church Street North")


def test_a_route_is_kept_to_until_any_will_do(chat):
    chat.say("take the 40X from the airport to central station at 9:55 am")
    assert trip(chat)[1] == "06-11T10:50"
    chat.say("any route")
    assert trip(chat)[1] == "06-11T10:00"


def test_the_last_bus_runs_past_midnight(chat):
    chat.say("when is the last bus from the harbour to the university")
    assert trip(chat) == ("Harbour", "06-12T02:30", "University", "02:49")


def test_an_unknown_stop_is_said_to_be(chat):
    assert "can't find a stop" in chat.say('/plan_trip{"origin": "Zorblat", "destination": "Zoo"}')
    chat.say("museum")
    assert trip(chat)[::2] == ("Museum", "Zoo")


def test_two_stops_without_roles_are_taken_in_order(chat):
    chat.say("Museum Stadium")
    assert (chat.slots["origin"], chat.slots["destination"]) == ("Museum", "Stadium")


def test_an_aside_leaves_the_trip_as_it_was(chat):
    chat.say("I need a bus from the library")
    reply = chat.say("which buses stop at the stadium?")
    assert "Stadium is served by the 25" in reply
    assert reply.endswith("Where are you going to?")
    assert "destination" not in chat.slots


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where does the 31 go", "Library"),
        ("how often does the 25 run", "every 15 min"),
        ("which routes do you have", "40X (Airport Express)"),
        ("what's the ticket price", "can't quote fares"),
        ("is my bus delayed?", "not live positions"),
        ("are you a robot", "I'm a bot"),
        ("a later one", "haven't found you a journey yet"),
        ("help", "Tell me where you're leaving from"),
    ],
)
def test_other_questions(chat, question, answer):
    assert answer in chat.say(question)
