import shutil
import sqlite3
from contextlib import closing

import jwt
import pytest
import yaml

SECRET = "a-key-that-is-long-enough-for-hs256"
OLD = [
    {"event": "action", "name": "action_session_start", "timestamp": 100},
    {"event": "session_started", "timestamp": 101},
    {"event": "slot", "name": "holder", "value": "Ada", "timestamp": 102},
    {"event": "bot", "text": "An old reply.", "timestamp": 103},
    {"event": "slot", "name": "holder", "value": "Bo", "timestamp": 104},
    {"event": "action", "name": "action_listen", "timestamp": 105},
]


@pytest.fixture(scope="module")
def server(serve_desk, desk, tmp_path_factory):
    log = tmp_path_factory.mktemp("log") / "rasa.log"
    rasas = ("--enable-api", "--cors", "*", "--log-file", log, "--jwt-secret", SECRET)
    started = serve_desk(*rasas, "--domain", desk / "domain.yml")
    started.log_file = log
    return started


def test_rasas_options_start_a_server(server):
    answer = server.http.get("/version", headers={"Origin": "https://shop.example.com"})
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert '"ready"' in server.log_file.read_text()


@pytest.mark.parametrize(
    ("user", "key", "status"),
    [
        ({"username": "x", "role": "admin"}, SECRET, 200),
        ({"username": "ada", "role": "user"}, SECRET, 200),
        ({"username": "bo", "role": "user"}, SECRET, 403),
        ({"username": "x", "role": "admin"}, SECRET[::-1], 401),
    ],
)
def test_a_jwt_opens_what_its_role_allows(server, user, key, status):
    headers = {"Authorization": f"Bearer {jwt.encode({'user': user}, key)}"}
    assert server.http.get("/conversations/ada/tracker", headers=headers).status_code == status


@pytest.mark.parametrize("method", ["POST", "PUT"])
def test_old_events_keep_their_times_and_send_nothing(server, sender, method):
    path = f"/conversations/{sender}/tracker"
    events = server.operator.request(method, f"{path}/events", json=OLD).json()["events"]
    assert [event["timestamp"] for event in events] == list(range(100, 106))
    then = server.operator.get(path, params={"until": 103}).json()
    assert (then["slots"]["holder"], len(then["events"])) == ("Ada", 4)
    assert server.say("/greet", sender) == ["Hello!"]


def test_side_effects_send_a_posted_reply(server, sender):
    path = f"/conversations/{sender}/tracker/events?execute_side_effects=true"
    server.operator.post(path, json={"event": "bot", "text": "Psst."}).raise_for_status()
    assert server.say("/greet", sender) == ["Psst.", "Hello!"]


def test_put_replaces_the_events(server, sender):
    server.say("/unlock_card", sender)
    tracker = server.operator.put(f"/conversations/{sender}/tracker/events", json=OLD).json()
    assert (tracker["active_loop"], len(tracker["events"])) == ({}, len(OLD))


def test_a_conversation_is_driven_one_step_at_a_time(server, sender):
    def post(path, **body):
        return server.operator.post(f"/conversations/{sender}/{path}", json=body)

    logged = post("messages", text="/greet", sender="user").json()
    assert logged["events"][-1]["event"] == "user"
    assert post("predict").json()["scores"][0]["action"] == "utter_greet"
    assert [each["text"] for each in post("execute", name="utter_greet").json()["messages"]] == [
        "Hello!"
    ]
    assert post("execute", name="utter_nothing").status_code == 404
    story = yaml.safe_load(server.operator.get(f"/conversations/{sender}/story").text)
    steps = [{"user": "/greet", "intent": "greet"}, {"action": "utter_greet"}]
    assert story["stories"][0]["steps"] == steps


def test_the_domain_and_what_is_left_out(server):
    assert "card_form" in server.operator.get("/domain").json()["forms"]
    refused = server.operator.post("/model/train")
    assert (refused.status_code, "duologue train" in refused.text) == (501, True)


def test_a_model_is_replaced_unless_it_is_damaged(server, desk_model, sender, tmp_path):
    server.say("/unlock_card", sender)
    copy = shutil.copytree(desk_model, tmp_path / "second")
    assert server.operator.put("/model", json={"model_file": str(copy)}).status_code == 204
    assert server.operator.get("/status").json()["model_file"] == "second"

    damaged = shutil.copytree(desk_model, tmp_path / "third") / "encoder" / "tokenizer.json"
    damaged.write_text("{")
    refused = server.operator.put("/model", json={"model_file": str(tmp_path / "third")})
    assert (refused.status_code, "tokenizer.json" in refused.text) == (400, True)
    assert server.say("Ada", sender) == ["Which PIN?"]


def test_a_backup_made_while_serving_holds_the_conversations(server, duologue, desk, tmp_path):
    server.say("/greet", "backed-up")
    ended = duologue("backup", desk, "--store", server.store, "--out", tmp_path / "copy.db")
    assert ended.returncode == 0, ended.stderr
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT 1 FROM events WHERE sender = 'backed-up'").fetchall()
