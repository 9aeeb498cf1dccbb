"""Snapshots and replies as JSON text, and events as deflated JSON."""

import json
import zlib
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import Discriminator, TypeAdapter

from duologue.agent.core.events import Event
from duologue.agent.core.messages import Reply
from duologue.agent.core.timeline import Timeline

SNAPSHOT_FORMAT = 2
"""Raise it when the fold changes: older snapshots are then folded again from the events."""

_WINDOW, _MEMORY = 12, 4
"""A turn's events fit in 4 kB, and zlib's usual tables take longer to clear than to use."""
_USUAL_WORDS = (
    b'{"event":"session_started"},"action_session_start","misunderstood","times":"action_default_'
    b'fallback","utter_repair_","nlu_fallback","two_step","stories","rules","repair","inform",'
    b'"greet","goodbye","affirm","deny","flow_moved","place":"slot_confirmed","title":"payload":'
    b'"completed":false,"event":"active_loop"},"kind":"ask","about":["],"guess":null,"event":'
    b'"asked"},"name":"requested_slot","value":"","confidence":null,"checked":true,"event":"slot"},'
    b'{"entity":"","value":"start":"end":"role":null,"group":null,"extractor":"builtin_entities",'
    b'"crf_entities","negated":false,"details":{}}],"whole":true,"slot":null,"own_intents":[]}],'
    b'"reply":{"text":"","buttons":[],"image":null,"custom":null,"attachment":null,"elements":[],'
    b'"quick_replies":[],"button_type":null},"response":"utter_ask_","event":"bot"},'
    b'"text":"","parse":{"intents":[{"name":"","confidence":0.0},{"name":"}],"entities":[],'
    b'"cues":[],"out_of_scope":false,"negated":false,"refusals":[],"clauses":[],"response_key":'
    b'null,"responses":[],"match":null,"not_values":[],"repeated":false,"candidates":[]},'
    b'"channel":"rest","message_id":null,"metadata":{},"typed":null,"event":"user"},{"timestamp":1'
    b',"name":"action_listen","policy":"engine","confidence":1.0,"event":"action"},{"timestamp":1'
)
"""Deflate's preset dictionary. Stored events can't be read without it, so it must never change."""


def encode(value: object) -> str:
    return _ENCODER.encode(value)


def pack(events: Sequence[Event]) -> bytes:
    return deflate(encode(events))


def unpack(data: bytes) -> list[Event]:
    return _events().validate_python(json.loads(inflate(data)))


def read_back(event: Event) -> Event:
    """As the store would give it, or `ValueError` if it couldn't."""
    return _events().validate_python([json.loads(encode(event))])[0]


def deflate(text: str) -> bytes:
    stream = zlib.compressobj(wbits=_WINDOW, memLevel=_MEMORY, zdict=_USUAL_WORDS)
    return stream.compress(text.encode()) + stream.flush()


def inflate(data: bytes) -> str:
    return zlib.decompressobj(zdict=_USUAL_WORDS).decompress(data).decode()


def decode_timeline(text: str) -> Timeline:
    return _timelines().validate_python(json.loads(text))


def decode_replies(text: str) -> tuple[Reply, ...]:
    return _replies().validate_python(json.loads(text))


def _fields(value: Any) -> dict[str, Any]:
    return vars(value) if hasattr(value, "__dataclass_fields__") else dict(value)


_ENCODER = json.JSONEncoder(default=_fields, separators=(",", ":"))


# Built on first use, since a new conversation's first reply needs neither.
@cache
def _events() -> TypeAdapter[list[Event]]:
    return TypeAdapter(list[Annotated[Event, Discriminator("event")]])


@cache
def _timelines() -> TypeAdapter[Timeline]:
    return TypeAdapter(Timeline)


@cache
def _replies() -> TypeAdapter[tuple[Reply, ...]]:
    return TypeAdapter(tuple[Reply, ...])
