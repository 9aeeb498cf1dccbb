"""A turn from end to end: session, understanding, repair, tracking, actions, and a reply."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from duologue.agent.core import events as ev
from duologue.agent.core.commands import Urgent
from duologue.agent.core.decisions import Decision
from duologue.agent.core.messages import (
    FALLBACK_INTENT,
    MAX_MESSAGE_CHARACTERS,
    Entity,
    Intent,
    Parse,
)
from duologue.agent.core.names import LISTEN, SESSION_START
from duologue.agent.engine.acting import act, perform
from duologue.agent.engine.actions.defaults import SESSION_METADATA, run_action
from duologue.agent.engine.forms import interviews
from duologue.agent.engine.forms.form import clear_answers, put_aside
from duologue.agent.engine.forms.questions import TRIES_BEFORE_WAYS_OUT, form_label, is_stuck, put
from duologue.agent.engine.from_logs import answer_from_logs, logs_apply
from duologue.agent.engine.payloads import parse_payload, pressed
from duologue.agent.engine.repair.handlers import repair
from duologue.agent.engine.repair.reading import in_context, repaired
from duologue.agent.engine.repair.requests import Request, requests_in, understood
from duologue.agent.engine.skills import observe, strongest_claim
from duologue.agent.engine.stack import ENGINE
from duologue.agent.engine.tracking import track, track_for_new_form
from duologue.agent.engine.turn import ActionFailed, ActionRefused, Turn

logger = logging.getLogger("duologue.actions")


@dataclass(frozen=True)
class Message:
    text: str
    id: str | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)
    numbered: bool = False
    """The channel showed the last buttons as a numbered list, so a bare number picks one."""


def greet(turn: Turn, metadata: Mapping[str, Any]) -> None:
    """Starts a session if one is due, with the pack's opening or where an interview left off."""
    _start_if_due(turn, metadata)
    if turn.events and interviews.is_on(turn) and turn.state.question and not turn.asked:
        put(turn, replace(turn.state.question, guess=None))


def _start_if_due(turn: Turn, metadata: Mapping[str, Any]) -> None:
    if not _session_is_due(turn):
        return
    if metadata:
        turn.add(ev.SlotSet(SESSION_METADATA, dict(metadata)))
    decision = Decision(SESSION_START, ENGINE, 1.0, "a new session starts")
    _safely(turn, lambda: _start_session(turn, decision))


def respond(turn: Turn, message: Message) -> None:
    if len(message.text) > MAX_MESSAGE_CHARACTERS:
        turn.say("utter_repair_too_long", limit=f"{MAX_MESSAGE_CHARACTERS:,}")
        return
    remind(turn)
    if message.text.strip() != "/session_start":
        _start_if_due(turn, message.metadata)
    elif turn.state.action is None:
        turn.add(ev.ActionExecuted(LISTEN))
    requests = _requests(turn, message)
    if turn.asked and interviews.is_on(turn) and not _is_urgent(turn, requests[0]):
        # It was written before the interview's first question, so it can't be the answer.
        turn.add(replace(requests[0].message, parse=Parse()))
        _listen(turn)
        return
    for request in requests:
        turn.more_to_come = request is not requests[-1]
        _hear(turn, request)


def remind(turn: Turn) -> None:
    """Fires the reminders that have come due."""
    for reminder in turn.state.reminders:
        if reminder.due <= turn.now.timestamp():
            turn.add(ev.ReminderCancelled(reminder.name))
            trigger(turn, reminder.intent, reminder.entities)


def trigger(turn: Turn, intent: str, entities: Mapping[str, Any]) -> None:
    """Has the agent act on an intent that comes from outside the conversation."""
    parse = Parse((Intent(intent),), tuple(Entity(n, v) for n, v in entities.items()))
    event = ev.UserUttered(
        f"EXTERNAL: {intent}", parse, turn.channel, metadata={"is_external": True}
    )
    _hear(turn, Request(event))


def _session_is_due(turn: Turn) -> bool:
    recent = turn.conversation.recent
    if turn.state.action is None or turn.state.ended:
        return True
    minutes = turn.domain.session_config.session_expiration_time
    idle = turn.now.timestamp() - recent[-1].timestamp if recent else 0
    return bool(minutes) and idle > minutes * 60 and not turn.state.paused


def _start_session(turn: Turn, decision: Decision) -> None:
    last = turn.state
    run_action(turn, SESSION_START, decision)
    if turn.state.followup:
        act(turn)
    if not interviews.carry_over(turn, last):
        _open(turn)
    elif interviews.is_on(turn):
        turn.say("utter_repair_welcome_back")
    else:
        turn.say("utter_repair_welcome_back_paused")
    _listen(turn)


def _open(turn: Turn) -> None:
    if opening := turn.domain.opening:
        perform(turn, Decision(opening, ENGINE, 1.0, "it is the pack's opening"))
    _listen(turn)


def _listen(turn: Turn) -> None:
    if turn.state.action != LISTEN:
        turn.add(ev.ActionExecuted(LISTEN, ENGINE, 1.0))


