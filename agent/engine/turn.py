"""One turn's working state. Nothing in it is kept until the store commits it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from random import Random
from typing import Any, Protocol

from duologue.agent.core import events as ev
from duologue.agent.core.decisions import Decision, Proposal, Situation
from duologue.agent.core.domain import REQUESTED_SLOT, Domain
from duologue.agent.core.logged_routes import LoggedRoutes
from duologue.agent.core.messages import Context, Encoding, Parse, Reply, Vector
from duologue.agent.core.pack import Pack
from duologue.agent.core.routes import Routes
from duologue.agent.core.skills import Skill
from duologue.agent.core.state import State
from duologue.agent.core.timeline import Conversation
from duologue.agent.engine.language import Words, words_of
from duologue.agent.engine.responses import Responses

Understand = Callable[[str, datetime, tuple[str, ...], Context], tuple[Parse, Encoding]]


class ActionFailed(Exception):
    """A custom action is missing, crashed or ran out of time."""


class ActionRefused(Exception):
    """A custom action declined to run, so that another may be chosen."""


class CustomActions(Protocol):
    def run(self, request: Mapping[str, Any]) -> Mapping[str, Any]:
        """Answers a rasa-sdk request, or raises `ActionFailed` or `ActionRefused`."""

    def close(self) -> None: ...


class Proposer(Protocol):
    def propose(self, situation: Situation) -> Sequence[Proposal]: ...


@dataclass(frozen=True)
class Setup:
    """What stays the same from turn to turn."""

    pack: Pack
    understand: Understand
    encode: Callable[[str], Encoding]
    policies: Sequence[Proposer]
    custom_actions: CustomActions
    skills: Sequence[Skill] = ()

    def but(self, **changes: Any) -> "Setup":
        """The same pack with other parts, keeping what has been worked out from the pack."""
        other = replace(self, **changes)
        vars(other).update(responses=self.responses, routes=self.routes, examples=self.examples)
        return other

    @cached_property
    def responses(self) -> Responses:
        return Responses(self.pack)

    @cached_property
    def words(self) -> Words:
        return words_of(self.pack.config.language)

    @cached_property
    def routes(self) -> Routes:
        return Routes(self.pack)

    @cached_property
    def logged_routes(self) -> LoggedRoutes:
        return LoggedRoutes(self.pack.logs)

    @cached_property
    def sample_requests(self) -> dict[str, str]:
        """For each intent, the first of its examples that names nothing in particular."""
        examples = sorted(self.pack.nlu.examples, key=lambda e: bool(e.entities) or "[" in e.text)
        return {example.intent or "": example.text for example in reversed(examples)}

    @cached_property
    def examples(self) -> frozenset[str]:
        return frozenset(example.text.casefold() for example in self.pack.nlu.examples)

    def label_of(self, intent: str) -> str:
        spec = self.pack.domain.intents.get(intent)
        label = spec.label if spec else None
        return label or self.sample_requests.get(intent) or intent.replace("_", " ")


@dataclass
class Turn:
    setup: Setup
    conversation: Conversation
    now: datetime
    random: Random
    channel: str | None = None
    idempotency_key: str = ""
    """The same whenever this turn is run, so that an action can tell a second run from a first."""
    calls: int = 0
    """How many times custom actions have been called."""

    events: list[ev.Event] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    parse: Parse = field(default_factory=Parse)
    embedding: Vector | None = None
    before: State = field(default_factory=State)
    """The state before the message."""
    given: list[str] = field(default_factory=list)
    """The slots that the message filled or emptied."""
    is_answer: bool = True
    """False when the message is about something else than the open question."""
    misunderstood: bool = False
    asked: bool = False
    """The agent has put its next question."""
    completed: str | None = None
    """The form that was completed in this turn."""
    more_to_come: bool = False
    """Another request of the same message follows, so questions wait."""
    _slots: tuple[Mapping[str, Any], Mapping[str, Any]] | None = None

    @property
    def domain(self) -> Domain:
        return self.setup.pack.domain

    @property
    def state(self) -> State:
        return self.conversation.timeline.state

    @property
    def slots(self) -> Mapping[str, Any]:
        given = self.state.slots
        if self._slots is None or self._slots[0] is not given:
            self._slots = given, self.domain.with_initial_values(given)
        return self._slots[1]

    @property
    def requested_slot(self) -> str | None:
        return self.state.slots.get(REQUESTED_SLOT) if self.state.form else None

    @property
    def replies(self) -> list[Reply]:
        return [event.reply for event in self.events if isinstance(event, ev.BotUttered)]

    @property
    def tries(self) -> int:
        """Messages in a row that got nowhere, this one included."""
        return self.before.misunderstandings + self.misunderstood

    @property
    def question(self) -> ev.Asked | None:
        """The engine's question that the message may answer; a story may have asked since."""
        form = self.before.form
        return None if form and form.rejected else self.before.question

    @property
    def sure_above(self) -> float:
        return self.setup.pack.config.engine.sure_above

    def sentence(self) -> Vector:
        """The latest message's embedding. A payload is encoded only if something asks."""
        if self.embedding is None:
            message = self.state.message
            self.embedding = self.setup.encode(message.text if message else "").sentence
        return self.embedding

    def ran(self, action: str) -> bool:
        return any(decision.name == action for decision in self.decisions)

    def repairs(self, name: str) -> bool:
        return self.domain.repair.get(name) is not False

    def add(self, *events: ev.Event) -> None:
        stamped = [replace(event, timestamp=self.now.timestamp()) for event in events]
        self.conversation = self.with_events(*stamped)
        self.events.extend(stamped)

    def with_events(self, *events: ev.Event) -> Conversation:
        return self.conversation.after(events, self.setup.pack.config.engine.action_events)

    def record(self, decision: Decision) -> None:
        self.decisions.append(decision)
        self.add(ev.ActionExecuted(decision.name, decision.policy, decision.confidence))

    def render(self, response: str, values: Mapping[str, Any] | None = None) -> Reply | None:
        values = {**self.slots, **(values or {})}
        return self.setup.responses.render(response, values, self.channel, self.random)

    def phrase(self, response: str, otherwise: str, **values: Any) -> str:
        reply = self.render(response, values)
        return reply.text if reply and reply.text else otherwise

    def say(
        self, *responses: str, buttons: Sequence[Mapping[str, Any]] = (), **values: Any
    ) -> bool:
        """Utters the first of these responses that there is wording for, if any."""
        for response in responses:
            if reply := self.render(response, values):
                reply = replace(reply, buttons=(*reply.buttons, *buttons))
                self.add(ev.BotUttered(reply, response))
                return True
        return False
