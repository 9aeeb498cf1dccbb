"""Signs that a message steers the conversation, and negation."""
