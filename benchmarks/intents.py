"""Intents from ten examples each."""

from pathlib import Path

from benchmarks.common import credit, measure, table

CORPORA = ("hwu64", "banking77", "clinc150")
_FIGURES = {
    "Top-1 accuracy": "accuracy",
    "In scope, at the threshold": "in_scope_accuracy",
    "Out-of-scope recall": "out_of_scope_recall",
    "Calibration error": "calibration_error",
}


def run(corpora: Path) -> str:
    rows = []
    for name in CORPORA:
        scores, took = measure("intents", corpora / name, "train_10")
        rows.append([f"`{name}`", *map(scores.figures.get, _FIGURES.values()), took])
    return f"""## Intents

`duologue evaluate intents` with the default config, trained on ten examples of each intent
(`train_10`, which has no out-of-scope rows) and scored on the test file.

{table(["Corpus", *_FIGURES, "Time"], rows)}

{credit(CORPORA)}"""
