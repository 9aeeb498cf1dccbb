"""Dates and times: finding the pieces, and resolving them against the clock."""
