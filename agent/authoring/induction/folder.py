"""The draft's folder. A later run replaces only what an earlier one wrote and nobody has edited."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel, ValidationError

from duologue.agent.core.errors import DuologueError

DECISIONS, REVIEW = "decisions.yml", "review.html"
_RECORD = ".induced.json"
_WRITTEN = ("domain.yml", "config.yml", "data/nlu.yml", "data/lookups.yml", "data/logs.jsonl")


class Record(BaseModel):
    digests: dict[str, str] = {}
    signatures: dict[str, dict[str, list[str]]] = {}


def last_run(folder: Path, logs: Path, force: bool) -> Record:
    """Refuses a folder that can't take a draft, before minutes are spent on one."""
    if folder.is_file():
        raise DuologueError(f"{folder} is a file. Give --out a folder.")
    if folder.resolve().is_relative_to(logs.resolve()):
        raise DuologueError(f"{folder} would be read as part of {logs}. Give --out another folder.")
    if logs.resolve().is_relative_to(folder.resolve() / "data"):
        raise DuologueError(f"{logs} would be part of the pack. Move it out of {folder / 'data'}.")
    if (folder / "domain").exists():
        raise DuologueError(f"{folder} holds another pack. Give --out a new folder.")
    record = Record()
    if (folder / _RECORD).exists():
        try:
            record = Record.model_validate_json((folder / _RECORD).read_bytes())
        except ValidationError:
            raise DuologueError(f"{folder / _RECORD} is damaged. Delete it.") from None
    present = [name for name in _WRITTEN if (folder / name).exists()]
    edited = [n for n in present if _digest((folder / n).read_bytes()) != record.digests.get(n)]
    if edited and not force:
        raise DuologueError(
            f"{folder} has your own work in {', '.join(edited)}. "
            "Give --out a new folder, or add --force to replace it."
        )
    return record


def write(folder: Path, files: Mapping[str, str], record: Record) -> None:
    contents = {name: text.encode() for name, text in files.items()}
    record.digests = {name: _digest(contents[name]) for name in _WRITTEN if name in contents}
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name in {*_WRITTEN} - contents.keys():
        (folder / name).unlink(missing_ok=True)
    for name, content in {**contents, _RECORD: record.model_dump_json().encode()}.items():
        (folder / name).write_bytes(content)


def _digest(content: bytes) -> str:
    """Git may change the line endings."""
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()
