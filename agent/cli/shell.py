"""`duologue shell`."""

import uuid
from contextlib import ExitStack
from functools import partial
from typing import Annotated, Any

import typer

from duologue.agent.cli.common import (
    ModelOption,
    NowOption,
    PackArgument,
    SetOption,
    StoreOption,
    WatchOption,
    checked_pack,
    fixed_time,
    tell,
    training_progress,
)
from duologue.agent.core.errors import DuologueError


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
    watch: WatchOption = False,
    settings: SetOption = None,
    store: StoreOption = None,
    now: NowOption = None,
    model: ModelOption = None,
) -> None:
    """Chat in the terminal."""
    from duologue.agent.api import Agent
    from duologue.agent.core.pack import PluginSpec
    from duologue.agent.core.senders import TERMINAL, conversation_id
    from duologue.agent.pack.credentials import ChannelSpec
    from duologue.agent.server.hub import converse

    if watch and model:
        raise DuologueError("--watch retrains the pack, so it can't go with --model.")
    read = partial(checked_pack, pack, settings)
    clock, loaded = fixed_time(now), read()
    options: dict[str, Any] = {"sender": uuid.uuid4().hex if sender is None else sender}
    conversation, teaching = conversation_id(TERMINAL, options["sender"]), not (as_json or model)
    with training_progress(loaded) as progress:
        agent = Agent.load(loaded, store=store, now=clock, model=model, progress=progress)
    with agent, ExitStack() as stack:
        if watch or teaching:
            from duologue.agent.authoring.reloading import Reloader
            from duologue.agent.authoring.teaching.tutor import Tutor

            reloader = stack.enter_context(Reloader(agent, read, tell))
            if watch:
                reloader.watch()
            if teaching:
                options["commands"] = Tutor(reloader).commands(conversation)
        spec = (
            PluginSpec("json_lines", options)
            if as_json
            else PluginSpec("terminal", {**options, "explain": explain})
        )
        converse(agent, ChannelSpec.find(spec, loaded.folder))
