"""Duologue beside Rasa and the floor: `python -m benchmarks.speed RASA HELPDESK_FOLDER`."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from statistics import median

import typer

from benchmarks.common import table
from benchmarks.load import DUOLOGUE, Conversations, Server, seconds_to_run, serving
from benchmarks.page import publish

SMALL_PACK = Path(__file__).with_name("speed_pack")
ORDERING = (
    "hello there", "I would like to order a drink", "a latte please", "a large one",
    "with oat milk", "when do you close", "thanks a lot", "bye for now",
)  # fmt: skip
ASKING_FOR_HELP = (
    "hi there", "what can you help me with", "am I talking to a bot", "what is the weather like",
    "thank you so much", "goodbye",
)  # fmt: skip
_LEAD_INS = ("", "so", "well", "ok", "um", "oh", "right", "and", "er", "hmm", "ah", "now")
_ENDINGS = ("", "then", "mate", "friend", "pal", "buddy", "folks", "dear", "though", "really")
_MARKS = ("", ".", "!", "..", "...", "!!", " :)")
_RASA = {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}
SECONDS = 10
LONG_CONVERSATION = 5000


@dataclass(frozen=True)
class Figures:
    median_ms: float
    turns_a_second: float
    launch_seconds: float
    megabytes: float


def main(rasa: Path, helpdesk: Path) -> None:
    """RASA is the path of the executable, and HELPDESK a copy of RasaHQ/helpdesk-assistant."""
    version = subprocess.check_output(
        [rasa, "--version"], env={**os.environ, **_RASA}, text=True
    ).split()[3]
    with tempfile.TemporaryDirectory() as name:
        projects = [_trained(rasa, each, Path(name) / each.name) for each in (SMALL_PACK, helpdesk)]
        small, large = (
            _compared(rasa, *project, script)
            for project, script in zip(projects, (ORDERING, ASKING_FOR_HELP), strict=True)
        )
    sections = [
        f"""## Speed beside Rasa

Each server runs the same project in turn, and is loaded through its REST channel for {SECONDS} s by
one client and then by 16, which share the machine with it. Messages are varied so that they don't
repeat. Duologue has its default stack and commits every turn to SQLite with a full sync. Rasa
{version} has its default store, which is memory. The floor is a bare ASGI server that only encodes
the message and commits one row. Training starts with the encoder already exported.""",
        "A small pack with a form (`benchmarks/speed_pack`):",
        small,
        "`helpdesk-assistant`, with messages that need no action server. Rasa's Duckling is a "
        "stand-in that finds nothing, at once:",
        large,
    ]
    publish("speed", "\n\n".join(sections), "python -m benchmarks.speed RASA HELPDESK")


def variations(script: Sequence[str]) -> Conversations:
    ways = list(product(_LEAD_INS, _LEAD_INS, _ENDINGS, _MARKS))
    Random(0).shuffle(ways)
    texts = {
        tuple(" ".join(f"{a} {b} {m} {z}{mark}".split()) for m in script): None
        for a, b, z, mark in ways
    }
    return cycle(texts)


def _trained(rasa: Path, project: Path, scratch: Path) -> tuple[Path, float]:
    """A copy, since Rasa writes into the project, and the seconds that Rasa took to train it."""
    pack = Path(shutil.copytree(project, scratch / "pack", copy_function=shutil.copyfile))
    pack.chmod(0o700)
    return pack, seconds_to_run([rasa, "train"], pack, _RASA)


def _compared(rasa: Path, pack: Path, their_training: float, script: Sequence[str]) -> str:
    scratch = pack.parent
    ours = {"DUOLOGUE_MODELS": str(scratch / "models")}
    training = seconds_to_run([*DUOLOGUE, "train"], pack, ours)
    store = ("--store", f"sqlite:///{scratch}/chats.db")
    with serving([*DUOLOGUE, "run", *store], pack, ours) as server:
        duologue = _figures(server, script)
        early, late = _early_and_late(server, script)
    with serving([*DUOLOGUE, "run", *store, "--workers", "2"], pack, ours) as server:
        server.load(variations(script), 16, 3)  # Until both are up.
        two = server.load(variations(script), 16, SECONDS).turns_a_second
    encoder = next(scratch.glob("models/*/encoder-*"))
    bare = [sys.executable, "-m", "benchmarks.floor", encoder, scratch / "floor.db"]
    with serving(bare) as server:
        floor = _figures(server, script)
        theirs = {**_RASA, "RASA_DUCKLING_HTTP_URL": f"http://127.0.0.1:{server.port}"}
        with serving([rasa, "run", "-i", "127.0.0.1"], pack, theirs) as server:
            peer = _figures(server, script)

    def row(label: str, field: str, digits: int) -> list[str]:
        figures = [getattr(each, field) for each in (duologue, peer, floor)]
        gain = figures[0] / figures[1] if field == "turns_a_second" else figures[1] / figures[0]
        return [label, *(f"{figure:,.{digits}f}" for figure in figures), f"{gain:.1f}"]

    trained = (f"{training:.1f}", f"{their_training:.0f}", "", f"{their_training / training:.1f}")
    return table(
        ["", "Duologue", "Rasa", "Floor", "Times better than Rasa"],
        [
            row("One client, median ms", "median_ms", 1),
            row("16 senders, turns a second", "turns_a_second", 0),
            [
                "The same with `--workers 2`",
                f"{two:.0f}",
                "",
                "",
                f"{two / peer.turns_a_second:.1f}",
            ],
            row("Launch to first reply, s", "launch_seconds", 2),
            row("Resident memory, MB", "megabytes", 0),
            ["First training, CPU s", *trained],
            [f"Turn 10 and turn {LONG_CONVERSATION:,}, ms", f"{early:.1f}, {late:.1f}", "", "", ""],
        ],
    )


def _figures(server: Server, script: Sequence[str]) -> Figures:
    conversations = variations(script)
    server.converse(next(conversations))
    alone, together = (server.load(conversations, senders, SECONDS) for senders in (1, 16))
    return Figures(
        alone.median_ms, together.turns_a_second, server.launch_seconds, server.megabytes
    )


def _early_and_late(server: Server, script: Sequence[str]) -> tuple[float, float]:
    """The second lap of new conversations, in turn with further laps of a very long one."""
    laps = variations(script)
    for lap in islice(laps, LONG_CONVERSATION // len(script)):
        server.converse(lap, "long")
    early, late = [], []
    for _ in range(40):
        early += server.converse([*next(laps), *next(laps)])[len(script) :]
        late += server.converse(next(laps), "long")
    return 1000 * median(early), 1000 * median(late)


if __name__ == "__main__":
    typer.run(main)
