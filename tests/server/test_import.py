import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing, suppress

import pytest
import redis

from duologue import Agent
from duologue.agent.authoring.history import bring_over, trackers_in
from duologue.agent.core.errors import DuologueError
from duologue.agent.store.store import Store

BEGAN = int(time.time()) - 60
_UNDATED = [
    {"event": "action", "name": "action_session_start"},
    {"event": "session_started"},
    {"event": "action", "name": "action_listen"},
    {"event": "reminder", "intent": "ring", "name": "r", "date_time": "2020-01-01T00:00:00"},
    {"event": "user", "text": "unlock", "parse_data": {"intent": {"name": "unlock_card"}}},
    {"event": "user_featurization", "use_text_for_featurization": False},
    {"event": "action", "name": "card_form"},
    {"event": "active_loop", "name": "card_form"},
    {"event": "slot", "name": "requested_slot", "value": "holder"},
    {"event": "bot", "text": "Whose card?", "data": {"buttons": None}},
    {"event": "action", "name": "action_listen"},
]
EVENTS = [{**event, "timestamp": BEGAN + n} for n, event in enumerate(_UNDATED)]


@pytest.fixture
def rasa_db(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rasa.db")) as database, database:
        database.execute("CREATE TABLE events (id INTEGER PRIMARY KEY, sender_id, data)")
        rows = [(json.dumps(event),) for event in EVENTS]
        database.executemany("INSERT INTO events (sender_id, data) VALUES ('ada', ?)", rows)
    return tmp_path / "rasa.db"


def test_a_form_goes_on_after_an_import(duologue, desk, desk_model, rasa_db, tmp_path):
    before, endpoints = rasa_db.read_bytes(), tmp_path / "endpoints.yml"
    endpoints.write_text(f"tracker_store: {{type: SQL, dialect: sqlite, db: '{rasa_db}'}}")
    ended = duologue("import", desk, "--endpoints", endpoints)
    assert f"Imported {len(EVENTS)} events into 1" in ended.stdout, ended.stderr
    assert rasa_db.read_bytes() == before
    store = f"sqlite:///{tmp_path}/rasa.duologue.db"
    with Agent.load(desk, model=desk_model, store=store) as agent:
        assert agent.events("ada")[4].timestamp == BEGAN + 4
        assert agent.send("Ada", "ada").text == "Which PIN?"
        assert bring_over(agent.store, "ada", EVENTS, time.time()) == 0
        assert agent.send("1234", "ada").text == "Unlocked Ada's card with 1234."


def test_a_second_import_adds_what_is_new():
    with closing(Store("sqlite://", 200)) as store:
        assert bring_over(store, "ada", EVENTS[:3], BEGAN) == 3
        assert bring_over(store, "ada", EVENTS, BEGAN) == len(EVENTS) - 3
        assert [event.event for event in store.events_of("ada")].count("session_started") == 1


def test_rasas_database_is_refused_as_a_store(rasa_db):
    before = rasa_db.read_bytes()
    with pytest.raises(DuologueError, match="duologue import"):
        Store(f"sqlite:///{rasa_db}", 200)
    assert rasa_db.read_bytes() == before


def test_idle_conversations_are_erased():
    with closing(Store("sqlite://", 200)) as store:
        bring_over(store, "old", EVENTS[:3], BEGAN)
        bring_over(store, "new", EVENTS, BEGAN)
        assert store.forget_idle(BEGAN + 5) == 1
        assert [row["sender"] for row in store.listing()] == ["new"]


TRACKER = {"sender_id": "ada", "events": EVENTS}
WRAPPED = [{**event, "timestamp": {"$numberDouble": str(event["timestamp"])}} for event in EVENTS]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + json.dumps([TRACKER], indent=2),
        json.dumps({"_id": {"$oid": "5f"}, **TRACKER, "events": WRAPPED}) + "\r\n\r\n",
        "\n".join(json.dumps({"sender_id": "ada", **event}) for event in EVENTS),
    ],
    ids=["a list", "mongoexport", "a broker's file"],
)
def test_json_is_read_as_it_is_exported(tmp_path, text):
    (tmp_path / "export.json").write_text(text, encoding="utf-8")
    assert list(trackers_in(str(tmp_path / "export.json"))) == [("ada", EVENTS)]


def test_broken_json_is_refused_at_its_line(tmp_path):
    (tmp_path / "export.json").write_text(json.dumps(TRACKER) + '\n{"sender_id": ')
    with pytest.raises(DuologueError, match=r"export\.json:2"):
        list(trackers_in(str(tmp_path / "export.json")))


def test_redis_is_read(missing_program, free_port, eventually, tmp_path):
    if not shutil.which("redis-server"):
        missing_program("Redis is missing: apt-get install redis-server")
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as process:

        def stored():
            with suppress(redis.ConnectionError), redis.Redis("127.0.0.1", port) as client:
                return client.set("shop:tracker:ada", json.dumps({"name": "ada", "events": EVENTS}))

        try:
            eventually(stored)
            assert list(trackers_in(f"redis://127.0.0.1:{port}/0")) == [("ada", EVENTS)]
        finally:
            process.terminate()
