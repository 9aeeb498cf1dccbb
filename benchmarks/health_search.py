"""Search over MedlinePlus topic pages: how often the right page is found, and how fast."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice
from pathlib import Path
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import yaml

from benchmarks.common import credit, table
from duologue import Agent
from duologue.components.skills.search import Search

QUESTIONS = Path(__file__).with_name("health_questions_test.yml")
MANY_PAGES = 10_000
TIMED_TURNS = 100


def _rows(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _agent_over(pages: Sequence[Mapping[str, Any]], file: Path) -> Agent:
    file.write_text("\n".join(map(json.dumps, pages)), "utf-8")
    return Agent.load("health_search", settings={"pages": str(file)}, store="sqlite://")


def _accuracy(agent: Agent, queries: Sequence[tuple[str, str]]) -> list[float]:
    index = next(skill.index for skill in agent.setup.skills if isinstance(skill, Search))
    first, top_three, quoted = [], [], []
    for number, (text, page) in enumerate(queries):
        titles = [hit.title for hit in index.find(index.question(text))]
        first.append(page in titles[:1])
        top_three.append(page in titles[:3])
        widget = agent.send(text, f"{len(queries)}-{number}").replies[-1].custom or {}
        quoted.append(widget.get("source", {}).get("title") == page)
    return [fmean(first), fmean(top_three), fmean(quoted)]


def _copies(pages: Sequence[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    """Later copies are cut short, which spares most of the time that embedding them would take."""
    yield from pages
    for number in count(2):
        for page in pages:
            yield {"title": f"{page['title']} {number}", "text": page["text"][:80]}


def _milliseconds(agent: Agent, texts: Sequence[str]) -> list[str]:
    took = []
    for number, text in enumerate(texts[:TIMED_TURNS]):
        agent.open(sender := f"{len(texts)}-{number}")
        started = perf_counter()
        agent.send(text, sender)
        took.append(1000 * (perf_counter() - started))
    cuts = quantiles(took, n=20)
    return [f"{cuts[9]:.0f} ms", f"{cuts[18]:.0f} ms"]


def run(corpora: Path) -> str:
    folder = corpora / "health_pages"
    pages = [{**page, "aliases": []} for page in _rows(folder / "pages.jsonl")]
    long_ones = yaml.load(QUESTIONS.read_bytes(), yaml.BaseLoader)
    queries = {
        "The corpus's 500": [(row["text"], row["page"]) for row in _rows(folder / "queries.jsonl")],
        "100 long and misspelt": [(text, page) for page, text in long_ones.items()],
    }
    with TemporaryDirectory() as scratch:
        with _agent_over(pages, Path(scratch, "pages.jsonl")) as agent:
            found = [_accuracy(agent, each) for each in queries.values()]
        many = list(islice(_copies(pages), MANY_PAGES))
        with _agent_over(many, Path(scratch, "many.jsonl")) as agent:
            times = [_milliseconds(agent, [text for text, _ in each]) for each in queries.values()]
    rows = [[name, *a, *b] for name, a, b in zip(queries, found, times, strict=True)]
    header = ["Questions", "Ranked first", "In the top 3", "Quoted", "Median", "95th percentile"]
    return f"""## Search

{table(header, rows)}

`health_search` over the {len(pages)} pages of `health_pages`, with their aliases hidden. "Quoted"
is a whole turn, in which another intent, an alarm or "nothing fits" counts as wrong. The long
questions are model-written and frozen in `benchmarks/health_questions_test.yml`. Times are
for a whole turn over {MANY_PAGES:,} pages: those pages, and shortened copies of them.

{credit(["health_pages"])}"""
