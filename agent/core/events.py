"""Frozen facts about a conversation. Those that Rasa also has keep its `event` names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from duologue.agent.core.flows import Place
from duologue.agent.core.frozen import Frozen
from duologue.agent.core.messages import Parse, Reply


@dataclass(frozen=True, kw_only=True)
class Fact(Frozen):
    timestamp: float = 0.0


@dataclass(frozen=True)
class UserUttered(Fact):
    text: str
    parse: Parse = field(default_factory=Parse)
    channel: str | None = None
    message_id: str | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)
    typed: str | None = None
    """What the person sent, if `text` is a button that it picked or one of its requests.

    It is empty on a message's second and later requests.
    """
    event: Literal["user"] = "user"


@dataclass(frozen=True)
class BotUttered(Fact):
    reply: Reply
    response: str | None = None
    event: Literal["bot"] = "bot"


@dataclass(frozen=True)
class ActionExecuted(Fact):
    name: str
    policy: str | None = None
    confidence: float | None = None
    event: Literal["action"] = "action"


@dataclass(frozen=True)
class ActionRejected(Fact):
    name: str
    event: Literal["action_execution_rejected"] = "action_execution_rejected"


@dataclass(frozen=True)
class SlotSet(Fact):
    name: str
    value: Any = None
    confidence: float | None = None
    """How well it was heard; None when an action or a button set it."""
    checked: bool = True
    """False for what a user said until a form has validated it."""
    event: Literal["slot"] = "slot"


@dataclass(frozen=True)
class SlotConfirmed(Fact):
    name: str
    event: Literal["slot_confirmed"] = "slot_confirmed"


@dataclass(frozen=True)
class SlotExpires(Fact):
    name: str
    due: float | None
    event: Literal["slot_expires"] = "slot_expires"


@dataclass(frozen=True)
class FlowMoved(Fact):
    """With no place, the flow is over."""

    name: str
    place: Place | None
    event: Literal["flow_moved"] = "flow_moved"


@dataclass(frozen=True)
class SlotsReset(Fact):
    event: Literal["reset_slots"] = "reset_slots"


@dataclass(frozen=True)
class FormSet(Fact):
    """A form starts, or with no name the active one ends."""

    name: str | None
    completed: bool = False
    event: Literal["active_loop"] = "active_loop"


@dataclass(frozen=True)
class FormInterrupted(Fact):
    is_interrupted: bool
    event: Literal["loop_interrupted"] = "loop_interrupted"


@dataclass(frozen=True)
class FormsWaiting(Fact):
    """The forms put aside to be offered again, the next one last."""

    names: tuple[str, ...]
    event: Literal["forms_waiting"] = "forms_waiting"


QuestionKind: TypeAlias = Literal[
    "ask", "confirm", "summary", "change", "resume", "clarify", "rephrase", "retry", "handoff"
]


@dataclass(frozen=True)
class Asked(Fact):
    """The engine asked something, about a slot, a form or some intents."""

    kind: QuestionKind
    about: tuple[str, ...] = ()
    guess: tuple[str, ...] | None = None
    """After an unclear answer, the options that a yes would mean; empty for an open choice."""
    event: Literal["asked"] = "asked"


@dataclass(frozen=True)
class Misunderstood(Fact):
    """How many messages in a row have got the conversation no further."""

    times: int
    event: Literal["misunderstood"] = "misunderstood"


@dataclass(frozen=True)
class SubmissionFailed(Fact):
    """An action failed on a form's answers, and may yet have had its effect."""

    form: str
    answers: str
    """A digest of them, to tell a retry from a new submission."""
    key: str
    done: tuple[str, ...] = ()
    """The actions before it, which a retry doesn't run again."""
    event: Literal["submission_failed"] = "submission_failed"


@dataclass(frozen=True)
class SubmissionSettled(Fact):
    """The retry of a failed submission went through."""

    key: str
    event: Literal["submission_settled"] = "submission_settled"


@dataclass(frozen=True)
class FollowupRequested(Fact):
    name: str
    event: Literal["followup"] = "followup"


@dataclass(frozen=True)
class SessionStarted(Fact):
    event: Literal["session_started"] = "session_started"


@dataclass(frozen=True)
class SessionEnded(Fact):
    event: Literal["session_ended"] = "session_ended"


@dataclass(frozen=True)
class Restarted(Fact):
    event: Literal["restart"] = "restart"


@dataclass(frozen=True)
class MessageReverted(Fact):
    """Takes back the latest user message and all that followed it."""

    event: Literal["rewind"] = "rewind"


@dataclass(frozen=True)
class ActionReverted(Fact):
    """Takes back the latest action and all that followed it."""

    event: Literal["undo"] = "undo"


@dataclass(frozen=True)
class Paused(Fact):
    event: Literal["pause"] = "pause"


@dataclass(frozen=True)
class Resumed(Fact):
    event: Literal["resume"] = "resume"


@dataclass(frozen=True)
class ReminderScheduled(Fact):
    intent: str
    due: float
    name: str
    entities: Mapping[str, Any] = field(default_factory=dict)
    kill_on_user_msg: bool = True
    event: Literal["reminder"] = "reminder"


@dataclass(frozen=True)
class ReminderCancelled(Fact):
    """Cancels the reminders that agree with every field given."""

    name: str | None = None
    intent: str | None = None
    entities: Mapping[str, Any] | None = None
    event: Literal["cancel_reminder"] = "cancel_reminder"


@dataclass(frozen=True)
class Noted(Fact):
    """An action's event that changes no state, kept as it came: `agent`, `export`, its own."""

    data: Mapping[str, Any]
    event: Literal["noted"] = "noted"


Event: TypeAlias = (
    UserUttered
    | BotUttered
    | ActionExecuted
    | ActionRejected
    | SlotSet
    | SlotConfirmed
    | SlotExpires
    | FlowMoved
    | SlotsReset
    | FormSet
    | FormInterrupted
    | FormsWaiting
    | Asked
    | Misunderstood
    | SubmissionFailed
    | SubmissionSettled
    | FollowupRequested
    | SessionStarted
    | SessionEnded
    | Restarted
    | MessageReverted
    | ActionReverted
    | Paused
    | Resumed
    | ReminderScheduled
    | ReminderCancelled
    | Noted
)
