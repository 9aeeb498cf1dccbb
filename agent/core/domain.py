"""The domain: Rasa 3.x's keys, and ours as optional additions."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, NonNegativeFloat

from duologue.agent.core.messages import CueName

REQUESTED_SLOT = "requested_slot"


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class IntentSpec(Model):
    use_entities: bool | tuple[str, ...] = True
    ignore_entities: tuple[str, ...] = ()

    label: str | None = None
    """Completes "Do you want to ...?" when the agent has to ask."""
    actions: tuple[str, ...] = ()
    """Run whenever the intent is heard: a rule, written shorter."""
    means: CueName | None = None
    """The built-in repair that this intent is the pack's own version of."""


class EntitySpec(Model):
    roles: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    influence_conversation: bool = True


class MappingCondition(Model):
    active_loop: str | None = None
    requested_slot: str | None = None


class SlotMapping(Model):
    type: Literal["from_entity", "from_text", "from_intent", "from_trigger_intent", "custom"]
    entity: str | None = None
    role: str | None = None
    group: str | None = None
    intent: tuple[str, ...] = ()
    not_intent: tuple[str, ...] = ()
    value: Any = None
    action: str | None = None
    conditions: tuple[MappingCondition, ...] = ()


class Slot(Model):
    type: str = "text"
    """text, bool, categorical, float, list, any, or a class path."""
    initial_value: Any = None
    influence_conversation: bool = True
    values: tuple[str, ...] = ()
    min_value: float = 0.0
    max_value: float = 1.0
    mappings: tuple[SlotMapping, ...] = ()

    label: str | None = None
    """What the agent calls the slot. By default, its name with spaces."""
    aliases: tuple[str, ...] = ()
    """Other words by which a user may name the slot in a correction."""
    format: Literal["integer", "number", "date", "time", "datetime", "email"] | None = None
    min: float | None = None
    max: float | None = None
    confirm: Literal["never", "unsure", "always"] | None = None
    """By default `unsure` in a form that uses any of our keys, and else `never`."""
    examples: tuple[str, ...] = ()
    """Answers to suggest when the question has to be asked again."""
    why: str | None = None
    """The answer to "why do you ask?"."""
    if_skipped: Any = None
    """The value taken when the user skips the question. Without one, it can't be skipped."""
    sensitive: bool = False
    """Its value is masked wherever a conversation is shown."""
    remember: bool = False
    """Keeps its value when a form with `triggers` starts afresh."""


class SlotCondition(Model):
    type: Literal["slot"] = "slot"
    name: str
    value: Any = None


class Response(Model):
    """One variation of a response."""

    text: str | None = None
    buttons: tuple[Mapping[str, Any], ...] = ()
    button_type: str | None = None
    image: str | None = None
    custom: Any = None
    attachment: Any = None
    elements: tuple[Any, ...] = ()
    quick_replies: tuple[Any, ...] = ()
    channel: str | None = None
    condition: tuple[SlotCondition, ...] = ()
    id: str | None = None
    metadata: Any = None


class Form(Model):
    required_slots: tuple[str, ...] = ()
    ignored_intents: tuple[str, ...] = ()

    label: str | None = None
    """Completes "Shall we go back to ...?"."""
    triggers: tuple[str, ...] = ()
    """Intents that start the form afresh."""
    submit: tuple[str, ...] = ()
    """Actions that run once it is complete."""
    optional_slots: tuple[str, ...] = ()
    """Taken and validated when offered, never asked for."""
    ask_when: Mapping[str, Mapping[str, Any]] = {}
    """A slot is required only while other slots have these values (or one of a list)."""
    includes: tuple[str, ...] = ()
    """Forms whose slots come before this one's own. The reader has merged them in."""
    confirm: bool = False
    """Reads the answers back before submitting."""
    resubmit: bool = False
    """Safe to run again, like a search: a new value straight afterwards reruns it."""

    @property
    def slots(self) -> tuple[str, ...]:
        return (*self.required_slots, *self.optional_slots)

    @property
    def guided(self) -> bool:
        """Whether it uses any of our keys, and so lets the policy stack choose its moves."""
        return bool(self.model_fields_set - {"required_slots", "ignored_intents"})


class SessionConfig(Model):
    session_expiration_time: NonNegativeFloat = 60
    """Idle minutes after which a new session starts; 0 is never."""
    carry_over_slots_to_new_session: bool = True


class Setting(Model):
    """Something that whoever runs the pack may change with `--set`."""

    type: Literal["text", "path", "number", "bool"] = "text"
    default: Any = None
    description: str = ""


class Stub(Model):
    """What a custom action is taken to do where its Python isn't run."""

    slots: Mapping[str, Any] = {}
    responses: tuple[str, ...] = ()


class Domain(Model):
    intents: Mapping[str, IntentSpec] = {}
    entities: Mapping[str, EntitySpec] = {}
    slots: Mapping[str, Slot] = {}
    responses: Mapping[str, tuple[Response, ...]] = {}
    forms: Mapping[str, Form] = {}
    actions: tuple[str, ...] = ()
    session_config: SessionConfig = SessionConfig()

    opening: str | None = None
    """The action with which the agent speaks first."""
    timezone: str | None = None
    settings: Mapping[str, Setting] = {}
    stubs: Mapping[str, Stub] = {}
    repair: Mapping[str, Literal[False] | str] = {}
    """By name, repairs that are turned off or handed to an action of the pack's."""

    def label_of(self, slot: str) -> str:
        spec = self.slots.get(slot)
        return spec.label if spec and spec.label else slot.replace("_", " ")

    def with_initial_values(self, slots: Mapping[str, Any]) -> dict[str, Any]:
        return {**{name: slot.initial_value for name, slot in self.slots.items()}, **slots}
