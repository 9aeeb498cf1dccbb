"""Reads a pack's files into its model."""
