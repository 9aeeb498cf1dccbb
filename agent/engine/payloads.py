"""Messages that need no understanding: `/intent{...}` payloads, and picks among buttons."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, cast, get_args

from duologue.agent.core.domain import Domain
from duologue.agent.core.messages import FALLBACK_INTENT, Cue, CueName, Entity, Intent, Parse
from duologue.agent.core.names import DEFAULT_INTENTS
from duologue.agent.engine.language import Words

_PAYLOAD = re.compile(
    r"/(?P<intent>[^{@]+)(?:@(?P<confidence>\d*\.?\d+))?\s*(?P<values>\{.*)?", re.S
)
Button = Mapping[str, Any]
PAYLOAD_EXTRACTOR = "RegexMessageHandler"


def payload_for(intent: str, values: Mapping[str, Any] | None = None) -> str:
    return f"/{intent}{json.dumps(values, ensure_ascii=False) if values else ''}"


def parse_payload(text: str, domain: Domain) -> Parse | None:
    """None for ordinary text, and for a slash before something that is no intent."""
    match = _PAYLOAD.fullmatch(text.strip())
    if match is None:
        return None
    full_name = match["intent"].strip()
    name = full_name.partition("/")[0]
    known = name in domain.intents or name in DEFAULT_INTENTS
    means = domain.intents[name].means if name in domain.intents else None
    cue = cast(CueName, name) if name in get_args(CueName) else means
    if not known and cue is None:
        return None
    values = _values_in(match["values"])
    entities = tuple(
        Entity(key, item, *match.span("values"), extractor=PAYLOAD_EXTRACTOR)
        for key, value in values.items()
        if key in domain.entities or key in domain.slots
        for item in (value if isinstance(value, list) else [value])
    )
    slot = values.get("slot") if cue == "correct" else None
    named = slot if isinstance(slot, str) and slot in domain.slots else None
    confidence = min(float(match["confidence"] or 1), 1.0)
    return Parse(
        intents=(Intent(name if known else FALLBACK_INTENT, confidence),),
        entities=entities,
        cues=(Cue(cue, slot=named, own_intents=(name,) if known else ()),) if cue else (),
        response_key=full_name if "/" in full_name else None,
    )


def can_be_numbered(buttons: Sequence[Button]) -> bool:
    """Beside titles such as "2" and "4", a "3" would not mean the third."""
    return not any(str(button.get("title", "")).strip().isdecimal() for button in buttons)


def pressed(text: str, buttons: Sequence[Button], words: Words, numbered: bool) -> Button | None:
    """The button that the text picks by its title or its position."""
    said = _plain(text)
    for button in buttons:
        if said and said == _plain(str(button.get("title", ""))):
            return button
    by_number = numbered and can_be_numbered(buttons) and re.fullmatch("[0-9]{1,2}", said)
    position = int(said) if by_number else words.position_in(said, len(buttons))
    return buttons[position - 1] if 1 <= position <= len(buttons) else None


def _plain(text: str) -> str:
    return text.strip().rstrip(".!?").casefold()


def _values_in(source: str | None) -> dict[str, Any]:
    try:
        values: dict[str, Any] = json.loads(source or "{}", parse_constant=str)
    except (ValueError, RecursionError):
        return {}
    return values
