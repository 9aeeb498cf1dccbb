from pathlib import Path

import pytest

SURVEY = Path(__file__).parent / "survey"


@pytest.fixture(scope="session")
def survey_folder():
    return SURVEY


@pytest.fixture(scope="session")
def survey(load_agent):
    return load_agent(SURVEY)


@pytest.fixture
def begin(survey, chat_with):
    """A respondent who has consented and given these answers."""

    def begun(*answers, agent=survey, sender=None):
        chat = chat_with(agent, sender)
        for text in ("hello", "yes", *answers):
            chat.say(text)
        return chat

    return begun
