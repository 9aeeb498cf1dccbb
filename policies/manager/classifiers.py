"""Serves the manager's classifiers from their arrays, with numpy alone."""

from typing import Literal, assert_never

import numpy as np
from pydantic import Field, PositiveInt

from duologue.agent.core.plugins import PluginSettings
from duologue.policies.learned import Array, Arrays, softmax


class ManagerSettings(PluginSettings):
    classifier: Literal[
        "decision_tree", "logistic_regression", "knn", "gradient_boosting", "mlp"
    ] = "logistic_regression"
    neighbours: PositiveInt = 5
    hidden_layers: tuple[PositiveInt, ...] = Field(default=(256,), min_length=1)


def probabilities(settings: ManagerSettings, model: Arrays, row: Array) -> Array:
    match settings.classifier:
        case "decision_tree":
            shares: Array = model["values"][_leaves(model, row)[0]]
            return shares
        case "gradient_boosting":
            return _from_logits(model["values"][_leaves(model, row)].sum(axis=0))
        case "logistic_regression" | "mlp":
            return _from_logits(_through_layers(model, row))
        case "knn":
            return _vote(model, row, settings.neighbours)
        case _:
            assert_never(settings.classifier)


def _from_logits(logits: Array) -> Array:
    """With two classes, scikit-learn keeps the second's logit only."""
    return softmax(logits if len(logits) > 1 else np.array([0.0, logits[0]]))


def _leaves(model: Arrays, row: Array) -> Array:
    """Walks down all the trees at once. A leaf is its own child."""
    nodes = model["roots"]
    for _ in range(model["depth"]):
        goes_left = row[model["feature"][nodes]] <= model["threshold"][nodes]
        nodes = np.where(goes_left, model["left"][nodes], model["right"][nodes])
    return nodes


def _through_layers(model: Arrays, row: Array) -> Array:
    for layer in range(len(model) // 2):
        inputs = np.maximum(row, 0) if layer else row
        row = inputs @ model[f"weights{layer}"] + model[f"bias{layer}"]
    return row


def _vote(model: Arrays, row: Array, neighbours: int) -> Array:
    """Registers often tie, so all that are as near as the last neighbour vote."""
    distances = model["lengths"] - 2 * (model["points"] @ row)
    nearest = np.argsort(distances)
    last = int((model["counts"][nearest[:-1]].cumsum() < neighbours).sum())
    votes: Array = model["votes"][distances <= distances[nearest[last]]].sum(axis=0)
    return votes / float(votes.sum())
