"""The turn: tracking, forms, repair, actions and responses."""
