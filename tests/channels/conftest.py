import json
from urllib.parse import quote

import pytest


@pytest.fixture(scope="module", autouse=True)
def only_loopback():
    """The services' libraries would follow these variables away from the stand-ins."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HTTP_PROXY", "HTTPS_PROXY", "TWILIO_EDGE", "TWILIO_REGION"):
            patch.delenv(name, raising=False)
            patch.delenv(name.lower(), raising=False)
        yield


@pytest.fixture(scope="session")
def echo():
    """The message that makes the parrot say these words."""
    return lambda words: "/echo" + json.dumps({"words": words}, ensure_ascii=False)


@pytest.fixture(scope="session")
def show():
    """The message that makes the parrot send these replies."""
    return lambda *replies: "/show" + json.dumps({"reply": replies})


@pytest.fixture(scope="session")
def heard():
    """The texts that reached a conversation."""

    def texts(server, conversation):
        answer = server.operator.get(f"/conversations/{quote(conversation, safe='')}/tracker")
        events = answer.json().get("events", [])
        return [event["text"] for event in events if event["event"] == "user"]

    return texts


@pytest.fixture(scope="session")
def trigger():
    """Has the agent greet someone unasked."""

    def greet(server, conversation):
        path = f"/conversations/{quote(conversation, safe='')}/trigger_intent"
        server.operator.post(path, json={"name": "greet"}).raise_for_status()

    return greet
