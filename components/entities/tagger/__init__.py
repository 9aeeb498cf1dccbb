"""The parts of the CRF tagger: its features, its invented examples and its training."""
