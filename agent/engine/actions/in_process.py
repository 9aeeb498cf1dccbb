"""Runs a pack's rasa-sdk actions in this process, each call on a thread and with a time limit."""

import asyncio
import inspect
import json
import logging
import warnings
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from decimal import Decimal
from functools import partial
from pathlib import Path
from threading import Lock, Thread
from typing import Any, TypeVar

from duologue.agent.core.pack import Pack
from duologue.agent.engine.actions.wire import domain_json, refusal_of
from duologue.agent.engine.setup import ActionFailed
from duologue.agent.pack.code import import_from_pack

logger = logging.getLogger("duologue.actions")
Result = TypeVar("Result")


class _Worker:
    """A thread with an event loop of its own, since async actions often block."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        # A daemon, so that an action that never returns can't keep the process alive.
        Thread(target=self._work, name="duologue-action", daemon=True).start()

    def submit(self, job: Callable[[], Any]) -> Future[Any]:
        async def run() -> Any:
            result = job()
            return await result if inspect.iscoroutine(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._loop)

    def stop(self) -> None:
        with suppress(RuntimeError):  # It has stopped already.
            self._loop.call_soon_threadsafe(self._loop.stop)

    def _work(self) -> None:
        """The loop runs between calls too, for the tasks that an action leaves behind."""
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            asyncio.set_event_loop(runner.get_loop())
            self._loop.run_forever()


class InProcessActions:
    def __init__(self, pack: Pack) -> None:
        self._folder = pack.folder
        self._timeout = pack.config.engine.action_timeout
        self._domain = json.dumps(domain_json(pack))
        self._lock = Lock()
        # The thread that imports the actions runs them whenever it is free, as they may hold
        # connections that are tied to it.
        self._workers = [_Worker()]
        self._busy: set[_Worker] = set()
        self._faults: list[tuple[Path, BaseException]] = []
        self._executor = self._workers[0].submit(partial(_executor_for, pack.folder, self._faults))

    def faults(self) -> list[tuple[Path, BaseException]]:
        """The files that couldn't be imported, once all have been tried."""
        self._result(self._executor, "importing the actions")
        return self._faults

    def run(self, request: Mapping[str, Any]) -> Mapping[str, Any]:
        name = request["next_action"]
        # Through JSON both ways, so that an action behaves as it would behind a server.
        call = {**json.loads(json.dumps(request)), "domain": json.loads(self._domain)}
        executor = self._result(self._executor, "importing the actions")
        if executor is None or name not in executor.actions:
            raise ActionFailed(
                f"{self._folder / 'actions'} has no action called {name!r}. "
                "Add it there, or name an action server in endpoints.yml."
            )
        worker = self._claim()
        future = worker.submit(partial(self._call, worker, executor, call))
        answer: Mapping[str, Any] = self._result(future, name)
        return answer

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()

    async def _call(self, worker: _Worker, executor: Any, call: dict[str, Any]) -> Any:
        from rasa_sdk.interfaces import ActionExecutionRejection

        try:
            return json.loads(
                json.dumps((await executor.run(call)).model_dump(), default=_as_number)
            )
        except ActionExecutionRejection:
            return refusal_of(call["next_action"])
        except SystemExit as error:
            raise RuntimeError("the action called sys.exit") from error
        finally:
            with self._lock:
                self._busy.discard(worker)

    def _claim(self) -> _Worker:
        with self._lock:
            worker = next((w for w in self._workers if w not in self._busy), None)
            if worker is None:
                self._workers.append(worker := _Worker())
            self._busy.add(worker)
            return worker

    def _result(self, future: Future[Result], what: str) -> Result:
        try:
            error = future.exception(self._timeout)
        except CancelledError:
            raise ActionFailed(f"{what} was cancelled") from None
        except TimeoutError:
            raise ActionFailed(
                f"{what} took more than {self._timeout:g} s. "
                "If it needs longer, raise engine.action_timeout in config.yml."
            ) from None
        if error is not None:
            raise ActionFailed(f"{what} crashed: {error!r}") from error
        return future.result()


def _as_number(value: object) -> float:
    """As rasa-sdk's server writes a `Decimal`."""
    if not isinstance(value, Decimal):
        raise TypeError(f"a {type(value).__name__} can't be written as JSON")
    return float(value)


def _executor_for(folder: Path, faults: list[tuple[Path, BaseException]]) -> Any:
    """None where the pack has no Python, which spares importing the SDK."""
    paths = [*folder.glob("actions.py"), *sorted(folder.glob("actions/**/*.py"))]
    if not paths:
        return None
    from rasa_sdk import Action
    from rasa_sdk.executor import ActionExecutor

    # The SDK warns of each slot that has no validation or extraction method, which is no fault.
    warnings.filterwarnings("ignore", module="rasa_sdk")
    logging.getLogger("rasa_sdk").setLevel(logging.ERROR)
    executor = ActionExecutor()
    classes: dict[type[Action], None] = {}
    for path in paths:
        parts = path.relative_to(folder).with_suffix("").parts
        if not all(part.isidentifier() for part in parts):
            continue
        try:
            module = import_from_pack(folder, ".".join(parts).removesuffix(".__init__"))
        except (Exception, SystemExit) as error:
            logger.error("%s can't be imported, so its actions are missing", path, exc_info=error)
            faults.append((path, error))
            continue
        found = (c for c in vars(module).values() if inspect.isclass(c) and issubclass(c, Action))
        classes |= dict.fromkeys(found)
    for action in classes:
        if inspect.isabstract(action) or action.__module__.startswith("rasa_sdk."):
            continue
        try:
            executor.register_action(action())
        except NotImplementedError:
            continue  # A base class with no name.
        except Exception as error:
            logger.error("the action class %s can't be set up", action.__name__, exc_info=error)
    return executor
