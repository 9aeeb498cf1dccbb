"""Two small softmax heads on the shared encoder: one names a sentence's act, one tags its words."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Self, TypeAlias

import numpy as np

from duologue.agent.core.messages import Encoding, Vector
from duologue.agent.core.words import Token, terms, words
from duologue.components.intents.features import OPENING_DECAY, unit

Row: TypeAlias = tuple[Vector, Mapping[str, float]]
"""The encoder's vectors, and named features."""
OUTSIDE = ""

# Chosen on model-labelled sentences from the training files of two chat corpora.
_VIEW_WEIGHTS = np.array([[0.55], [0.75], [0.55]], np.float32)
_SHAPE_WEIGHT = 0.35
_INVERSE_PENALTY = 20
_LENGTH_CLASSES = 4
_FILLINGS = 3
"""Of each example that has a gap."""
_RESTYLED = 0.3
"""The share of examples that get a lead-in, and of those that lose or gain their last mark."""
_GAP = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Head:
    labels: Sequence[str]
    places: Mapping[str, int]
    weights: Vector
    """A row for each named feature, then for each dimension, then the bias."""

    @staticmethod
    def train(path: Path, rows: Sequence[Row], labels: Sequence[str]) -> None:
        from scipy import sparse
        from sklearn.feature_extraction import DictVectorizer
        from sklearn.linear_model import LogisticRegression

        if len(set(labels)) < 2:
            return
        named = DictVectorizer(dtype=np.float32)
        blocks = [named.fit_transform([row[1] for row in rows]), np.array([row[0] for row in rows])]
        model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=300, tol=3e-4)
        model.fit(sparse.hstack(blocks, "csr"), labels)
        weights = np.vstack([model.coef_.T, model.intercept_])
        if weights.shape[1] == 1:  # Of two labels, only the second has weights.
            weights = np.hstack([0 * weights, weights])
        names = json.dumps([model.classes_.tolist(), named.feature_names_])
        np.savez(path, weights=weights.astype(np.float32), names=names)

    @classmethod
    def load(cls, path: Path) -> Self | None:
        if not path.is_file():
            return None
        with np.load(path, allow_pickle=False) as file:
            labels, names = json.loads(file["names"].item())
            return cls(labels, {name: place for place, name in enumerate(names)}, file["weights"])

    def judge(self, row: Row) -> dict[str, float]:
        """Each label's probability, the likeliest first."""
        known = {self.places[name]: value for name, value in row[1].items() if name in self.places}
        logits = row[0] @ self.weights[len(self.places) : -1] + self.weights[-1]
        logits += np.array([*known.values()]) @ self.weights[[*known]]
        odds = np.exp(logits - logits.max())
        return {self.labels[i]: float(odds[i] / odds.sum()) for i in np.argsort(-odds)}


def sentence_row(text: str, encoding: Encoding) -> Row:
    """The encoder knows what a sentence is about. Its small words and shape tell what it does."""
    tokens = unit(encoding.tokens) if len(encoding.tokens) else encoding.sentence[None]
    opening = (OPENING_DECAY ** np.arange(len(tokens))) @ tokens
    views = unit(np.array([encoding.sentence, opening, tokens.max(axis=0)])) * _VIEW_WEIGHTS
    said = terms(text)
    grams = {*said, *map(" ".join, pairwise(["^", *said, "$"]))}
    length = min(len(said).bit_length(), _LENGTH_CLASSES)
    shape = (f"#length {length}", f"#asks {'?' in text}", f"#{said[:1]}", f"#{said[:2]} opens")
    named = dict.fromkeys(sorted(grams), len(grams) ** -0.5) | dict.fromkeys(shape, _SHAPE_WEIGHT)
    return views.ravel(), named


def word_rows(text: str, encoding: Encoding, act: str) -> Iterator[tuple[Token, Row]]:
    found, tokens = words(text), unit(encoding.tokens)
    around = ["^", "^", *(word.folded for word in found), "$"]
    for place, word in enumerate(found):
        inside = [
            i for i, (start, _) in enumerate(encoding.offsets) if word.start <= start < word.end
        ]
        far, before, own, after = around[place : place + 4]
        capital = f"{text[word.start].isupper()} {place == 0}"
        names = (own, f"<{before}", f"<{far} {before}", f">{after}", f"#{capital}", f"@{act}")
        yield word, (unit(tokens[inside].sum(axis=0)), dict.fromkeys(names, _SHAPE_WEIGHT))


def train(
    folder: Path,
    examples: Mapping[str, Sequence[str]],
    fillers: Mapping[str, Sequence[str]],
    lead_ins: Sequence[str],
    encode: Callable[[str], Encoding],
) -> None:
    sentences: list[tuple[Row, str]] = []
    tagged: list[tuple[Row, str]] = []
    for act, templates in examples.items():
        has_gaps = any(map(_GAP.search, templates))
        for number, template in enumerate(templates):
            random, gapped = Random(f"{act} {number}"), bool(_GAP.search(template))
            for _ in range(_FILLINGS if gapped else 1):
                text, tags = _typed(template, fillers, lead_ins, random)
                encoding = encode(text)
                sentences.append((sentence_row(text, encoding), act))
                # A name that is written out has no tag, and would teach that names have none.
                if has_gaps and not re.search(r" [A-Z]\w", template):
                    tagged += [(row, tags[w.start]) for w, row in word_rows(text, encoding, act)]
    for name, pairs in (("acts", sentences), ("words", tagged)):
        Head.train(folder / f"{name}.npz", [row for row, _ in pairs], [tag for _, tag in pairs])


def _typed(
    template: str, fillers: Mapping[str, Sequence[str]], lead_ins: Sequence[str], random: Random
) -> tuple[str, list[str]]:
    """As someone might type it, with each character's tag."""
    if lead_ins and random.random() < _RESTYLED:
        template = f"{random.choice(lead_ins)} {template}"
    if random.random() < _RESTYLED:
        marks = ("", "", ".") if template.endswith("?") else (".", ".", "!")
        template = template.rstrip("?!.") + random.choice(marks)
    text = ""
    tags: list[str] = []
    for place, part in enumerate(_GAP.split(template)):
        gap = part if place % 2 and part in fillers else OUTSIDE
        part = random.choice(fillers[gap]) if gap else part
        text, tags = text + part, tags + [OUTSIDE if gap.startswith("_") else gap] * len(part)
    hurried = text.isascii() and random.random() < _RESTYLED
    return text.lower() if hurried else text, tags
