"""A pack's knowledge base, and the linker that finds its names in messages."""

from duologue.components.linker.base import KnowledgeBase, Mention
from duologue.components.linker.component import Linker
from duologue.components.linker.entries import Entry
from duologue.components.linker.settings import knowledge_of

__all__ = ["Entry", "KnowledgeBase", "Linker", "Mention", "knowledge_of"]
