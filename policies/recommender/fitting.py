"""Trains the recommender's models. Imported only when training."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from duologue.components.networks import export, repeatably
from duologue.policies.recommender.logs import WORDS_READ
from duologue.policies.recommender.models import CRF_FILE, GRAPH_FILE, NAMES_FILE, as_row
from duologue.policies.recommender.neighbours import as_vector
from duologue.policies.recommender.steps import WINDOW, Features

Rows: TypeAlias = Sequence[Sequence[Features]]
Labels: TypeAlias = Sequence[Sequence[str]]

L1, L2 = 0.03, 1.0
MOST_FEATURES = 1000
HIDDEN, EPOCHS, BATCH = 32, 10, 64
DROPOUT = 0.5
LEAST_STEPS = 60
"""A short log has one batch an epoch."""
FILTER_SIZES, FILTERS, EMBEDDING_SPREAD = (1, 2, 3), 16, 0.1
"""The sizes are the paper's. Its 128 filters of each had far more dialogues to learn from."""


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


def fit_cnn(rows: Rows, labels: Labels, folder: Path) -> None:
    fit_recurrent(rows, labels, folder, WORDS_READ)


def fit_recurrent(rows: Rows, labels: Labels, folder: Path, words: int = 0) -> None:
    """A GRU over the window's steps. With `words`, a CNN reads so many words at each step."""
    import torch

    columns, names = _columns(rows), sorted({label for row in labels for label in row})
    vectors = torch.tensor(np.stack([as_row(f, columns, words) for row in rows for f in row]))
    truth = torch.tensor([names.index(label) for row in labels for label in row])
    lengths = torch.tensor([min(place + 1, WINDOW) for row in rows for place in range(len(row))])
    with repeatably():
        layers = _layers(len(columns), len(names), words)

        def read(rows: Any) -> Any:
            if not words:
                return rows
            said = layers.words(rows[..., -words:].long()).flatten(0, 1).transpose(1, 2)
            found = torch.cat([each(said).amax(2).relu() for each in layers.filters], dim=1)
            found = torch.dropout(found, DROPOUT, layers.training)
            return torch.cat([rows[..., :-words], found.view(len(rows), -1, found.shape[1])], dim=2)

        def logits(rows: Any) -> Any:
            rows = read(rows)
            states = torch.dropout(layers.gru(rows)[0], DROPOUT, layers.training)
            return layers.out(states) + layers.direct(rows)

        optimiser = torch.optim.AdamW(layers.parameters(), lr=0.005, weight_decay=0.1, fused=True)
        for _ in range(max(EPOCHS, LEAST_STEPS // ceil(len(truth) / BATCH))):
            for batch in torch.randperm(len(truth)).split(BATCH):
                # What pads a short window comes after its last step, and so can't be seen from it.
                places = (batch - lengths[batch] + 1)[:, None] + torch.arange(WINDOW)
                each = logits(vectors[places.clamp(max=len(truth) - 1)])
                last = each[torch.arange(len(batch)), lengths[batch] - 1]
                optimiser.zero_grad()
                torch.nn.functional.cross_entropy(last, truth[batch]).backward()
                optimiser.step()
    _save(layers, logits, names, columns, folder, words)


def _layers(columns: int, labels: int, words: int) -> Any:
    from torch import nn

    layers: Any = nn.ModuleDict()
    if words:
        layers.words = nn.Embedding(columns + 1, HIDDEN, padding_idx=columns)
        layers.words.weight.data *= EMBEDDING_SPREAD
        layers.filters = nn.ModuleList(nn.Conv1d(HIDDEN, FILTERS, size) for size in FILTER_SIZES)
        columns += FILTERS * len(FILTER_SIZES)
    layers.gru = nn.GRU(columns, HIDDEN, batch_first=True)
    layers.out = nn.Linear(HIDDEN, labels, bias=False)
    layers.direct = nn.Linear(columns, labels)
    return layers


def _save(
    layers: Any,
    logits: Callable[[Any], Any],
    labels: list[str],
    columns: dict[str, int],
    to: Path,
    words: int = 0,
) -> None:
    import torch

    export(layers, logits, torch.zeros(1, WINDOW, len(columns) + words), to / GRAPH_FILE)
    (to / NAMES_FILE).write_text(json.dumps([labels, columns, words]), encoding="utf-8")


def _columns(rows: Rows) -> dict[str, int]:
    counts = Counter(name for row in rows for features in row for name in features)
    return {name: column for column, (name, _) in enumerate(counts.most_common(MOST_FEATURES))}
