"""The action graph: which action has followed which, and how often."""

from collections.abc import Sequence
from typing import Any

import networkx as nx
import numpy as np

from duologue.agent.core.decisions import Lesson
from duologue.policies.learned import Actions, Array

START = "(start)"
_PRIOR_STRENGTH = 0.5
"""The network reads the previous action too, so the full prior would count it twice."""


def action_graph(lessons: Sequence[Lesson]) -> Any:
    graph = nx.DiGraph()
    graph.add_node(START)
    for lesson in lessons:
        history = lesson.situation.history
        edge = history[-1] if history else START, lesson.action
        so_far = graph.get_edge_data(*edge, default={"weight": 0.0})["weight"]
        graph.add_edge(*edge, weight=so_far + lesson.weight)
    return graph


def as_data(lessons: Sequence[Lesson]) -> Any:
    return nx.node_link_data(action_graph(lessons), edges="edges")


def priors_and_edges(lessons: Sequence[Lesson], actions: Actions) -> tuple[Array, Array]:
    """From each node, each action's log prior; and which nodes are joined either way."""
    counts = nx.to_numpy_array(action_graph(lessons), [*actions.names, START])
    overall = counts[:, :-1].sum(0) + 1
    smoothed = counts[:, :-1] + 5 * overall / overall.sum()
    priors = _PRIOR_STRENGTH * np.log(smoothed / smoothed.sum(1, keepdims=True))
    return priors.astype(np.float32), (counts + counts.T) > 0
