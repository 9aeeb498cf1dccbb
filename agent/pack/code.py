"""Imports a pack's Python so that two packs' modules never mix.

Nearly every pack has a package called `actions`, and imports it by that name. So each pack's
modules are loaded under a private prefix, and their import statements are pointed at it.
"""

import ast
import builtins
import hashlib
import importlib
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from duologue.agent.core.files import files_under

_PREFIX = "_duologue_pack_"
_folders: dict[str, Path] = {}


def import_from_pack(folder: Path, module: str) -> ModuleType:
    """The pack's module of this name, or else the installed one."""
    root = _root_of(folder.resolve())
    return importlib.import_module(f"{root}.{module}" if owns(folder, module) else module)


def forget_modules(folder: Path) -> None:
    """They are read anew when next imported. Whoever holds the old ones keeps them."""
    root = _root_of(folder.resolve())
    for name in [name for name in list(sys.modules) if name.startswith(f"{root}.")]:
        del sys.modules[name]
        vars(sys.modules[root]).pop(name.removeprefix(f"{root}."), None)
    importlib.invalidate_caches()


def _root_of(folder: Path) -> str:
    root = _PREFIX + hashlib.sha256(bytes(folder)).hexdigest()[:12]
    if root not in _folders:
        if not _folders:
            sys.meta_path.insert(0, _PackFinder())
        spec = ModuleSpec(root, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[root] = module_from_spec(spec)
        _folders[root] = folder
    return root


def action_files(folder: Path) -> list[Path]:
    return [*folder.glob("actions.py"), *files_under(folder / "actions", (".py",))]


def imports_in(nodes: Iterable[ast.AST]) -> Iterator[tuple[str, int]]:
    """Each top-level package that is imported by its full name, with the line."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name.partition(".")[0], node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0], node.lineno


def owns(folder: Path, module: str) -> bool:
    top = folder / module.partition(".")[0]
    return top.with_suffix(".py").is_file() or (top.is_dir() and any(top.glob("*.py")))


class _PackFinder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not fullname.startswith(_PREFIX):
            return None
        spec = PathFinder.find_spec(fullname, path)
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _PackLoader(fullname, spec.origin)
        return spec


class _PackLoader(SourceFileLoader):
    def set_data(self, path: str, data: Any, *, _mode: int = 0o666) -> None:
        """Writes no bytecode: running a pack leaves its folder as it was."""

    def path_stats(self, path: str) -> Mapping[str, Any]:
        """Reads none either: it is dated to the second, and an edit may come sooner."""
        raise OSError

    def exec_module(self, module: ModuleType) -> None:
        root = self.name.partition(".")[0]

        def import_name(
            name: str,
            globals: Mapping[str, object] | None = None,
            locals: Mapping[str, object] | None = None,
            fromlist: Sequence[str] | None = (),
            level: int = 0,
        ) -> ModuleType:
            if level or not name or not owns(_folders[root], name):
                return builtins.__import__(name, globals, locals, fromlist or (), level)
            found = builtins.__import__(f"{root}.{name}", globals, locals, fromlist or ())
            return found if fromlist else sys.modules[f"{root}.{name.partition('.')[0]}"]

        vars(module)["__builtins__"] = {**vars(builtins), "__import__": import_name}
        super().exec_module(module)
