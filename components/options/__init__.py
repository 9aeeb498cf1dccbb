"""Matches an answer in a person's own words to a question's options."""

from duologue.components.options.component import OptionMatcher

__all__ = ["OptionMatcher"]
