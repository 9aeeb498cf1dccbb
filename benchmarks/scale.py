"""Ten times the usual size: `python -m benchmarks.scale [--postgres URL]`."""

import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random

import typer
import yaml

from benchmarks.common import table
from benchmarks.load import DUOLOGUE, seconds_to_run, serving
from benchmarks.page import publish
from benchmarks.speed import ORDERING, SMALL_PACK, variations
from duologue import Agent
from duologue.agent.store.store import Post
from duologue.components.text.spelling import dictionary

SECONDS = 8
EVENTS = 1_000_000
_FRAMES = (
    "tell me about {}", "what is {}", "I have a question on {}", "{} please", "how does {} work",
    "can you explain {}", "I need help with {}", "anything on {}", "where do I find {}", "{} info",
)  # fmt: skip


def main(postgres: str = "") -> None:
    """POSTGRES is the URL of an empty database."""
    sections = [
        "## Scale",
        "Generated packs with ten examples of each intent, and forms of three slots that the "
        "simulator trains on. Each is loaded by one client.",
        table(
            ["Intents, forms, lookup values", "First training", "Launch", "Median turn", "Memory"],
            [_pack_row(50, 5, 10_000), _pack_row(500, 50, 100_000)],
        ),
        "`benchmarks/speed_pack` with one client, as its SQLite store fills with conversations:",
        table(["Events in the store", "Launch", "Median turn"], _store_rows()),
    ]
    with tempfile.TemporaryDirectory() as name:
        file = Path(name) / "chats.db"
        stores = {"SQLite": f"sqlite:///{file}", "PostgreSQL": postgres}
        loads = {name: [_load(url, n) for n in (1, 2)] for name, url in stores.items() if url}
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA wal_checkpoint")
            (turns,) = database.execute("SELECT count(*) FROM events").fetchone()
        size = file.stat().st_size / turns
    sections += [
        "The same pack with 16 senders, in turns a second. The database and the clients share the "
        f"machine with the workers. SQLite's file grew by {size:.0f} bytes a turn.",
        table(["Store", "One worker", "Two"], [[name, *row] for name, row in loads.items()]),
    ]
    publish("scale", "\n\n".join(sections), "python -m benchmarks.scale --postgres URL")


def write_pack(folder: Path, intents: int, forms: int, values: int) -> list[Sequence[str]]:
    """Gives some conversations to hold with it."""
    random = Random(0)
    words = sorted(word for word in dictionary("en") if 5 < len(word) < 9 and word.isalpha())
    topics = [" ".join(random.sample(words, 2)) for _ in range(intents)]
    names = [" ".join(random.sample(words, 2)).title() for _ in range(values)]
    marked = [f"[{name}](product)" for name in names[:10]]
    listed = {f"topic_{n}": [frame.format(t) for frame in _FRAMES] for n, t in enumerate(topics)}
    listed["inform"] = [*marked[:5], *(f"it is the {name}" for name in marked[5:])]
    nlu = [{"intent": name, "examples": _lines(texts)} for name, texts in listed.items()]
    nlu.append({"lookup": "product", "examples": _lines(names)})
    slots = {"product": {}, "count": {"format": "integer"}, "day": {"format": "date"}}
    domain = {
        "intents": [
            *(f"topic_{n}" for n in range(forms)),
            *({f"topic_{n}": {"actions": [f"utter_{n}"]}} for n in range(forms, intents)),
            "inform",
        ],
        "entities": ["product"],
        "slots": {
            f"{kind}_{n}": dict(spec)
            or {"mappings": [{"type": "from_entity", "entity": "product"}]}
            for n in range(forms)
            for kind, spec in slots.items()
        },
        "forms": {
            f"form_{n}": {
                "triggers": [f"topic_{n}"],
                "required_slots": [f"{kind}_{n}" for kind in slots],
                "submit": [f"utter_{n}"],
            }
            for n in range(forms)
        },
        "responses": {
            **{f"utter_{n}": [{"text": f"On {topic}."}] for n, topic in enumerate(topics)},
            **{
                f"utter_ask_{k}_{n}": [{"text": f"Which {k}?"}] for n in range(forms) for k in slots
            },
        },
    }
    (folder / "data").mkdir(parents=True)
    (folder / "domain.yml").write_text(yaml.safe_dump(domain), "utf-8")
    (folder / "data" / "nlu.yml").write_text(yaml.safe_dump({"nlu": nlu}), "utf-8")
    return [
        (
            f"could you tell me about {random.choice(topics[forms:])}",
            f"I would like help with {random.choice(topics[:forms])}",
            f"that would be the {random.choice(names)}",
            f"{random.randint(1, 9)} of them",
            "next Friday",
        )
        for _ in range(1000)
    ]


def _lines(texts: Sequence[str]) -> str:
    return "".join(f"- {text}\n" for text in texts)


def _pack_row(intents: int, forms: int, values: int) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        pack, variables = Path(name) / "pack", {"DUOLOGUE_MODELS": name}
        conversations = write_pack(pack, intents, forms, values)
        training = seconds_to_run([*DUOLOGUE, "train", pack], None, variables)
        command = [*DUOLOGUE, "run", pack, "--store", f"sqlite:///{name}/chats.db"]
        with serving(command, None, variables) as server:
            load = server.load(cycle(conversations), 1, SECONDS)
            return [
                f"{intents}, {forms}, {values:,}",
                f"{training:.0f} CPU s",
                f"{server.launch_seconds:.1f} s",
                f"{load.median_ms:.1f} ms",
                f"{server.megabytes:.0f} MB",
            ]


def _store_rows() -> list[list[str]]:
    with tempfile.TemporaryDirectory() as name:
        file, rows = Path(name) / "chats.db", []
        for count in (0, EVENTS):
            _fill(f"sqlite:///{file}", count)
            with serving([*DUOLOGUE, "run", SMALL_PACK, "--store", f"sqlite:///{file}"]) as server:
                load = server.load(variations(ORDERING), 1, SECONDS)
            launch = f"{server.launch_seconds:.1f} s"
            rows.append([f"{count:,}", launch, f"{load.median_ms:.1f} ms"])
        return rows


def _fill(store: str, count: int) -> None:
    """With copies of one real conversation, each under another sender and in one row."""
    with Agent.load(SMALL_PACK, store=store) as agent:
        for lap in islice(variations(ORDERING), 2):
            for message in lap:
                agent.send(message, f"model {count}")
        events = agent.events(f"model {count}")
        conversation = agent.store.load(f"model {count}").conversation
        for number in range(count // len(events)):
            sender = f"copy {number}"
            copy = replace(conversation, sender=sender)
            agent.store.commit(agent.store.load(sender), copy, events, Post("rest"), ())


def _load(store: str, workers: int) -> str:
    command = [*DUOLOGUE, "run", SMALL_PACK, "--store", store, "--workers", str(workers)]
    with serving(command) as server:
        conversations = variations(ORDERING)
        server.load(conversations, 16, 3)  # Until every worker is up.
        return f"{server.load(conversations, 16, SECONDS).turns_a_second:.0f}"


if __name__ == "__main__":
    typer.run(main)
