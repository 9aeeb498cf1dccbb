"""GaLT's settings."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from duologue.agent.core.plugins import PluginSettings


class FineTuning(PluginSettings):
    model: str = "sentence-transformers/all-MiniLM-L6-v2"
    epochs: PositiveInt = 4
    mlm_epochs: NonNegativeInt | None = None
    """Epochs of masked-language-model pre-training. By default 3 on a GPU, and else none."""
    tokens: int = Field(default=128, ge=8)
    """How many are read. Training time grows with it."""
    learning_rate: float = Field(default=1e-4, gt=0)


class GaltSettings(PluginSettings):
    graph: Literal["embedding", "attention"] = "embedding"
    """`embedding` is GaLT proper, and `attention` the paper's GNN-LT."""
    fillers: tuple[str, ...] = ()
    """Actions such as "one moment", which are neither learnt nor kept in the history."""
    rare_below: float = Field(default=1e-4, ge=0, lt=1)
    """An action with a smaller share of the lessons is dropped, with the rest of its dialogue."""
    epochs: PositiveInt = 7
    networks: PositiveInt = 1
    """How many are trained, each from another start. Their logits are averaged."""
    recall: bool = False
    """Whether the earlier utterances' vectors are read too, which costs an encoding a turn."""
    fine_tune: FineTuning | None = None
