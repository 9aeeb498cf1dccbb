"""`duologue import`."""

import time
from contextlib import closing
from typing import Annotated

import typer

from duologue.agent.cli.common import PackArgument, SetOption, StoreOption, checked_pack, tell
from duologue.agent.core.errors import DuologueError


def import_history(
    pack: PackArgument = ".",
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="URL or FILE",
            help="A database, redis://, or JSON. By default the SQL store in endpoints.yml.",
        ),
    ] = None,
    settings: SetOption = None,
    store: StoreOption = None,
) -> None:
    """Bring conversations over from a Rasa tracker store, which is only read."""
    from duologue.agent.api import open_served_store
    from duologue.agent.authoring.history import bring_over, trackers_in
    from duologue.agent.pack.deployment import read_deployment

    loaded = checked_pack(pack, settings)
    if source is None:
        if (url := read_deployment(loaded).rasas_store) is None:
            raise DuologueError("endpoints.yml has no SQL tracker_store. Give --from.")
        source = url.render_as_string(hide_password=False)
    trackers, new, failed = trackers_in(source), [], 0
    with closing(open_served_store(loaded, store)) as conversations:
        for sender, events in trackers:
            try:
                new.append(bring_over(conversations, sender, events, time.time()))
            except ValueError as error:
                failed += 1
                tell(f"The conversation {sender[:100]!r} is left out: {error}")
    print(
        f"Imported {sum(new):,} events into {sum(map(bool, new)):,} conversations. "
        f"{new.count(0):,} had nothing new."
    )
    if failed:
        raise typer.Exit(1)
