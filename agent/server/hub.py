"""Joins channels, the courier and transcripts to the agent's turns."""

import asyncio
import signal
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress

from duologue.agent.api import Agent
from duologue.agent.core.exchange import Exchange
from duologue.agent.pack.credentials import ChannelSpec
from duologue.agent.server.access import Access
from duologue.agent.server.console.upkeep import Upkeep
from duologue.agent.server.courier import Courier
from duologue.agent.server.host import ChannelHost
from duologue.agent.server.models import Models
from duologue.agent.server.transcripts import Transcripts
from duologue.agent.server.turns import Given, Result, Turns
from duologue.agent.store.store import Post


class Hub(Turns):
    def __init__(self, agent: Agent, channels: Iterable[ChannelSpec], access: Access) -> None:
        super().__init__(agent, access)
        self.courier, self.transcripts = Courier(self), Transcripts(self)
        self.upkeep = Upkeep(self)
        self.models: Models | None = None
        """None where one worker's new model would leave the others with the old."""
        for spec in channels:
            host = ChannelHost(self, self.courier, self.transcripts, spec.name)
            self.channels[spec.name] = spec.plugin(spec.settings, host)

    def start(self, *loops: Coroutine[None, None, None]) -> None:
        self.courier.start(self.transcripts.watch(), self.upkeep.run(), *loops)

    def _committed(self, conversation: str, post: Post, exchange: Exchange) -> None:
        self.transcripts.changed(conversation)
        if post.replies == "outbox" and exchange.replies:
            self.courier.send(conversation)


class _Foreground(Hub):
    """With one person to serve, turns need no thread, and Ctrl-C interrupts them."""

    async def slowly(self, work: Callable[[*Given], Result], *arguments: *Given) -> Result:
        return work(*arguments)


def converse(agent: Agent, channel: ChannelSpec) -> None:
    """Runs one channel in the foreground until it has no more to receive."""

    async def receive() -> None:
        # asyncio's own handler would not interrupt a read from standard input.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        await _Foreground(agent, [channel], Access()).channels[channel.name].receive()

    with suppress(KeyboardInterrupt):
        asyncio.run(receive())
