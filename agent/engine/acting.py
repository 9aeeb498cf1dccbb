"""Runs actions until the agent listens."""

import logging

from duologue.agent.core import events as ev
from duologue.agent.core.decisions import Decision
from duologue.agent.core.names import LISTEN
from duologue.agent.engine.actions.defaults import run_action
from duologue.agent.engine.deciding import decide
from duologue.agent.engine.forms.form import run_form
from duologue.agent.engine.turn import ActionRefused, Turn

logger = logging.getLogger("duologue.actions")


def perform(turn: Turn, decision: Decision) -> None:
    if decision.name in turn.domain.forms:
        run_form(turn, decision)
    else:
        run_action(turn, decision.name, decision)


def act(turn: Turn, first: Decision | None = None) -> None:
    refused: set[str] = set()
    limit = turn.setup.pack.config.engine.max_actions
    for _ in range(limit + 1):
        decision, first = first or decide(turn, refused), None
        if decision.name == LISTEN:
            # A story that listens within a form has a question of its own.
            turn.asked = turn.asked or turn.state.form is not None
            turn.record(decision)
            return
        start = len(turn.events)
        try:
            perform(turn, decision)
        except ActionRefused:
            turn.add(ev.ActionRejected(decision.name))
            refused.add(decision.name)
            continue
        refused.clear()
        if _has_ended(turn, turn.events[start:]):
            return
        if turn.state.form and any(isinstance(e, ev.MessageReverted) for e in turn.events[start:]):
            # With the message taken back, a form that follows has no answer to look at.
            turn.add(ev.FormInterrupted(True))
    logger.warning("stopped after %d actions; raise engine.max_actions if that is too few", limit)


def _has_ended(turn: Turn, events: list[ev.Event]) -> bool:
    """An action may pause, listen, or take back the message that was being answered."""
    if turn.state.followup or turn.state.paused:
        return turn.state.paused
    for event in reversed(events):
        if isinstance(event, ev.UserUttered):
            turn.parse, turn.embedding = event.parse, None
            return False
        if isinstance(
            event, ev.MessageReverted | ev.Restarted | ev.SessionStarted | ev.SessionEnded
        ):
            return True
        if isinstance(event, ev.ActionExecuted) and event.name == LISTEN:
            return True
    return False
