"""The results of an interview, worked out from the stored events."""
