"""The console's page, and its API, which needs the operator's token."""

from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import Request
from starlette.routing import Route

from duologue.agent.channels.http import JSON, Body, body_of
from duologue.agent.channels.web.page import tool_routes
from duologue.agent.core.flows import PATTERN
from duologue.agent.server.console.desk import About, Answer, Asker, Desk, Taking
from duologue.agent.server.console.reports import Period, Reports, Search
from duologue.agent.server.endpoints import Endpoint
from duologue.agent.server.hub import Hub

PATH = "/console"


def console_routes(hub: Hub) -> list[Route]:
    desk, reports = Desk(hub), Reports(hub)

    def call(name: str, model: type[Body], answer: Callable[[Body], Awaitable[Any]]) -> Route:
        # All are posts, so that what is searched for stays out of proxies' logs.
        async def respond(request: Request) -> JSON:
            given = await answer(await body_of(request, model))
            return JSON(given, headers={"Cache-Control": "no-store"})

        return Endpoint("POST", f"{PATH}/api/{name}", respond, hub.access.require_operator).route()

    async def pack(_: Asker) -> dict[str, Any]:
        domain = hub.agent.pack.domain
        return {
            "channels": list(hub.channels),
            "tasks": [name for name in domain.forms if not name.startswith(PATTERN)],
        }

    return [
        *tool_routes(PATH, __package__, hub.agent.pack),
        call("pack", Asker, pack),
        call("inbox", Asker, desk.inbox),
        call("conversation", About, desk.conversation),
        call("take", Taking, desk.take),
        call("reply", Answer, desk.reply),
        call("hand_back", About, desk.hand_back),
        call("search", Search, lambda asked: hub.slowly(reports.search, asked)),
        call("figures", Period, lambda asked: hub.slowly(reports.figures, asked)),
        call("misunderstood", Period, lambda asked: hub.slowly(reports.misunderstood, asked)),
    ]
