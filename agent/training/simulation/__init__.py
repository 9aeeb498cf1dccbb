"""Simulated users: they give the stack its training dialogues, and measure a pack."""
