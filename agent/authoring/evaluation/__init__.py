"""Trains and scores one part of the agent on a corpus."""
