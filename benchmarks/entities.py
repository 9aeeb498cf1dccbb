"""Entities, by exact span and type."""

from pathlib import Path

from benchmarks.common import credit, measure, table

_RUNS = (("restaurants8k", "train"), ("restaurants8k", "train_small"), ("snips", "train"))
_FIGURES = {"Span F1": "f1", "Precision": "precision", "Recall": "recall"}


def run(corpora: Path) -> str:
    rows = []
    for name, train in _RUNS:
        scores, took = measure("entities", corpora / name, train)
        rows.append([f"`{name}`", f"`{train}`", *map(scores.figures.get, _FIGURES.values()), took])
    return f"""## Entities

`duologue evaluate entities` with the default config, scored on the test file. An entity is right
only with its exact span and type.

{table(["Corpus", "Trained on", *_FIGURES, "Time"], rows)}

{credit(dict(_RUNS))}"""
