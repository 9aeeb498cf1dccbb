"""Runs flows on the forms' machinery: their steps, their stack, corrections and patterns."""
