"""Serving: hosts the channels, works the queues and answers the HTTP API."""
