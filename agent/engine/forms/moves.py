"""The moves that a form may make next. Submitting is one only when all is valid and confirmed."""

from collections.abc import Mapping
from typing import Any

from duologue.agent.core.domain import Form
from duologue.agent.core.events import Asked, FormSet, Misunderstood, SessionStarted
from duologue.agent.engine.turn import Turn

SUBMIT = "submit"
SUMMARY = "summary"
BEYOND_DOUBT = 0.98
"""A value heard this well isn't worth a question, whatever a model says."""


def needed_slots(form: Form, slots: Mapping[str, Any]) -> list[str]:
    def holds(slot: str, wanted: Any) -> bool:
        held = slots.get(slot)
        options = wanted if isinstance(wanted, list | tuple) else [wanted]
        return any(item in options for item in (held if isinstance(held, list) else [held]))

    return [
        name
        for name in form.required_slots
        if all(holds(slot, wanted) for slot, wanted in form.ask_when.get(name, {}).items())
    ]


def missing_slots(form: Form, slots: Mapping[str, Any]) -> list[str]:
    return [name for name in needed_slots(form, slots) if slots.get(name) is None]


def admissible_moves(turn: Turn, form: Form, missing: list[str]) -> list[str]:
    """The first is what fixed rules would do."""
    unconfirmed = _unconfirmed(turn, form)
    required = [name for name in unconfirmed if _must_confirm(turn, form, name)]
    doubtful = [name for name in unconfirmed if turn.state.heard.get(name, 1) < BEYOND_DOUBT]
    asked = questions_so_far(turn)
    if not missing and unconfirmed and (form.confirm or SUMMARY in asked):
        return [SUMMARY]
    moves = [f"confirm:{name}" for name in required]
    moves += [f"ask:{name}" for name in missing] or ([] if required else [SUBMIT])
    if not form.guided:
        return moves[:1]
    optional = [n for n in doubtful if n not in required and _confirm(turn, form, n) != "never"]
    moves += [f"confirm:{name}" for name in optional]
    moves += [f"ask_again:{name}" for name in required if name in doubtful]
    checkable = any(_confirm(turn, form, name) != "never" for name in unconfirmed)
    if not missing and checkable and (doubtful or setbacks(turn)):
        moves.append(SUMMARY)
    return moves


def questions_so_far(turn: Turn) -> list[str]:
    """The active form's questions since it started, the latest last."""
    asked: list[str] = []
    for event in reversed(turn.conversation.timeline.since):
        if isinstance(event, FormSet):
            break
        if isinstance(event, Asked) and event.guess is None:
            asked.append(":".join((event.kind, *event.about)))
    return asked[::-1]


def setbacks(turn: Turn) -> int:
    """Values that were misheard, and messages that got nowhere since the last finished form."""
    asked = questions_so_far(turn)
    count = sum(
        question.startswith("confirm:") and question.replace("confirm:", "ask:") in asked[at:]
        for at, question in enumerate(asked)
    )
    for event in reversed(turn.conversation.recent):
        if isinstance(event, SessionStarted) or (isinstance(event, FormSet) and event.completed):
            break
        count += isinstance(event, Misunderstood) and event.times > 0
    return count


def _unconfirmed(turn: Turn, form: Form) -> list[str]:
    slots = turn.slots
    return [n for n in form.slots if slots.get(n) is not None and n not in turn.state.confirmed]


def _confirm(turn: Turn, form: Form, name: str) -> str:
    slot = turn.domain.slots.get(name)
    return (slot.confirm if slot else None) or ("unsure" if form.guided else "never")


def _must_confirm(turn: Turn, form: Form, name: str) -> bool:
    when = _confirm(turn, form, name)
    unsure = turn.state.heard.get(name, 1) < turn.sure_above
    return when == "always" or (when == "unsure" and unsure)
