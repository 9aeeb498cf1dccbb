"""GNN-LT's graph component: one layer of graph attention over the earlier actions."""

from collections.abc import Callable

import numpy as np

from duologue.policies.galt.features import FADING, WINDOW
from duologue.policies.learned import Array, Arrays, softmax

_AGES = np.arange(WINDOW)
_ADJACENT = np.abs(_AGES[:, None] - _AGES) <= 1
_READOUT = (FADING**_AGES).astype(np.float32)
_LEAK = np.float32(0.2)


def attend(weights: Arrays, nodes: Array) -> tuple[Array, Callable[[Array], Arrays]]:
    """A vector for each history, and the function from its gradient to the weights' gradients.

    Each action attends to its neighbours in the dialogue and in the action graph.
    """
    present = nodes >= 0
    linked = weights["edges"][nodes[:, :, None], nodes[:, None, :]] | _ADJACENT
    linked = (linked & present[:, None, :]) | np.eye(WINDOW, dtype=bool)
    ages = weights["ages"]
    embedded = weights["nodes"][nodes]
    states = embedded * ages
    ends = states @ weights["attention"]
    raw = ends[:, :, None, 0] + ends[:, None, :, 1]
    slopes = np.where(raw > 0, np.float32(1), _LEAK)
    shares = softmax(np.where(linked, raw * slopes, -np.inf))
    updated = np.tanh(states + shares @ states)
    readout = (present * _READOUT)[:, :, None]

    def backward(gradient: Array) -> Arrays:
        d_sum = gradient[:, None, :] * readout * (1 - updated**2)
        d_shares = d_sum @ states.transpose(0, 2, 1)
        d_raw = shares * (d_shares - (d_shares * shares).sum(2, keepdims=True)) * slopes
        d_ends = np.stack([d_raw.sum(2), d_raw.sum(1)], axis=2)
        d_states = d_sum + shares.transpose(0, 2, 1) @ d_sum + d_ends @ weights["attention"].T
        d_nodes = np.zeros_like(weights["nodes"])
        np.add.at(d_nodes, nodes[present], (d_states * ages)[present])
        return {
            "nodes": d_nodes,
            "ages": (d_states * embedded).sum(0),
            "attention": np.tensordot(states, d_ends, axes=((0, 1), (0, 1))),
        }

    return (updated * readout).sum(1), backward
