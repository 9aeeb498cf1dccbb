"""Reads Rasa Pro's `flows:`, and gives the domain what they need."""
