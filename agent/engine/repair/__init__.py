"""Recovery that every pack has with nothing to write."""
