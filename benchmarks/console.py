"""The console on a million turns: `python -m benchmarks.console`."""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from operator import methodcaller
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.common import table
from benchmarks.page import publish
from duologue import Agent
from duologue.agent.server.access import Access
from duologue.agent.server.console.digesting import digest_of
from duologue.agent.server.console.reports import Period, Reports, Search
from duologue.agent.server.hub import Hub
from duologue.agent.store import codec, schema
from duologue.agent.store.database import connect
from duologue.agent.store.digests import HOUR, Digest

PACK = Path(__file__).parents[1] / "tests" / "packs" / "desk"
CONVERSATIONS, DAYS = 125_000, 90
_OPENING = ("hello there", "do you deliver pizza", "/show_menu", "/greet", "/unlock_card")
_ENDINGS = (("Ada Lovelace", "4711", "/greet"), ("Bo", "/restart", "/want_person"))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/chats.db"
        with Agent.load(PACK, store=url) as agent:
            for number, ending in enumerate(_ENDINGS):
                for text in (*_OPENING, *ending):
                    agent.send(text, str(number))
            reports = Reports(Hub(agent, (), Access()))
            reports.figures(Period())
            digests = [lambda n=n: digest_of(n, agent.events(n), agent.pack) for n in "01"]
            _fill(url, [digest() for digest in digests])
            asked = {
                "The plots and tasks, over 90 days": partial(reports.figures, Period(days=DAYS)),
                "The same, over 7 days": partial(reports.figures, Period()),
                "A search for a common word": partial(reports.search, Search(text="pizza")),
                "A search that finds nothing": partial(reports.search, Search(text="zebra")),
                "A filter that finds nothing": partial(reports.search, Search(outcome="open")),
                "Reading one conversation in, once": digests[0],
            }
            rows = [(name, f"{_milliseconds(ask):.0f} ms") for name, ask in asked.items()]
    about = (
        f"SQLite, with the digests of two eight-turn conversations copied to {CONVERSATIONS:,} "
        f"people over {DAYS} days: a million turns. CPU time without HTTP, the median of three."
    )
    text = "\n\n".join(["## The console", about, table(["Call", "Time"], rows)])
    publish("console", text, "python -m benchmarks.console")


def _fill(url: str, digests: list[Digest]) -> None:
    random, now = Random(0), time.time()
    heads, made, happened = [], [], []
    for at in sorted(now - random.uniform(0, DAYS * 24 * HOUR) for _ in range(CONVERSATIONS)):
        digest, who = random.choice(digests), {"sender": f"web::{random.getrandbits(128):x}"}
        row = who | {"updated_at": at, "channel": "web"}
        heads.append(row | {"version": 1, "digested": 1})
        made.append(row | {"summary": codec.encode(digest.summary), "words": digest.words})
        happened += [
            vars(each) | who | {"number": number, "at": at, "hour": int(at // HOUR)}
            for number, each in enumerate(digest.happenings)
        ]
    tables = {schema.conversations: heads, schema.digests: made, schema.happenings: happened}
    with closing(connect(url)) as database:
        for into, rows in tables.items():
            database.write(methodcaller("execute", into.insert(), rows))


def _milliseconds(ask: Callable[[], object]) -> float:
    def once() -> float:
        began = time.process_time()
        ask()
        return 1000 * (time.process_time() - began)

    return median(once() for _ in range(3))


if __name__ == "__main__":
    main()
