"""The ASGI application: the channels' routes and the API, behind the guard."""

from collections.abc import Sequence

from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.routing import BaseRoute, Router
from starlette.types import ASGIApp

from duologue.agent.channels.rest import Rest
from duologue.agent.server.console.routes import console_routes
from duologue.agent.server.endpoints import Api
from duologue.agent.server.guard import Guard
from duologue.agent.server.http import error_response
from duologue.agent.server.hub import Hub
from duologue.agent.server.metrics import Metrics


def application(hub: Hub, more_routes: Sequence[BaseRoute] = ()) -> ASGIApp:
    """`more_routes` are guarded too, and call `hub.access` if they need a token."""
    metrics = Metrics(hub.store)
    hub.on_turn, hub.courier.on_delivery = metrics.count_turn, metrics.count_delivery
    routes: list[BaseRoute] = []
    signed: list[BaseRoute] = []
    for channel in hub.channels.values():
        own = channel.routes()
        routes += own
        signed += own if channel.signed else ()
    routes += (endpoint.route() for endpoint in Api(hub, metrics).endpoints)
    # With no channels, as under the inspector, an operator's replies would reach nobody.
    routes += console_routes(hub) if hub.channels else ()
    routed = ExceptionMiddleware(
        Router([*routes, *more_routes], default=error_response(404, "see /openapi.json."))
    )
    tokens = [each.settings.token for each in hub.channels.values() if isinstance(each, Rest)]
    guarded = Guard(routed, hub.access, signed, [hub.access.token, *tokens])
    if not hub.access.origins:
        return guarded
    return CORSMiddleware(
        guarded,
        allow_origins=hub.access.origins,
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
    )