def _requests(turn: Turn, message: Message) -> list[Request]:
    text = payload = message.text
    buttons = [button for reply in turn.state.replies for button in reply.buttons]
    if button := pressed(text, buttons, turn.setup.words, message.numbered):
        title = str(button.get("title", text))
        payload = str(button.get("payload") or title)
        text = title if payload.startswith("/") else payload
    event = ev.UserUttered(text, Parse(), turn.channel, message.id, message.metadata)
    if text != message.text:
        event = replace(event, typed=message.text)
    if parse := parse_payload(payload, turn.domain):
        return [Request(replace(event, parse=parse))]
    whole = understood(turn, event)
    requests = requests_in(turn, whole)
    if len(requests) == 1 or _is_urgent(turn, whole):
        return [whole]
    return [
        replace(part, message=replace(part.message, typed="" if later else message.text))
        for later, part in enumerate(requests)
    ]


def _is_urgent(turn: Turn, request: Request) -> bool:
    trial = replace(
        turn, conversation=turn.with_events(request.message), embedding=request.embedding
    )
    return isinstance(strongest_claim(trial), Urgent)


def _hear(turn: Turn, request: Request) -> None:
    turn.before, turn.embedding, turn.given = turn.state, request.embedding, []
    turn.is_answer, turn.misunderstood, turn.asked, turn.completed = True, False, False, None
    turn.parse = in_context(turn, request.message.parse)
    message = replace(request.message, parse=turn.parse)
    start = len(turn.events)
    turn.add(message)
    observe(turn)
    claim = strongest_claim(turn)
    if isinstance(claim, Urgent):
        alarm = Decision(claim.action, claim.source, claim.confidence, claim.reason)
        _safely(turn, lambda: perform(turn, alarm))
        _listen(turn)
        if claim.certain:
            return
        claim = None
    if turn.state.paused and turn.parse.intent.name != "restart":
        return
    if request.for_later:
        _safely(turn, lambda: _keep_for_later(turn, message, request.for_later or ""))
        return
    if _safely(turn, lambda: act(turn, claim) if claim else _answer(turn, message)):
        _safely(turn, lambda: _carry_on(turn, turn.events[start:]))
    _count_tries(turn)
    _listen(turn)
    silent = not any(isinstance(event, ev.BotUttered) for event in turn.events[start:])
    by_a_program = message.metadata.get("is_external") or message.text == "/session_start"
    if silent and not (turn.more_to_come or turn.state.paused or by_a_program):
        turn.say("utter_default" if turn.misunderstood else "utter_repair_done")


def _answer(turn: Turn, message: ev.UserUttered) -> None:
    if repaired(turn, message):
        return
    track(turn, message)
    if logs_apply(turn):
        answer_from_logs(turn)
        return
    unexplained = turn.parse.intent.name == FALLBACK_INTENT or turn.parse.out_of_scope
    turn.misunderstood = unexplained and not turn.given and not turn.before.form
    act(turn)


def _keep_for_later(turn: Turn, message: ev.UserUttered, form: str) -> None:
    if turn.domain.forms[form].triggers:
        clear_answers(turn, form)
    track_for_new_form(turn, message, form)
    put_aside(turn, form)


def _carry_on(turn: Turn, events: list[ev.Event]) -> None:
    """Leaves the user with something to answer: the open question, or a form put aside."""
    state = turn.state
    if state.paused:
        return
    if any(isinstance(event, ev.SessionStarted) for event in events):
        _open(turn)
    elif state.action is None:
        greet(turn, {})
    elif is_stuck(turn) or (not state.form and turn.misunderstood and _needs_help(turn)):
        repair(turn, "stuck", f"{turn.tries} messages in a row got nowhere")
    elif state.form and not turn.asked:
        if state.question is not None and state.question.kind in _FORM_QUESTIONS:
            put(turn, replace(state.question, guess=None))
    elif not state.form and state.waiting_forms and (turn.completed or turn.before.form):
        name = state.waiting_forms[-1]
        if not turn.domain.is_interview(name):
            turn.add(ev.FormsWaiting(state.waiting_forms[:-1]))
        elif name == turn.before.form_name and turn.asked and not turn.completed:
            return  # The person has just asked for a break.
        if name in turn.domain.forms:
            begun = any(a.startswith(name) for a in state.history)
            response = "utter_repair_resume" if begun else "utter_repair_next_request"
            _offer(turn, name, response, "utter_repair_resume")


_FORM_QUESTIONS = ("ask", "confirm", "summary", "change")


def _needs_help(turn: Turn) -> bool:
    return turn.tries % TRIES_BEFORE_WAYS_OUT == 0 and turn.repairs("stuck")


def _offer(turn: Turn, form: str, *responses: str) -> None:
    _listen(turn)
    turn.say(*responses, label=form_label(turn, form))
    turn.add(ev.Asked("resume", (form,)))


def _count_tries(turn: Turn) -> None:
    state = turn.state
    same = state.question == turn.before.question or (
        state.question is not None
        and turn.before.question is not None
        and state.question.about == turn.before.question.about
    )
    if state.form or turn.before.form:
        times = turn.tries if same and state.form else 0
    else:
        times = turn.tries if turn.misunderstood else 0
    if times != state.misunderstandings:
        turn.add(ev.Misunderstood(times))


def _safely(turn: Turn, step: Callable[[], None]) -> bool:
    """If an action fails, apologises and keeps the answers so far."""
    try:
        step()
    except (ActionFailed, ActionRefused) as error:
        logger.error("%s", error, exc_info=error.__cause__)
        turn.say("utter_repair_failed")
        if turn.completed:
            _offer(turn, turn.completed, "utter_repair_try_again")
        _listen(turn)
        return False
    return True
