"""What the classifier needs from an entity linker, whichever it is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Protocol, runtime_checkable

from duologue.agent.core.data import Example
from duologue.agent.core.messages import Entity
from duologue.components.entities.merging import SPACY

LINKER = "linker"
DOUBTFUL = 0.5
"""The confidence of a link whose words may be meant plainly. The classifier settles it."""
SETTLED = 0.9
COMMON = 0.8
"""The confidence of a link to a common noun, such as "pizza", which is still read as itself."""


@runtime_checkable
class ExampleSource(Protocol):
    """An earlier component that has more for the classifier to learn from."""

    def more_examples(self) -> Sequence[Example]: ...


def types_of(entity: Entity) -> Mapping[str, float]:
    """A link's distribution over types; none for other entities."""
    if entity.extractor == SPACY:
        return {entity.entity: 1.0}
    types: Mapping[str, float] = entity.details["types"] if entity.extractor == LINKER else {}
    return types


def is_common(entity: Entity) -> bool:
    return entity.extractor == LINKER and entity.confidence == COMMON


def is_doubtful(entity: Entity) -> bool:
    return entity.extractor == LINKER and entity.confidence == DOUBTFUL


def reliability(entity: Entity) -> float:
    """The shorter an everyday phrase, the likelier that it matched by chance."""
    letters = (entity.end or 0) - (entity.start or 0)
    return min(max(letters - 3, 0) / 16, 1.0) if is_common(entity) else entity.confidence


def as_marked(marked: Sequence[Entity], found: Sequence[Entity]) -> list[Entity]:
    """An example's entities. The author's marks settle which links hold, and their types."""
    marks = {(entity.start, entity.end): entity for entity in marked}
    links, others = [], []
    for entity in found:
        if entity.extractor != LINKER:
            others.append(entity)
        elif mark := marks.pop((entity.start, entity.end), None):
            confidence = SETTLED if is_doubtful(entity) else entity.confidence
            details = {"types": {mark.entity: 1.0}}
            links.append(
                replace(entity, entity=mark.entity, confidence=confidence, details=details)
            )
        elif not is_doubtful(entity) and not is_common(entity):
            others.append(entity)
    unlinked = [entity for entity in marked if (entity.start, entity.end) in marks]
    return [*links, *unlinked, *others]
