"""Tools for a pack's author."""
