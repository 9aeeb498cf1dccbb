"""The skills: plugins that each own a key of the domain."""
