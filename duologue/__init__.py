"""Task-oriented dialogue agents from YAML domain packs."""
