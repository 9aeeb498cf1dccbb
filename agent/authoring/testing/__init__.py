"""Runs a pack's tests: Rasa test stories, and end-to-end conversations."""
