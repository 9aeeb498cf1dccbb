"""Hears an emergency or a risk of self-harm in any message, and answers it before all else."""

from duologue.components.skills.emergency.skill import Emergency

__all__ = ["Emergency"]
