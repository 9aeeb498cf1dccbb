"""Runs benchmarks and rewrites their sections of the page."""

import os
import pkgutil
import platform
import re
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

import benchmarks
from duologue.agent.core.errors import DuologueError, suggest

PAGE = Path(__file__).parent.parent / "docs" / "benchmarks.md"


def discover() -> dict[str, Callable[[Path], str]]:
    names = [found.name for found in pkgutil.iter_modules(benchmarks.__path__)]
    modules = {name: import_module(f"benchmarks.{name}") for name in names if name[0] != "_"}
    return {name: module.run for name, module in modules.items() if hasattr(module, "run")}


def with_section(page: str, name: str, section: str) -> str:
    """Replaces the benchmark's section, or adds it at the end. The rest stays as it is."""
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    marked = f"{opening}\n{section.strip()}\n{closing}"
    page, replaced = re.subn(f"{opening}.*?{closing}", lambda _: marked, page, flags=re.DOTALL)
    return page if replaced else f"{page.rstrip()}\n\n{marked}\n"


def main(
    corpora: Annotated[Path, typer.Option(exists=True, file_okay=False)],
    only: Annotated[list[str] | None, typer.Option(help="A benchmark's name; repeatable.")] = None,
    page: Annotated[Path, typer.Option(exists=True, dir_okay=False)] = PAGE,
) -> None:
    """Run the benchmarks on a folder of corpora, and rewrite their sections of the page."""
    runs = discover()
    for name in only or ():
        if name not in runs:
            remedy = suggest(name, runs, f"There are: {', '.join(runs)}.")
            raise DuologueError(f"There is no benchmark {name!r}. {remedy}")
    for name in only or runs:
        typer.echo(f"Running {name}", err=True)
        section = (
            f"{runs[name](corpora).strip()}\n\n"
            f"`python -m benchmarks --corpora DIR --only {name}`, on {os.cpu_count()} "
            f"{platform.machine()} cores, {platform.system()}, Python {platform.python_version()}."
        )
        typer.echo(section)
        page.write_text(with_section(page.read_text("utf-8"), name, section), "utf-8")


if __name__ == "__main__":
    try:
        typer.run(main)
    except DuologueError as error:
        sys.exit(str(error))
