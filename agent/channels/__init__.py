"""Ways for people to reach an agent."""
