"""Fits the manager's classifier with scikit-learn, and copies it out as arrays."""

import warnings
from collections.abc import Sequence
from typing import Any, assert_never

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from threadpoolctl import threadpool_limits

from duologue.policies.learned import SEED, Array, Arrays
from duologue.policies.manager.classifiers import ManagerSettings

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
                init="zero",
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


def export(estimator: Any, rows: Array, labels: Array, weights: Array) -> Arrays:
    if estimator is None:
        points, which, counts = np.unique(rows, axis=0, return_inverse=True, return_counts=True)
        votes = np.zeros((len(points), labels.max() + 1), dtype=np.float32)
        np.add.at(votes, (which, labels), weights)
        return {"points": points, "lengths": (points**2).sum(1), "counts": counts, "votes": votes}
    if hasattr(estimator, "tree_"):
        return {**_forest([estimator.tree_]), "values": estimator.tree_.value[:, 0]}
    if hasattr(estimator, "estimators_"):
        trees = [regressor.tree_ for regressor in estimator.estimators_.flat]
        forest = _forest(trees)
        values = np.concatenate([tree.value.ravel() for tree in trees]) * estimator.learning_rate
        roots = forest["roots"].reshape(estimator.estimators_.shape)
        return {**forest, "roots": roots, "values": values}
    if hasattr(estimator, "coefs_"):
        return {
            **{f"weights{layer}": matrix for layer, matrix in enumerate(estimator.coefs_)},
            **{f"bias{layer}": bias for layer, bias in enumerate(estimator.intercepts_)},
        }
    return {"weights0": estimator.coef_.T, "bias0": estimator.intercept_}


def _merge_repeats(rows: Array, labels: Array, weights: Array) -> tuple[Array, Array, Array]:
    first: dict[tuple[bytes, int], int] = {}
    same_as = [
        first.setdefault((row.tobytes(), label), position)
        for position, (row, label) in enumerate(zip(rows, labels.tolist(), strict=True))
    ]
    kept = list(first.values())
    return rows[kept], labels[kept], np.bincount(same_as, weights)[kept]


def _forest(trees: Sequence[Any]) -> Arrays:
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])

    def children(side: str) -> Array:
        return np.concatenate(
            [
                root + np.where(tree.feature < 0, np.arange(tree.node_count), getattr(tree, side))
                for root, tree in zip(roots, trees, strict=True)
            ]
        )

    return {
        "roots": roots,
        "depth": np.array(max(tree.max_depth for tree in trees)),
        "left": children("children_left"),
        "right": children("children_right"),
        "feature": np.concatenate([np.maximum(tree.feature, 0) for tree in trees]),
        "threshold": np.concatenate([tree.threshold for tree in trees]),
    }
