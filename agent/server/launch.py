"""From the options of `duologue run` to running workers."""

import logging
import socket
from collections.abc import Callable, Iterator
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
from duologue.agent.pack.deployment import Deployment, read_deployment
from duologue.agent.server.access import Access
from duologue.agent.server.hub import Hub
from duologue.agent.server.logs import log_as_json
from duologue.agent.server.models import Models
from duologue.agent.server.publishing import Publishing
from duologue.agent.server.serving import Loop, bind, serve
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
    log_file: Path | None = None
    alongside: Callable[[Agent], AbstractContextManager[object]] = nullcontext
    """Lasts as long as a worker serves its agent."""

    def run(self, port: int, workers: int, training: Training) -> None:
        with closing(bind(self.access.host, port)) as listener:
            if workers == 1:
                self.work(listener, training, alone=True)
                return
            from duologue.agent.server.workers import supervise

            pack, credentials, deployment = self._read()
            with closing(open_store(pack, self.store or deployment.store)) as store:
                if store.in_memory:
                    raise DuologueError("workers can't share a store in memory. Give a --store.")
            if self.model is None:
                with training(pack) as progress:
                    trained(pack, progress)
            self._start_log(credentials, deployment, announce=True)
            supervise(partial(self.work, listener), workers)

    def work(
        self, listener: socket.socket, training: Training | None = None, alone: bool = False
    ) -> None:
        pack, credentials, deployment = self._read()
        store = self.store or deployment.store
        with training(pack) if training else nullcontext(quietly) as progress:
            agent = Agent.load(pack, store=store, now=self.now, model=self.model, progress=progress)
        with agent:
            self._start_log(credentials, deployment, announce=alone)
            loops = partial(self._loops, deployment, alone)
            with self.alongside(agent):
                serve(agent, credentials, self.access, listener, more_loops=loops)

    def _loops(self, deployment: Deployment, alone: bool, hub: Hub) -> Iterator[Loop]:
        models = Models(hub, self.read_pack, self.model)
        hub.models = models if alone else None
        if deployment.broker:
            yield Publishing(hub, deployment.broker).run()
        if deployment.models:
            yield models.follow(deployment.models)

    def _read(self) -> tuple[Pack, Credentials, Deployment]:
        pack = self.read_pack()
        credentials = read_credentials(pack.folder, self.credentials)
        return pack, credentials, read_deployment(pack, own_store=bool(self.store))

    def _start_log(self, credentials: Credentials, deployment: Deployment, announce: bool) -> None:
        store = self.store or deployment.store
        password = sql.make_url(store).password if store else None
        own = filter(None, (self.access.token, self.access.jwt_secret, password))
        log_as_json({*credentials.secrets, *own}, self.debug, self.log_file)
        if not announce:
            return
        for warning in (*credentials.warnings, *deployment.warnings):
            logger.warning("%s: %s", warning.where, warning.message)
        if not (self.access.token or self.access.jwt_secret):
            logger.info("/conversations is closed. To open it, set DUOLOGUE_TOKEN to a secret")
        else:
            logger.info("the operator's console is at /console")
        if not self.access.private:
            logger.info("others can reach this server, so the REST channel needs a token")
