"""Serves the tagger in numpy: a two-way GRU or LSTM, or neither, under a CRF."""

from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np

from duologue.agent.core.messages import Vector

Architecture: TypeAlias = Literal["bigru_crf", "bilstm_crf", "bigru", "bilstm", "crf"]
TAGS = 5
"""The four levels, and then the tag of a word outside the domain."""
OUTSIDE = 4


class Network:
    def __init__(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as arrays:
            self._weights = dict(arrays)

    def scores(self, rows: Vector) -> Vector:
        """Of each tag for each word, before the CRF."""
        weights = self._weights
        if "recurrent.weight_hh_l0" in weights:
            ways = [self._run(rows, "l0"), self._run(rows[::-1], "l0_reverse")[::-1]]
            rows = np.hstack([rows, *ways])
        scores: Vector = rows @ weights["tags.weight"].T + weights["tags.bias"]
        return scores

    def best(self, scores: Vector) -> list[int]:
        """Viterbi's algorithm."""
        best, came_from = scores[0], []
        for row in scores[1:]:
            paths = best[:, None] + self._weights["transitions"]
            came_from.append(paths.argmax(axis=0))
            best = paths.max(axis=0) + row
        path = [int(best.argmax())]
        for earlier in reversed(came_from):
            path.append(int(earlier[path[-1]]))
        return path[::-1]

    def marginals(self, scores: Vector) -> Vector:
        steps, total = self._weights["transitions"], np.logaddexp.reduce
        before, after = np.zeros_like(scores), np.zeros_like(scores)
        for at in range(1, len(scores)):
            before[at] = total((before[at - 1] + scores[at - 1])[:, None] + steps, axis=0)
            after[-at - 1] = total(after[-at] + scores[-at] + steps, axis=1)
        joint = before + scores + after
        shares: Vector = np.exp(joint - total(joint, axis=1, keepdims=True))
        return shares

    def _run(self, rows: Vector, way: str) -> Vector:
        w_in, w_state, b_in, b_state = (
            self._weights[f"recurrent.{name}_{way}"]
            for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        width = w_state.shape[1]
        state = cell = np.zeros(width, np.float32)
        states = []
        for given in (rows @ w_in.T + b_in).reshape(len(rows), -1, width):
            kept = (w_state @ state + b_state).reshape(-1, width)
            gates = (1 + np.tanh((given + kept) / 2)) / 2
            if len(gates) == 3:
                reset, update, _ = gates
                state = (1 - update) * np.tanh(given[2] + reset * kept[2]) + update * state
            else:
                admit, retain, _, show = gates
                cell = retain * cell + admit * np.tanh(given[2] + kept[2])
                state = show * np.tanh(cell)
            states.append(state)
        return np.array(states)
