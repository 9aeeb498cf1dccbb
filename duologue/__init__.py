"""Task-oriented dialogue agents from YAML domain packs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from duologue.agent.api import Agent
    from duologue.agent.core.errors import DuologueError, PackError
    from duologue.agent.core.exchange import Exchange
    from duologue.agent.core.messages import Reply

__all__ = ["Agent", "DuologueError", "Exchange", "PackError", "Reply"]

_MODULES = {
    "Agent": "api",
    "DuologueError": "core.errors",
    "Exchange": "core.exchange",
    "PackError": "core.errors",
    "Reply": "core.messages",
}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that a plugin which needs only `core` doesn't load the engine."""
    if name not in _MODULES:
        raise AttributeError(f"module 'duologue' has no attribute {name!r}")
    return getattr(import_module(f"duologue.agent.{_MODULES[name]}"), name)
