"""Open-domain chat: topics written in YAML, and a recommender that picks the next one."""

from duologue.components.skills.topics.skill import Topics

__all__ = ["Topics"]
