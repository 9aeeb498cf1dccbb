"""`duologue evaluate`."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from duologue.agent.cli.common import SetOption, checked_pack, tell, write_out
from duologue.agent.core.errors import DuologueError


def evaluate(
    kind: Annotated[
        str,
        typer.Argument(help="intents, entities, actions, options, topics, expertise, segments."),
    ],
    test: Annotated[Path | None, typer.Option(help="The JSON Lines file to score.")] = None,
    train: Annotated[Path | None, typer.Option(help="The file to learn from.")] = None,
    dev: Annotated[
        Path | None, typer.Option(help="A second file to score, for comparing settings.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    predictions: Annotated[
        Path | None, typer.Option(help="Write the predictions here, in the test file's order.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(help="Write a page of plots and confusions to this folder.")
    ] = None,
    config: Annotated[
        Path | None, typer.Option(help="A config.yml to use instead of the default.")
    ] = None,
    knowledge: Annotated[
        Path | None, typer.Option(help="A knowledge base for intents: CSV, or a domain file.")
    ] = None,
    concept_labels: Annotated[
        bool, typer.Option("--concept-labels", help="For segments: read entity labels too.")
    ] = False,
    pack: Annotated[
        str | None, typer.Option(help="Cross-validate this pack's own data, in place of files.")
    ] = None,
    folds: Annotated[int, typer.Option(min=2, help="With --pack: parts to hold out in turn.")] = 5,
    settings: SetOption = None,
) -> None:
    """Train one part on a labelled file and score it on another, or cross-validate a pack."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from duologue.agent.authoring.evaluation import kinds
    from duologue.agent.authoring.evaluation.folds import cross_validate

    page = report / "index.html" if report else None
    inputs = [path for path in (train, test, dev, config, knowledge) if path]
    for output in filter(None, (predictions, page)):
        _check(output, inputs)

    if pack and (inputs or predictions):
        raise DuologueError("--pack uses the pack's own data. Leave out the options for files.")
    if pack:
        loaded = checked_pack(pack, settings)
        evaluation, subject = cross_validate(kind, loaded, folds, tell), loaded.name
        data = "logged dialogues" if kind == "actions" else "examples"
        method = f"{folds}-fold cross-validation of the pack's own {data}, with its own config."
    elif test:
        evaluation = kinds.evaluate(kind, train, test, dev, config, tell, knowledge, concept_labels)
        subject, given = test.name, {"training": train, "dev": dev, "knowledge": knowledge}
        used = [f"{what} data from {path}" for what, path in given.items() if path]
        used += ["the entity labels"] * concept_labels + [str(config or "the default config")]
        method = f"Scored on {test}, with {'; '.join(used)}."
    else:
        raise DuologueError("Give --test FILE to score, or --pack PACK to cross-validate.")
    if as_json:
        typer.echo(json.dumps(evaluation.as_json()))
    else:
        for header, rows in (*evaluation.tables(), *(evaluation.mistakes() if pack else ())):
            table = Table(*header, box=box.SIMPLE)
            for row in rows:
                table.add_row(*map(Text, row))
            Console().print(table)
    if predictions:
        lines = (json.dumps(line, default=str) + "\n" for line in evaluation.test.predictions)
        write_out(predictions, "".join(lines))
    if page:
        from duologue.agent.authoring.evaluation import report as html

        write_out(page, html.page(evaluation, subject, method))
        typer.echo(f"The report is at {page}", err=True)


def _check(output: Path, inputs: list[Path]) -> None:
    """Before training, which may take minutes."""
    if output.resolve() in [path.resolve() for path in inputs]:
        raise DuologueError(f"{output} is one of the input files. Write to another.")
    nearest = next(path for path in (output, *output.absolute().parents) if os.path.lexists(path))
    if nearest.is_dir() == (nearest == output) or not os.access(nearest, os.W_OK):
        raise DuologueError(f"{output} can't be written. Choose another place.")
