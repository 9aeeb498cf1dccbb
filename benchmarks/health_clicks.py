"""Labels from a simulated click log."""

from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.common import credit, rows_of, table, written
from duologue.agent.authoring.clicks import Click, label
from duologue.agent.authoring.evaluation.kinds import evaluate

QUERIES, ASTRAY, AGAIN = 1500, 0.3, 0.65


def run(corpora: Path) -> str:
    random, corpus = Random(0), corpora / "hwu64"
    sample = random.sample(rows_of(corpus / "train.jsonl"), QUERIES)
    truth = {" ".join(row["text"].lower().split()): row["intent"] for row in sample}
    patterns = {intent: [f"/{intent}/"] for intent in sorted(set(truth.values()))}
    clicks, first = [], {}
    for query, intent in truth.items():
        while query not in first or random.random() < AGAIN:
            page = random.choice([*patterns]) if random.random() < ASTRAY else intent
            clicks.append(Click(query=query, url=f"https://example.com/{page}/"))
            first.setdefault(query, page)
    labelled = label(clicks, patterns, least_clicks=2, share=1)
    ways = {
        "Each query's first click": [*first.items()],
        "`duologue label-clicks`": [(q, name) for name, each in labelled.items() for q in each],
        "The corpus": [*truth.items()],
    }
    rows = []
    with TemporaryDirectory() as scratch:
        for name, pairs in ways.items():
            train = written(Path(scratch, "t.jsonl"), ({"text": q, "intent": x} for q, x in pairs))
            accuracy = evaluate("intents", train, corpus / "test.jsonl").test.figures["accuracy"]
            rows.append([name, f"{len(pairs):,}", fmean(truth[q] == x for q, x in pairs), accuracy])
    return f"""## Labels from clicks

The log is simulated. Each of {QUERIES:,} training sentences of `hwu64` is a query with
{1 / (1 - AGAIN):.1f} clicks on average, of which {ASTRAY:.0%} go to a random intent's page.
Real stray clicks are less even. A tie gives a query each of its intents. The intent classifier
learns from the labels, and is scored on the test file.

{table(["Labels from", "Labels", "Right", "The classifier's accuracy"], rows)}

{credit(["hwu64"])}"""
