"""A project written for Rasa Pro, with descriptions and no examples."""

from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def library(load_agent):
    return load_agent(Path(__file__).parent / "library")


@pytest.fixture
def chat(library, chat_with):
    return chat_with(library)


@pytest.fixture
def named(chat):
    assert chat.say("I'd like to put a book on hold") == "Which book?"
    assert chat.say("Middlemarch") == "In whose name?"
    assert chat.say("Priya") == "Which branch?"
    return chat


@pytest.mark.parametrize(
    ("said", "day"), [("3-4-2031", "03/04/2031"), ("on the 2nd of March 2031", "02/03/2031")]
)
def test_a_button_is_named_and_a_date_written_as_described(named, said, day):
    assert named.say("the harbour branch") == "When will you collect it?"
    assert named.say(said) == f"Middlemarch for Priya at B1 on {day}.\nMore?"


def test_an_amount_is_its_digits_and_is_validated_before_any_step(chat):
    assert chat.say("I want to donate 900 dollars") == "Please ring us about so much.\nHow much?"
    assert chat.say("20 dollars") == "In whose name?"
    assert chat.slots["gift"] == "20"


def test_an_answer_in_prose_is_kept_whole(chat):
    chat.say("/report")
    assert chat.say("Number 5512, Jo Berg saw it") == "Noted: Number 5512, Jo Berg saw it\nMore?"


def test_a_question_at_a_free_text_step_goes_to_the_documents(chat):
    chat.say("/reserve")
    reply = chat.say("is there a fee for this reservation?")
    assert "Reservations are free." in reply and reply.endswith("Go on?")
    assert chat.say("yes") == "Which book?"


def test_a_question_about_a_task_does_not_start_it(chat):
    assert "Reservations are free." in chat.say("does reserving a book cost a fee?")


def test_an_interrupted_flow_gets_its_own_answers_back(named):
    assert named.say("I want to donate some money") == "In whose name?"
    named.say("Oskar")
    assert named.say("5") == "5 from Oskar.\nGo on?"
    assert named.say("yes") == "Which branch?"
    assert named.slots["reserve_member"] == "Priya"


def test_an_interrupted_flow_may_be_dropped(named):
    assert named.say("please renew my book") == "Renewed.\nGo on?"
    named.say("no")
    assert named.slots == {}


def test_a_message_goes_past_a_patterns_question(named):
    assert named.say("/SetSlots(reserve_member=Oskar)") == "Change it?"
    assert named.say("/SetSlots(reserve_member=Lena)") == "Change it?"
    assert named.say("yes") == "Which branch?"
    assert named.slots["reserve_member"] == "Lena"
    named.say("/SetSlots(reserve_member=Oskar)")
    assert named.say("never mind") == "Okay, I've stopped: reserve a book.\nMore?"


def test_an_answer_is_taken_back_by_its_name(named):
    assert named.say("I need to change the title") == "Change it?"
    assert named.say("yes") == "Which book?"


def test_one_word_of_two_flows_is_asked_about(chat):
    assert chat.say("book") == "Which of these do you want: reserve a book, renew a book?"
    assert chat.say("the second one") == "Renewed.\nMore?"


def test_a_flow_that_is_switched_off_starts_no_other(chat):
    assert chat.say("I want to remove my reservation") == "Could you put that another way?"


def test_small_talk_and_a_long_message_have_their_patterns(chat):
    assert "small talk" in chat.say("my neighbour has painted her fence purple")
    assert "more than 200 characters" in chat.say("so " * 70)
