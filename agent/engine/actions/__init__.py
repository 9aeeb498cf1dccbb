"""Runs actions: responses, the defaults, and a pack's own through the rasa-sdk protocol."""
