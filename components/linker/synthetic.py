"""Training utterances from templates, filled with the knowledge base's names and with keywords."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random

from duologue.agent.core.data import Example
from duologue.agent.core.errors import Where, refusal, suggest
from duologue.agent.core.messages import Entity
from duologue.components.linker.base import KnowledgeBase
from duologue.components.linker.settings import Synthetic

_GAP = re.compile(r"\{([^{}]+)\}")
_DRAWS_PER_EXAMPLE = 4


def templates_in(examples: Sequence[Example], types: Sequence[str]) -> dict[str, list[str]]:
    """An example is a template too, where it marks an entity of one of these types."""
    templates: dict[str, list[str]] = {}
    for example in examples:
        text, edge = example.text, len(example.text)
        if not example.intent or "{" in text:
            continue
        for entity in sorted(example.entities, key=lambda entity: -(entity.start or 0)):
            if entity.entity in types and entity.end is not None and entity.end <= edge:
                text = f"{text[: entity.start]}{{{entity.entity}}}{text[entity.end :]}"
                edge = entity.start or 0
        if text != example.text:
            templates.setdefault(example.intent, []).append(text)
    return templates


def synthesise(
    settings: Synthetic, base: KnowledgeBase, examples: Sequence[Example] = ()
) -> Iterator[Example]:
    """Takes each intent's templates in turn, until it has `per_intent` different utterances."""
    templates = templates_in(examples, base.types)
    for intent, written in settings.templates.items():
        templates[intent] = [*written, *templates.get(intent, ())]
    names = cache(base.names)
    for intent, each in templates.items():
        random = Random(f"{settings.seed} {intent}")
        fillers = {}
        for gap in {gap for template in each for gap in _GAP.findall(template)}:
            fillers[gap] = settings.keywords.get(gap) or names(gap)
            if not fillers[gap]:
                known = [*settings.keywords, *base.types]
                remedy = suggest(gap, known, "Add entries of that type, or keywords of that name.")
                raise refusal(Where(), f"nothing fills {{{gap}}} in {intent}'s templates. {remedy}")
        turns = random.sample(each, len(each))
        made: dict[str, Example] = {}
        for draw in range(settings.per_intent * _DRAWS_PER_EXAMPLE if each else 0):
            text, entities = _filled(turns[draw % len(turns)], fillers, settings, random)
            made[text] = Example(text, intent, entities)
            if len(made) == settings.per_intent:
                break
        yield from made.values()


def _filled(
    template: str, fillers: Mapping[str, Sequence[str]], settings: Synthetic, random: Random
) -> tuple[str, tuple[Entity, ...]]:
    text, *rest = _GAP.split(template)
    entities = []
    for gap, following in zip(rest[::2], rest[1::2], strict=True):
        value = random.choice(fillers[gap])
        if gap not in settings.keywords:
            entities.append(Entity(gap, value, len(text), len(text) + len(value)))
        text += value + following
    return text, tuple(entities)
