"""Built-in deciding."""
