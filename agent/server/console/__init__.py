"""The operator's console: who is waiting, past conversations, and how the agent is doing."""
