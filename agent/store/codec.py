"""Events and snapshots as JSON text."""

import json
from dataclasses import is_dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import Discriminator, TypeAdapter

from duologue.agent.core.events import Event
from duologue.agent.core.messages import Reply
from duologue.agent.core.timeline import Timeline

SNAPSHOT_FORMAT = 2
"""Raise it when the fold changes: older snapshots are then folded again from the events."""


def encode(value: object) -> str:
    return _ENCODER.encode(value)


def decode_event(text: str) -> Event:
    return _events().validate_python(json.loads(text))


def decode_timeline(text: str) -> Timeline:
    return _timelines().validate_python(json.loads(text))


def decode_replies(text: str) -> tuple[Reply, ...]:
    return _replies().validate_python(json.loads(text))


def _fields(value: Any) -> dict[str, Any]:
    return vars(value) if is_dataclass(value) else dict(value)


_ENCODER = json.JSONEncoder(default=_fields, separators=(",", ":"))


# Built on first use, since a new conversation's first reply needs neither.
@cache
def _events() -> TypeAdapter[Event]:
    return TypeAdapter(Annotated[Event, Discriminator("event")])


@cache
def _timelines() -> TypeAdapter[Timeline]:
    return TypeAdapter(Timeline)


@cache
def _replies() -> TypeAdapter[tuple[Reply, ...]]:
    return TypeAdapter(tuple[Reply, ...])
