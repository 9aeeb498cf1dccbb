"""`duologue backup`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from duologue.agent.cli.common import PackArgument, SetOption, StoreOption, checked_pack, tell
from duologue.agent.core.errors import DuologueError


def backup(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The SQLite file to write.")],
    pack: PackArgument = ".",
    settings: SetOption = None,
    store: StoreOption = None,
) -> None:
    """Copy the store as it is at one moment. A server may be running meanwhile."""
    from duologue.agent.api import open_served_store

    if out.exists():
        raise DuologueError(f"{out} exists. Give a new file.")
    with closing(open_served_store(checked_pack(pack, settings), store)) as conversations:
        count = conversations.back_up(out)
    tell(f"Copied {count:,} conversations. To use the copy, give --store sqlite:///{out}")
