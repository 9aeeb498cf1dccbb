"""A list of a folder's files with their hashes, so that a damaged model is never loaded."""

import hashlib
import json
from pathlib import Path

SEAL = "sha256.json"


def seal(folder: Path) -> None:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != SEAL)
    hashes = {path.relative_to(folder).as_posix(): hash_of(path) for path in files}
    (folder / SEAL).write_text(json.dumps(hashes, indent=0), encoding="utf-8")


def damaged_file(folder: Path) -> Path | None:
    """The first that is missing or has changed since the folder was sealed."""
    path = folder / SEAL
    try:
        hashes: dict[str, str] = dict(json.loads(path.read_bytes()))
        for name, expected in hashes.items():
            if hash_of(path := folder / name) != expected:
                return path
    except (OSError, ValueError, TypeError):
        return path
    return None


def hash_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
