"""Serves the manager's classifier: scikit-learn's as ONNX, or the nearest neighbours' vote."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field, PositiveInt

from duologue.agent.core.plugins import PluginSettings
from duologue.components.networks import open_session
from duologue.policies.learned import Array, Arrays

GRAPH = "classifier.onnx"


class ManagerSettings(PluginSettings):
    classifier: Literal[
        "decision_tree", "logistic_regression", "knn", "gradient_boosting", "mlp"
    ] = "logistic_regression"
    neighbours: PositiveInt = 5
    hidden_layers: tuple[PositiveInt, ...] = Field(default=(256,), min_length=1)


def classifier(settings: ManagerSettings, arrays: Arrays, folder: Path) -> Callable[[Array], Array]:
    """From a row of features to each action's probability."""
    if settings.classifier == "knn":
        return partial(_vote, arrays, settings.neighbours)
    session = open_session(folder / GRAPH)
    return lambda row: session.run(["probabilities"], {"X": row[None]})[0][0]


def _vote(model: Arrays, neighbours: int, row: Array) -> Array:
    """Unlike in scikit-learn, lessons have weights, and all that tie with the last one vote."""
    distances = model["lengths"] - 2 * (model["points"] @ row)
    nearest = np.argsort(distances)
    last = int((model["counts"][nearest[:-1]].cumsum() < neighbours).sum())
    votes: Array = model["votes"][distances <= distances[nearest[last]]].sum(axis=0)
    return votes / float(votes.sum())
