"""`duologue topic-logs`."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from duologue.agent.cli.common import (
    PackArgument,
    SetOption,
    StoreOption,
    checked_pack,
    tell,
    write_out,
)
from duologue.agent.core.errors import DuologueError


def topic_logs(
    out: Annotated[Path, typer.Option(help="The JSON Lines file to write.")],
    pack: PackArgument = ".",
    settings: SetOption = None,
    store: StoreOption = None,
) -> None:
    """Write the topics that stored users accepted and rejected, for the recommender to learn."""
    from duologue.agent.api import open_served_store
    from duologue.agent.core.events import Noted

    loaded = checked_pack(pack, settings)
    lines, choices = [], 0
    with closing(open_served_store(loaded, store)) as conversations:
        for row in reversed(conversations.listing()):
            turns = [
                {key: value for key, value in event.data.items() if key != "event"}
                for event in conversations.events_of(row["sender"])
                if isinstance(event, Noted) and event.data.get("event") == "topic_choice"
            ]
            lines += [json.dumps({"turns": turns}) + "\n"] if turns else []
            choices += len(turns)
    if not lines:
        raise DuologueError("the store holds no choice of topic. Check the pack and --store.")
    write_out(out, "".join(lines), private=True)
    tell(f"Wrote {choices:,} choices by {len(lines):,} users. List {out} under 'topics: logs:'.")
