"""Collaborative filtering: what the most similar users went on to accept and reject."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from duologue.agent.core.messages import Vector
from duologue.policies.recommender.steps import (
    Features,
    Journey,
    Point,
    points_of,
    profile_of,
)

NEIGHBOURS = 33
STORED_STEPS = 20_000
"""The latest ones."""


def as_vector(features: Features, columns: dict[str, int]) -> Vector:
    vector = np.zeros(len(columns), np.float32)
    for name, value in features.items():
        if name in columns:
            vector[columns[name]] = value
    return vector


@dataclass(frozen=True)
class Neighbours:
    topics: Sequence[str]
    columns: dict[str, int]
    profiles: Vector
    """One for each stored step, of unit length."""
    outcomes: Vector
    """By step and topic: 1 where it was accepted, -1 where it was rejected."""
    owners: NDArray[np.int32]

    @classmethod
    def of(cls, journeys: Sequence[Journey]) -> Self:
        rows = [
            (owner, profile_of(point), step)
            for owner, journey in enumerate(journeys)
            for point, step in zip(points_of(journey), journey, strict=True)
        ][-STORED_STEPS:]
        topics = sorted({step.topic for _, _, step in rows})
        columns = {n: i for i, n in enumerate(sorted({n for _, row, _ in rows for n in row}))}
        profiles = np.stack([as_vector(profile, columns) for _, profile, _ in rows])
        outcomes = np.zeros((len(rows), len(topics)), np.float32)
        for row, (_, _, step) in enumerate(rows):
            outcomes[row, topics.index(step.topic)] = 1 if step.accepted else -1
        profiles /= np.linalg.norm(profiles, axis=1, keepdims=True)
        return cls(topics, columns, profiles, outcomes, np.array([r[0] for r in rows], np.int32))

    def scores(self, point: Point, but: int = -1) -> dict[str, float]:
        """From -1 to 1. In training, a journey is not its own neighbour."""
        profile = as_vector(profile_of(point), self.columns)
        likeness = (self.profiles @ profile / np.linalg.norm(profile)).clip(0)
        likeness[self.owners == but] = 0
        nearest = min(NEIGHBOURS, len(likeness))
        # Many users share a profile, and all who tie with the last neighbour count.
        weights = likeness * (likeness >= np.partition(likeness, -nearest)[-nearest] - 1e-6)
        scores = weights @ self.outcomes / max(weights.sum(), 1e-9)
        return dict(zip(self.topics, scores.tolist(), strict=True))

    def save(self, folder: Path) -> None:
        names = json.dumps({"topics": self.topics, "columns": self.columns})
        (folder / "neighbours.json").write_text(names, encoding="utf-8")
        arrays = folder / "neighbours.npz"
        np.savez(arrays, profiles=self.profiles, outcomes=self.outcomes, owners=self.owners)

    @classmethod
    def load(cls, folder: Path) -> Self:
        names = json.loads((folder / "neighbours.json").read_text(encoding="utf-8"))
        with np.load(folder / "neighbours.npz", allow_pickle=False) as arrays:
            return cls(**names, **arrays)
