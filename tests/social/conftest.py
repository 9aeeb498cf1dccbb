import pytest


@pytest.fixture(scope="session")
def social(load_agent):
    return load_agent("social_bot")


@pytest.fixture
def chat(social, chat_with):
    chat = chat_with(social)
    social.open(chat.sender)
    return chat
