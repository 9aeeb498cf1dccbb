"""Saves a conversation as a test that expects what happened in it."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from pathlib import Path

from duologue.agent.authoring.teaching.edits import editing, scalar
from duologue.agent.authoring.testing.reading import read_conversations
from duologue.agent.authoring.turns import PastTurn
from duologue.agent.core import events as ev
from duologue.agent.core.errors import DuologueError, Where
from duologue.agent.core.pack import Pack

SAVED = Path("tests/test_saved.yml")
_HEADER = ("# Conversations that were saved as tests. Keep what matters.", "conversations:")
_NOTABLE_SECONDS = 60
"""A shorter pause is only the time that it took to type."""


def save_as_test(pack: Pack, turns: Sequence[PastTurn], name: str, zone: tzinfo | None) -> Where:
    spoken = [turn for turn in turns if turn.message]
    if not spoken:
        raise DuologueError("there is nothing to save yet. Say something first.")
    began = datetime.fromtimestamp(spoken[0].events[0].timestamp, zone)
    lines = [
        f"  - conversation: {scalar(' '.join(name.split()) or 'a saved conversation')}",
        f"    now: {scalar(began.isoformat(timespec='seconds'))}",
        "    steps:",
        *(f"      {line}" for line in _steps(spoken, pack)),
    ]
    with editing() as edits:
        where = edits.append(pack.folder / SAVED, _HEADER, lines)
        saved = [script.where for script in read_conversations(pack, [pack.folder / SAVED])]
        if where not in saved:
            raise DuologueError(f"{where.path} doesn't end with its 'conversations:'.")
    return where


def _steps(turns: Sequence[PastTurn], pack: Pack) -> Iterator[str]:
    clock = turns[0].events[0].timestamp
    for turn in turns:
        message = turn.message or ev.UserUttered("")
        external = message.metadata.get("is_external")
        waited, clock = round(message.timestamp - clock), message.timestamp
        step = [] if external else [f"user: {scalar(message.text)}"]
        step += [f"wait: {max(waited, 0) + 1}"] if external or waited >= _NOTABLE_SECONDS else []
        said = (event for event in turn.events if isinstance(event, ev.BotUttered))
        if replies := [piece for event in said if (piece := event.response or event.reply.text)]:
            step.append(f"bot: [{', '.join(map(scalar, replies))}]")
        slots = [
            f"{scalar(name)}: {scalar(turn.after.slots.get(name))}"
            for name, slot in pack.domain.slots.items()
            if turn.after.slots.get(name) != turn.before.slots.get(name) and not slot.sensitive
        ]
        step += [f"slots: {{{', '.join(slots)}}}"] if slots else []
        yield from (("  " if number else "- ") + line for number, line in enumerate(step))
