"""Trains a pack's model and keeps it in a folder."""
