import pytest


@pytest.fixture(scope="session")
def health(load_agent):
    return load_agent("health_search")


@pytest.fixture
def chat(health, chat_with):
    return chat_with(health)


@pytest.fixture(scope="session")
def widget_of():
    """The last widget of a chat's latest turn."""
    return lambda chat: next((r.custom for r in reversed(chat.last.replies) if r.custom), {})
