"""The domain: Rasa 3.x's keys, and ours as optional additions."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, NonNegativeInt, PositiveFloat
from pydantic.json_schema import SkipJsonSchema

from duologue.agent.core.flows import Flow
from duologue.agent.core.messages import CueName

REQUESTED_SLOT = "requested_slot"
DATE_NOTATION = "(?:DD[-/.]MM[-/.]YYYY|MM[-/.]DD[-/.]YYYY|YYYY[-/.]MM[-/.]DD)"
Format: TypeAlias = Literal[
    "integer", "number", "date", "time", "datetime", "date_range", "duration", "money", "email",
    "phone", "url", "digits", "name", "address", "postcode",
]  # fmt: skip


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Translation(Model):
    label: str | None = None


class SlotTranslation(Translation):
    aliases: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    why: str | None = None
    titles: Mapping[str, str] = {}


class IntentSpec(Model):
    use_entities: bool | tuple[str, ...] = True
    ignore_entities: tuple[str, ...] = ()

    label: str | None = None
    """Completes "Do you want to ...?" when the agent has to ask."""
    actions: tuple[str, ...] = ()
    """Run whenever the intent is heard: a rule, written shorter."""
    means: CueName | None = None
    """The built-in repair that this intent is the pack's own version of."""
    ends_task: bool = False
    """The task in hand is given up for it, and not offered again."""
    public: bool = False
    """Anyone may send it as a payload, as a page does to start a chat."""
    translation: Mapping[str, Translation] = {}
    """By language."""


class EntitySpec(Model):
    roles: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    influence_conversation: bool = True


class MappingCondition(Model):
    active_loop: str | None = None
    requested_slot: str | None = None
    active_flow: str | None = None


class SlotMapping(Model):
    type: Literal[
        "from_entity", "from_text", "from_intent", "from_trigger_intent", "custom", "from_llm"
    ]
    entity: str | None = None
    role: str | None = None
    group: str | None = None
    intent: tuple[str, ...] = ()
    not_intent: tuple[str, ...] = ()
    value: Any = None
    action: str | None = None
    conditions: tuple[MappingCondition, ...] = ()


class SlotRejection(Model):
    condition: str = Field(alias="if")
    utter: str


class Validation(Model):
    rejections: tuple[SlotRejection, ...] = ()
    refill_utter: str | None = None


class Option(Model):
    """What helps to recognise one of a slot's values in a person's own words."""

    aliases: tuple[str, ...] = ()
    means: str | None = None
    """What someone who picks it would agree with: "My skin gets greasy."."""
    examples: tuple[str, ...] = ()
    """Answers that mean it, in other words."""


class Slot(Model):
    type: str = "text"
    """text, bool, categorical, float, list, any, or a class path."""
    initial_value: Any = None
    influence_conversation: bool = True
    values: tuple[str, ...] = ()
    min_value: float = 0.0
    max_value: float = 1.0
    mappings: tuple[SlotMapping, ...] = ()

    validation: Validation = Validation()
    shared_for_coexistence: bool = False

    description: str | None = None
    """What its value is, for the reader. By default, its label."""
    choices: str | None = None
    """A list slot, set by an action, that holds what may be chosen."""
    depends_on: tuple[str, ...] = ()
    """The slots that an action works it out from. It is emptied when one of them changes."""
    expires_after: PositiveFloat | None = None
    """Minutes after which it is emptied."""
    label: str | None = None
    """What the agent calls the slot. By default, its name with spaces."""
    aliases: tuple[str, ...] = ()
    """Other words by which a user may name the slot in a correction."""
    format: Format | None = None
    notation: str | None = Field(default=None, pattern=f"^(digits|{DATE_NOTATION})$")
    """Holds a number or a date as text, written so: `digits`, or such as `DD/MM/YYYY`."""
    tested_for: SkipJsonSchema[tuple[str, ...]] = ()
    """The texts that flows' conditions compare it with."""
    pattern: str | None = None
    """A regular expression that the value must match. It is looked for within the answer."""
    tense: Literal["past", "future"] | None = None
    """Which way a date lies from today."""
    min: float | None = None
    max: float | None = None
    confirm: Literal["never", "unsure", "always"] | None = None
    """By default, the form's `confirm_values`."""
    examples: tuple[str, ...] = ()
    """Answers to suggest when the question has to be asked again."""
    other_examples: tuple[str, ...] = ()
    """Answers that fit none of its options."""
    why: str | None = None
    """The answer to "why do you ask?"."""
    if_skipped: Any = None
    """The value taken when the user skips the question. Without one, it can't be skipped."""
    if_unknown: Any = None
    """The value taken for "I don't know". By default, `if_skipped`."""
    if_other: Any = None
    """The value taken when no option fits. Without one, an answer must fit."""
    options: Mapping[str, Option] = {}
    """The `values`, with more said about each."""
    titles: Mapping[str, str] = {}
    """What some of the `values` are called, where they are shown and heard."""
    read: bool | None = None
    """Whether the reader finds its values. By default, if it has no `mappings` of its own."""
    sensitive: bool = False
    """Its value is masked wherever a conversation is shown."""
    remember: bool = False
    """Keeps its value when a form with `triggers` starts afresh."""
    translation: Mapping[str, SlotTranslation] = {}
    """By language."""

    @property
    def non_answers(self) -> tuple[Any, ...]:
        return (self.if_skipped, self.if_unknown, self.if_other)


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
    condition: str | tuple[SlotCondition, ...] = ()
    id: str | None = None
    metadata: Any = None
    translation: Mapping[str, str] = {}
    """The text, by language. A button has its own: `translation: {es: {title: Sí}}`."""


