from datetime import timedelta
from pathlib import Path

import jsonschema
import pytest
import yaml

from duologue.agent.authoring.json_schema import pack_schema
from tests.conftest import NOW

CLINIC = Path(__file__).parents[2] / "examples" / "clinic"


@pytest.fixture(scope="module")
def clock():
    return [NOW]


@pytest.fixture(scope="module")
def clinic(load_agent, clock):
    return load_agent(CLINIC, now=lambda: clock[0])


@pytest.fixture
def chat(clinic, chat_with):
    return chat_with(clinic)


@pytest.fixture
def booked(chat):
    for text in ("book a check-up", "Ada Lind", "12 March 1984"):
        chat.say(text)
    assert chat.buttons == ["Monday 9:00", "Tuesday 14:30", "Friday 11:00"]
    assert "booked for Friday 11:00" in chat.say("friday is best")
    return chat


def test_its_own_tests_pass(duologue):
    finished = duologue("test", CLINIC)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "1 of 1 cases passed" in finished.stdout


@pytest.mark.parametrize("name", ["domain.yml", "data/flows.yml"])
def test_an_editor_finds_no_fault_in_it(name):
    jsonschema.validate(yaml.safe_load((CLINIC / name).read_text("utf-8")), pack_schema())


def test_the_check_holds_until_it_expires(booked, clock):
    assert booked.say("cancel my check-up") == "Shall I cancel the check-up of Ada Lind?"
    clock[0] += timedelta(minutes=16)
    assert "Shall I cancel" in booked.say("yes")


def test_the_check_is_void_once_the_name_changes(booked):
    booked.say("cancel my check-up")
    assert "can't find a patient" in booked.say("/SetSlots(name=Bo Jensen)")
    assert "cancelled" not in booked.say("yes")


def test_attempts_are_limited_even_across_tasks(chat):
    chat.say("book a check-up")
    for _ in range(3):
        chat.say("Ada Lind")
        chat.say("1 May 1990")
    assert "too many tries" in chat.last.text
    assert "too many tries" in chat.say("cancel my check-up")


@pytest.fixture
def offered(chat):
    for text in ("book a check-up", "Ada Lind", "12 March 1984"):
        chat.say(text)
    return chat


@pytest.mark.parametrize(
    "text", ["Tuesday 14:30", "the second one", "14:30", "half past two", "the afternoon one"]
)
def test_a_choice_is_picked_by_name_position_or_paraphrase(offered, text):
    assert "booked for Tuesday 14:30" in offered.say(text)


@pytest.mark.parametrize("text", ["anything but Monday", "Wednesday at 9:00", "in the morning"])
def test_words_that_only_touch_a_choice_pick_none(offered, text):
    assert offered.say(text).endswith("Which time suits you?")


def test_a_doubtful_answer_cancels_nothing(booked):
    booked.say("cancel my check-up")
    assert booked.say("jkjk lk").endswith("Shall I cancel the check-up of Ada Lind?")


def test_pain_ends_the_task_and_no_question_follows(offered):
    assert offered.say("ouch, my tooth really hurts").endswith("for pain every day.")
    assert "requested_slot" not in offered.slots
