"""Hides sensitive slots' values, and the words that filled them, from whatever is shown."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from datetime import datetime
from typing import Any, TypeVar, cast

from duologue.agent.core import events as ev
from duologue.agent.core.domain import REQUESTED_SLOT, Domain
from duologue.agent.core.messages import Entity
from duologue.agent.core.state import State

MASK = "***"
Shown = TypeVar("Shown")
_NAMES = {
    "event",
    "name",
    "entity",
    "intents",
    "policy",
    "response",
    "channel",
    "kind",
    "about",
    "message_id",
}
"""Fields that hold ids and the pack's names, never a person's words."""


class Mask:
    """Learns the secrets in some events, and then masks them in anything.

    A message that filled a sensitive slot, or answered its question, is hidden whole: a mistyped
    secret is nearly as telling as the right one. Elsewhere, the values are picked out.
    """

    def __init__(
        self, domain: Domain, events: Sequence[ev.Event], before: State | None = None
    ) -> None:
        self._slots = {name for name, slot in domain.slots.items() if slot.sensitive}
        self._entities = {m.entity for name in self._slots for m in domain.slots[name].mappings}
        self._messages: set[tuple[float, str]] = set()
        self._secrets: set[str] = set()
        if self._slots:
            self._learn(events, before.slots if before else {})
        longest_first = "|".join(map(re.escape, sorted(self._secrets, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<![a-z0-9])(?:{longest_first})(?![a-z0-9])", re.I)

    def __call__(self, shown: Shown) -> Shown:
        """A masked copy of an event, a state, or any data made of such."""
        return cast(Shown, self._masked(shown)) if self._slots else shown

    def slots(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: self._slot(name, value) for name, value in values.items()}

    def entities(self, entities: Iterable[Entity]) -> tuple[Entity, ...]:
        """For the entities of the latest message."""
        hidden = bool(self._messages)
        return tuple(_blank(e) if hidden or e.entity in self._entities else e for e in entities)

    def _learn(self, events: Sequence[ev.Event], slots: Mapping[str, Any]) -> None:
        asked, message = slots.get(REQUESTED_SLOT), None
        self._keep([slots.get(name) for name in self._slots])
        for event in events:
            telling = False
            if isinstance(event, ev.UserUttered):
                message = event
                found = [e for e in event.parse.entities if e.entity in self._entities]
                self._keep([e.value for e in found])
                self._keep([event.text[e.start : e.end] for e in found if e.end])
                self._keep([v for name, v in event.metadata.items() if name in self._slots])
                telling = asked in self._slots or bool(found)
            elif isinstance(event, ev.SlotSet) and event.name == REQUESTED_SLOT:
                asked = event.value
            elif isinstance(event, ev.SlotSet) and event.name in self._slots:
                self._keep(event.value)
                telling = event.value is not None
            elif isinstance(event, ev.Restarted | ev.SessionStarted | ev.SlotsReset):
                asked = None
            if telling and message:
                self._messages.add((message.timestamp, message.text))

    def _keep(self, value: Any) -> None:
        if isinstance(value, Mapping | list | tuple):
            for part in value.values() if isinstance(value, Mapping) else value:
                self._keep(part)
        elif value is not None and str(value).strip():
            self._secrets.add(str(value).strip())
            # The engine reads a date back in words.
            with suppress(ValueError):
                moment = datetime.fromisoformat(str(value))
                day = f"{moment:%A} {moment.day} {moment:%B}"
                self._secrets |= {day, f"{day} at {moment:%H:%M}"}

    def _slot(self, name: str, value: Any) -> Any:
        if name == REQUESTED_SLOT or value is None:
            return value
        return MASK if name in self._slots else self(value)

    def _masked(self, value: Any) -> Any:
        match value:
            case str():
                return self._pattern.sub(MASK, value) if self._secrets else value
            case ev.SlotSet():
                return replace(value, value=self._slot(value.name, value.value))
            case ev.UserUttered() if (value.timestamp, value.text) in self._messages:
                entities = tuple(map(_blank, value.parse.entities))
                cues = tuple(replace(cue, value=None) for cue in value.parse.cues)
                parse = replace(value.parse, entities=entities, cues=cues, clauses=(), match=None)
                typed, metadata = value.typed and MASK, self(value.metadata)
                return replace(value, text=MASK, typed=typed, parse=parse, metadata=metadata)
            case ev.UserUttered(typed=str(typed)) if typed not in ("", MASK) and any(
                time == value.timestamp and text in typed for time, text in self._messages
            ):
                # Another request of the same message is hidden.
                return self._masked(replace(value, typed=MASK))
            case Mapping():
                return self.slots(value)
            case list() | tuple():
                return type(value)(map(self._masked, value))
        if not is_dataclass(value) or isinstance(value, type):
            return value
        names = (field.name for field in fields(value) if field.name not in _NAMES)
        return replace(value, **{name: self._masked(getattr(value, name)) for name in names})


def _blank(entity: Entity) -> Entity:
    return replace(entity, value=MASK, details={})
