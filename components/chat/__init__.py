"""Hears small talk: what each sentence does, and the topics, subjects and names in it."""

from duologue.components.chat.component import ChatActs
from duologue.components.chat.settings import Act, ChatSettings

__all__ = ["Act", "ChatActs", "ChatSettings"]
