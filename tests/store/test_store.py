import json
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from duologue import Agent, DuologueError
from duologue.agent.authoring.answers.respondents import respondents_in
from duologue.agent.core.events import UserUttered
from duologue.agent.store import codec, migrations, schema
from duologue.agent.store.errors import Conflict
from duologue.agent.store.store import Post, Store

FIRST_VERSION = Path(__file__).with_name("first_version.sql")
SECOND_VERSION = Path(__file__).with_name("second_version.sql")
SURVEY = Path(__file__).parents[1] / "interview" / "survey"


@pytest.fixture(scope="module")
def desk(load_agent):
    return load_agent("desk")


@pytest.fixture
def agent_on(desk):
    """Another agent with the same model, as a second worker would be."""
    stores = []

    def make(url, setup=desk.setup):
        stores.append(Store(url, desk.pack.config.engine.action_events))
        return Agent(setup, stores[-1], desk.now, seed=0)

    yield make
    for store in stores:
        store.close()


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/chats.db"
    return request.getfixturevalue("postgres").new_database()


def engine_for(url):
    address = url.replace("postgresql:", "postgresql+psycopg:")
    return sql.create_engine(address, poolclass=sql.NullPool)


def test_a_conversation_has_the_same_events_on_either_database(agent_on, postgres, tmp_path):
    urls = (f"sqlite:///{tmp_path}/chats.db", postgres.new_database())
    for url in urls:
        agent = agent_on(url)
        for text in ("hello", "/unlock_card", "Åsa \0 早上好", "0042", "/count", "/set_alarm"):
            agent.send(text, "ünï", metadata={"ratio": 0.1})
    on_sqlite, on_postgres = (agent_on(url) for url in urls)
    assert on_sqlite.events("ünï") == on_postgres.events("ünï")
    assert on_sqlite.state("ünï") == on_postgres.state("ünï") == agent.state("ünï")
    assert agent.state("ünï").slots["pin"] == "0042"


def test_agents_on_one_store_lose_no_turn(agent_on, url):
    agents = [agent_on(url), agent_on(url)]
    counts = [agents[turn % 2].send("/count").text for turn in range(80)]
    assert counts == [str(count) for count in range(1, 81)]
    assert agent_on(url).state() == agents[0].state()


def test_a_commit_on_an_old_version_is_refused_and_spoils_no_other(agent_on, url):
    agent = agent_on(url)
    agent.send("/count")
    old, events = agent.store.load("default"), agent.events()[-2:]
    agent.send("/count")

    def commit_stale():
        with pytest.raises(Conflict):
            agent.store.commit(old, old.conversation.after(events, 10), events, Post(), ())

    with ThreadPoolExecutor(16) as pool:
        stale = [pool.submit(commit_stale) for _ in range(50)]
        assert set(pool.map(lambda n: agent.send("/count", f"s{n}").text, range(50))) == {"1"}
    assert [each.result() for each in stale] == [None] * 50
    fresh = agent_on(url)
    assert {fresh.send("/count", f"s{n}").text for n in range(50)} == {"2"}
    assert fresh.send("/count").text == "3"


def test_a_forgotten_conversation_does_not_come_back_from_a_cache(agent_on, url):
    first, second = agent_on(url), agent_on(url)
    for text in ("/unlock_card", "Ada"):
        first.send(text)
    assert second.store.forget("default")
    for text in ("/unlock_card", "Bo"):
        second.send(text)
    assert first.state().slots["holder"] == "Bo"


def test_5000_turns_keep_requests_and_loading_bounded(desk, agent_on, tmp_path):
    sizes = []

    class Measuring:
        def run(self, request):
            if request["tracker"]["slots"]["counted"] % 500 == 499:
                sizes.append(len(json.dumps(request)))
            return desk.setup.custom_actions.run(request)

    url = f"sqlite:///{tmp_path}/chats.db"
    agent = agent_on(
        url, desk.setup.but(custom_actions=Measuring(), encode=cache(desk.setup.encode))
    )
    for _ in range(5000):
        agent.send("/count")
    assert len(sizes) == 10
    assert sizes[-1] < 1.05 * sizes[0]
    # A restarted worker needs only the snapshot and the latest events.
    with engine_for(url).begin() as database:
        database.execute(schema.events.delete().where(schema.events.c.position < 24_000))
    assert agent_on(url).send("/count").text == "5001"


