"""A conversation's state: the pure fold of its events."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, assert_never

from duologue.agent.core import events as ev
from duologue.agent.core.domain import REQUESTED_SLOT
from duologue.agent.core.flows import Place
from duologue.agent.core.frozen import Frozen
from duologue.agent.core.messages import Reply
from duologue.agent.core.names import LISTEN, REPAIR

HISTORY_LENGTH = 64
UNSETTLED_KEPT = 8


@dataclass(frozen=True)
class Moment(Frozen):
    """How things stood just before an action, as rules and stories describe it."""

    previous_action: str | None = None
    intent: str | None = None
    """Set only for the first action after a message."""
    entities: tuple[tuple[str, str | None, str | None], ...] = ()
    """The name, role and group of each."""
    slots: Mapping[str, Any] = field(default_factory=dict)
    form: str | None = None
    policy: str | None = None
    """Who chose the action that followed."""


@dataclass(frozen=True)
class ActiveForm(Frozen):
    name: str
    trigger: ev.UserUttered | None = None
    rejected: bool = False
    """It could make nothing of the latest message, and has not run since."""
    interrupted: bool = False


@dataclass(frozen=True)
class State(Frozen):
    slots: Mapping[str, Any] = field(default_factory=dict)
    """Those that have been set, the latest to change last. The domain has the initial values."""
    heard: Mapping[str, float] = field(default_factory=dict)
    """The confidence of each value that was heard and is not yet confirmed."""
    unchecked: tuple[str, ...] = ()
    confirmed: tuple[str, ...] = ()
    """In the active form alone: a confirmation holds for one submission."""
    expiries: Mapping[str, float] = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict)
    """In each flow that has begun and isn't over."""
    form: ActiveForm | None = None
    finished_form: str | None = None
    submitted: tuple[str, ...] = ()
    """Every form that was completed, in earlier sessions too."""
    unsettled: tuple[ev.SubmissionFailed, ...] = ()
    """They outlast a restart, since starting again is one way to retry."""
    waiting_forms: tuple[str, ...] = ()
    question: ev.Asked | None = None
    """What the latest message answers, or what the agent has asked since."""
    misunderstandings: int = 0
    """In a row, for one question."""
    message: ev.UserUttered | None = None
    replies: tuple[Reply, ...] = ()
    """What the agent said when it last spoke."""
    spoke: bool = False
    """Whether it has spoken since the latest message."""
    action: str | None = None
    followup: str | None = None
    moments: tuple[Moment, ...] = ()
    """A form's own questions and answers leave none, so a whole form is one action."""
    history: tuple[str, ...] = ()
    paused: bool = False
    ended: bool = False
    reminders: tuple[ev.ReminderScheduled, ...] = ()

    @property
    def form_name(self) -> str | None:
        return self.form.name if self.form else None

    @property
    def requested_slot(self) -> str | None:
        return self.slots.get(REQUESTED_SLOT) if self.form else None

    @property
    def open_question(self) -> ev.Asked | None:
        """The engine's question that a message may answer; a story may have asked since."""
        return None if self.form and self.form.rejected else self.question

    @property
    def moment(self) -> Moment:
        if self.action != LISTEN or self.message is None:
            return Moment(self.action, slots=self.slots, form=self.form_name)
        parse = self.message.parse
        entities = tuple((e.entity, e.role, e.group) for e in parse.entities if not e.negated)
        return Moment(LISTEN, parse.intent.name, entities, self.slots, self.form_name)


