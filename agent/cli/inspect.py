"""`duologue inspect`."""

import secrets
from contextlib import closing
from functools import partial
from typing import Annotated
from urllib.parse import quote

import typer

from duologue.agent.cli.common import (
    NowOption,
    PackArgument,
    SetOption,
    StoreOption,
    checked_pack,
    fixed_time,
    tell,
    training_progress,
)


def inspect(
    pack: PackArgument = ".",
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option("--port", "-p", min=0, max=65535)] = 5006,
    token: Annotated[
        str | None,
        typer.Option(envvar="DUOLOGUE_TOKEN", help="The page's secret. By default, a new one."),
    ] = None,
    settings: SetOption = None,
    store: StoreOption = None,
    now: NowOption = None,
) -> None:
    """See in the browser why each turn went as it did, and teach the agent."""
    from duologue.agent.api import Agent
    from duologue.agent.authoring.inspector.routes import PATH, Inspector
    from duologue.agent.authoring.reloading import Reloader
    from duologue.agent.authoring.teaching.tutor import Tutor
    from duologue.agent.pack.credentials import Credentials
    from duologue.agent.server.access import Access
    from duologue.agent.server.serving import bind, serve

    read, given = partial(checked_pack, pack, settings), (token or "").strip()
    clock, loaded, secret = fixed_time(now), read(), given or secrets.token_urlsafe(24)
    with closing(bind(host, port)) as listener:
        with training_progress(loaded) as progress:
            agent = Agent.load(loaded, store=store, now=clock, progress=progress)
        with agent, Reloader(agent, read, tell).watch() as reloader:
            listener.listen()  # So that the link works as soon as it is shown.
            name = f"[{host}]" if ":" in host else host
            link = f"http://{name}:{listener.getsockname()[1]}{PATH}"
            link += "" if given else f"#token={quote(secret)}"
            print(f"The inspector is at {link}\nCtrl-C ends it.", flush=True)
            # None of the pack's channels is started, so a live bot's messages aren't taken.
            serve(
                agent,
                Credentials((), frozenset(), ()),
                Access(host, secret),
                listener,
                lambda hub: Inspector(Tutor(reloader), hub).routes(),
            )
