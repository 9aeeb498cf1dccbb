"""The choices of method. The defaults are those that do best on the benchmarks."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Grouping: TypeAlias = Literal["embeddings", "kl", "mi"]
Segmenter: TypeAlias = Literal["encoder", "hmm", "tiling"]
Representation: TypeAlias = Literal["label", "label+word"]


@dataclass(frozen=True)
class Methods:
    concepts: Grouping = "embeddings"
    segmenter: Segmenter = "encoder"
    representation: Representation = "label"
    concept_labels: bool = False
    """The logs' own entity labels are the concepts."""
    spacy_model: str | None = None
