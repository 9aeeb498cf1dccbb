"""Events, state, the pack's model and the plugin protocols: all that a plugin imports."""
