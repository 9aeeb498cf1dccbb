from datetime import timedelta
from pathlib import Path

import pytest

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