@pytest.mark.parametrize("gone", ["form", "slot"])
def test_a_conversation_under_way_survives_a_changed_pack(desk, agent_on, tmp_path, gone):
    url, domain = f"sqlite:///{tmp_path}/chats.db", desk.pack.domain
    for text in ("/unlock_card", "Ada"):
        agent_on(url).send(text)
    if gone == "form":
        changes = {"forms": {}}
    else:
        slots = {name: slot for name, slot in domain.slots.items() if name != "pin"}
        form = domain.forms["card_form"].model_copy(update={"required_slots": ("holder",)})
        changes = {"slots": slots, "forms": {"card_form": form}}
    pack = replace(desk.pack, domain=domain.model_copy(update=changes))
    agent = agent_on(url, replace(desk.setup, pack=pack))
    answers = [agent.send(text).text for text in ("4711", "hello")]
    assert "went wrong" not in answers[0]
    assert "PIN" not in answers[0]
    assert answers[1] == "Hello!"
    assert agent.state().slots["holder"] == "Ada"


def test_a_turn_that_fails_keeps_the_message_and_changes_no_answer(desk, agent_on):
    def understand(*_):
        raise RuntimeError("a faulty component")

    agent = agent_on("sqlite://", desk.setup.but(understand=understand))
    agent.send("/unlock_card")
    before = agent.state()
    assert "went wrong" in agent.send("Ada").text
    assert "Ada" in [event.text for event in agent.events() if event.event == "user"]
    assert (agent.state().slots, agent.state().question) == (before.slots, before.question)


def test_a_first_version_database_is_migrated_and_carries_on(agent_on, url):
    with engine_for(url).begin() as database:
        for statement in FIRST_VERSION.read_text().split(";\n")[:-1]:
            database.exec_driver_sql(statement)
    assert agent_on(url).send("4711", "ada").text == "Unlocked Ada's card with 4711."
    with engine_for(url).connect() as database:
        assert compare_metadata(MigrationContext.configure(database), schema.metadata) == []
    scripts = ScriptDirectory(Path(migrations.__file__).parent)
    assert scripts.get_current_head() == schema.REVISION


@pytest.mark.parametrize("snapshots", ["kept", "deleted"])
def test_a_second_version_database_opens_whole_and_carries_on(
    agent_on, load_agent, tmp_path, snapshots
):
    with closing(sqlite3.connect(tmp_path / "chats.db")) as database:
        database.executescript(SECOND_VERSION.read_text(encoding="utf-8"))
        database.executescript("DELETE FROM snapshots" * (snapshots == "deleted"))
    url = f"sqlite:///{tmp_path}/chats.db"
    desk, survey = agent_on(url), load_agent(SURVEY, store=url)
    people = {"ada": 23, "finished": 79, "unfinished": 27}
    assert {sender: len(desk.events(sender)) for sender in people} == people

    assert desk.send("4711", "ada").text == "Unlocked Ada's card with 4711."
    assert desk.send("/count", "ada").text == "2"

    def respondents():
        found = respondents_in(survey.store, survey.pack.domain, "survey", masked=False)
        return [(one.finished, {s: g.value for s, g in one.answers.items()}) for one in found]

    finished, unfinished = respondents()
    assert finished[0] and finished[1] == {
        "transport": "On foot",
        "minutes": "15-45",
        "pets": ["Dog", "Cat"],
        "remarks": "skipped",
        "email": "bo@example.org",
    }
    assert unfinished == (None, {"transport": "Bus"})
    assert "Which pets" in survey.send("10", "unfinished").text
    for text in ("fish", "skip", "skip", "yes"):
        last = survey.send(text, "unfinished").text
    assert last == "Thank you!"
    earlier, (ended, answers) = respondents()
    assert earlier == finished
    assert ended and (answers["transport"], answers["minutes"]) == ("Bus", "Under 15")


