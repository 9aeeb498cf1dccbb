"""Slot mappings: which values a message gives to which slots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from dateutil.relativedelta import relativedelta

from duologue.agent.core.commands import Fill
from duologue.agent.core.domain import Domain, Slot, SlotMapping
from duologue.agent.core.events import UserUttered
from duologue.agent.core.messages import FALLBACK_INTENT, Entity

GUESSED = 0.4
"""The confidence of a value that could be another slot's, or is one of several."""
MAPPING, FREE_TEXT = "mapping", "free_text"
"""The sources of a value: any mapping but `from_text`, and that one."""


@dataclass(frozen=True)
class Focus:
    """What a message is taken to be about."""

    form: str | None = None
    slot: str | None = None
    """The slot that was asked for, or that a correction is about."""
    starting: bool = False
    """The message is the one that starts the form."""
    correcting: bool = False
    """The mappings' conditions and intent filters give way."""
    sure_of_intent: bool = True


def answers_in(message: UserUttered, domain: Domain, focus: Focus) -> list[Fill]:
    entities = [entity for entity in message.parse.entities if not entity.negated]
    own = _own_entities(message.text, entities, domain, focus)
    others = [entity for entity in entities if entity not in own]
    answers = []
    asked = domain.slots.get(focus.slot or "")
    # A button may name a slot outright, unless an entity has the same name.
    named = {e.entity: e.value for e in entities if e.entity not in domain.entities}
    elsewhere = of_other_forms(domain, focus)
    spare = [e for e in others if not _for_the_form(e, domain, focus)] if elsewhere else others
    for name, slot in domain.slots.items():
        if name in named and _may_be_named(name, named[name], domain):
            values = [entity.value for entity in entities if entity.entity == name]
            value = values if slot.type == "list" else values[-1]
            answers.append(Fill(name, value, reason="the payload names it", source="payload"))
            continue
        if name == focus.slot and own:
            answers.append(_from_entities(name, slot, own))
            continue
        # A part of a date and time may still go to a slot of another format.
        sharing = asked is not None and slot.format != asked.format
        offered = spare if name in elsewhere else entities if sharing else others
        answer = _by_mappings(name, message, offered, domain, focus)
        if answer is not None:
            answers.append(answer)
    return answers


def slots_taking(entity: Entity, domain: Domain, among: Sequence[str]) -> list[str]:
    """Those of the slots with a mapping for this entity and its role, whatever its conditions."""
    return [
        name
        for name in among
        if name in domain.slots
        and any(_fits(entity, m, domain.slots[name]) for m in domain.slots[name].mappings)
    ]


def value_for(slot: Slot, entity: Entity) -> Any:
    """The entity's value in the slot's format, such as just the date or the time."""
    value, details = entity.value, entity.details
    if slot.format == "money" and details:
        amount = value / 100 if details.get("unit") == "cent" else value
        return {"value": amount, "currency": details.get("currency")}
    if slot.format == "duration" and "normalized" in details:
        return details["normalized"]["value"]
    if slot.format == "date_range" and "has_date" in details:
        return _days_in(details)
    if slot.format not in ("date", "time", "datetime") or "has_date" not in details:
        return value
    if isinstance(value, dict):
        value = value.get("from") or value.get("to")
    if slot.format == "datetime":
        return value
    if not entity.details[f"has_{slot.format}"]:
        return None
    return value[:10] if slot.format == "date" else value[11:16]


def _days_in(details: Mapping[str, Any]) -> dict[str, str] | None:
    """The first day and the last. An interval or a longer period ends just before its end."""
    start, end = (details.get("from", details), details.get("to"))
    if not details["has_date"] or "value" not in start or ("from" in details) != bool(end):
        return None
    first = datetime.fromisoformat(start["value"])
    days = {
        "week": {"days": 7},
        "month": {"months": 1},
        "quarter": {"months": 3},
        "year": {"years": 1},
    }
    length: dict[str, Any] = days.get(start["grain"], {"seconds": 1})
    until = datetime.fromisoformat(end["value"]) if end else first + relativedelta(**length)
    return {"from": str(first.date()), "to": str((until - relativedelta(seconds=1)).date())}


def _may_be_named(name: str, value: Any, domain: Domain) -> bool:
    return (
        domain.can_be_said(name)
        and not slots_taking(Entity(name, value), domain, [name])
        and any(name in form.slots for form in domain.forms.values() if form.infer_values)
    )


def of_other_forms(domain: Domain, focus: Focus) -> set[str]:
    """The slots kept apart by forms that aren't in focus, as when one has been put aside."""
    if focus.form is None or focus.form not in domain.forms:
        return set()
    apart = {name for form in domain.forms.values() if form.keep_apart for name in form.slots}
    return apart.difference(domain.forms[focus.form].slots)


def _for_the_form(entity: Entity, domain: Domain, focus: Focus) -> bool:
    """Any number or time counts: nothing in it says that it is another form's."""
    slots = domain.forms[focus.form or ""].slots
    return bool(entity.details or slots_taking(entity, domain, slots))


