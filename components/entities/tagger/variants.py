"""Invents examples by putting a lookup's names, as people type them, into the pack's own."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from duologue.agent.core.data import Example
from duologue.agent.core.messages import Entity
from duologue.agent.core.stop_words import stop_words
from duologue.agent.core.words import fold
from duologue.components.entities.merging import span
from duologue.components.text.spelling import dictionary

_VARIANTS = 700
_LONG_WORD = re.compile(r"\b[^\W\d]{3,}")


def variants(
    examples: Sequence[Example], tables: Mapping[str, Sequence[str]], languages: Sequence[str]
) -> Iterator[Example]:
    random = Random(0)
    frames = [e for e in examples if any(entity.entity in tables for entity in e.entities)]
    if not frames:
        return
    random.shuffle(frames)
    ordinary = dictionary(languages[0])
    small = frozenset().union(*map(stop_words, languages))

    def stray(word: re.Match[str]) -> str:
        """Words that the examples lack, so that being new doesn't make a word a name."""
        swap = len(ordinary) and random.random() < 0.4
        return str(ordinary.restore_key(random.randrange(len(ordinary)))) if swap else word[0]

    for number in range(min(_VARIANTS, 100 + 20 * len(frames))):
        frame = frames[number % len(frames)]
        if number % 3 == 2:
            frame = random.choice(examples)
            if number % 9 == 2:
                frame = replace(frame, text=f"{frame.text}, and some words of no account")
            yield _refilled(frame, tables, random, partial(_LONG_WORD.sub, stray), small)
            continue
        if number % 15 == 0:
            kind = random.choice([e.entity for e in frame.entities if e.entity in tables])
            frame = Example("?", None, (Entity(kind, "?", 0, 1),))
        yield _refilled(frame, tables, random, str, small)


def _refilled(
    frame: Example,
    tables: Mapping[str, Sequence[str]],
    random: Random,
    reword: Callable[[str], str],
    small: frozenset[str],
) -> Example:
    text, done, entities = "", 0, []
    for entity in sorted(frame.entities, key=span):
        start, end = span(entity)
        name = frame.text[start:end]
        if entity.entity in tables:
            # "The 12 bus" is a frame for a code, and "the Airport Express" one for words.
            drawn = random.choices(tables[entity.entity], k=5)
            if not _is_code(name) and random.random() < 0.06:
                # Another lookup's words, so that the frame too has a say in what a name is.
                others = random.choices(tables[random.choice(sorted(tables))], k=5)
                drawn = [" ".join(o.split()[:1]) for o in others if not _is_code(o)] or drawn
            alike = (other for other in drawn if _is_code(other) == _is_code(name))
            name = _as_typed(next(alike, drawn[0]), random)
            if fold(name) in small:  # "El Paso" is never just "el".
                name = frame.text[start:end]
        text += reword(frame.text[done:start])
        entities.append(replace(entity, value=name, start=len(text), end=len(text) + len(name)))
        text, done = text + name, end
    return replace(frame, text=text + reword(frame.text[done:]), entities=tuple(entities))


def _is_code(name: str) -> bool:
    return " " not in name and any(map(str.isdigit, name))


def _as_typed(name: str, random: Random) -> str:
    if random.random() < 0.6:
        name = _shortened(name, random)
    if random.random() < 0.25:
        name = _misspelt(name, random)
    return name.lower() if random.random() < 0.6 else name


def _shortened(name: str, random: Random) -> str:
    """One of a name's bracketed or dashed parts, or a run of its words, most often the first."""
    parts = [part.strip() for part in re.split(r"[()/,]| - ", name) if part.strip()] or [name]
    words = (parts[0] if random.random() < 0.75 else random.choice(parts)).split()
    if len(words) > 1 and (len(parts) == 1 or random.random() < 0.5):
        kept = random.randint(min(2, len(words) - 1), len(words) - 1)
        words = words[:kept] if random.random() < 0.85 else words[-kept:]
    if len(words) > 1 and len(words[-1]) > 6 and random.random() < 0.3:
        words[-1] = words[-1][: random.randint(3, 4)]
    return " ".join(words) if any(map(str.isalpha, "".join(words))) else name


def _misspelt(name: str, random: Random) -> str:
    places = [at for word in re.finditer(r"[^\W\d]{4,}", name) for at in range(*word.span())[1:-1]]
    if not places:
        return name
    at = random.choice(places)
    pair = name[at : at + 2]
    slip = random.choice([pair[1], pair[::-1], pair[0] + pair, random.choice("aeiou") + pair[1]])
    return name[:at] + slip + name[at + 2 :]
