"""Rebuilds the reader's weights: `python -m duologue.components.reader.training --help`."""
