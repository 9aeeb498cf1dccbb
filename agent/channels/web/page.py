"""The page and its files, each with the headers that confine it."""

import hashlib
import html
import json
from collections.abc import Sequence
from functools import partial
from importlib.resources import files
from string import Template

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from duologue.agent.channels.web.settings import WebSettings
from duologue.agent.core.messages import MAX_MESSAGE_CHARACTERS
from duologue.agent.core.pack import Pack

PREFIX = "/webhooks/web"

_STATIC = files("duologue.agent.channels.web") / "static"
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    # A pack's images live wherever its author keeps them.
    "img-src https: http: data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
)
_LINEAR_UP_TO = 0.04045
"""Where sRGB's curve begins."""
_EVEN_LUMINANCE = 0.179
"""Black and white have the same contrast with it."""


def page_routes(settings: WebSettings, pack: Pack) -> list[Route]:
    page = file_route("/", _page(settings, pack), "text/html", settings.embed_in)
    return [page, *chat_files(settings, pack.config.language)]


def chat_files(settings: WebSettings, language: str = "en") -> list[Route]:
    route = partial(file_route, embed_in=settings.embed_in)
    connecting = json.dumps(settings.wording_in(language)["connecting"])
    widget = _read("widget.js").replace('"$connecting"', connecting)
    return [
        route("/widget.js", widget, "text/javascript"),
        route(f"{PREFIX}/widget.css", _themed("widget.css", settings), "text/css"),
        *(
            route(f"{PREFIX}/{name}", _read(name), "text/javascript")
            for name in ("chat.js", "connection.js")
        ),
        *shared_files(PREFIX, settings),
    ]


def shared_files(prefix: str, settings: WebSettings) -> list[Route]:
    """What any page needs to draw replies as the chat does."""
    route = partial(file_route, embed_in=settings.embed_in)
    return [
        route(f"{prefix}/chat.css", _themed("chat.css", settings), "text/css"),
        route(f"{prefix}/draw.js", _read("draw.js"), "text/javascript"),
    ]


def file_route(path: str, text: str, media_type: str, embed_in: Sequence[str] = ()) -> Route:
    policy = "; ".join((*_POLICY, " ".join(("frame-ancestors 'self'", *embed_in))))
    headers = {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-cache",
        "ETag": f'"{hashlib.sha256((policy + text).encode()).hexdigest()[:20]}"',
    }

    async def serve(request: Request) -> Response:
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(text, media_type=media_type, headers=headers)

    return Route(path, serve, include_in_schema=False)


def _page(settings: WebSettings, pack: Pack) -> str:
    wording = settings.wording_in(pack.config.language)
    name = pack.name.replace("_", " ").replace("-", " ")
    values = {
        **wording,
        "title": settings.title or name[:1].upper() + name[1:],
        "language": pack.config.language,
        "setup": json.dumps({"wording": wording, "limit": MAX_MESSAGE_CHARACTERS}),
    }
    escaped = {key: html.escape(value) for key, value in values.items()}
    return Template(_read("index.html")).substitute(escaped)


def _themed(name: str, settings: WebSettings) -> str:
    colours = f"--accent: {settings.accent}; --on-accent: {_ink(settings.accent)};"
    return f":root, :host {{ {colours} }}\n{_read(name)}"


def _read(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def _ink(background: str) -> str:
    """Black or white, whichever has more contrast by WCAG's measure: always above 4.5."""
    red, green, blue = (
        part / 12.92 if part <= _LINEAR_UP_TO else ((part + 0.055) / 1.055) ** 2.4
        for part in (byte / 255 for byte in bytes.fromhex(background[1:]))
    )
    return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _EVEN_LUMINANCE else "#fff"