def test_migrating_keeps_every_event_as_it_was_written(tmp_path):
    with closing(sqlite3.connect(tmp_path / "chats.db")) as database:
        database.executescript(SECOND_VERSION.read_text(encoding="utf-8"))
        query = "SELECT data FROM events WHERE sender = 'finished' ORDER BY position"
        written = [json.loads(data) for (data,) in database.execute(query)]
    with closing(Store(f"sqlite:///{tmp_path}/chats.db", 1)) as store:
        rows = rows_of("finished", tmp_path)
        assert [event for row in rows for event in json.loads(codec.inflate(row))] == written
        whole = store.events_of("finished")
        assert all(store.events_of("finished", n) == whole[n:] for n in range(len(whole) + 2))


def test_a_turn_takes_little_room(agent_on, tmp_path):
    agent = agent_on(f"sqlite:///{tmp_path}/chats.db")
    for text in ("hello", "I want to unlock my card", "Ada Lovelace", "4711"):
        agent.send(text)
    rows = rows_of("default", tmp_path)
    assert len(rows) == 4
    assert 3 * sum(map(len, rows)) < len(codec.encode(agent.events()))


def test_a_turn_follows_a_restart_of_the_database(agent_on, postgres):
    agent = agent_on(postgres.new_database())
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(partial(agent.send, "/count"), "abcdefgh"))
    postgres.stop()
    postgres.start()
    assert [agent.send("/count", sender).text for sender in "abcdefgh"] == ["2"] * 8


def test_a_newer_database_is_refused(url):
    Store(url, 1).close()
    with engine_for(url).begin() as database:
        database.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DuologueError, match="newer"):
        Store(url, 1)


def test_alembic_is_not_imported_for_a_new_or_current_store(tmp_path):
    script = (
        "import sys; from duologue.agent.store.store import Store\n"
        "for _ in range(2): Store('sqlite:///chats.db', 1).close()\n"
        "assert 'alembic' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


def test_a_store_that_cannot_be_opened_is_explained(tmp_path, free_port):
    (tmp_path / "notes.txt").write_text("not a database, " * 100)
    absent = f"postgresql://me:my-password@127.0.0.1:{free_port()}/chats"
    for url in ("chats.db", "mysql://host/chats", f"sqlite:///{tmp_path}/notes.txt", absent):
        with pytest.raises(DuologueError, match="Give a URL") as refusal, closing(Store(url, 1)):
            pass
        assert "my-password" not in str(refusal.value)


def rows_of(sender, folder):
    """Their events as they lie in the files, where they are deflated."""
    with closing(sqlite3.connect(folder / "chats.db")) as database:
        rows = database.execute("SELECT data FROM events WHERE sender = ?", [sender])
        return [data for (data,) in rows]


def traces_of(pieces, folder):
    files = {file.name: file.read_bytes() for file in folder.glob("chats.db*")}
    return [name for name, held in files.items() if any(piece in held for piece in pieces)]


def test_forgetting_leaves_no_copy_among_other_peoples_rows(tmp_path):
    store, random = Store(f"sqlite:///{tmp_path}/chats.db", 1), Random(0)
    people = [f"person-{n:02}" for n in range(30)]
    for _ in range(600):
        record = store.load(person := random.choice(people))
        said = [UserUttered(f"said by {person}" + "." * random.randrange(300))]
        store.commit(record, record.conversation.after(said, 1), said, Post(), ())
    for person in people:
        rows = rows_of(person, tmp_path)
        assert traces_of(rows, tmp_path)
        assert store.forget(person)
        assert traces_of([person.encode(), *rows], tmp_path) == []
    store.close()


def test_a_long_reader_fails_forgetting_and_stalls_nobody(agent_on, tmp_path, monkeypatch):
    monkeypatch.setattr("duologue.agent.store.database.SCRUB_SECONDS", 1.5)
    agent = agent_on(f"sqlite:///{tmp_path}/chats.db")
    agent.send("I am Zebedee", "z")
    rows = rows_of("z", tmp_path)
    with closing(sqlite3.connect(tmp_path / "chats.db")) as backup, ThreadPoolExecutor() as pool:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM events").fetchall()
        forgetting, turns = pool.submit(agent.store.forget, "z"), 0
        while not forgetting.done():
            turns += agent.send("/count", "other").text == str(turns + 1)
            time.sleep(0.05)
        with pytest.raises(DuologueError, match="another program"):
            forgetting.result()
    assert turns > 3
    assert not agent.store.forget("z")
    assert traces_of(rows, tmp_path) == []
