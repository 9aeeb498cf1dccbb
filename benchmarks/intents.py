"""Intents from ten examples each."""

from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import credit, measure, table

CORPORA = ("hwu64", "banking77", "clinc150")
_FIGURES = {
    "Top-1 accuracy": "accuracy",
    "In scope, at the threshold": "in_scope_accuracy",
    "Out-of-scope recall": "out_of_scope_recall",
    "Calibration error": "calibration_error",
}
SECOND = "sentence-transformers/all-mpnet-base-v2"


def run(corpora: Path) -> str:
    rows = []
    with TemporaryDirectory() as scratch:
        config = Path(scratch, "config.yml")
        config.write_text(f"pipeline: [{{name: intent_classifier, second_encoder: {SECOND}}}]")
        for name, chosen in product(CORPORA, (None, config)):
            scores, took = measure("intents", corpora / name, "train_10", chosen)
            cells = [f"`{name}`", "`second_encoder`" if chosen else "Default"]
            rows.append([*cells, *map(scores.figures.get, _FIGURES.values()), took])
    return f"""## Intents

`duologue evaluate intents`, trained on ten examples of each intent (`train_10`, which has no
out-of-scope rows) and scored on the test file. The second encoder is all-mpnet-base-v2. Times are
of training and scoring together, and most of each is scoring.

{table(["Corpus", "Config", *_FIGURES, "Time"], rows)}

{credit(CORPORA)}"""
