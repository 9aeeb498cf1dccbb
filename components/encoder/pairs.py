"""A cross-encoder, which reads two texts together. It is exported and served as the encoder is."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from duologue.agent.core.messages import Vector
from duologue.components.encoder.graph import LABELS, Graph


@dataclass(frozen=True)
class PairReading:
    logits: Vector
    """One for each of the model's labels."""
    states: Vector
    """For each layer, the mean of its token vectors."""


@dataclass(frozen=True)
class PairEncoder:
    graph: Graph

    @staticmethod
    def prepare(model: str, folder: Path, progress: Callable[[str], None]) -> None:
        from duologue.components.encoder.cache import copy_exported

        copy_exported(model, "pairs", folder, progress)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Graph.load(folder))

    @staticmethod
    def labels(folder: Path) -> list[str]:
        """In lower case, in the order of the logits."""
        return [label.lower() for label in json.loads((folder / LABELS).read_bytes())]

    def read(self, first: str, second: str) -> PairReading:
        _, (logits, states) = self.graph.run(first, second)
        return PairReading(logits[0], states)
