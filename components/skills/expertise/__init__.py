"""Judges a user's expertise from their words, so that responses can vary by it."""

from duologue.components.skills.expertise.skill import Expertise

__all__ = ["Expertise"]
