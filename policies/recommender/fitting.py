"""Trains the recommender's models. Imported only when training."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from duologue.policies.recommender.models import CRF_FILE, Network
from duologue.policies.recommender.neighbours import as_vector
from duologue.policies.recommender.steps import WINDOW, Features

Rows: TypeAlias = Sequence[Sequence[Features]]
Labels: TypeAlias = Sequence[Sequence[str]]

L1, L2 = 0.03, 1.0
MOST_FEATURES = 1000
HIDDEN, EPOCHS, BATCH = 32, 10, 64


def fit_crf(rows: Rows, labels: Labels, folder: Path) -> None:
    from sklearn_crfsuite import CRF

    path = str(folder / CRF_FILE)
    CRF("lbfgs", c1=L1, c2=L2, max_iterations=60, model_filename=path).fit(rows, labels)


def fit_softmax(rows: Rows, labels: Labels, folder: Path) -> None:
    from sklearn.linear_model import LogisticRegression

    columns = _columns(rows)
    inputs = np.stack([as_vector(features, columns) for row in rows for features in row])
    fitted = LogisticRegression(C=10, max_iter=200).fit(inputs, np.concatenate(labels))
    weight, bias = fitted.coef_, fitted.intercept_
    if len(fitted.classes_) == 2:
        weight, bias = np.vstack([0 * weight, weight]), np.append(0, bias)
    weights = {"direct.weight": weight, "direct.bias": bias}
    Network(fitted.classes_.tolist(), columns, weights).save(folder)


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
        optimiser = torch.optim.AdamW(layers.parameters(), lr=0.005, weight_decay=0.1)
        for _ in range(EPOCHS):
            for batch in torch.randperm(len(truth)).split(BATCH):
                # What pads a short window comes after its last step, and so can't be seen from it.
                places = (batch - lengths[batch] + 1)[:, None] + torch.arange(WINDOW)
                windows = vectors[places.clamp(max=len(truth) - 1)]
                states, _ = layers.gru(windows)
                last = states[torch.arange(len(batch)), lengths[batch] - 1]
                logits = layers.out(torch.dropout(last, 0.5, True)) + layers.direct(vectors[batch])
                optimiser.zero_grad()
                torch.nn.functional.cross_entropy(logits, truth[batch]).backward()
                optimiser.step()
    weights = {name: tensor.numpy() for name, tensor in layers.state_dict().items()}
    Network(names, columns, weights).save(folder)


def _columns(rows: Rows) -> dict[str, int]:
    counts = Counter(name for row in rows for features in row for name in features)
    return {name: column for column, (name, _) in enumerate(counts.most_common(MOST_FEATURES))}
