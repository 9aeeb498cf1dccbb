"""For whatever trains or exports a pretrained transformer."""

import logging
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from duologue.agent.core.errors import DuologueError


def fetch(load: Callable[[str], Any], model: str) -> Any:
    if transformers := sys.modules.get("transformers"):
        transformers.logging.disable_progress_bar()
    local = Path(model).expanduser()
    try:
        return load(str(local) if local.is_dir() else model)
    except Exception as error:  # The hub, its HTTP client and transformers each have their own.
        raise DuologueError(
            f"The model {model!r} can't be loaded: it is neither a model's folder nor a model that "
            "could be downloaded. Check the name and the network (it is needed once), or name a "
            f"folder copied from another machine in config.yml. The cause: {first_line(error)}"
        ) from error


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


@contextmanager
def hushed() -> Iterator[None]:
    """The ONNX exporter warns at length about things that no user can mend."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)
