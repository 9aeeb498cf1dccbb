"""`duologue visualize`."""

from pathlib import Path
from typing import Annotated

import typer

from duologue.agent.cli.common import (
    PackArgument,
    SetOption,
    checked_pack,
    training_progress,
    write_out,
)
from duologue.agent.core.errors import DuologueError


def visualize(
    pack: PackArgument = ".",
    out: Annotated[Path, typer.Option(metavar="FILE", help="The SVG file to write.")] = Path(
        "graph.svg"
    ),
    settings: SetOption = None,
) -> None:
    """Draw a pack's forms and its learned action graph."""
    from duologue.agent.authoring.picture import learned_graph, picture
    from duologue.agent.training.plan import trained

    if out.suffix.lower() != ".svg":
        raise DuologueError(f"the picture is an SVG. Give --out a name like {out.stem}.svg.")
    loaded = checked_pack(pack, settings)
    with training_progress(loaded) as progress:
        model = trained(loaded, progress)
    write_out(out, picture(loaded, learned_graph(model.policies)))
    print(f"The picture is in {out}. Any browser shows it.")
