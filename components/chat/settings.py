"""What the `topics` skill has the component listen for, and the entities that it gets back."""

import re
from collections.abc import Mapping

from pydantic import field_validator

from duologue.agent.core.plugins import PluginSettings

TOPIC, WORD, SUBJECT, NAME, KIND, TERMS = (
    f"chat_{name}" for name in ("topic", "word", "subject", "name", "kind", "terms")
)
"""A topic, one of the pack's words, what a sentence is about, the user's name, the "film" of "my
favourite film", and a question's telling words."""
SMALL_TALK = "chat"
"""The intent that the classifier gives to what is neither a topic nor the pack's own."""


class Act(PluginSettings):
    """A kind of message, known by being like the examples, or by a pattern."""

    patterns: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()

    @field_validator("patterns")
    @classmethod
    def _compile(cls, patterns: tuple[str, ...]) -> tuple[str, ...]:
        for pattern in patterns:
            try:
                re.compile(f"(?:{pattern})")
            except re.error as error:
                raise ValueError(f"has {pattern!r}, no regular expression: {error.msg}") from None
        return patterns


class ChatSettings(PluginSettings):
    acts: Mapping[str, Act] = {}
    """By intent."""
    troubles: tuple[str, ...] = ()
    """Intents such as bad news. Like a goodbye, they lead whatever else the message says."""
    topics: Mapping[str, str] = {}
    """By each of its names."""
    words: tuple[str, ...] = ()
    """Keywords, and the words of foreseen answers."""
