"""Several intents for one query, ranked, each with a confidence of its own."""

from duologue.components.multi_intents.component import MultiIntents

__all__ = ["MultiIntents"]
