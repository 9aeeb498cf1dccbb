"""`duologue export`."""

import json
from contextlib import closing
from typing import Annotated

import typer

from duologue.agent.cli.common import PackArgument, SetOption, StoreOption, checked_pack
from duologue.agent.core.errors import DuologueError

SenderOption = Annotated[
    str,
    typer.Option(metavar="ID", help="A REST or terminal sender, or one like telegram::4711."),
]


def export(
    sender: SenderOption,
    pack: PackArgument = ".",
    unmasked: Annotated[
        bool, typer.Option("--unmasked", help="Show sensitive slots' values too.")
    ] = False,
    settings: SetOption = None,
    store: StoreOption = None,
) -> None:
    """Print all that is stored about one person, as JSON."""
    from duologue.agent.api import open_store
    from duologue.agent.server.trackers import Stored
    from duologue.agent.store.senders import parts_of

    parts_of(sender)
    loaded = checked_pack(pack, settings)
    with closing(open_store(loaded, store)) as conversations:
        everything = Stored(conversations, loaded, sender, not unmasked).everything()
    if everything is None:
        raise nothing_about(sender)
    print(json.dumps(everything, indent=2))


def nothing_about(sender: str) -> DuologueError:
    return DuologueError(
        f"nothing is stored about {sender!r}. Check the pack and --store. "
        "Outside REST and the terminal, an id begins with its channel: telegram::4711."
    )
