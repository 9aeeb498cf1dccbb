"""Several worker processes on one port. One that dies is replaced."""

import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory
from threading import Thread

from duologue.agent.core.errors import DuologueError

logger = logging.getLogger("duologue.server")
_FAILED = 3
_RESTART_SECONDS = 0.5
"""So that a worker that keeps crashing leaves the others a core."""


def supervise(work: Callable[[], None], count: int) -> None:
    """`work` is pickled for each worker. Returns once they have drained after a signal."""
    context = multiprocessing.get_context("spawn")
    workers: list[BaseProcess] = []
    stopping = failed = False

    def start() -> BaseProcess:
        worker = context.Process(target=_run, args=(work,))
        worker.start()
        workers.append(worker)
        return worker

    def stop(*_: object) -> None:
        nonlocal stopping
        stopping = True
        for worker in workers:
            worker.terminate()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    with TemporaryDirectory(prefix="duologue-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        if 2 * count > (os.cpu_count() or 1):
            os.environ["OMP_NUM_THREADS"] = "1"  # No core is left for an encoder's second thread.
        first = [start() for _ in range(count)]
        while workers:
            if stopping:
                stop()
            wait([worker.sentinel for worker in workers])
            for ended in [worker for worker in workers if not worker.is_alive()]:
                workers.remove(ended)
                # A replacement may fail only because the database is away for now.
                if ended.exitcode == _FAILED and ended in first:
                    failed = stopping = True
                elif not stopping:
                    logger.error("a worker ended", extra={"status": ended.exitcode})
                    time.sleep(_RESTART_SECONDS)
                    start()
    if failed:
        raise DuologueError("a worker could not start.")


def _run(work: Callable[[], None]) -> None:
    Thread(target=_follow_parent, daemon=True).start()
    try:
        work()
    except KeyboardInterrupt:
        pass
    except Exception as error:
        print(error if isinstance(error, DuologueError) else repr(error), file=sys.stderr)
        sys.exit(_FAILED)


def _follow_parent() -> None:
    """Drains if the supervisor is killed, so that the port is freed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
