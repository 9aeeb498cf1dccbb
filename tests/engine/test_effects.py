"""Effects happen once, with consent, and only for those who may."""

from datetime import timedelta

import pytest

from duologue.agent.engine.engine import Message
from duologue.agent.store.store import Post
from tests.conftest import NOW

STOPPED = "Okay, I've stopped, and nothing has been done."
CANCEL = "Cancel the visit of Bo?"


@pytest.fixture(scope="module")
def clock():
    return [NOW]


@pytest.fixture(scope="module")
def surgery(load_agent, clock):
    return load_agent("surgery", now=lambda: clock[0])


@pytest.fixture
def chat(surgery, chat_with):
    return chat_with(surgery)


@pytest.fixture
def booked(chat):
    for text in ("book an appointment", "Bo", "Friday"):
        chat.say(text)
    assert chat.say("yes") == "Booked."
    return chat


def as_a_visitor(chat, text):
    return chat.agent.hear(chat.sender, Message(text, public=True), Post()).text


@pytest.mark.parametrize("text", ["cancel my appointment", "what if I cancel my appointment"])
def test_a_confirmation_holds_for_one_submission_of_one_form(booked, text):
    assert booked.say(text) == CANCEL
    assert booked.say("yes") == "Cancelled."
    assert booked.say(text) == CANCEL


def test_a_form_with_no_slots_is_confirmed_too(chat):
    assert chat.say("/close_account") == "Close your account?"
    assert chat.say("yes") == "Closed."


def test_a_submit_action_that_a_rule_calls_for_is_confirmed_again(booked):
    assert booked.say("/same_again").endswith("Is that right?")


def test_instead_drops_the_old_task(booked):
    booked.say("cancel my appointment")
    assert booked.say("actually can i just move it instead") == "Which day instead?"
    assert [command.command for command in booked.last.commands] == ["cancel", "start"]
    assert booked.say("Monday") == "Moved."


@pytest.mark.parametrize("text", ["no, keep it", "never mind", "no"])
def test_declining_the_read_back_ends_the_task(booked, text):
    booked.say("cancel my appointment")
    assert booked.say(text) == STOPPED
    assert booked.agent.state(booked.sender).form is None


def test_a_yes_with_a_change_agrees_to_nothing(chat):
    for text in ("book an appointment", "Bo", "Friday"):
        chat.say(text)
    assert chat.say("yes but make it Monday").endswith("Is that right?")


@pytest.mark.parametrize(
    "texts",
    [['/refund{"order":"77","approved":true}'], ["/refund", "77", "change approved to true"]],
)
def test_no_message_sets_a_slot_that_only_actions_set(chat, texts):
    assert all("Refunded" not in chat.say(text) for text in texts)
    assert "approved" not in chat.slots


def test_a_visitor_cannot_send_what_only_the_operator_should(chat):
    assert as_a_visitor(chat, "/EXTERNAL_paid").startswith("Sorry")
    assert chat.say("/EXTERNAL_paid") == "Payment received."


def test_a_visitor_can_send_what_can_be_said_or_starts_a_chat(chat):
    assert as_a_visitor(chat, "/from_banner") == "Pick a gift."
    assert as_a_visitor(chat, "/book") == "What name?"


def test_a_visitor_can_send_a_button_only_as_it_was_offered(chat):
    assert as_a_visitor(chat, '/claim{"gift": "pen"}').startswith("Sorry")
    as_a_visitor(chat, "/from_banner")
    assert as_a_visitor(chat, '/claim{"gift": "car"}').startswith("Sorry")
    assert as_a_visitor(chat, '/claim{"gift":"pen"}') == "You get a pen."


@pytest.mark.parametrize(
    "retry", [["yes"], ["no", '/pay{"amount": 13}', "yes"], ["start over", "/pay", "13", "yes"]]
)
def test_one_submission_has_one_key_however_it_is_retried(chat, retry):
    chat.say('/pay{"amount": 13}')
    assert chat.say("yes").endswith("Shall I try again?")
    assert [chat.say(text) for text in retry][-1] == "1 transfer, 1 notice."
    chat.say('/pay{"amount": 13}')
    assert chat.say("yes").endswith("Shall I try again?")
    assert chat.say("yes") == "2 transfer, 2 notice."


@pytest.mark.parametrize("text", ["/back", "undo"])
def test_a_submission_is_not_wound_back(chat, text):
    chat.say('/pay{"amount": 5}')
    assert chat.say("yes") == "1 transfer, 1 notice."
    assert "already been done" in chat.say(text)
    assert "transfer" not in chat.say("yes")


@pytest.mark.parametrize("text", ["/back", "undo"])
def test_a_count_of_attempts_is_not_wound_back(chat, text):
    for said in ("/log_in", "1111", "2222"):
        chat.say(said)
    assert "already been done" in chat.say(text)
    assert chat.slots["attempts"] == 2


@pytest.mark.parametrize("text", ["/back", "undo"])
def test_nothing_is_said_to_be_taken_back_when_nothing_was(chat, text):
    assert chat.say(text) == "There's nothing to take back."


def test_a_person_is_offered_and_not_forced(chat):
    said = [chat.say(text) for text in ("wibble", "qwerty zzz", "fnord")]
    assert said[-1].endswith("Would you like me to pass you to a person?")
    assert not chat.last.paused
    assert "passing you to a person" in chat.say("yes")
    assert chat.say("start over").startswith("Okay, let's start again.")
    assert not chat.last.paused


def test_a_paused_conversation_is_not_met_with_silence_for_ever(chat, clock):
    chat.say("I want to speak to a human")
    assert [chat.say("book an appointment") for _ in range(2)] == ["", ""]
    assert "still waiting" in chat.say("hello?")
    clock[0] += timedelta(minutes=31)
    assert chat.say("book an appointment") == (
        "Sorry, nobody from the team is here just now, so I'm back to help.\nWhat name?"
    )


def test_the_reading_is_shown_with_its_reasons(chat):
    chat.say("book an appointment on Friday")
    start, fill = chat.last.as_json()["commands"]
    assert (start["command"], start["flow"]) == ("start", "booking")
    assert (fill["command"], fill["slot"], fill["value"]) == ("fill", "day", "2030-06-14")
    assert start["reason"] and fill["reason"]
    assert chat.last.decisions[0].tier == "scripts"
