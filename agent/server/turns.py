"""Runs the agent's turns and its store on threads, for callers on an event loop."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from duologue.agent.api import Agent
from duologue.agent.core.channels import Channel, Incoming
from duologue.agent.core.exchange import Exchange
from duologue.agent.engine.engine import Message
from duologue.agent.engine.turn import Turn
from duologue.agent.server.access import Access, RateLimit
from duologue.agent.store.database import POOL_SIZE
from duologue.agent.store.store import Post

logger = logging.getLogger("duologue.server")
Result = TypeVar("Result")
Given = TypeVarTuple("Given")

TURNS_AT_ONCE = 512
"""Threads are made as needed. So many, because a turn may wait long for its action."""


class Turns:
    def __init__(self, agent: Agent, access: Access) -> None:
        self.agent, self.store, self.access = agent, agent.store, access
        self.rate_limit = RateLimit(access.messages_a_minute)
        self.on_turn: Callable[[str, float, Exchange], None] = lambda *_: None
        """Told each turn's channel and seconds."""
        self.closing = asyncio.Event()
        self._turns = ThreadPoolExecutor(TURNS_AT_ONCE, "duologue-turn")
        self._chores = ThreadPoolExecutor(POOL_SIZE, "duologue-store")
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.channels: dict[str, Channel] = {}

    def delivers(self, channel: str | None) -> bool:
        found = self.channels.get(channel or "")
        return found is not None and type(found).deliver is not Channel.deliver

    def post(self, channel: str, address: Any = None, message_id: str | None = None) -> Post:
        """For replies that nobody is waiting for."""
        return Post(channel, address, message_id, "outbox" if self.delivers(channel) else "kept")

    def queue(self, name: str) -> asyncio.Lock:
        """First come, first served, and no thread is kept waiting."""
        return self._queues.setdefault(name, asyncio.Lock())

    async def chore(self, work: Callable[[*Given], Result], *arguments: *Given) -> Result:
        """Runs a short call to the store, on threads that no slow turn can use up."""
        return await asyncio.get_running_loop().run_in_executor(self._chores, work, *arguments)

    async def hear(self, conversation: str, message: Incoming, post: Post) -> Exchange:
        channel = self.channels[post.channel or ""]
        heard = Message(
            message.text, message.id, message.metadata, channel.numbered, channel.public
        )
        return await self._turn(conversation, post, self.agent.hear, heard)

    async def step(self, conversation: str, step: Callable[[Turn], None], post: Post) -> Exchange:
        return await self._turn(conversation, post, self.agent.take_turn, step)

    async def forget(self, conversation: str) -> bool:
        async with self.queue(f"turn {conversation}"):
            return await self.slowly(self.store.forget, conversation)

    async def pause(self, seconds: float) -> bool:
        """Sleeps, unless the server is closing: then it gives False at once."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.closing.wait(), seconds)
        return not self.closing.is_set()

    async def _turn(
        self, conversation: str, post: Post, run: Callable[..., Exchange], what: object
    ) -> Exchange:
        began = time.perf_counter()
        async with self.queue(f"turn {conversation}"):
            exchange = await self.slowly(run, conversation, what, post)
        seconds = time.perf_counter() - began
        self.on_turn(post.channel or "", seconds, exchange)
        if logger.isEnabledFor(logging.DEBUG):
            actions = [decision.name for decision in exchange.decisions]
            about = {"conversation": conversation, "intent": exchange.intent.name}
            logger.debug("turn", extra={**about, "actions": actions, "seconds": round(seconds, 4)})
        self._committed(conversation, post, exchange)
        return exchange

    def _committed(self, conversation: str, post: Post, exchange: Exchange) -> None:
        """Called after each turn, to wake whatever waits for it."""

    async def slowly(self, work: Callable[[*Given], Result], *arguments: *Given) -> Result:
        """Runs work that may take long, on a thread of its own."""
        return await asyncio.get_running_loop().run_in_executor(self._turns, work, *arguments)