def _own_entities(text: str, entities: list[Entity], domain: Domain, focus: Focus) -> list[Entity]:
    """Entities that belong to the slot in focus even though the tagger gave them another role."""
    slot = domain.slots.get(focus.slot or "")
    if slot is None or len(entities) != 1:
        return []
    entity = entities[0]
    bare = entity.start == 0 and entity.end == len(text.rstrip(" .!?"))
    takes = any(m.type == "from_entity" and m.entity == entity.entity for m in slot.mappings)
    wanted = (bare and entity.role is not None) or focus.correcting
    return entities if takes and wanted and value_for(slot, entity) is not None else []


def _by_mappings(
    name: str, message: UserUttered, entities: list[Entity], domain: Domain, focus: Focus
) -> Fill | None:
    slot = domain.slots[name]
    for mapping in slot.mappings:
        if not applies(mapping, name, message, domain, focus):
            continue
        match mapping.type:
            case "from_entity":
                found = [e for e in entities if _fits(e, mapping, slot)]
                if found and not _has_rival(name, found[-1], domain, focus):
                    return _from_entities(name, slot, found)
            case "from_intent" | "from_trigger_intent" if mapping.value is not None:
                parse = message.parse
                heard = parse.intent.confidence if parse.intent.name in mapping.intent else 1.0
                reason = f"it is mapped from {' or '.join(mapping.intent) or 'any intent'}"
                return Fill(name, mapping.value, confidence=heard, reason=reason, source=MAPPING)
            case "from_text" if message.text.strip():
                # "My name is Bo" marks out its value.
                cue = next((c for c in message.parse.cues if c.slot == name and c.value), None)
                value = cue.value if cue else message.text
                return Fill(name, value, reason="it takes the answer as typed", source=FREE_TEXT)
    return None


def _from_entities(name: str, slot: Slot, entities: list[Entity]) -> Fill:
    values, last = [value_for(slot, entity) for entity in entities], entities[-1]
    if slot.type == "list":
        confidence = min(entity.confidence for entity in entities)
    else:
        confidence = min(last.confidence, 1.0 if all(v == values[-1] for v in values) else GUESSED)
    return Fill(
        name,
        values if slot.type == "list" else values[-1],
        confidence=confidence,
        span=(last.start or 0, last.end) if last.end else None,
        reason=f"it is mapped from the entity {last.entity}",
        source=MAPPING,
    )


def _fits(entity: Entity, mapping: SlotMapping, slot: Slot) -> bool:
    return (
        mapping.type == "from_entity"
        and (mapping.entity, mapping.role, mapping.group)
        == (entity.entity, entity.role, entity.group)
        and value_for(slot, entity) is not None
    )


def _has_rival(name: str, entity: Entity, domain: Domain, focus: Focus) -> bool:
    """An entity that several of a form's slots could take goes only to the one in focus."""
    if name == focus.slot:
        return False
    forms = [domain.forms[focus.form]] if focus.form and focus.form in domain.forms else []
    forms = forms or [form for form in domain.forms.values() if form.infer_values]
    return any(
        rival != name and domain.slots[rival].format == domain.slots[name].format
        for form in forms
        if name in form.slots
        for rival in slots_taking(entity, domain, form.slots)
    )


def applies(
    mapping: SlotMapping, name: str, message: UserUttered, domain: Domain, focus: Focus
) -> bool:
    form = domain.forms.get(focus.form or "")
    if mapping.type == "from_trigger_intent":
        forms = {condition.active_loop for condition in mapping.conditions}
        fitting = not forms or focus.form in forms
        return focus.starting and fitting and _intent_allows(mapping, message, focus)
    if mapping.type == "from_text" and (name != focus.slot or focus.correcting):
        in_a_form = any(name in other.slots for other in domain.forms.values())
        if in_a_form or focus.correcting:
            return False
    if focus.correcting and mapping.type == "from_entity" and form and name in form.slots:
        return True
    if form and message.parse.intent.name in form.ignored_intents:
        return False
    return _intent_allows(mapping, message, focus) and (
        not mapping.conditions
        or any(
            (condition.active_flow or condition.active_loop)
            in (focus.form, None if condition.requested_slot else focus.form)
            and condition.requested_slot in (None, focus.slot)
            for condition in mapping.conditions
        )
    )


def _intent_allows(mapping: SlotMapping, message: UserUttered, focus: Focus) -> bool:
    parse = message.parse
    intent = parse.intent.name
    if mapping.type == "from_text" and FALLBACK_INTENT not in mapping.not_intent:
        # A name or a description is no reason to trust whichever intent came out on top.
        doubtful = intent == FALLBACK_INTENT or not focus.sure_of_intent
        if doubtful and focus.slot is not None and not message.text.rstrip().endswith("?"):
            return True
    # A pack needs no intents of its own for yes and no.
    said = {intent, *(c.name for c in parse.cues if c.name in ("affirm", "deny") and c.whole)}
    return intent not in mapping.not_intent and (
        not mapping.intent or not said.isdisjoint(mapping.intent)
    )
