"""Conversations made ready to learn from: scrubbed, split into words and encoded, once."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from duologue.agent.authoring.induction.methods import Methods
from duologue.agent.authoring.induction.privacy import STAND_INS, scrubbed
from duologue.agent.core.data import Dialogue, LoggedTurn
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.messages import MAX_MESSAGE_CHARACTERS, Encoding, Entity, Vector
from duologue.agent.core.pack import Pack, PluginSpec
from duologue.agent.training.parts import Progress, prepare_encoder, train_pipeline

BUILT_IN = {
    "date": "time",
    "time": "time",
    "number": "number",
    "amount": "amount-of-money",
    "duration": "duration",
    "email": "email",
    "phone": "phone-number",
    "card": "credit-card-number",
}
"""Concepts that need no learning, each with its built-in entity."""
_CONCEPTS = {entity: concept for concept, entity in BUILT_IN.items()}
_STAND_IN = re.compile("|".join(STAND_INS.values()))
_NOW = datetime(2024, 1, 1, 12, tzinfo=UTC)
_REPORTS = 10


class Mention(NamedTuple):
    """A value, from the word at `first` up to that at `last`, which is exclusive."""

    first: int
    last: int
    concept: str


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    speaker: str
    text: str
    words: tuple[str, ...]
    """In lower case, punctuation included."""
    starts: tuple[int, ...]
    ends: tuple[int, ...]
    vector: Vector
    mentions: tuple[Mention, ...]
    names: tuple[tuple[int, int], ...] = ()
    """What a spaCy model takes for names."""

    def typed(self, first: int, last: int) -> str:
        return self.text[self.starts[first] : self.ends[last - 1]]

    def value(self, mention: Mention) -> str:
        return " ".join(self.words[mention.first : mention.last])

    def pieces(self) -> Iterator[str | Mention]:
        """Its words, with a mention in place of each value."""
        position = 0
        for mention in self.mentions:
            yield from self.words[position : mention.first]
            yield mention
            position = mention.last
        yield from self.words[position:]

    def plain_words(self) -> list[str]:
        return [piece for piece in self.pieces() if isinstance(piece, str)]


Conversation: TypeAlias = tuple[Line, ...]


class Reader:
    def __init__(self, pack: Pack, folder: Path, methods: Methods, progress: Progress) -> None:
        self._progress = progress
        self._labelled = methods.concept_labels
        self._nlp = _spacy(pack.config.language, methods.spacy_model)
        self.stop_words = frozenset[str](self._nlp.Defaults.stop_words)
        encoder = prepare_encoder(pack, folder / "encoder", progress)
        self.embed: Callable[[str], Vector] = cache(lambda text: encoder.encode(text).sentence)
        self._contacts = _finder(pack, folder / "contacts", STAND_INS)
        self._values = _finder(pack, folder / "values", sorted(_CONCEPTS.keys() - STAND_INS))

    def read(self, dialogues: Sequence[Dialogue]) -> list[Conversation]:
        """Turn for turn. Of the labels only entities are read, and only if that was asked for."""
        conversations: list[Conversation] = []
        step = max(100, -(-len(dialogues) // _REPORTS))
        with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
            for done in range(0, len(dialogues), step):
                self._progress(f"Reading conversations: {done:,} of {len(dialogues):,}")
                batch = [list(map(self._clean, d.turns)) for d in dialogues[done : done + step]]
                list(pool.map(self.embed, {turn.text for turns in batch for turn in turns}))
                conversations += [tuple(map(self._line, turns)) for turns in batch]
        return conversations

    def _clean(self, turn: LoggedTurn) -> LoggedTurn:
        if turn.speaker == "system":
            return LoggedTurn("system")
        text = turn.text[:MAX_MESSAGE_CHARACTERS].encode(errors="replace").decode()
        turn = LoggedTurn(turn.speaker, text, entities=turn.entities if self._labelled else ())
        return scrubbed(turn, self._contacts(text))

    def _line(self, turn: LoggedTurn) -> Line:
        document = self._nlp(turn.text)
        tokens = [token for token in document if not token.is_space]
        starts = tuple(token.idx for token in tokens)
        ends = tuple(token.idx + len(token) for token in tokens)

        def words_of(start: int | None, end: int | None) -> tuple[int, int]:
            first = np.searchsorted(ends, start or 0, "right")
            return int(first), int(np.searchsorted(starts, end or 0))

        found = [Mention(*words_of(*m.span()), m[0][1:-1]) for m in _STAND_IN.finditer(turn.text)]
        found += [Mention(*words_of(e.start, e.end), e.entity) for e in turn.entities]
        for entity in self._values(turn.text):
            only_a_day = entity.entity == "time" and entity.details["has_date"]
            concept = "date" if only_a_day else _CONCEPTS[entity.entity]
            found.append(Mention(*words_of(entity.start, entity.end), concept))
        return Line(
            turn.speaker,
            turn.text,
            tuple(sys.intern(token.lower_.replace("’", "'")) for token in tokens),
            starts,
            ends,
            self.embed(turn.text),
            without_overlaps(found),
            tuple(words_of(name.start_char, name.end_char) for name in document.ents),
        )


def without_overlaps(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    """In the text's order. Of two that overlap, the one given first is kept."""
    taken: set[int] = set()
    kept = []
    for mention in mentions:
        words = range(mention.first, mention.last)
        if words and taken.isdisjoint(words):
            taken.update(words)
            kept.append(mention)
    return tuple(sorted(kept))


def _finder(
    pack: Pack, folder: Path, dimensions: Iterable[str]
) -> Callable[[str], tuple[Entity, ...]]:
    spec = PluginSpec("builtin_entities", {"dimensions": list(dimensions)})
    pack = replace(pack, config=replace(pack.config, pipeline=(spec,)))
    unused = Encoding(np.zeros(0, np.float32), np.zeros(0, np.float32), ())
    pipeline = train_pipeline(pack, folder, lambda _: unused)
    return lambda text: pipeline.understand(text, _NOW)[0].entities


def _spacy(language: str, model: str | None) -> Any:
    import spacy

    try:
        return spacy.load(model) if model else spacy.blank(re.split("[-_]", language)[0])
    except OSError:
        raise DuologueError(
            f"The spaCy model {model!r} isn't installed. Install it, or leave out --spacy-model."
        ) from None
    except ImportError as error:
        raise DuologueError(f"spaCy can't read the language {language!r}: {error}") from None
