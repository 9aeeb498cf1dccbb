"""Takes email addresses, phone numbers and card numbers out of a turn, before anything reads it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from duologue.agent.core.data import LoggedTurn
from duologue.agent.core.messages import Entity

STAND_INS = {"email": "<email>", "phone-number": "<phone>", "credit-card-number": "<card>"}
"""By built-in entity."""

_DATE = r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}"
_GAP = r"[\s./()_\u2010-\u2015-]{0,3}"
# The built-in entities find well-formed values. A mistyped or half-hidden one is as private.
_LOOSE = {
    "email": re.compile(
        r"(?<![\w.+'-])[\w.+'-]{1,64}"
        r"(?:[@\uff20] ?[\w-]+(?:[.,][\w-]+)*"
        r"|(?: @ ?| ?[(\[]at[)\]] ?)[\w-]+(?:(?:\.| dot | ?[(\[]dot[)\]] ?)[\w-]+)+"
        r"| at [\w-]+(?: dot [\w-]+)+)",
        re.I,
    ),
    "phone-number": re.compile(
        rf"(?<![\d:])(?:(?P<date>{_DATE})(?![-./]?\d)|\+?\(?\d(?:{_GAP}\d){{6,}}(?!:\d))"
    ),
    "credit-card-number": re.compile(
        rf"(?<![\d:])\d(?:{_GAP}\d){{12,}}|(?:[x*•]{{4}}[ -]?){{1,3}}\d{{4}}"
        r"|(?:(?<=ending in )|(?<=ends in )|(?<=ending )|(?<=ends with ))\d{4}\b",
        re.I,
    ),
}


def scrubbed(turn: LoggedTurn, found: Sequence[Entity]) -> LoggedTurn:
    """`found` are the text's built-in entities. The turn's own labels move with their words."""
    spans = [(e.start or 0, e.end or 0, e.entity) for e in found if e.entity in STAND_INS]
    for kind, pattern in _LOOSE.items():
        spans += [(*m.span(), kind) for m in pattern.finditer(turn.text) if not m.lastgroup]
    joined: list[tuple[int, int, str]] = []
    for start, end, kind in sorted(spans, key=lambda span: (span[0], -span[1], span[2])):
        if joined and start < joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]), joined[-1][2])
        else:
            joined.append((start, end, kind))
    text, labels = turn.text, list(turn.entities)
    for start, end, kind in reversed(joined):
        text = text[:start] + STAND_INS[kind] + text[end:]
        shift = len(STAND_INS[kind]) - (end - start)
        labels = [e for e in labels if (e.end or 0) <= start] + [
            replace(e, start=e.start + shift, end=e.end + shift)
            for e in labels
            if e.start and e.end and e.start >= end
        ]
    return replace(turn, text=text, entities=tuple(labels))
