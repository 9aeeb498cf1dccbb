"""Fits replies to messengers: splits long text, and spells out what a channel can't show."""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

import regex

from duologue.agent.core.messages import Reply
from duologue.agent.engine.payloads import can_be_numbered

_BREAKS = [re.compile(p) for p in (r"\n\n", r"\n", r"[.!?]\s|[。！？]", r"\s")]
_GRAPHEME = regex.compile(r"\X")
_UNSENDABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True)
class Button:
    title: str
    payload: str
    url: str | None
    mark: str
    """What stands before it in a list: the number that presses it, or a dash."""


@dataclass(frozen=True)
class Bubble:
    """One message: text with any buttons, or an image, or JSON in the service's own format."""

    text: str = ""
    buttons: tuple[Button, ...] = ()
    image: str | None = None
    native: Mapping[str, Any] | None = None
    button_type: str | None = None


def utf16_length(text: str) -> int:
    """Never less than a service's own count, whether that is of code points or UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def split(text: str, limit: int, size: Callable[[str], int] = utf16_length) -> list[str]:
    """Pieces within the limit, cut after a paragraph, a line, a sentence or a word if possible."""
    totals = [0, *accumulate(map(size, text))]
    pieces, start = [], 0
    while start < len(text):
        end = max(bisect_right(totals, totals[start] + limit) - 1, start + 1)
        if end < len(text):
            end = _best_cut(text, start, end)
        pieces.append(text[start:end].strip())
        start = end
    return [piece for piece in pieces if piece]


def bubbles(replies: Sequence[Reply], native_keys: Collection[str] = ()) -> list[Bubble]:
    """A `custom` with one of the native keys is the service's own JSON, and is passed on."""
    # The engine counts through all the turn's `buttons`, and through no others.
    pressable = [button for reply in replies for button in reply.buttons]
    marks = (f"{n}." if can_be_numbered(pressable) else "-" for n in range(1, len(pressable) + 1))
    found = []
    for reply in replies:
        buttons = [_button(button, next(marks)) for button in reply.buttons]
        buttons += [_button(button) for button in reply.quick_replies]
        layout = reply.button_type if buttons else None
        found += [
            Bubble(_clean(reply.text), tuple(buttons), button_type=layout),
            _picture(reply.image),
        ]
        for element in reply.elements:
            found += _card(element)
        found.append(Bubble(_spelled(reply.attachment)))
        custom = reply.custom
        if isinstance(custom, Mapping) and "widget" not in custom and custom.keys() & native_keys:
            found.append(Bubble(native=custom))
        elif not reply.text:
            found.append(Bubble(_spelled(custom)))
    return [bubble for bubble in found if bubble != Bubble()]


def with_buttons(
    shown: Sequence[Bubble],
    limit: int,
    most_buttons: int,
    size: Callable[[str], int] = utf16_length,
) -> list[Bubble]:
    """For a service with buttons of its own, which go under the last piece of their text."""
    fitted = []
    for bubble in shown:
        if bubble.image or bubble.native:
            fitted.append(bubble)
            continue
        pieces = split(bubble.text, limit, size)
        above = pieces.pop() if pieces and bubble.buttons else None
        fitted += map(Bubble, pieces)
        for start in range(0, len(bubble.buttons), most_buttons):
            some = bubble.buttons[start : start + most_buttons]
            fitted.append(replace(bubble, text=above or "…", buttons=some))
            above = None
    return fitted


def as_text(shown: Sequence[Bubble], limit: int, images: bool = False) -> list[Bubble]:
    """Lists the buttons and links the images, unless the service shows `images`.

    Neighbouring texts are joined, as separate messages cost more and may arrive out of order.
    """
    joined: list[Bubble] = []
    for bubble in shown:
        if bubble.native or (bubble.image and images):
            joined.append(bubble)
            continue
        listed = [f"{b.mark} {b.title}" + (f": {b.url}" if b.url else "") for b in bubble.buttons]
        text = "\n".join(filter(None, (bubble.text, bubble.image, *listed)))
        if joined and joined[-1].text:
            text = f"{joined.pop().text}\n\n{text}"
        joined.append(Bubble(text))
    return [
        replace(bubble, text=piece)
        for bubble in joined
        for piece in split(bubble.text, limit) or [""]
    ]


def _best_cut(text: str, start: int, end: int) -> int:
    for pattern in _BREAKS:
        if cuts := [found.end() for found in pattern.finditer(text, (start + end) // 2, end)]:
            return cuts[-1]
    *_, last = _GRAPHEME.finditer(text[start : end + 1])
    return start + last.start() if last.start() else end


def _clean(value: Any) -> str:
    return "" if value is None else _UNSENDABLE.sub("\ufffd", str(value)).strip()


def _button(button: Any, mark: str = "-") -> Button:
    fields = button if isinstance(button, Mapping) else {"title": button}
    title, payload, url = (_clean(fields.get(key)) for key in ("title", "payload", "url"))
    title = title or payload or url or "…"
    return Button(title, payload or title, url or None, mark)


def _card(element: Any) -> list[Bubble]:
    if not isinstance(element, Mapping):
        return [Bubble(_spelled(element))]
    lines = (_clean(element.get(key)) for key in ("title", "subtitle", "text"))
    buttons = tuple(map(_button, element.get("buttons") or ()))
    return [_picture(element.get("image_url")), Bubble("\n".join(filter(None, lines)), buttons)]


def _picture(url: Any) -> Bubble:
    return Bubble(image=_clean(url) or None)


def _spelled(data: Any) -> str:
    return "\n".join(_lines(data, ""))


def _lines(data: Any, label: str) -> Iterator[str]:
    if isinstance(data, Mapping):
        for key, value in data.items():
            if key != "widget":
                yield from _lines(value, "" if key == "text" else f"{_clean(key)}: ")
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _lines(item, label)
    elif text := _clean(data):
        yield label + text
