"""Which entities a domain's slots take."""

from collections.abc import Iterable

from duologue.agent.core.domain import Domain, Slot
from duologue.agent.core.names import ENTITY_OF_FORMAT


def taken_by(slot: Slot) -> set[str]:
    mapped = {mapping.entity for mapping in slot.mappings if mapping.entity}
    return mapped | {ENTITY_OF_FORMAT[slot.format]} if slot.format in ENTITY_OF_FORMAT else mapped


def asked_for(domain: Domain, requested_slots: Iterable[str]) -> set[str]:
    """The entities that would answer the open question."""
    return {
        entity
        for name in requested_slots
        if name in domain.slots
        for entity in taken_by(domain.slots[name])
    }
