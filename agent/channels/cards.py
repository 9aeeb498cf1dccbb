"""Draws a reply's widget in the terminal, as the web chat draws it on a page."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.panel import Panel
from rich.text import Text

from duologue.agent.core.messages import Reply
from duologue.agent.core.printable import printable


def plain(text: object, style: str = "") -> Text:
    """A reply may quote the user, and is neither markup nor escape codes."""
    return Text(printable(str(text)), style)


def card(reply: Reply) -> Panel | None:
    """None unless the reply has a widget with something to show."""
    widget = reply.custom
    if not isinstance(widget, Mapping) or not isinstance(widget.get("widget"), str):
        return None
    blocks = [Text("\n").join(lines) for lines in _blocks(widget, reply.text) if lines]
    if not blocks:
        return None
    colour = "bold red" if widget["widget"] == "emergency" else "cyan"
    return Panel(Text("\n\n").join(blocks), border_style=colour, expand=False)


def _blocks(widget: Mapping[str, Any], text: str | None) -> Iterator[list[Text]]:
    items = _objects(widget.get("items"))
    yield _lines((widget.get("title"), "bold"), (widget.get("text") or (not items and text), ""))
    for item in items:
        fields = item["fields"].items() if isinstance(item.get("fields"), Mapping) else ()
        yield _lines(
            (item.get("title"), "bold"),
            (item.get("text"), ""),
            *((f"{name}: {value}", "") for name, value in fields),
            (item.get("phone"), "bold green"),
            (item.get("url"), "underline"),
        )
    yield _lines(*((_link(link), "") for link in _objects(widget.get("links"))))
    yield _lines(*((_link(source), "dim") for source in _objects([widget.get("source")])))


def _objects(value: Any) -> list[Mapping[str, Any]]:
    listed = value if isinstance(value, list | tuple) else ()
    return [each for each in listed if isinstance(each, Mapping)]


def _link(link: Mapping[str, Any]) -> str:
    return ": ".join(str(link[key]) for key in ("title", "url") if link.get(key))


def _lines(*parts: tuple[object, str]) -> list[Text]:
    return [plain(text, style) for text, style in parts if text]
