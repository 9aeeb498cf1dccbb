"""What a channel plugin implements, and the agent as a channel sees it."""

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol

from duologue.agent.core.exchange import Exchange
from duologue.agent.core.plugins import PluginSettings
from duologue.agent.core.state import State


class Responder(Protocol):
    """The agent, as a channel sees it."""

    def send(
        self,
        text: str,
        sender: str,
        *,
        channel: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        numbered: bool = False,
    ) -> Exchange: ...

    def open(self, sender: str, *, channel: str | None = None) -> Exchange: ...

    def remind(self, sender: str, *, channel: str | None = None) -> Exchange: ...

    def state(self, sender: str) -> State: ...


class Channel(Protocol):
    Settings: ClassVar[type[PluginSettings]]

    @classmethod
    def serve(cls, settings: Any, agent: Responder) -> None:
        """Carries messages to the agent and replies back, until there are no more."""
