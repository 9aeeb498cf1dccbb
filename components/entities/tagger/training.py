"""Trains the tagger: one CRF for spans, and one each for roles and groups."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

import pycrfsuite

from duologue.agent.core.data import Example
from duologue.agent.core.messages import Encoding, Entity, Parse, Utterance
from duologue.agent.core.plugins import Component, Workbench
from duologue.components.entities.lookups import tables
from duologue.components.entities.merging import BUILTIN, span
from duologue.components.entities.regexes import Patterns
from duologue.components.entities.tagger.features import (
    Features,
    Lexicon,
    covered,
    role_features,
    span_features,
)
from duologue.components.entities.tagger.variants import variants
from duologue.components.entities.words import Token, tokenize

_ANY_TIME = datetime(2024, 1, 10, 8, tzinfo=UTC)


class _EncodedOnDemand:
    """Spares the encoder the invented examples, unless an earlier component reads them."""

    def __init__(self, text: str, encode: Callable[[str], Encoding]) -> None:
        self._text, self._encode = text, encode

    def __getattr__(self, name: str) -> Any:
        return getattr(self._encode(self._text), name)


@dataclass(frozen=True)
class _Sample:
    example: Example
    tokens: list[Token]
    entities: list[Entity]
    found: tuple[Entity, ...]


def train(bench: Workbench, earlier: Sequence[Component], iterations: int) -> None:
    nlu, folder = bench.pack.nlu, bench.folder
    names = tables(bench.pack)
    examples = nlu.examples if any(example.entities for example in nlu.examples) else ()
    samples = [_sample(e, bench, earlier) for e in (*examples, *variants(examples, names))]
    Lexicon.write(folder, nlu.lookups if examples else {})
    lexicon, patterns = Lexicon(folder), Patterns(nlu.regexes)

    def features(sample: _Sample) -> Features:
        text = sample.example.text
        findings = [*patterns.find(text), *((e.entity, *span(e)) for e in sample.found)]
        return span_features(text, sample.tokens, findings, sample.example.requested_slots, lexicon)

    _fit(folder / "spans.crfsuite", ((features(s), _tags(s)) for s in samples), 0.03, iterations)
    summary: dict[str, Any] = {
        "names": sorted(names),
        "built_in_only": _built_in_only(samples[: len(examples)]),
    }
    for attribute in ("role", "group"):
        summary[attribute] = _fit_attribute(folder, attribute, samples)
    (folder / "tagger.json").write_text(json.dumps(summary), encoding="utf-8")


def _sample(example: Example, bench: Workbench, earlier: Sequence[Component]) -> _Sample:
    encoding = cast(Encoding, _EncodedOnDemand(example.text, bench.encode))
    utterance = Utterance(example.text, encoding, _ANY_TIME, example.requested_slots)
    parse = Parse()
    for component in earlier:
        parse = component.understand(utterance, parse)
    tokens = tokenize(example.text)
    entities = [e for e in sorted(example.entities, key=span) if covered(tokens, *span(e))]
    return _Sample(example, tokens, entities, parse.entities)


def _overlap(one: Entity, other: Entity) -> bool:
    return span(one)[0] < span(other)[1] and span(other)[0] < span(one)[1]


def _tags(sample: _Sample) -> list[str]:
    tags = ["O"] * len(sample.tokens)
    for entity in sample.entities:
        positions = covered(sample.tokens, *span(entity))
        for at in positions:
            tags[at] = f"{'I' if at > positions.start else 'B'}-{entity.entity}"
    return tags


def _built_in_only(samples: Sequence[_Sample]) -> list[str]:
    """Entities that the examples mark only where the built-in component can read a value."""
    marked: Counter[str] = Counter()
    read: Counter[str] = Counter()
    for sample in samples:
        for entity in sample.entities:
            marked[entity.entity] += 1
            read[entity.entity] += any(
                e.extractor == BUILTIN and e.entity == entity.entity and _overlap(e, entity)
                for e in sample.found
            )
    return sorted(kind for kind in marked if read[kind] >= 0.9 * marked[kind])


def _fit_attribute(
    folder: Path, attribute: str, samples: Sequence[_Sample]
) -> dict[str, list[str]]:
    """Returns the roles, or the groups, that each entity was seen with."""
    seen = defaultdict(set)
    sequences = {}
    for sample in samples:
        # Spans as they will be when serving, where a built-in finding keeps its own.
        entities = [
            next((e for e in sample.found if e.entity == m.entity and _overlap(e, m)), m)
            for m in sample.entities
        ]
        labels = [f"{m.entity}|{getattr(m, attribute) or ''}" for m in sample.entities]
        for marked in sample.entities:
            if value := getattr(marked, attribute):
                seen[marked.entity].add(value)
        if entities:
            features = role_features(sample.tokens, entities)
            sequences[repr((features, labels))] = features, labels
    if seen:
        _fit(folder / f"{attribute}.crfsuite", sequences.values(), 0.0, 60)
    return {kind: sorted(values) for kind, values in seen.items()}


def _fit(
    path: Path, sequences: Iterable[tuple[Features, list[str]]], sparsity: float, iterations: int
) -> None:
    trainer = pycrfsuite.Trainer(verbose=False)
    empty = True
    for features, labels in sequences:
        if labels:
            trainer.append(features, labels)
            empty = False
    if not empty:
        settings = {"c1": sparsity, "c2": 0.05, "max_iterations": iterations}
        trainer.set_params({**settings, "feature.possible_transitions": True})
        trainer.train(str(path))
