"""The best path through a sequence of scored states."""

from typing import Any

from numpy.typing import NDArray


def best_path(scores: NDArray[Any], steps: NDArray[Any]) -> list[int]:
    """Viterbi's algorithm, for scores that no one network gives, such as two models' pooled.

    `steps` scores each move from a state to a state: one matrix, or one for each move.
    """
    best, came_from = scores[0], []
    for at, row in enumerate(scores[1:]):
        paths = best[:, None] + (steps[at] if steps.ndim > scores.ndim else steps)
        came_from.append(paths.argmax(axis=0))
        best = paths.max(axis=0) + row
    path = [int(best.argmax())]
    for earlier in reversed(came_from):
        path.append(int(earlier[path[-1]]))
    return path[::-1]
