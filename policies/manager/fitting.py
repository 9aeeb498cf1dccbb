"""Fits the manager's classifier with scikit-learn, and exports it."""

import warnings
from pathlib import Path
from typing import Any, assert_never

import numpy as np
from skl2onnx import to_onnx
from sklearn.exceptions import ConvergenceWarning
from threadpoolctl import threadpool_limits

from duologue.policies.learned import SEED, Array, Arrays
from duologue.policies.manager.classifiers import GRAPH, ManagerSettings

_MLP_UPDATES = 1500
_LEAF_ROWS, _LEAF_SHARE = 5, 0.005
"""A leaf needs a few rows to be more than noise, but among few stories one must do."""


def fit(settings: ManagerSettings, rows: Array, labels: Array, weights: Array) -> Any:
    """The fitted estimator; None for k-NN, whose model is its lessons."""
    # Each import is a noticeable share of a small pack's training time.
    match settings.classifier:
        case "knn":
            return None
        case "decision_tree":
            from sklearn.tree import DecisionTreeClassifier

            estimator = DecisionTreeClassifier(
                criterion="entropy",
                min_weight_fraction_leaf=min(_LEAF_ROWS / len(rows), _LEAF_SHARE),
                random_state=SEED,
            )
        case "logistic_regression":
            from scipy.sparse import csr_array
            from sklearn.linear_model import LogisticRegression

            # A handful of stories is all signal, where a log of thousands of turns is noisy.
            estimator = LogisticRegression(C=max(1.0, 300 / len(rows)), max_iter=100)
            rows, labels, weights = _merge_repeats(rows, labels, weights)
            rows = csr_array(rows)
        case "gradient_boosting":
            from sklearn.ensemble import GradientBoostingClassifier

            estimator = GradientBoostingClassifier(
                n_estimators=60,
                min_weight_fraction_leaf=min(_LEAF_ROWS / len(rows), _LEAF_SHARE),
                random_state=SEED,
            )
            rows, labels, weights = _merge_repeats(rows, labels, weights)
        case "mlp":
            from sklearn.neural_network import MLPClassifier

            estimator = MLPClassifier(
                settings.hidden_layers,
                learning_rate_init=0.002,
                alpha=0.02,
                max_iter=int(np.clip(_MLP_UPDATES * 200 // len(rows) // 3, 5, 200)),
                random_state=SEED,
            )
        case _:
            assert_never(settings.classifier)
    with warnings.catch_warnings(), threadpool_limits(1):
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.filterwarnings("ignore", "The number of unique classes")
        return estimator.fit(rows, labels, sample_weight=weights)


def export(estimator: Any, rows: Array, labels: Array, weights: Array, folder: Path) -> Arrays:
    if estimator is None:
        points, which, counts = np.unique(rows, axis=0, return_inverse=True, return_counts=True)
        votes = np.zeros((len(points), labels.max() + 1), dtype=np.float32)
        np.add.at(votes, (which, labels), weights)
        return {"points": points, "lengths": (points**2).sum(1), "counts": counts, "votes": votes}
    graph = to_onnx(estimator, rows[:1], options={"zipmap": False}, target_opset=17)
    (folder / GRAPH).write_bytes(graph.SerializeToString())
    return {}


def _merge_repeats(rows: Array, labels: Array, weights: Array) -> tuple[Array, Array, Array]:
    first: dict[tuple[bytes, int], int] = {}
    same_as = [
        first.setdefault((row.tobytes(), label), position)
        for position, (row, label) in enumerate(zip(rows, labels.tolist(), strict=True))
    ]
    kept = list(first.values())
    return rows[kept], labels[kept], np.bincount(same_as, weights)[kept]
