"""`duologue label-clicks`."""

from pathlib import Path
from typing import Annotated

import typer

from duologue.agent.core.errors import DuologueError


def label_clicks(
    log: Annotated[Path, typer.Argument(help="A table or JSON Lines file of query, url, clicks.")],
    patterns: Annotated[Path, typer.Option(help="A YAML file of each intent's URL patterns.")],
    least_clicks: Annotated[
        int, typer.Option(min=1, help="A query with fewer clicks is left out.")
    ] = 2,
    share: Annotated[
        float,
        typer.Option(
            min=0.01, max=1, help="Also give intents with this share of the best's clicks."
        ),
    ] = 1.0,
) -> None:
    """Print training data: a click log's queries, labelled by the addresses clicked."""
    from duologue.agent.authoring import clicks

    labelled = clicks.label(
        clicks.read_clicks(log), clicks.read_patterns(patterns), least_clicks, share
    )
    if not labelled:
        raise DuologueError(
            f"No query has {least_clicks} clicks and an address that fits a pattern. "
            "Check the patterns, or lower --least-clicks."
        )
    typer.echo(clicks.as_training_data(labelled), nl=False)
    counts = (f"{intent} {len(queries):,}" for intent, queries in labelled.items())
    typer.echo(f"Queries labelled: {', '.join(counts)}", err=True)
