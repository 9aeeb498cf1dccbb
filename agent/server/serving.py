"""One worker's life: load, start the channels, serve, drain."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import Callable, Coroutine, Iterable, Sequence
from contextlib import AsyncExitStack
from types import FrameType

import uvicorn
from starlette.routing import BaseRoute
from threadpoolctl import threadpool_limits

from duologue.agent.api import Agent
from duologue.agent.core.errors import DuologueError
from duologue.agent.pack.credentials import Credentials
from duologue.agent.server.access import Access
from duologue.agent.server.app import application
from duologue.agent.server.guard import MAX_REQUEST_BYTES
from duologue.agent.server.hub import Hub

logger = logging.getLogger("duologue.server")
Loop = Coroutine[None, None, None]

DRAIN_MARGIN = 5
"""Seconds that shutdown waits, beyond the time that an action may take."""
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def bind(host: str, port: int) -> socket.socket:
    """Takes the port at once. Connections are refused until a worker is ready."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise DuologueError(
            f"can't listen on {host}, port {port}: {error.strerror}. Give another --host or --port."
        ) from None
    return listener


def serve(
    agent: Agent,
    credentials: Credentials,
    access: Access,
    listener: socket.socket,
    more_routes: Callable[[Hub], Sequence[BaseRoute]] = lambda _: (),
    more_loops: Callable[[Hub], Iterable[Loop]] = lambda _: (),
) -> None:
    """Until SIGINT or SIGTERM."""

    async def run() -> None:
        hub = Hub(agent, credentials.channels, access)
        await _Worker(hub, more_routes(hub)).work(listener, more_loops)

    factory = uvicorn.Config("", log_config=None).get_loop_factory()
    # A turn's matrices are small, and idle BLAS threads spin on the cores that other turns need.
    with threadpool_limits(1), asyncio.Runner(loop_factory=factory) as runner:
        runner.run(run())


class _Worker(uvicorn.Server):
    def __init__(self, hub: Hub, more_routes: Sequence[BaseRoute]) -> None:
        self._hub, self._event_loop = hub, asyncio.get_running_loop()
        self._patience = int(hub.agent.pack.config.engine.action_timeout) + DRAIN_MARGIN
        config = uvicorn.Config(
            application(hub, more_routes),
            interface="asgi3",
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            ws_max_size=MAX_REQUEST_BYTES,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=self._patience,
        )
        super().__init__(config)

    async def work(self, listener: socket.socket, loops: Callable[[Hub], Iterable[Loop]]) -> None:
        hub = self._hub
        async with AsyncExitStack() as stack:
            for number in STOP_SIGNALS:
                signal.signal(number, self.handle_exit)
                stack.callback(signal.signal, number, signal.SIG_DFL)
            for channel in hub.channels.values():
                await channel.start()
                stack.push_async_callback(channel.stop)
            hub.start(*loops(hub))
            # What has been loaded stays for good, so the collector need never look at it again.
            gc.freeze()
            await self.serve([listener])
            hub.closing.set()
            await hub.courier.drain(0 if self.force_exit else self._patience)
        logger.info("stopped")

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        host, port = (sockets or [])[0].getsockname()[:2]
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        logger.info("ready", extra={"url": url, "channels": list(self._hub.channels)})

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C doesn't wait."""
        self.force_exit |= self.should_exit and sig == signal.SIGINT
        self.should_exit = True
        self._event_loop.call_soon_threadsafe(self._hub.closing.set)