def apply(state: State, event: ev.Event) -> State:
    """The state after one event. `Timeline` deals with those that take earlier ones back."""
    match event:
        case ev.UserUttered():
            kept = tuple(r for r in state.reminders if not r.kill_on_user_msg)
            reminders = state.reminders if event.metadata.get("is_external") else kept
            return state.but(message=event, spoke=False, followup=None, reminders=reminders)
        case ev.BotUttered(reply):
            earlier = state.replies if state.spoke else ()
            return state.but(replies=(*earlier, reply), spoke=True)
        case ev.ActionExecuted():
            return _after_action(state, event)
        case ev.ActionRejected(name):
            if state.form is None or state.form.name != name:
                return state.but(followup=None)
            return state.but(form=state.form.but(rejected=True), followup=None)
        case ev.SlotSet():
            return _after_slot(state, event)
        case ev.SlotConfirmed(name):
            heard = {slot: score for slot, score in state.heard.items() if slot != name}
            return state.but(heard=heard, confirmed=(*_without(state.confirmed, name), name))
        case ev.SlotExpires(name, due):
            return state.but(expiries=_with(state.expiries, name, due))
        case ev.FlowMoved(name, place):
            return state.but(places=_with(state.places, name, place))
        case ev.SlotsReset():
            return state.but(slots={}, heard={}, unchecked=(), confirmed=())
        case ev.FormSet(name, completed):
            return _after_form(state, name, completed)
        case ev.FormInterrupted(is_interrupted):
            form = state.form.but(interrupted=is_interrupted) if state.form else None
            return state.but(form=form)
        case ev.FormsWaiting(names):
            return state.but(waiting_forms=names)
        case ev.Asked(kind, about):
            history = (*state.history, ":".join((kind, *about)))[-HISTORY_LENGTH:]
            return state.but(question=event, history=history)
        case ev.Misunderstood(times):
            return state.but(misunderstandings=times)
        case ev.SubmissionFailed() | ev.SubmissionSettled():
            others = tuple(other for other in state.unsettled if other.key != event.key)
            failed = (event,) if isinstance(event, ev.SubmissionFailed) else ()
            return state.but(unsettled=(*others, *failed)[-UNSETTLED_KEPT:])
        case ev.FollowupRequested(name):
            return state.but(followup=name)
        case ev.SessionStarted():
            return State(
                expiries=state.expiries,
                submitted=state.submitted,
                unsettled=state.unsettled,
                reminders=state.reminders,
            )
        case ev.Restarted():
            return State(unsettled=state.unsettled)
        case ev.SessionEnded():
            return state.but(ended=True)
        case ev.Paused() | ev.Resumed():
            return state.but(paused=isinstance(event, ev.Paused))
        case ev.ReminderScheduled(name=name):
            return state.but(reminders=(*(r for r in state.reminders if r.name != name), event))
        case ev.ReminderCancelled():
            kept = tuple(r for r in state.reminders if not _cancels(event, r))
            return state.but(reminders=kept)
        case ev.MessageReverted() | ev.ActionReverted() | ev.Noted():
            return state
        case _:
            assert_never(event)


def _after_action(state: State, event: ev.ActionExecuted) -> State:
    name, form = event.name, state.form
    history = (*state.history, name)[-HISTORY_LENGTH:]
    if event.policy == REPAIR and name != state.form_name:
        return state.but(history=history)
    is_form = form is not None and form.name == name
    carries_on = (
        form is not None
        and is_form
        and not form.rejected
        and state.action == LISTEN
        and bool(state.moments)
        and state.moments[-1].previous_action == name
    )
    if carries_on:
        moments = state.moments[:-1]
    elif state.message is None or name == state.action == LISTEN:
        moments = state.moments
    else:
        moments = (*state.moments, state.moment.but(policy=event.policy))[-HISTORY_LENGTH:]
    return state.but(
        action=name,
        followup=None,
        form=form.but(rejected=False, interrupted=False) if form and is_form else form,
        question=state.question if form or name == LISTEN else None,
        moments=moments,
        history=state.history if name == LISTEN or carries_on else history,
    )


def _after_slot(state: State, event: ev.SlotSet) -> State:
    name = event.name
    heard = {slot: score for slot, score in state.heard.items() if slot != name}
    if event.confidence is not None and event.value is not None:
        heard[name] = event.confidence
    unchecked = _without(state.unchecked, name)
    unchanged = name in state.slots and state.slots[name] == event.value
    others = {slot: value for slot, value in state.slots.items() if slot != name or unchanged}
    return state.but(
        slots={**others, name: event.value},
        heard=heard,
        unchecked=unchecked if event.checked or event.value is None else (*unchecked, name),
        confirmed=state.confirmed if unchanged else _without(state.confirmed, name),
    )


def _after_form(state: State, name: str | None, completed: bool) -> State:
    if name == state.form_name:
        return state
    finished = state.form_name if completed else None
    return state.but(
        form=ActiveForm(name, state.message) if name else None,
        confirmed=(),
        finished_form=finished,
        submitted=(*_without(state.submitted, finished), finished) if finished else state.submitted,
        waiting_forms=_without(state.waiting_forms, name),
        question=None,
    )


def _cancels(event: ev.ReminderCancelled, reminder: ev.ReminderScheduled) -> bool:
    return (
        event.name in (None, reminder.name)
        and event.intent in (None, reminder.intent)
        and event.entities in (None, reminder.entities)
    )


def _without(names: tuple[str, ...], name: str | None) -> tuple[str, ...]:
    return tuple(other for other in names if other != name)


def _with(values: Mapping[str, Any], name: str, value: Any) -> dict[str, Any]:
    return {key: each for key, each in {**values, name: value}.items() if each is not None}
