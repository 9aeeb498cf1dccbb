"""Derives the files that some code can read: its modules, those they import, and their data.

Imports are found by pattern, as parsing every module would slow each launch. One test holds the
pattern to Python's grammar, and another to what training really runs and opens.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from duologue.agent.core.languages import language_path
from duologue.agent.core.pack import Pack
from duologue.agent.pack.registry import installed

_IMPORT = re.compile(rb"\n[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|.+)")
_PROGRAM = re.compile(rb"\{__package__\}(\.\w+)")
_PLUGIN = re.compile(rb'PluginSpec\("(\w+)"')
_FILE_NAME = re.compile(rb"""["'](\w[\w/-]*(?:\.\w+)+)["']""")
_KEY = re.compile(rb'\nKEY = "(\w+)"')
_NOT_DATA = (".py", ".pyc", ".md")


@dataclass(frozen=True)
class _Module:
    imports: frozenset[str]
    """With every name that is taken from a module, since it may be a submodule."""
    files: frozenset[str]
    """The file names in its text. A skill's key names its language file."""


def sources_of(module: str, pack: Pack) -> set[Path]:
    """Follows a loaded module into Duologue and its own package or pack, but into no library."""
    top = sys.modules[module.partition(".")[0]]
    in_pack = list(getattr(top, "__path__", ())) == [str(pack.folder.resolve())]
    found: set[Path] = set()
    waiting = [module.partition(".")[2] if in_pack else module]
    seen = set(waiting)
    while waiting:
        name = waiting.pop()
        own = _file_of(pack.folder, name) if in_pack else None
        installed_here = name.partition(".")[0] in ("duologue", top.__name__)
        path = own or (_installed(name) if installed_here else None)
        if path is None:
            continue
        read = _read.__wrapped__(path, name) if own else _read(path, name)
        waiting += read.imports - seen
        seen |= read.imports
        found.add(path)
        if own:
            named = (folder / file for folder in (path.parent, pack.folder) for file in read.files)
            found.update(filter(Path.is_file, named))
        found |= _languages(read.files, pack.config.languages)
        found |= set() if own else _data_in(path.parent)
    return found


@cache
def _read(path: Path, name: str) -> _Module:
    text = b"\n" + path.read_bytes()
    imports = {program.decode() for program in _PROGRAM.findall(text)}
    for source, taken in _IMPORT.findall(text):
        base = source.decode()
        dot = "." if base.strip(".") else ""
        imports |= {base, *(base + dot + one.decode() for one in re.findall(rb"[\w.]+", taken))}
    for plugin in _PLUGIN.findall(text):
        points = (installed(kind).get(plugin.decode()) for kind in ("components", "policies"))
        imports |= {point.module for point in points if point}
    package = name.split(".")[: None if path.stem == "__init__" else -1]
    files = [*_FILE_NAME.findall(text), *(key + b".yml" for key in _KEY.findall(text))]
    return _Module(
        frozenset(_absolute(one, package) for one in imports if one),
        frozenset(file.decode() for file in files),
    )


def _absolute(name: str, package: list[str]) -> str:
    dots = len(name) - len(name.lstrip("."))
    parents = package[: len(package) + 1 - dots] if dots else []
    return ".".join(filter(None, [*parents, name[dots:]]))


@cache
def _installed(name: str) -> Path | None:
    parent, _, last = name.rpartition(".")
    if not parent:
        return Path(file) if (file := getattr(sys.modules[name], "__file__", None)) else None
    if loaded := getattr(sys.modules.get(parent), "__path__", None):
        return _file_of(Path(next(iter(loaded))), last)
    package = _installed(parent)
    return _file_of(package.parent, last) if package and package.name == "__init__.py" else None


def _file_of(folder: Path, name: str) -> Path | None:
    stem = name.replace(".", "/")
    return next(filter(Path.is_file, (folder / stem / "__init__.py", folder / f"{stem}.py")), None)


@cache
def _languages(names: frozenset[str], languages: tuple[str, ...]) -> set[Path]:
    """English stands in for some files that a language lacks."""
    paths = (language_path(one, name) for name in names for one in (*languages, "en"))
    return set(filter(Path.is_file, paths))


@cache
def _data_in(package: Path) -> set[Path]:
    """Whatever is shipped beside a package's modules, such as weights."""
    gathers_plugins = package.parent.name == "duologue"
    is_package = (package / "__init__.py").is_file()
    return set(_data_under(package)) if is_package and not gathers_plugins else set()


def _data_under(folder: Path) -> Iterator[Path]:
    for path in folder.glob("[!._]*"):
        if path.is_file():
            yield from [] if path.suffix in _NOT_DATA else [path]
        elif not (path / "__init__.py").is_file():
            yield from _data_under(path)
