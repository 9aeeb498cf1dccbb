"""From the options of `duologue run` to running workers."""

import logging
import socket
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

import sqlalchemy as sql

from duologue.agent.api import Agent, open_store
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.pack import Pack
from duologue.agent.pack.credentials import Credentials, read_credentials
from duologue.agent.server.access import Access
from duologue.agent.server.logs import log_as_json
from duologue.agent.server.serving import bind, serve
from duologue.agent.training.parts import Progress, quietly
from duologue.agent.training.plan import trained

logger = logging.getLogger("duologue.server")
Training = Callable[[Pack], AbstractContextManager[Progress]]


@dataclass(frozen=True)
class Launch:
    read_pack: Callable[[], Pack]
    access: Access
    credentials: Path | None = None
    store: str | None = None
    now: datetime | None = None
    model: Path | None = None
    debug: bool = False
    alongside: Callable[[Agent], AbstractContextManager[object]] = nullcontext
    """Lasts as long as a worker serves its agent."""

    def run(self, port: int, workers: int, training: Training) -> None:
        with closing(bind(self.access.host, port)) as listener:
            if workers == 1:
                self.work(listener, training, announce=True)
                return
            from duologue.agent.server.workers import supervise

            pack, credentials = self._read()
            with closing(open_store(pack, self.store)) as store:
                if store.in_memory:
                    raise DuologueError("workers can't share a store in memory. Give a --store.")
            if self.model is None:
                with training(pack) as progress:
                    trained(pack, progress)
            self._start_log(credentials, announce=True)
            supervise(partial(self.work, listener), workers)

    def work(
        self, listener: socket.socket, training: Training | None = None, announce: bool = False
    ) -> None:
        pack, credentials = self._read()
        with training(pack) if training else nullcontext(quietly) as progress:
            agent = Agent.load(
                pack, store=self.store, now=self.now, model=self.model, progress=progress
            )
        with agent:
            self._start_log(credentials, announce)
            with self.alongside(agent):
                serve(agent, credentials, self.access, listener)

    def _read(self) -> tuple[Pack, Credentials]:
        pack = self.read_pack()
        return pack, read_credentials(pack.folder, self.credentials)

    def _start_log(self, credentials: Credentials, announce: bool) -> None:
        password = sql.make_url(self.store).password if self.store else None
        secrets = {*credentials.secrets, *filter(None, (self.access.token, password))}
        log_as_json(secrets, self.debug)
        if not announce:
            return
        for warning in credentials.warnings:
            logger.warning("%s: %s", warning.where, warning.message)
        if not self.access.token:
            logger.info("/conversations is closed. To open it, set DUOLOGUE_TOKEN to a secret")
        if not self.access.private:
            logger.info("others can reach this server, so the REST channel needs a token")
