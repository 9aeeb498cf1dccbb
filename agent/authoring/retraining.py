"""Trains a model in a process of its own, so that conversations go on at full speed."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Self

from duologue.agent.core.pack import Pack
from duologue.agent.training.model import Model
from duologue.agent.training.parts import quietly
from duologue.agent.training.plan import complete

QUIET_SECONDS = 1.0
"""Edits come in runs, and each would end the training that the one before began."""


class Retraining:
    def __init__(self, model: Model, pack: Pack, ended: Callable[[Self], None]) -> None:
        """`ended` is called on another thread, whether or not the training worked."""
        self.model = model
        self._process = multiprocessing.get_context("spawn").Process(
            target=_train, args=(model, pack)
        )
        self._stopped, self._starting = Event(), Lock()
        Thread(target=self._run, args=(ended,), name="duologue-retrain", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        with self._starting:
            if self._process.pid is not None:
                self._process.terminate()

    def _run(self, ended: Callable[[Self], None]) -> None:
        self._stopped.wait(QUIET_SECONDS)
        with self._starting:
            if self._stopped.is_set():
                return
            self._process.start()
        self._process.join()
        ended(self)


def _train(model: Model, pack: Pack) -> None:
    # An exit, unlike the signal's default, clears away the unfinished stage.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    if sys.platform != "win32":
        os.nice(10)
    # The parent finds the stage missing, and says so.
    with suppress(Exception, KeyboardInterrupt):
        complete(model, pack, quietly)
