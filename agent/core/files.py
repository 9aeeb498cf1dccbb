"""Finds a pack's files and turns their bytes into text."""

import os
from pathlib import Path

from duologue.agent.core.errors import Where, refusal

MAX_FILE_BYTES = 50 * 2**20
YAML_SUFFIXES = (".yml", ".yaml")


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(limit + 1), str(path), limit)
    except OSError as error:
        raise refusal(Where(str(path)), f"can't read the file: {error.strerror}.") from None


def decode(content: bytes, name: str, limit: int = MAX_FILE_BYTES) -> str:
    if len(content) > limit:
        raise refusal(Where(name), f"the file is over the limit of {limit >> 20} MB. Split it.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refusal(Where(name, line), "this isn't UTF-8 text. Save the file as UTF-8.") from None


def files_under(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """In a fixed order, following links, and without hidden files such as editors' backups."""
    found: list[Path] = []
    visited = {folder.resolve()}
    for parent, subfolders, names in os.walk(folder, followlinks=True):
        real = {Path(parent, name).resolve(): name for name in subfolders if name[0] != "."}
        subfolders[:] = sorted(name for path, name in real.items() if path not in visited)
        visited.update(real)
        paths = (Path(parent, name) for name in names if name[0] != ".")
        found += [path for path in paths if path.suffix.lower() in suffixes and path.is_file()]
    return sorted(found)


def own_files(pack: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """Those of a whole pack, without a virtual environment that is kept in its folder."""
    found: list[Path] = []
    for path in sorted(pack.glob("[!.]*")):
        if path.is_dir() and not (path / "pyvenv.cfg").exists():
            found += files_under(path, suffixes)
        elif path.suffix.lower() in suffixes and path.is_file():
            found.append(path)
    return found


def yaml_file(folder: Path, stem: str) -> Path | None:
    paths = (folder / f"{stem}{suffix}" for suffix in YAML_SUFFIXES)
    return next((path for path in paths if path.is_file()), None)
