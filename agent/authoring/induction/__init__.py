"""Drafts a pack from unlabelled conversations, after Chotimongkol and Rudnicky (2008)."""
