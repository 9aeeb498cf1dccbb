"""Runs benchmarks and rewrites their sections of the page."""

import pkgutil
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

import benchmarks
from benchmarks.page import PAGE, publish
from duologue.agent.core.errors import DuologueError, suggest


def discover() -> dict[str, Callable[[Path], str]]:
    names = [found.name for found in pkgutil.iter_modules(benchmarks.__path__)]
    modules = {name: import_module(f"benchmarks.{name}") for name in names if name[0] != "_"}
    return {name: module.run for name, module in modules.items() if hasattr(module, "run")}


def main(
    corpora: Annotated[Path, typer.Option(exists=True, file_okay=False)],
    only: Annotated[list[str] | None, typer.Option(help="A benchmark's name; repeatable.")] = None,
    page: Annotated[Path, typer.Option(exists=True, dir_okay=False)] = PAGE,
    talk: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="The folder of tasks for `talk`."),
    ] = None,
    projects: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="The folder of projects for `rasa_pro`."),
    ] = None,
) -> None:
    """Run the benchmarks on a folder of corpora, and rewrite their sections of the page."""
    runs = discover()
    for name in only or ():
        if name not in runs:
            remedy = suggest(name, runs, f"There are: {', '.join(runs)}.")
            raise DuologueError(f"There is no benchmark {name!r}. {remedy}")
    if "talk" in (only or ()) and not (talk and any(talk.glob("*/people.json"))):
        raise DuologueError("Give --talk DIR, a folder of packs that each have a people.json.")
    if "rasa_pro" in (only or ()) and not (projects and (projects / "calm-demo").is_dir()):
        raise DuologueError("Give --projects DIR, a folder with calm-demo and retail-banking.")
    own = {"talk": (talk, " --talk DIR"), "rasa_pro": (projects, " --projects DIR")}
    for name in only or runs:
        folder, option = own.get(name, (corpora, ""))
        if folder is None:
            continue
        typer.echo(f"Running {name}", err=True)
        command = f"python -m benchmarks --corpora DIR{option} --only {name}"
        publish(name, runs[name](folder), command, page)


if __name__ == "__main__":
    try:
        typer.run(main)
    except DuologueError as error:
        sys.exit(str(error))
