"""`duologue shell`."""

import uuid
from pathlib import Path
from typing import Annotated, Any

import typer

from duologue.agent.cli.common import (
    NowOption,
    PackArgument,
    SetOption,
    StoreOption,
    checked_pack,
    fixed_time,
    training_progress,
)


def shell(
    pack: PackArgument = ".",
    sender: Annotated[
        str | None, typer.Option(metavar="ID", help="Resume this conversation, or start it.")
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show each decision's n-best and reason.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Read a message a line, and write a JSON line for each.")
    ] = False,
    settings: SetOption = None,
    store: StoreOption = None,
    now: NowOption = None,
    model: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A model made by train --out.")
    ] = None,
) -> None:
    """Chat in the terminal."""
    from duologue.agent.api import Agent
    from duologue.agent.core.pack import PluginSpec
    from duologue.agent.pack.credentials import ChannelSpec
    from duologue.agent.server.hub import converse

    clock, loaded = fixed_time(now), checked_pack(pack, settings)
    options: dict[str, Any] = {"sender": uuid.uuid4().hex if sender is None else sender}
    spec = (
        PluginSpec("json_lines", options)
        if as_json
        else PluginSpec("terminal", {**options, "explain": explain})
    )
    channel = ChannelSpec.find(spec, loaded.folder)
    with training_progress(loaded) as progress:
        agent = Agent.load(loaded, store=store, now=clock, model=model, progress=progress)
    with agent:
        converse(agent, channel)
