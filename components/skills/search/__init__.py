"""Search over a pack's own pages and tables, which quotes them and never composes an answer."""

from duologue.components.skills.search.skill import Search

__all__ = ["Search"]
