"""Reads a conversation's events for what was said, and for what became of its tasks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from duologue.agent.core import events as ev
from duologue.agent.core.flows import PATTERN
from duologue.agent.core.masking import MASK, Mask
from duologue.agent.core.pack import Pack
from duologue.agent.core.timeline import Timeline
from duologue.agent.server.console.attendance import pause_in
from duologue.agent.server.transcripts import lines_of
from duologue.agent.server.trouble import fell_back
from duologue.agent.store.digests import Digest, Happening

FORMAT = 1
"""Raise it when a digest's meaning changes: all are then made again."""
EXCERPT = 200


def recipe_of(pack: Pack) -> str:
    slots = pack.domain.slots.items()
    hidden = [(name, [m.entity for m in slot.mappings]) for name, slot in slots if slot.sensitive]
    return f"{FORMAT} {sorted(hidden)}"


def digest_of(sender: str, events: Sequence[ev.Event], pack: Pack) -> Digest:
    mask = Mask(pack.domain, events)
    lines = [line for line in lines_of(map(mask, events)) if line.content.text]
    written = [(line.content.text or "")[:EXCERPT] for line in lines if line.speaker == "user"]
    happenings = list(_happenings(events, pack, mask))
    pause = pause_in(events)
    summary = {
        "first": max(written[:2], key=len, default=""),  # Many begin with a bare "hello".
        "last": written[-1] if written else "",
        "outcomes": list({(each.kind, each.task): None for each in happenings}),
        "pause": pause,
    }
    said = dict.fromkeys([sender, *(str(line.content.text) for line in lines)])
    return Digest(summary, searchable("\n".join(said)), happenings)


def searchable(text: str) -> str:
    return storable(text).casefold()


def storable(text: str) -> str:
    """PostgreSQL holds no NUL, and no database a lone surrogate."""
    return text.replace("\0", " ").encode(errors="replace").decode()


def _happenings(events: Sequence[ev.Event], pack: Pack, mask: Mask) -> Iterator[Happening]:
    """A task that is put aside and taken up again is one task, and isn't dropped meanwhile."""
    starts = [n for n, event in enumerate(events) if isinstance(event, ev.UserUttered)]
    timeline, counted = Timeline(), False
    begun: dict[str, Happening] = {}
    for start, end in pairwise(sorted({0, *starts, len(events)})):
        message, paused = events[start], timeline.state.paused
        if isinstance(message, ev.UserUttered) and not message.metadata.get("is_external"):
            if not counted:
                yield Happening("conversation", message.timestamp, start)
            counted = True
            if not paused and fell_back(message.parse, events[start:end], pack):
                text = storable(mask(message).text[:EXCERPT]).strip()
                teachable = text if text and MASK not in text and text[0] != "/" else None
                yield Happening("fallback", message.timestamp, start, text=teachable)
        for event in events[start:end]:
            before, timeline = timeline.state, timeline.after([event])
            if isinstance(event, ev.SessionStarted):
                counted = False
            elif isinstance(event, ev.Paused) and not before.paused:
                yield Happening("handoff", event.timestamp, start, before.form_name)
            elif isinstance(event, ev.FormSet) and event.completed and before.form_name:
                begun.pop(before.form_name, None)
                yield Happening("completed", event.timestamp, start, before.form_name)
        # A new session may open at the turn's end, so its time is the first event's.
        state, at = timeline.state, message.timestamp
        for task in [task for task in begun if task not in (state.form_name, *state.waiting_forms)]:
            yield Happening("dropped", at, start, task, begun.pop(task).question)
        # Someone who opens a page that starts with a form, and says nothing, began no task.
        if starts and state.form_name and not state.form_name.startswith(PATTERN):
            asked = state.question
            question = ":".join((asked.kind, *asked.about)) if asked else ""
            begun[state.form_name] = Happening("open", at, start, state.form_name, question)
    yield from begun.values()
