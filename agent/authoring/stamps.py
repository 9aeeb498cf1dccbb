"""Tells which of a pack's files have been saved."""

from pathlib import Path

from duologue.agent.core.files import YAML_SUFFIXES, own_files
from duologue.agent.core.sheets import WORKBOOK_SUFFIXES

_DATA = (".json", ".jsonl", ".csv", ".tsv", ".txt", ".md", ".html", ".zip")
_WATCHED = (".py", *YAML_SUFFIXES, *WORKBOOK_SUFFIXES, *_DATA)

Stamps = dict[Path, tuple[int, int]]


def stamps_in(folder: Path) -> Stamps:
    stamps = {}
    for path in own_files(folder, _WATCHED):
        try:
            facts = path.stat()
        except FileNotFoundError:
            continue  # An editor is replacing it.
        stamps[path] = (facts.st_mtime_ns, facts.st_size)
    return stamps


def of_python(stamps: Stamps) -> Stamps:
    return {path: stamp for path, stamp in stamps.items() if path.suffix == ".py"}
