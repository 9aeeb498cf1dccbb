"""The page and its files, each with the headers that confine it."""

import hashlib
import html
import json
from collections.abc import Mapping, Sequence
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
_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript"}
_LINEAR_UP_TO = 0.04045
"""Where sRGB's curve begins."""
_EVEN_LUMINANCE = 0.179
"""Black and white have the same contrast with it."""


def page_routes(settings: WebSettings, pack: Pack) -> list[Route]:
    route = partial(_file_route, embed_in=settings.embed_in)
    connecting = json.dumps(settings.wording_in(pack.config.language)["connecting"])
    return [
        route("/", _page(settings, pack)),
        route("/widget.js", _read("widget.js").replace('"$connecting"', connecting)),
        *(route(f"{PREFIX}/{n}", _themed(n, settings)) for n in ("chat.css", "widget.css")),
        *(route(f"{PREFIX}/{n}", _read(n)) for n in ("chat.js", "connection.js", "draw.js")),
    ]


def tool_routes(path: str, package: str, pack: Pack) -> list[Route]:
    """A page from a package's `static`, with what it needs to draw replies as the chat does."""
    settings = WebSettings()
    texts = {each.name: each.read_text("utf-8") for each in (files(package) / "static").iterdir()}
    texts |= {"chat.css": _themed("chat.css", settings), "draw.js": _read("draw.js")}
    setup = json.dumps({"wording": settings.wording_in("en")})
    page = _filled(texts.pop("index.html"), {"name": pack.name, "setup": setup})
    return [_file_route(path, page), *(_file_route(f"{path}/{n}", texts[n]) for n in texts)]


def _file_route(path: str, text: str, embed_in: Sequence[str] = ()) -> Route:
    media_type = _MEDIA_TYPES.get(path.rpartition(".")[2], "text/html")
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
    return _filled(_read("index.html"), values)


def _filled(template: str, values: Mapping[str, str]) -> str:
    return Template(template).substitute({key: html.escape(values[key]) for key in values})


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
