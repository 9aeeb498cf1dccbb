"""Gives one submission one idempotency key, however it is retried."""

import hashlib
from dataclasses import replace

from duologue.agent.core import events as ev
from duologue.agent.engine.turn import Turn

RETRY_WITHIN = 24 * 3600
"""Seconds. Later, the same answers are a new submission; payment services keep keys that long."""


def key_for(turn: Turn, action: str) -> str:
    if submission := _under_way(turn):
        earlier = sum(name == action for name in _acted(turn))
        return f"{submission.key}:{action}:{earlier}"
    return f"{_turn_key(turn)}:{action}:{len(turn.events)}"


def is_done(turn: Turn, action: str) -> bool:
    """Whether the action went through in an earlier try at this submission."""
    submission = _under_way(turn) if turn.state.unsettled else None
    return submission is not None and action in submission.done and action not in _acted(turn)


def note_failure(turn: Turn) -> None:
    if submission := _under_way(turn):
        turn.add(replace(submission, done=_acted(turn)))


def settle(turn: Turn) -> None:
    submission = _under_way(turn) if turn.state.unsettled else None
    if submission in turn.state.unsettled and submission:
        turn.add(ev.SubmissionSettled(submission.key))


def _under_way(turn: Turn) -> ev.SubmissionFailed | None:
    """The failed submission that this one repeats, or else this one as it would be noted."""
    form = turn.completed
    if form is None or form not in turn.domain.forms:
        return None
    # As they were on completion, since a submit action may reset them.
    values = dict(turn.before.slots)
    for event in turn.latest[: _completed_at(turn)]:
        if isinstance(event, ev.SlotSet):
            values[event.name] = event.value
    answers = [values.get(slot) for slot in turn.domain.forms[form].slots]
    digest = hashlib.blake2b(repr(answers).casefold().encode(), digest_size=16).hexdigest()
    for earlier in turn.state.unsettled:
        recent = turn.now.timestamp() - earlier.timestamp < RETRY_WITHIN
        if recent and (earlier.form, earlier.answers) == (form, digest):
            return earlier
    return ev.SubmissionFailed(form, digest, f"{_turn_key(turn)}:{len(turn.marks)}")


def _completed_at(turn: Turn) -> int:
    return max(n for n, e in enumerate(turn.latest) if isinstance(e, ev.FormSet) and e.completed)


def _acted(turn: Turn) -> tuple[str, ...]:
    """The pack's own actions that have run since the form was completed."""
    since = turn.latest[_completed_at(turn) :]
    names = (event.name for event in since if isinstance(event, ev.ActionExecuted))
    return tuple(name for name in names if name in turn.domain.actions)


def _turn_key(turn: Turn) -> str:
    conversation = turn.conversation
    return (
        turn.idempotency_key or f"{conversation.sender}:{conversation.version - len(turn.events)}"
    )
