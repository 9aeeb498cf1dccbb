"""Writes corrected messages among their intent's examples."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from duologue.agent.authoring.review import same_words, written_examples
from duologue.agent.authoring.teaching.edits import Edits, lines_of, scalar
from duologue.agent.core.data import Example
from duologue.agent.core.errors import DuologueError, Where, suggest
from duologue.agent.core.files import YAML_SUFFIXES
from duologue.agent.core.mappings import slots_taking
from duologue.agent.core.messages import Entity
from duologue.agent.core.pack import Pack
from duologue.agent.pack.annotations import NOT, read_example
from duologue.agent.pack.document import read_document
from duologue.agent.pack.domain import base_intent
from duologue.agent.pack.nodes import Report

TAUGHT = Path("data/taught_examples.yml")
_HEADER = ("# Taught examples of intents that have no block of their own to join.", "nlu:")
_ITEM = re.compile(r"\s*- ")
_LOOKS_MARKED = re.compile(r"(?<=\])(?=[({\[])|(?<=\\)(?=u[0-9a-fA-F]{4})")


def intents_to_teach(pack: Pack) -> list[str]:
    """A retrieval intent is taught by its full names."""
    full = {e.intent for e in pack.nlu.examples if e.intent and "/" in e.intent}
    return sorted({*pack.domain.intents, "out_of_scope", *full} - set(map(base_intent, full)))


def entities_to_teach(pack: Pack) -> list[str]:
    """Each name, and each `name:role`."""
    entities = pack.domain.entities
    return sorted([*entities, *(f"{n}:{role}" for n in entities for role in entities[n].roles)])


class Lesson(NamedTuple):
    text: str
    entities: Sequence[Entity] = ()
    plain: Sequence[Entity] = ()
    """Words that are no value."""


def teach_examples(
    edits: Edits, read: Callable[[], Pack], intent: str, lessons: Sequence[Lesson]
) -> Where:
    """Any example with the same words gives way, or its label would still count."""
    pack = read()
    check_name("intent", intent, intents_to_teach(pack))
    written = defaultdict[str, list[Example]](list)
    for example in written_examples(pack):
        written[same_words(example.text)].append(example)
    wanted = {same_words(pair[1].text): pair for pair in (_read(e, intent, pack) for e in lessons)}
    new = {words: pair for words, pair in wanted.items() if written[words] != [pair[1]]}
    if not new:
        return written[next(iter(wanted))][0].where
    twins = [twin for words in new for twin in written[words]]
    for twin in sorted(twins, key=lambda example: -example.where.line):
        _remove(edits, twin)
    sources, examples = zip(*new.values(), strict=True)
    where, after = _add(edits, pack, intent, sources), read().nlu.examples
    count = len(pack.nlu.examples) - len(twins) + len(new)
    if len(after) != count or any(example not in after for example in examples):
        raise DuologueError(f"{where.path} would not read as meant. Add the example yourself.")
    return where


def _read(lesson: Lesson, intent: str, pack: Pack) -> tuple[str, Example]:
    """As it will be written, and as that reads."""
    for entity in lesson.entities:
        check_name("entity", label_of(entity), entities_to_teach(pack))
    marks = [
        *lesson.entities,
        *(Entity(NOT + e.entity, None, e.start, e.end) for e in lesson.plain),
    ]
    source = annotated(lesson.text, marks)
    example = read_example(source, intent, Where(), Report())
    if not example.text or len(example.entities + example.not_entities) != len(marks):
        raise DuologueError("This can't be an example: it is empty, or an entity has brackets.")
    return source, example


def listed_values(pack: Pack) -> dict[str, list[str]]:
    """For each label that only categorical slots take, the values that these allow."""
    slots, listed = pack.domain.slots, {}
    for label in entities_to_teach(pack):
        name, _, role = label.partition(":")
        takers = slots_taking(Entity(name, "", role=role or None), pack.domain, list(slots))
        if takers and all(slots[taker].values for taker in takers):
            listed[label] = list(dict.fromkeys(v for taker in takers for v in slots[taker].values))
    return listed


def check_name(kind: str, name: str, known: Sequence[str]) -> None:
    if name not in known:
        remedy = suggest(name[:200], known, f"It has: {', '.join(known)}.")
        remedy += " A new one goes in the domain first."
        raise DuologueError(f"The pack has no {kind} {name[:60]!r}. {remedy}")


def label_of(entity: Entity) -> str:
    return f"{entity.entity}:{entity.role}" if entity.role else entity.entity


def annotated(text: str, entities: Sequence[Entity]) -> str:
    pieces, position = [], 0
    for entity in sorted(entities, key=lambda entity: entity.start or 0):
        words = _inert(text[entity.start : entity.end])
        label = {key: value for key in ("entity", "role") if (value := getattr(entity, key))}
        # Dates and numbers are worked out afresh; any other value is a synonym.
        if isinstance(entity.value, str) and not entity.details:
            label |= {} if entity.value.casefold() == words.casefold() else {"value": entity.value}
        mark = json.dumps(label, ensure_ascii=False) if len(label) > 1 else f"({entity.entity})"
        pieces += [_inert(text[position : entity.start]), f"[{words}]{mark}"]
        position = entity.end or 0
    return "".join([*pieces, _inert(text[position:])]).strip()


def _inert(text: str) -> str:
    """On one line, with a space in whatever would be read as an annotation or an escape."""
    kept = "".join(char if char.isprintable() or char in "\u200c\u200d" else " " for char in text)
    return _LOOKS_MARKED.sub(" ", kept)


def _remove(edits: Edits, example: Example) -> None:
    path, line = Path(example.where.path), example.where.line
    if path.suffix.lower() not in YAML_SUFFIXES or not _ITEM.match(lines_of(path)[line - 1]):
        raise DuologueError(f"These words are already an example. Change it at {example.where}.")
    edits.remove(example.where)


def _add(edits: Edits, pack: Pack, intent: str, sources: Sequence[str]) -> Where:
    holders = dict.fromkeys(Path(e.where.path) for e in pack.nlu.examples if e.intent == intent)
    for path in (path for path in holders if path.suffix.lower() in YAML_SUFFIXES):
        for item in read_document(path, Report()).get("nlu").items():
            block = item.get("examples")
            # Only in a `|` block is everything text.
            is_block = isinstance(block.content, str) and block.text_line > block.line
            if item.get("intent").content == intent and is_block and not block.plain:
                last = block.text_line + block.text().rstrip().count("\n")
                if start := _ITEM.match("".join(lines_of(path)[last - 1 : last])):
                    return edits.insert(path, last, [start[0] + source for source in sources])
    lines = [f"  - intent: {scalar(intent)}", "    examples: |"]
    where = edits.append(pack.folder / TAUGHT, _HEADER, lines + [f"      - {s}" for s in sources])
    return Where(where.path, where.line + 2)
