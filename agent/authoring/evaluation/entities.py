"""Scores entities by exact span and type."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from duologue.agent.authoring.evaluation import measures
from duologue.agent.authoring.evaluation.results import Outcome, Scores
from duologue.agent.authoring.evaluation.utterances import Row, train_on
from duologue.agent.core.data import Example
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.messages import Entity, Parse
from duologue.agent.core.pack import Pack
from duologue.agent.training.parts import Progress

_UNNEEDED = ("intent_classifier", "reader", "repair_cues", "negation", "llm")


def train(
    rows: Sequence[Row], pack: Pack, folder: Path, progress: Progress
) -> Callable[[Sequence[Row]], Scores]:
    examples = [
        Example(row.text, row.intent, _spanned(row.entities or ()), row.requested_slots)
        for row in rows
    ]
    types = {entity.entity for example in examples for entity in example.entities}
    if not types:
        raise DuologueError('No row of the training file has "entities" with a start and an end.')
    understand = train_on(examples, _UNNEEDED, pack, folder, progress)
    return lambda test: score(test, [understand(row) for row in test], types)


def score(rows: Sequence[Row], parses: Sequence[Parse], types: set[str]) -> Scores:
    predictions, outcomes = [], list[Outcome]()
    for row, parse in zip(rows, parses, strict=True):
        # The built-in extractors also find types that this corpus doesn't label.
        found = [entity for entity in parse.entities if entity.entity in types]
        predictions.append({"predicted": [_as_json(entity) for entity in found]})
        outcomes += _match(row.text, _spanned(row.entities or ()), found)
    return Scores({"rows": len(rows), **measures.set_figures(outcomes)}, predictions, outcomes)


def _spanned(entities: Iterable[Entity]) -> tuple[Entity, ...]:
    return tuple(entity for entity in entities if entity.start is not None)


def _match(text: str, expected: Sequence[Entity], found: Sequence[Entity]) -> Iterator[Outcome]:
    """Pairs entities on the same span, those of the same type first."""
    missed = sorted({(entity.start, entity.end, entity.entity) for entity in expected})
    for entity in sorted(found, key=lambda e: (e.start, e.end, e.entity) not in missed):
        own = entity.start, entity.end, entity.entity
        twin = own if own in missed else next((m for m in missed if m[:2] == own[:2]), None)
        if twin:
            missed.remove(twin)
        label = twin[2] if twin else None
        yield Outcome(_marked(text, *own[:2]), label, entity.entity, entity.confidence)
    for start, end, name in missed:
        yield Outcome(_marked(text, start, end), name, None)


def _marked(text: str, start: int | None, end: int | None) -> str:
    return text if start is None else f"{text[:start]}[{text[start:end]}]{text[end:]}"


def _as_json(entity: Entity) -> dict[str, Any]:
    keys = ("entity", "value", "start", "end", "confidence", "role", "group")
    return {key: value for key in keys if (value := getattr(entity, key)) is not None}
