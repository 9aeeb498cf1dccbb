"""Several intents for one query, and whether a knowledge base helps."""

import csv
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.common import credit, measure, rows_of, table, written
from duologue.agent.authoring.evaluation.kinds import evaluate

SHOTS = 10
SETTINGS = {
    "With descriptions": "descriptions: true, augment_weakest: 0",
    "With map tuning": "map_tuning: true, augment_weakest: 0",
    "With entity swaps": "descriptions: false, augment_weakest: 3",
}


def _write_questions(path: Path, rows: Iterable[Any]) -> None:
    written(path, ({"text": row["text"], "intents": [row["intent"]]} for row in rows))


def _write_knowledge(path: Path, pages: Iterable[Any]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["name", "type", "aliases", "description"])
        for page in pages:
            opening = page["text"].removeprefix("Summary : ").partition(". ")[0]
            writer.writerow([page["title"], "topic", "|".join(page["aliases"]), f"{opening}."])


def _question_types(corpora: Path, folder: Path) -> dict[str, Any]:
    train, test, knowledge, config = (
        folder / name for name in ("train.jsonl", "test.jsonl", "topics.csv", "config.yml")
    )
    by_type = defaultdict(list)
    for row in rows_of(corpora / "medquad" / "train.jsonl"):
        by_type[row["intent"]].append(row)
    shots = (Random(0).sample(each, min(SHOTS, len(each))) for each in by_type.values())
    _write_questions(train, (row for each in shots for row in each))
    _write_questions(test, rows_of(corpora / "medquad" / "test.jsonl"))
    _write_knowledge(knowledge, rows_of(corpora / "health_pages" / "pages.jsonl"))
    figures: dict[str, Any] = {}
    for name, settings in SETTINGS.items():
        config.write_text(f"pipeline: [{{name: multi_intents, {settings}}}]", "utf-8")
        found = evaluate("intents", train, test, config=config, knowledge=knowledge).test.ablation
        figures |= {"Text alone": found["text"], name: found["text_and_entities"]}
    return figures


def run(corpora: Path) -> str:
    banking = measure("intents", corpora / "nlupp_banking")[0].figures
    rows = [["`nlupp_banking`", "Text alone", banking["f1"], banking["ndcg"]]]
    with TemporaryDirectory() as folder:
        for name, figures in _question_types(corpora, Path(folder)).items():
            rows.append([f"`medquad`, {SHOTS}-shot", name, figures["f1"], figures["ndcg"]])
    return f"""## Several intents

{table(["Corpus", "Input", "Micro F1", "NDCG"], rows)}

`duologue evaluate intents` on rows with lists of `intents`. For `medquad` the knowledge base is the
titles and aliases of `health_pages`, each described by its page's first sentence. Its
questions follow templates, so an entity says little about their intent.

{credit(["nlupp_banking", "medquad", "health_pages"])}"""
