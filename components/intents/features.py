"""What the classifier reads in a message: pooled token vectors and n-grams.

An entity is read mostly as its type, so that a value never seen in an example, however long,
leaves a message looking like the examples. That is ConCET's entity-type sequence.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from duologue.agent.core.messages import Encoding, Entity, Vector
from duologue.components.intents.links import is_common, types_of

TYPE_SHARE = 0.7
"""How much of a sure entity's vector is its type's. The rest is its own: values can matter."""
ENTITY_TOKENS = 2
"""The most that an entity weighs, in tokens."""
OPENING_DECAY = 0.6
LETTERS_WEIGHT = 0.3
READ_CHARACTERS = 1500
"""About as far as the encoder reads."""

_WORD = re.compile(r"\w+")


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
    """Sorted hashes."""
    gram_weights: Vector
    plain_tokens: Vector
    """Of the words outside entities."""
    words: int
    word_hashes: NDArray[np.uint32]


def has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def unit(vectors: Vector) -> Vector:
    lengths: Vector = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.divide(vectors, np.maximum(lengths, 1e-9), dtype=np.float32)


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
    grams, first = np.unique(_hashes(weights), return_index=True)
    gram_weights = np.array(list(weights.values()), np.float32)[first]
    views, plain_tokens = _pooled(message, spans, entity_types)
    return Features(views, grams, gram_weights, plain_tokens, len(words), np.unique(_hashes(words)))


def _hashes(grams: Iterable[str]) -> NDArray[np.uint32]:
    return np.array([crc32(gram.encode(errors="replace")) for gram in grams], np.uint32)


def _type_vector(span: Span, entity_types: Mapping[str, Vector]) -> Vector:
    known = [share * entity_types[t] for t, share in span.linked_types.items() if t in entity_types]
    return unit(np.sum(known, axis=0)) if known else entity_types[span.type]


def _words(text: str, spans: Sequence[Span]) -> Iterator[str]:
    position = 0
    for span in spans:
        yield from _WORD.findall(text[position : span.start].casefold())
        yield f"<{span.type}>"
        position = span.end
    yield from _WORD.findall(text[position:].casefold())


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
    plain = weights > 0
    for span in spans:
        if inside := tokens_in(span, encoding):
            share = TYPE_SHARE * span.confidence
            tokens[inside] = share * _type_vector(span, entity_types) + (1 - share) * tokens[inside]
            weights[inside] *= min(1.0, ENTITY_TOKENS / len(inside)) ** span.confidence
            plain[inside] = False
    plain_tokens = tokens[plain]
    tokens, weights = tokens[weights > 0], weights[weights > 0]
    if not len(tokens):
        return np.zeros((3, tokens.shape[1]), np.float32), plain_tokens
    opening = weights * OPENING_DECAY ** (np.cumsum(weights) - weights)
    return unit(np.stack([weights @ tokens, tokens.max(axis=0), opening @ tokens])), plain_tokens
