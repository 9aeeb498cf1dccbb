"""Keeps each exported model in the user's cache, so that it is exported once for all packs."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from filelock import FileLock
from platformdirs import user_cache_path

from duologue.agent.core.errors import DuologueError
from duologue.agent.core.seals import SEAL, damaged_file, seal

EXPORT_FORMATS = {"sentences": 5, "pairs": 2}


def copy_exported(
    model: str, kind: Literal["sentences", "pairs"], folder: Path, progress: Callable[[str], None]
) -> None:
    local = Path(model).expanduser()
    source = str(local.resolve()) if local.is_dir() else model
    cached = user_cache_path("duologue") / "encoders" / kind / _cache_key(kind, source)
    try:
        if cached.is_dir() and damaged_file(cached):
            shutil.rmtree(cached)
        if not cached.is_dir():
            progress(f"Preparing the encoder {model} (once)")
            cached.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{cached}.lock"):
                if not cached.is_dir():
                    _export(kind, source, cached)
        for file in (file for file in cached.iterdir() if file.name != SEAL):
            _link_or_copy(file, folder / file.name)
    except OSError as error:
        raise DuologueError(
            f"The encoder can't be stored: {error}. Make room there, or set XDG_CACHE_HOME "
            "to a folder that can be written."
        ) from error


def _cache_key(kind: str, source: str) -> str:
    """A folder's key follows its files, so a model that was trained further is exported anew."""
    files = sorted(file for file in Path(source).rglob("*") if file.is_file())
    stamps = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    digest = hashlib.sha256(repr((EXPORT_FORMATS[kind], source, stamps)).encode()).hexdigest()
    return f"{Path(source).name}-{digest[:12]}"


def _export(kind: str, source: str, target: Path) -> None:
    """In a process of its own, which takes torch's warnings and memory with it."""
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / "model"
        draft.mkdir()
        finished = subprocess.run(
            [sys.executable, "-P", "-m", f"{__package__}.export", kind, source, draft],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if finished.returncode:
            cause = finished.stderr.strip().splitlines() or [f"exit status {finished.returncode}"]
            raise DuologueError(f"The encoder {source!r} can't be prepared. {cause[-1]}")
        seal(draft)
        draft.rename(target)


def _link_or_copy(source: Path, target: Path) -> None:
    target.unlink(missing_ok=True)
    try:
        os.link(source, target)
    except OSError:  # Another file system.
        shutil.copyfile(source, target)
