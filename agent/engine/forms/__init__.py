"""A form: validating answers, choosing the next move, and putting the question."""