class Form(Model):
    required_slots: tuple[str, ...] = ()
    ignored_intents: tuple[str, ...] = ()

    label: str | None = None
    """Completes "Shall we go back to ...?"."""
    translation: Mapping[str, Translation] = {}
    """By language."""
    triggers: tuple[str, ...] = ()
    """Intents that start the form afresh."""
    submit: tuple[str, ...] = ()
    """Actions that run once it is complete."""
    optional_slots: tuple[str, ...] = ()
    """Taken and validated when offered, never asked for."""
    ask_when: Mapping[str, str | Mapping[str, Any]] = {}
    """A slot is required only while other slots have these values, or a condition holds."""
    includes: tuple[str, ...] = ()
    """Forms whose slots come before this one's own. The reader has merged them in."""
    confirm: bool = False
    """Reads the answers back before submitting."""
    resubmit: bool = False
    """Safe to run again, like a search: a new value straight afterwards reruns it."""
    interview: bool = False
    """Gives the keys below an interview's defaults, and marks the form for export."""
    consent: str | None = None
    """A yes/no slot that is asked first. A no ends the form."""
    questionnaire: str | None = None
    """A spreadsheet of its questions. The reader has made them slots and sections."""
    past_answers: str | None = None
    """A spreadsheet of earlier respondents, for the option matcher to learn from."""
    glossary: Mapping[str, tuple[str, ...]] = {}
    """By term, the related words that the option matcher reads along with it."""
    context_turns: NonNegativeInt = 0
    """How many earlier questions and answers the option matcher reads along with an answer."""

    defaults: Literal["duologue", "rasa"] = "duologue"
    """Whose defaults the keys below take. Rasa's, unless the form has `triggers` or `submit`."""
    moves: Literal["learned", "fixed"] = "learned"
    """Whether the policy stack picks what to confirm, or the slots' `confirm` alone does."""
    confirm_values: Literal["never", "unsure", "always"] = "unsure"
    """The `confirm` of each slot that has none."""
    check_values: bool = True
    """A slot with `values` takes no other, and a `float` only a number."""
    infer_values: bool = True
    """Finds values, and the slots that they are for, beyond what the mappings say."""
    keep_apart: bool = True
    """Another form's answers never fill its slots."""
    hear_asides: bool = True
    """A request for something else is answered as that, even if it holds a value."""
    announce_changes: bool = True
    """Says so whenever an earlier answer is replaced, and not only on a correction."""
    may_end_early: bool = False
    """The pack's own code may end it with slots empty, and its submit actions still run."""
    progress: bool = False
    """Numbers the questions, and introduces each section."""
    option_buttons: bool = False
    """Offers a question's options as buttons."""
    own_words: bool = False
    """Options are matched by meaning, and what was made of an answer is said."""
    list_summary: bool = False
    """The summary has a line for each answer."""
    resumable: bool = False
    """Leaving keeps the answers and the place, across sessions too."""
    once: bool = False
    """As the pack's `opening`, it isn't put again to someone who has finished it."""

    @property
    def slots(self) -> tuple[str, ...]:
        return (*self.required_slots, *self.optional_slots)

    @property
    def questions(self) -> tuple[str, ...]:
        """Those that an interview numbers and exports."""
        return tuple(slot for slot in self.required_slots if slot != self.consent)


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
    simulated_users: tuple[Mapping[str, str], ...] = ()
    """For each, by slot, answers that pass the pack's checks together."""
    repair: Mapping[str, Literal[False] | str] = {}
    """By name, repairs that are turned off or handed to an action of the pack's."""
    language: SkipJsonSchema[str] = "en"
    """As in `config.yml`."""
    flows: SkipJsonSchema[Mapping[str, Flow]] = {}
    """By the name of its form."""
    stand_ins: SkipJsonSchema[Mapping[str, str]] = {}
    """By action, the pattern that runs in its place."""

    def label_of(self, slot: str) -> str:
        spec = self.slots.get(slot)
        return spec.label if spec and spec.label else slot.replace("_", " ")

    def in_own_words(self, slot: str | None) -> bool:
        return any(form.own_words and slot in form.slots for form in self.forms.values())

    def can_be_said(self, name: str) -> bool:
        """False for a slot that only actions set."""
        mappings = self.slots[name].mappings if name in self.slots else ()
        return any(mapping.type != "custom" for mapping in mappings) or self.has_options(name)

    def has_options(self, name: str | None) -> bool:
        """Whether a form leaves matching this slot's options to the engine. Rasa's never does."""
        slot = self.slots.get(name or "")
        if slot is None or not (slot.values or slot.type == "bool"):
            return False
        own_code = any(mapping.type in ("from_text", "custom") for mapping in slot.mappings)
        forms = [form for form in self.forms.values() if name in form.required_slots]
        asked = any(form.infer_values or slot.options for form in forms)
        return asked and not own_code and (bool(slot.mappings) or self.in_own_words(name))

    def matches_by_meaning(self, name: str) -> bool:
        """That takes a large model, which bare `values` are no reason to fetch."""
        forms = [form for form in self.forms.values() if name in form.slots]
        wanted = any(form.own_words or form.glossary or form.past_answers for form in forms)
        return self.has_options(name) and (wanted or bool(self.slots[name].options))

    def with_initial_values(self, slots: Mapping[str, Any]) -> dict[str, Any]:
        return {**{name: slot.initial_value for name, slot in self.slots.items()}, **slots}
