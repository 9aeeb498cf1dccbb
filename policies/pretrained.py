"""For policies that train or export a pretrained transformer of their own."""

import logging
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from transformers.utils.logging import disable_progress_bar

from duologue.agent.core.errors import DuologueError


def fetch(load: Callable[[str], Any], model: str) -> Any:
    disable_progress_bar()
    local = Path(model).expanduser()
    try:
        return load(str(local) if local.is_dir() else model)
    except Exception as error:  # The hub, its HTTP client and transformers each have their own.
        cause = str(error).strip().partition("\n")[0]
        raise DuologueError(
            f"The policy's model {model!r} can't be loaded. Check its name in config.yml and the "
            f"network, or name a folder that holds it. The cause: {cause}"
        ) from error


@contextmanager
def hushed() -> Iterator[None]:
    """The ONNX exporter warns at length about things that no user can mend."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)
