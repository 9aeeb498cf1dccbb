"""Keeps a paused conversation from being met with silence for ever."""

from duologue.agent.core import events as ev
from duologue.agent.core.names import OPERATOR
from duologue.agent.engine.forms.questions import put
from duologue.agent.engine.turn import Turn

MESSAGES_BETWEEN_REASSURANCES = 3
"""Someone who waits often explains their problem first, and shouldn't be interrupted."""
JOINED = "operator_joined"
"""The event that is noted when an operator takes a conversation."""


def resume(turn: Turn) -> None:
    if turn.state.paused:
        turn.add(ev.Resumed(), ev.Misunderstood(0))
        ask_again(turn)


def ask_again(turn: Turn) -> None:
    if turn.state.form and turn.state.question:
        put(turn, turn.state.question)


def end_if_abandoned(turn: Turn) -> None:
    minutes, recent = turn.settings.pause_timeout, turn.conversation.recent
    if not (turn.state.paused and minutes and recent):
        return
    last_sign = next(filter(_shows_a_person, reversed(recent)), recent[0])
    if turn.now.timestamp() - last_sign.timestamp > minutes * 60:
        turn.add(ev.Resumed(), ev.Misunderstood(0))
        turn.say("utter_repair_nobody_came")


def reassure(turn: Turn) -> None:
    """Only in the agent's own queue, and only until an operator speaks."""
    if turn.state.history[-1:] != ("action_pause_for_person",):
        return
    unanswered = 0
    for event in reversed(turn.conversation.recent):
        if _shows_a_person(event):
            due = unanswered % MESSAGES_BETWEEN_REASSURANCES == 0
            if due and isinstance(event, ev.Paused):
                turn.say("utter_repair_still_waiting")
            return
        unanswered += isinstance(event, ev.UserUttered)


def _shows_a_person(event: ev.Event) -> bool:
    spoke = isinstance(event, ev.BotUttered) and event.response == OPERATOR
    joined = isinstance(event, ev.Noted) and event.data.get("event") == JOINED
    return spoke or joined or isinstance(event, ev.Paused)
