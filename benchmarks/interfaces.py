"""Every feature through every interface: `python -m benchmarks.interfaces`."""

import tempfile
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

import typer

from benchmarks import clients
from benchmarks.common import table
from benchmarks.load import DUOLOGUE, serving
from benchmarks.page import publish
from benchmarks.speed import ORDERING, SMALL_PACK
from duologue import Agent

EXAMPLES = Path(__file__).parents[1] / "examples"
FEATURES: dict[str, tuple[str | Path, Sequence[str]]] = {
    "Rules and a form": (SMALL_PACK, ORDERING),
    "A flow, with actions": (
        EXAMPLES / "clinic",
        ("could I get a check-up", "it's Ada Lind", "where do I park", "12 March 1984",
         "the first", "thanks"),
    ),
    "Bus trips": (
        "bus_info",
        ("I need to get to the airport", "leaving from the harbour", "tomorrow around nine",
         "anything later", "and the way back", "what does that cost"),
    ),
    "An interview": (
        "skincare_interview",
        ("happy to take part", "it gets shiny by lunchtime", "mostly the odd spot",
         "a bit, when it's cold", "most mornings", "not that I know of"),
    ),
    "Search": (
        "health_search",
        ("what brings on a migraine", "how is it treated", "signs of low iron",
         "is the flu catching", "can asthma go away", "who treats back pain"),
    ),
    "Chat": (
        "social_bot",
        ("not bad, bit tired", "we got a puppy last week", "do you like cooking",
         "I think jazz is overrated", "what else can we talk about", "got to go now"),
    ),
}  # fmt: skip
INTERFACES = ("Python", "Shell", "REST", "Web chat", "Socket.IO", "Telegram")
_RAMBLING = (
    "Sorry for the long message, the train was slow this morning and I had time to write. "
    "My neighbour said you were the place to ask, and she is usually right about these things. "
)
LONG = 2000
_CREDENTIALS = """
rest:
web:
socketio:
telegram: {{access_token: "1:a", api_url: "http://127.0.0.1:{port}"}}
"""


def main() -> None:
    short, long = zip(*(_rows(*each) for each in FEATURES.values()), strict=True)
    sections = [
        """## Every feature through every interface

Median milliseconds from a message to its first reply, with one client, an idle server and SQLite.
No message repeats. The web chat, Socket.IO and Telegram store a message before they answer it, and
Telegram is a local stand-in.""",
        *(
            table([title, *INTERFACES], [[n, *row] for n, row in zip(FEATURES, rows, strict=True)])
            for title, rows in (("A few words", short), (f"{LONG:,} characters", long))
        ),
    ]
    publish("interfaces", "\n\n".join(sections), "python -m benchmarks.interfaces")


def _rows(pack: str | Path, script: Sequence[str]) -> tuple[list[str], list[str]]:
    with tempfile.TemporaryDirectory() as folder, clients.telegram_stand_in() as telegram:
        store, credentials = f"sqlite:///{folder}/chats.db", Path(folder) / "credentials.yml"
        credentials.write_text(_CREDENTIALS.format(port=telegram.server_port), "utf-8")
        command = [*DUOLOGUE, "run", pack, "--store", store, "--credentials", credentials]
        with Agent.load(pack, store=store) as agent, serving(command) as server:
            ways = (
                partial(clients.in_python, agent),
                partial(clients.in_shell, str(pack), store),
                partial(clients.over_rest, server),
                partial(clients.in_web_chat, server),
                partial(clients.over_socketio, server),
                telegram.chat,
            )
            endings = cycle(
                end + mark for end in ("", " then") for mark in ("", ".", "!", "..", "!!", "...")
            )
            short, long = [], []
            for way in ways:
                laps = [[text + end for text in script] for end in (next(endings), next(endings))]
                times = clients.timed(way, laps[0]) + clients.timed(way, laps[1])
                rambling = [(_RAMBLING * 12)[: LONG - len(text)] + text for text in laps[0][:3]]
                short.append(f"{median(times):.0f}")
                long.append(f"{median(clients.timed(way, rambling)):.0f}")
    return short, long


if __name__ == "__main__":
    typer.run(main)
