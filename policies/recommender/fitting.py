"""Trains the recommender's models. Imported only when training."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from duologue.components.networks import export
from duologue.policies.recommender.models import CRF_FILE, GRAPH_FILE, NAMES_FILE
from duologue.policies.recommender.neighbours import as_vector
from duologue.policies.recommender.steps import WINDOW, Features

Rows: TypeAlias = Sequence[Sequence[Features]]
Labels: TypeAlias = Sequence[Sequence[str]]

L1, L2 = 0.03, 1.0
MOST_FEATURES = 1000
HIDDEN, EPOCHS, BATCH = 32, 10, 64
DROPOUT = 0.5


def fit_crf(rows: Rows, labels: Labels, folder: Path) -> None:
    from sklearn_crfsuite import CRF

    path = str(folder / CRF_FILE)
    CRF("lbfgs", c1=L1, c2=L2, max_iterations=60, model_filename=path).fit(rows, labels)


def fit_softmax(rows: Rows, labels: Labels, folder: Path) -> None:
    import torch
    from sklearn.linear_model import LogisticRegression

    columns = _columns(rows)
    inputs = np.stack([as_vector(features, columns) for row in rows for features in row])
    fitted = LogisticRegression(C=10, max_iter=200).fit(inputs, np.concatenate(labels))
    weight, bias = fitted.coef_, fitted.intercept_
    if len(weight) == 1:  # Of two classes, scikit-learn keeps the second's logit only.
        weight, bias = np.vstack([0 * weight, weight]), np.append(0, bias)
    layer = torch.nn.Linear(len(columns), len(bias))
    layer.load_state_dict({"weight": torch.tensor(weight), "bias": torch.tensor(bias)})
    _save(layer, layer.forward, fitted.classes_.tolist(), columns, folder)


def fit_recurrent(rows: Rows, labels: Labels, folder: Path) -> None:
    import torch

    columns, names = _columns(rows), sorted({label for row in labels for label in row})
    vectors = torch.tensor(np.stack([as_vector(f, columns) for row in rows for f in row]))
    truth = torch.tensor([names.index(label) for row in labels for label in row])
    lengths = torch.tensor([min(place + 1, WINDOW) for row in rows for place in range(len(row))])
    with torch.random.fork_rng():
        torch.manual_seed(0)
        layers: Any = torch.nn.ModuleDict(
            {
                "gru": torch.nn.GRU(len(columns), HIDDEN, batch_first=True),
                "out": torch.nn.Linear(HIDDEN, len(names), bias=False),
                "direct": torch.nn.Linear(len(columns), len(names)),
            }
        )

        def logits(states: Any, rows: Any) -> Any:
            return layers.out(torch.dropout(states, DROPOUT, layers.training)) + layers.direct(rows)

        optimiser = torch.optim.AdamW(layers.parameters(), lr=0.005, weight_decay=0.1)
        for _ in range(EPOCHS):
            for batch in torch.randperm(len(truth)).split(BATCH):
                # What pads a short window comes after its last step, and so can't be seen from it.
                places = (batch - lengths[batch] + 1)[:, None] + torch.arange(WINDOW)
                states, _ = layers.gru(vectors[places.clamp(max=len(truth) - 1)])
                last = logits(states[torch.arange(len(batch)), lengths[batch] - 1], vectors[batch])
                optimiser.zero_grad()
                torch.nn.functional.cross_entropy(last, truth[batch]).backward()
                optimiser.step()
    _save(layers, lambda rows: logits(layers.gru(rows)[0], rows), names, columns, folder)


def _save(
    layers: Any, logits: Callable[[Any], Any], labels: list[str], columns: dict[str, int], to: Path
) -> None:
    import torch

    export(layers, logits, torch.zeros(1, WINDOW, len(columns)), to / GRAPH_FILE)
    (to / NAMES_FILE).write_text(json.dumps([labels, columns]), encoding="utf-8")


def _columns(rows: Rows) -> dict[str, int]:
    counts = Counter(name for row in rows for features in row for name in features)
    return {name: column for column, (name, _) in enumerate(counts.most_common(MOST_FEATURES))}
