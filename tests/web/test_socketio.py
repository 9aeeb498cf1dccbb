"""Rasa's Socket.IO protocol, with python-socketio's client against a real server."""

import uuid
from collections import defaultdict
from queue import Queue

import jwt
import pytest
import socketio

KEY = "a-secret-of-at-least-thirty-two-bytes"
WELCOME, HELLO = {"text": "Welcome to the showroom."}, {"text": "Hello there."}


class Widget:
    def __init__(self, url, namespace="/", events=("user_uttered", "bot_uttered"), **options):
        self.namespace, (self.says, self.hears) = namespace, events
        self.received = defaultdict(Queue)
        self.client = socketio.Client(reconnection=False, handle_sigint=False)
        # By default each event gets a thread of its own, which loses their order.
        self.client.eio.start_background_task = self._in_order(self.client.eio)
        for event in ("session_confirm", self.hears):
            self.client.on(event, self.received[event].put, namespace)
        options = {"transports": ["websocket"], "wait_timeout": 30, **options}
        self.client.connect(url, namespaces=[namespace], **options)

    @staticmethod
    def _in_order(engine):
        in_thread = engine.start_background_task

        def start(task, *arguments):
            return (
                task(*arguments) if task.__name__ == "run_handler" else in_thread(task, *arguments)
            )

        return start

    def call(self, event, data):
        return self.client.call(event, data, self.namespace)

    def session(self, asked=None):
        self.call("session_request", {"session_id": asked})
        return self.received["session_confirm"].get(timeout=30)

    def say(self, message, **more):
        return self.call(self.says, {"message": message, **more})

    def hear(self, count=1):
        return [self.received[self.hears].get(timeout=30) for _ in range(count)]


@pytest.fixture(scope="module")
def servers(serve, showroom):
    lasting = "socketio: {session_persistence: true, client_session_ids: true}"
    guarded = f"""
        socketio:
          user_message_evt: asks
          bot_message_evt: tells
          namespace: /chat
          socketio_path: /talk
          jwt_key: {KEY}
          metadata_key: customData
    """
    both = [serve(showroom, credentials=each, wait=False) for each in (lasting, guarded)]
    for each in both:
        each.wait()
    return both


@pytest.fixture
def connect(servers):
    widgets = []

    def open_widget(guarded=False, **options):
        if guarded:
            options |= {"namespace": "/chat", "socketio_path": "/talk", "events": ("asks", "tells")}
        widgets.append(Widget(servers[guarded].url, **options))
        return widgets[-1]

    yield open_widget
    for widget in widgets:
        widget.client.eio.disconnect(abort=True)


def latest_conversation(server):
    return f"/conversations/{server.operator.get('/conversations').json()[0]['id']}"


@pytest.mark.parametrize("transports", [["websocket"], ["polling"], ["polling", "websocket"]])
def test_a_conversation(connect, transports):
    widget = connect(transports=transports)
    session = widget.session()
    assert widget.hear() == [WELCOME]
    widget.say("/hello", session_id=session)
    assert widget.hear() == [HELLO]


def test_replies_have_rasas_shapes(connect):
    widget = connect()
    for message in ("/buttons", "/picture", "/cards", "/map", "/bare"):
        widget.say(message)
    heard = widget.hear(11)
    assert heard[:2] == [WELCOME, {"text": "We have two rooms.", "quick_replies": []}]
    assert heard[2]["text"] == "Which would you like?"
    hello, plan = heard[2]["quick_replies"]
    assert hello == {"content_type": "text", "title": "Say hello", "payload": "/hello"}
    assert plan["url"] == "https://example.com/plan"
    assert heard[4]["attachment"]["payload"]["src"].startswith("data:image")
    assert heard[7]["attachment"]["payload"]["elements"]["title"] == "Attic"
    assert heard[9:] == [{"pin": "harbour"}, {"custom": {"chart": "sales"}}]


@pytest.mark.parametrize("asked", [None, str(uuid.uuid4())], ids=["issued", "own"])
def test_a_session_resumes_with_what_it_missed(connect, servers, asked):
    first = connect()
    session = first.session(asked)
    assert first.hear() == [WELCOME]
    first.client.disconnect()
    path = latest_conversation(servers[0])
    servers[0].operator.post(f"{path}/replies", json={"text": "Later."}).raise_for_status()
    second = connect()
    assert second.session(session) == session == (asked or session)
    assert second.hear() == [{"text": "Later."}]


def test_a_guessed_id_reaches_nobodys_conversation(connect, servers):
    owner = connect()
    assert owner.session("alice") != "alice"
    path = latest_conversation(servers[0])
    for guess in ("alice", path.rpartition("::")[2], owner.client.get_sid()):
        other = connect()
        assert other.session(guess) != guess
        other.say("/hello", session_id=guess)
        other.say("/hello", session_id=path.rpartition("/")[2])
        assert other.hear(3) == [WELCOME, HELLO, HELLO]
    assert len(servers[0].operator.get(f"{path}/messages").json()) == 1


def test_a_resent_message_is_applied_once_and_a_malformed_one_is_refused(connect):
    widget = connect()
    assert "message" in widget.call("user_uttered", "hi")["error"]
    assert "message" in widget.say(5)["error"]
    for metadata in ("{", {"file": b"bytes"}):
        assert "metadata" in widget.say("hi", metadata=metadata)["error"]
    answers = [widget.say("/hello", metadata='{"message_id": "m1"}') for _ in range(2)]
    assert answers == [{"new": True}, {"new": False}]
    widget.say("/map")
    assert widget.hear(3) == [WELCOME, HELLO, {"text": "It is on the map."}]


def test_rasas_keys_and_no_persistence(connect, servers):
    token = jwt.encode({"user": "a"}, KEY)
    for sent in (token, f"Bearer {token}"):
        widget = connect(guarded=True, auth={"token": sent})
        assert widget.session("same") == "same"
        widget.say("/hello", session_id="same", customData={"plan": "gold"})
        assert widget.hear(2) == [WELCOME, HELLO]
    assert len(servers[1].operator.get("/conversations").json()) == 2
    tracker = servers[1].operator.get(f"{latest_conversation(servers[1])}/tracker").json()
    assert [e["metadata"] for e in tracker["events"] if e["event"] == "user"] == [{"plan": "gold"}]


@pytest.mark.parametrize(
    "auth",
    [None, "text", {"token": jwt.encode({}, KEY[::-1])}, {"token": jwt.encode({"exp": 1}, KEY)}],
    ids=["none", "malformed", "another key", "expired"],
)
def test_a_bad_jwt_is_refused(connect, auth):
    with pytest.raises(socketio.exceptions.ConnectionError):
        connect(guarded=True, auth=auth)


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_pages_of_other_sites_are_refused(connect, transport):
    with pytest.raises(socketio.exceptions.ConnectionError):
        connect(transports=[transport], headers={"Origin": "https://elsewhere.example"})


def test_shutdown_lets_go_of_a_polling_client(connect, servers):
    widget = connect(guarded=True, auth={"token": jwt.encode({}, KEY)}, transports=["polling"])
    widget.session()
    assert widget.hear() == [WELCOME]
    servers[1].process.terminate()
    assert servers[1].process.wait(20) == 0  # Left alone, its request stays open for 25 s.


def test_a_session_requests_metadata_starts_the_session(servers, connect):
    widget = connect()
    widget.call("session_request", {"metadata": {"page": "sofas"}})
    assert widget.hear() == [WELCOME]
    slots = servers[0].operator.get(f"{latest_conversation(servers[0])}/tracker").json()["slots"]
    assert slots["session_started_metadata"]["page"] == "sofas"
