"""The moves that a form may make next. Submitting is one only when all is valid and confirmed."""

from collections.abc import Mapping
from typing import Any

from duologue.agent.core.commands import Yes, first
from duologue.agent.core.conditions import holds
from duologue.agent.core.domain import Form
from duologue.agent.core.events import Asked, FormSet, Misunderstood, SessionStarted, UserUttered
from duologue.agent.engine.interpret.ordinary import BEYOND_DOUBT
from duologue.agent.engine.turn import Turn

SUBMIT = "submit"
SUMMARY = "summary"
LEFT_TO_THE_SUMMARY = 0.8
"""Where all the values will be read back anyway, one heard this well isn't read back alone too."""
LEFT_TO_THE_ANSWER = 0.9
"""Nor is one in a search, whose answer shows a slip."""


def needed_slots(form: Form, slots: Mapping[str, Any]) -> list[str]:
    def has(slot: str, wanted: Any) -> bool:
        held = slots.get(slot)
        options = wanted if isinstance(wanted, list | tuple) else [wanted]
        return any(item in options for item in (held if isinstance(held, list) else [held]))

    def applies(when: str | Mapping[str, Any]) -> bool:
        return holds(when, slots) if isinstance(when, str) else all(has(*w) for w in when.items())

    return [name for name in form.required_slots if applies(form.ask_when.get(name, {}))]


def missing_slots(form: Form, slots: Mapping[str, Any]) -> list[str]:
    return [name for name in needed_slots(form, slots) if slots.get(name) is None]


def admissible_moves(turn: Turn, form: Form, missing: list[str]) -> list[str]:
    """The first is what fixed rules would do."""
    unconfirmed = _unconfirmed(turn, form)
    required = [name for name in unconfirmed if _must_confirm(turn, form, name)]
    enough = LEFT_TO_THE_ANSWER if form.resubmit else BEYOND_DOUBT
    enough = LEFT_TO_THE_SUMMARY if form.confirm else enough
    doubtful = [name for name in unconfirmed if turn.state.heard.get(name, 1) < enough]
    asked = questions_so_far(turn)
    unasked = form.confirm and not _has_consent(turn)
    if not missing and (unasked or (unconfirmed and (form.confirm or SUMMARY in asked))):
        return [SUMMARY]
    moves = [f"confirm:{name}" for name in required]
    moves += [f"ask:{name}" for name in missing] or ([] if required else [SUBMIT])
    if form.moves == "fixed":
        return moves[:1]
    optional = [n for n in doubtful if n not in required and _confirm(turn, form, n) != "never"]
    moves += [f"confirm:{name}" for name in optional]
    moves += [f"ask_again:{name}" for name in required if name in doubtful]
    checkable = any(_confirm(turn, form, name) != "never" for name in unconfirmed)
    doubted = any(_confirm(turn, form, name) != "never" for name in doubtful)
    if not missing and checkable and (doubted or setbacks(turn)):
        moves.append(SUMMARY)
    return moves


def is_retried(turn: Turn) -> bool:
    """Whether the message says yes to trying the active form's submission again."""
    question = turn.question
    offered = question and question.kind == "retry" and question.about == (turn.state.form_name,)
    return bool(offered and first(Yes, turn.reading))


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
    # A message's last count stands, and the one being answered has none yet.
    counted = True
    for event in reversed(turn.conversation.recent):
        if isinstance(event, SessionStarted) or (isinstance(event, FormSet) and event.completed):
            break
        if isinstance(event, Misunderstood) and not counted:
            count, counted = count + (event.times > 0), True
        counted &= not isinstance(event, UserUttered)
    return count


def _has_consent(turn: Turn) -> bool:
    """A yes holds for the summary that it answers, and so for one submission."""
    to_summary = turn.question is not None and turn.question.kind == "summary"
    same_form = turn.before.form_name == turn.state.form_name and turn.completed is None
    return (to_summary and same_form and turn.agreed is not None) or is_retried(turn)


def _unconfirmed(turn: Turn, form: Form) -> list[str]:
    slots = turn.slots
    return [n for n in form.slots if slots.get(n) is not None and n not in turn.state.confirmed]


def _confirm(turn: Turn, form: Form, name: str) -> str:
    slot = turn.domain.slots.get(name)
    return (slot.confirm if slot else None) or form.confirm_values


def _must_confirm(turn: Turn, form: Form, name: str) -> bool:
    when = _confirm(turn, form, name)
    unsure = turn.state.heard.get(name, 1) < turn.settings.sure_above
    return when == "always" or (when == "unsure" and unsure)
