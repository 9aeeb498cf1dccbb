"""Built-in understanding."""
