"""The inspector: a page that shows why each turn went as it did, and teaches the agent."""
