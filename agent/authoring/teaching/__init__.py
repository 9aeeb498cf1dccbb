"""Turns corrections into examples and stories, and conversations into tests, in a pack's files."""
