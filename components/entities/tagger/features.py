"""What the tagger knows of each token."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import marisa_trie

from duologue.agent.core.messages import Entity
from duologue.components.entities.merging import span
from duologue.components.entities.words import Token, tokenize

Features = list[dict[str, float]]
_START, _END = "<s>", "</s>"


class Lexicon:
    """Which lookups hold a word or a pair of words, so that a part of a name can be known."""

    @staticmethod
    def write(folder: Path, tables: Mapping[str, Iterable[str]]) -> None:
        entries = set()
        for kind, table in tables.items():
            for name in table:
                parts = [token.folded for token in tokenize(name) if token.is_word]
                entries |= {(part, kind.encode()) for part in parts}
                entries |= {(" ".join(pair), kind.encode()) for pair in pairwise(parts)}
        marisa_trie.BytesTrie(sorted(entries)).save(str(folder / "lexicon.marisa"))

    def __init__(self, folder: Path) -> None:
        self._entries = marisa_trie.BytesTrie().load(str(folder / "lexicon.marisa"))

    def kinds(self, *parts: str) -> list[str]:
        return [kind.decode() for kind in self._entries.get(" ".join(parts), ())]


def covered(tokens: Sequence[Token], start: int, end: int) -> range:
    """The positions of the tokens that a span touches."""
    first = bisect_left(tokens, start + 1, key=lambda token: token.end)
    return range(first, bisect_left(tokens, end, key=lambda token: token.start))


def _shape(typed: str) -> str:
    classes = "".join(
        "9" if c.isdigit() else "A" if c.isupper() else "a" if c.isalpha() else c
        for c in typed[:20]
    )
    return re.sub(r"([aA])\1+", r"\1\1", classes).encode(errors="replace").decode()


def span_features(
    text: str,
    tokens: Sequence[Token],
    findings: Iterable[tuple[str, int, int]],
    requested_slots: Sequence[str],
    lexicon: Lexicon,
) -> Features:
    """`findings` are the names and spans of what patterns and earlier components matched."""
    marks: list[list[str]] = [[] for _ in tokens]
    for name, start, end in findings:
        positions = covered(tokens, start, end)
        for at in positions:
            marks[at].append(f"{'I' if at > positions.start else 'B'}-{name}")
    previous = None
    for at, token in enumerate(tokens):
        if token.is_word:
            marks[at] += [f"in:{kind}" for kind in lexicon.kinds(token.folded)]
            if previous is not None:
                for kind in lexicon.kinds(tokens[previous].folded, token.folded):
                    marks[previous].append(f"opens:{kind}")
                    for between in range(previous + 1, at + 1):
                        marks[between].append(f"goes_on:{kind}")
            previous = at
    word = [_START] * 3 + [token.folded for token in tokens] + [_END] * 3
    shape = [_START] * 3 + [_shape(text[token.start : token.end]) for token in tokens] + [_END] * 3
    asked = [f"asked={slot}" for slot in requested_slots] or ["asked="]
    length = min(sum(token.is_word for token in tokens), 4)
    features = []
    for at, token in enumerate(tokens):
        i, w = at + 3, token.folded
        joined = at > 0 and tokens[at - 1].end == token.start
        names = [
            "bias",
            f"w={w}",
            f"p3={w[:3]}",
            f"s2={w[-2:]}",
            f"s3={w[-3:]}",
            f"shape={shape[i]}",
            f"shape-1={shape[i - 1]}",
            f"shape+1={shape[i + 1]}",
            f"joined={joined}|{shape[i]}",
            f"w-1={word[i - 1]}",
            f"w-2={word[i - 2]}",
            f"w+1={word[i + 1]}",
            f"w+2={word[i + 2]}",
            f"w-1,0={word[i - 1]} {w}",
            f"w0,+1={w} {word[i + 1]}",
            f"w-2,-1={word[i - 2]} {word[i - 1]}",
            f"w+1,+2={word[i + 1]} {word[i + 2]}",
            f"w-1,shape={word[i - 1]} {shape[i]}",
            f"shape,w+1={shape[i]} {word[i + 1]}",
            *asked,
            *(f"{slot}|{shape[i]}" for slot in asked),
            *(f"{slot}|{length}|{min(at, 2)}|{token.is_word}" for slot in asked),
            *marks[at],
            *(f"{mark}|{word[i - 1]}" for mark in marks[at]),
            *(f"-1:{mark}" for mark in (marks[at - 1] if at else ())),
            *(f"+1:{mark}" for mark in (marks[at + 1] if at + 1 < len(tokens) else ())),
        ]
        features.append(dict.fromkeys(names, 1.0))
    return features


def role_features(tokens: Sequence[Token], entities: Sequence[Entity]) -> Features:
    """One item for each entity. Names are hidden, so that a role depends on the words round it."""
    owner = {at: entity for entity in entities for at in covered(tokens, *span(entity))}
    outline = [_START] * 3
    place: dict[int, int] = {}
    for at, token in enumerate(tokens):
        if at not in owner:
            if token.is_word:
                outline.append(token.folded)
        elif owner.get(at - 1) is not owner[at]:
            outline.append(f"<{owner[at].entity}>")
        place[at] = len(outline) - 1
    outline += [_END] * 3
    features = []
    for entity in entities:
        i = place.get(covered(tokens, *span(entity)).start, 3)
        first = tokens[covered(tokens, *span(entity)).start].folded
        item = {"bias": 1.0, f"first={first}": 0.5}
        for distance, word in enumerate(reversed(outline[max(2, i - 8) : i])):
            item.setdefault(f"before={word}", 0.85**distance)
        for distance, word in enumerate(outline[i + 1 : min(i + 6, len(outline) - 2)]):
            item.setdefault(f"after={word}", 0.5 * 0.85**distance)
        near = [
            f"w-1={outline[i - 1]}",
            f"w-2,-1={outline[i - 2]} {outline[i - 1]}",
            f"w+1={outline[i + 1]}",
            f"w+1,+2={outline[i + 1]} {outline[i + 2]}",
            f"round={outline[i - 1]} {outline[i + 1]}",
        ]
        item |= dict.fromkeys(near, 1.0) | {near[0]: 2.0}
        features.append({f"{entity.entity}|{name}": weight for name, weight in item.items()})
    return features
