"""What a knowledge base adds to intents, and how fast names are linked."""

import csv
from pathlib import Path
from random import Random
from statistics import fmean
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.common import credit, table
from duologue.agent.authoring.evaluation.kinds import evaluate
from duologue.agent.authoring.evaluation.utterances import Row, read_rows
from duologue.components.linker import Entry, KnowledgeBase

SAMPLES, SHOTS, NAMES = 5, 10, 100_000


def ablation(corpus: Path, rows: list[Row], folder: Path) -> dict[str, list[float]]:
    """Each variant's error rate on each sample."""
    knowledge, train = folder / "knowledge.csv", folder / "train.jsonl"
    values = {(str(entity.value), entity.entity) for row in rows for entity in row.entities or ()}
    with knowledge.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("name", "type"), *sorted(values)])
    errors: dict[str, list[float]] = {}
    for seed in range(SAMPLES):
        random = Random(seed)
        sample = [
            row
            for intent in sorted({row.intent or "" for row in rows})
            for row in random.sample([row for row in rows if row.intent == intent], SHOTS)
        ]
        train.write_text("\n".join(row.model_dump_json() for row in sample), encoding="utf-8")
        scores = evaluate("intents", train, corpus / "test.jsonl", knowledge=knowledge).test
        for variant, figures in scores.ablation.items():
            errors.setdefault(variant, []).append(1 - figures["accuracy"])
    return errors


def linking_milliseconds(rows: list[Row], texts: list[str], folder: Path) -> float:
    random = Random(0)
    entries = {Entry(str(e.value), e.entity) for row in rows for e in row.entities or ()}
    words = sorted({word for entry in entries for word in entry.name.split()})
    while len(entries) < NAMES:
        invented = "".join(random.choices(ascii_lowercase, k=7))
        entries.add(Entry(f"{random.choice(words)} {invented}", "other"))
    KnowledgeBase.write(folder, entries, {}, "en")
    base = KnowledgeBase(folder)
    started = process_time()
    for text in texts:
        base.link(text)
    return (process_time() - started) * 1000 / len(texts)


def run(corpora: Path) -> str:
    corpus = corpora / "snips"
    rows, texts = read_rows(corpus / "train.jsonl"), read_rows(corpus / "test.jsonl")
    with TemporaryDirectory() as folder:
        errors = ablation(corpus, rows, Path(folder))
        took = linking_milliseconds(rows, [row.text for row in texts], Path(folder))
    plain = fmean(errors["text"])
    lines = [
        [name.replace("_", " "), 1 - fmean(each), 1 - max(each), f"{1 - fmean(each) / plain:.0%}"]
        for name, each in errors.items()
    ]
    return f"""## Intents with a knowledge base

`duologue evaluate intents --knowledge` on `snips`, over {SAMPLES} seeded samples of {SHOTS}
examples an intent. The knowledge base holds the full training file's entity values and none of
the test file's. The samples' marked spans tell which types go with which intent, and are the
templates.

{table(["Features", "Mean accuracy", "Worst sample", "Fewer errors than text"], lines)}

Linking a test message against {NAMES:,} names (those values, and invented ones that begin with
their words) takes {took:.2f} ms of CPU time.

{credit(["snips"])}"""
