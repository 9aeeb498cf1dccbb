"""What the classifier reads in a message: pooled token vectors and n-grams.

An entity is read mostly as its type, so that a value never seen in an example, however long,
leaves a message looking like the examples. That is ConCET's entity-type sequence.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from duologue.agent.core.messages import Encoding, Entity, Vector
from duologue.agent.core.words import words
from duologue.components.intents.links import is_common, types_of

TYPE_SHARE = 0.7
"""How much of a sure entity's vector is its type's. The rest is its own: values can matter."""
ENTITY_TOKENS = 2
"""The most that an entity weighs, in tokens."""
OPENING_DECAY = 0.6
LETTERS_WEIGHT = 0.3
READ_CHARACTERS = 1500
"""About as far as the encoder reads."""

_ALPHANUMERIC = re.compile(r"[^\W_]")


@dataclass(frozen=True)
class Message:
    text: str
    encoding: Encoding
    entities: Sequence[Entity] = ()


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    type: str
    confidence: float
    linked_types: Mapping[str, float]


@dataclass(frozen=True)
class Features:
    views: Vector
    """Three rows: the tokens' mean, their peaks, and the opening words, which tell a question
    from an order."""
    grams: NDArray[np.uint32]
    """Hashes, each once."""
    gram_weights: Vector
    plain_tokens: Vector
    """Of the words outside entities."""
    words: int
    word_hashes: NDArray[np.uint32]


def has_words(text: str) -> bool:
    return _ALPHANUMERIC.search(text) is not None


def unit(vectors: Vector) -> Vector:
    lengths: Vector = np.sqrt(np.vecdot(vectors, vectors)[..., None] + 1e-18)
    return np.divide(vectors, lengths, dtype=np.float32)


def spans_of(entities: Sequence[Entity]) -> list[Span]:
    """In order and apart: of two that overlap, the first, then the longer."""
    placed = [
        Span(entity.start, entity.end, entity.entity, entity.confidence, types_of(entity))
        for entity in entities
        if entity.start is not None and entity.end is not None and not is_common(entity)
    ]
    spans: list[Span] = []
    for span in sorted(placed, key=lambda span: (span.start, -span.end)):
        if not spans or span.start >= spans[-1].end:
            spans.append(span)
    return spans


def tokens_in(span: Span, encoding: Encoding) -> list[int]:
    offsets = encoding.offsets
    return [i for i, (start, end) in enumerate(offsets) if start < span.end and end > span.start]


def features_of(message: Message, entity_types: Mapping[str, Vector]) -> Features:
    spans = [
        span
        for span in spans_of(message.entities)
        if span.type in entity_types and span.end <= READ_CHARACTERS
    ]
    text = message.text[:READ_CHARACTERS]
    words = list(_words(text, spans))
    weights = {gram: LETTERS_WEIGHT for word in words for gram in _letter_grams(word)}
    values = (word for span in spans for word in _words(text[span.start : span.end], ()))
    weights |= dict.fromkeys(values, 1 - TYPE_SHARE)
    weights |= dict.fromkeys((*words, *map(" ".join, pairwise(words))), 1.0)
    hashed = {_hash(gram): weight for gram, weight in weights.items()}
    views, plain_tokens = _pooled(message, spans, entity_types)
    return Features(
        views,
        np.array(list(hashed), np.uint32),
        np.array(list(hashed.values()), np.float32),
        plain_tokens,
        len(words),
        np.array(sorted(set(map(_hash, words))), np.uint32),
    )


def _hash(gram: str) -> int:
    return crc32(gram.encode(errors="replace"))


def _type_vector(span: Span, entity_types: Mapping[str, Vector]) -> Vector:
    known = [share * entity_types[t] for t, share in span.linked_types.items() if t in entity_types]
    return unit(np.sum(known, axis=0)) if known else entity_types[span.type]


def _words(text: str, spans: Sequence[Span]) -> Iterator[str]:
    position = 0
    for span in spans:
        yield from (word.folded for word in words(text[position : span.start], as_spaced=True))
        yield f"<{span.type}>"
        position = span.end
    yield from (word.folded for word in words(text[position:], as_spaced=True))


def _letter_grams(word: str) -> list[str]:
    """For misspellings, and for scripts that don't space their words."""
    if word.startswith("<"):
        return []
    padded = f" {word} "
    return [f"#{padded[i : i + 3]}" for i in range(len(word))]


def _pooled(
    message: Message, spans: Sequence[Span], entity_types: Mapping[str, Vector]
) -> tuple[Vector, Vector]:
    encoding = message.encoding
    tokens = unit(encoding.tokens)
    weights = np.array(
        [has_words(message.text[start:end]) for start, end in encoding.offsets], np.float32
    )
    worded = weights > 0
    plain = worded.copy()
    for span in spans:
        if inside := tokens_in(span, encoding):
            share = TYPE_SHARE * span.confidence
            tokens[inside] = share * _type_vector(span, entity_types) + (1 - share) * tokens[inside]
            weights[inside] *= min(1.0, ENTITY_TOKENS / len(inside)) ** span.confidence
            plain[inside] = False
    plain_tokens = tokens[plain]
    tokens, weights = tokens[worded], weights[worded]
    if not len(tokens):
        return np.zeros((3, tokens.shape[1]), np.float32), plain_tokens
    opening = weights * OPENING_DECAY ** (weights.cumsum() - weights)
    return unit(np.array([weights @ tokens, tokens.max(axis=0), opening @ tokens])), plain_tokens
