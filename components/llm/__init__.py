"""An optional second opinion on doubtful turns, from any OpenAI-compatible endpoint."""

from duologue.components.llm.component import Llm

__all__ = ["Llm"]
