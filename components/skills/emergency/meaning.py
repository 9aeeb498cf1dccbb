"""Tells emergencies from ordinary messages by their likeness to examples of each.

The likeness is the intent classifier's, of embeddings and of wording, with one more part: sharing
words of the same tone. An encoder hears what a message is about far better than how grave it is.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from duologue.agent.core.languages import language_data
from duologue.agent.core.messages import Vector
from duologue.agent.core.plugins import Workbench
from duologue.agent.core.words import fold, words
from duologue.components.encoder.unrelated import UNRELATED_TEXTS
from duologue.components.intents.features import Features, Message, features_of
from duologue.components.intents.model import ExampleIndex
from duologue.components.skills.emergency.second_opinion import SecondOpinion
from duologue.components.skills.parts import pattern_in
from duologue.components.text.spelling import WORDS_RESPELT, Speller, dictionary

KINDS = ("medical", "self_harm")
ORDINARY = "ordinary"
_TONE_WEIGHT = 0.04
_RIDGE = 0.2
_SECOND = "second"
_MARKS = re.compile(r"[^\w\s]+")


def plain(text: str) -> str:
    """As the language's patterns expect it."""
    spaced = re.sub("['`´()]", "", fold(text)).replace("-", " ")
    return " ".join(_MARKS.sub(" , ", spaced).split())


@dataclass(frozen=True)
class Reading:
    text: str
    kind: str
    """The likelier one."""
    score: float
    """Near 1 for an emergency, and near 0 for anything else."""
    likeness: Vector


class _Reader:
    def __init__(self, bench: Workbench) -> None:
        language = language_data(bench.pack.config.language, "emergency.yml")
        tones = {**language.get("tones", {}), "mentions": language.get("mentions", ())}
        self._tones = [pattern_in({**language, **tones}, name) for name in tones]
        self._encode = bench.encode

    def features(self, text: str) -> Features:
        return features_of(Message(text, self._encode(text)), {})

    def tones(self, text: str) -> Vector:
        said = plain(text)
        return np.array([bool(tone.search(said)) for tone in self._tones], np.float32)


class Meaning:
    @staticmethod
    def train(examples: Mapping[str, Sequence[str]], second: str | None, bench: Workbench) -> None:
        """Kernel ridge regression: once without the second encoder's likeness, and once with."""
        reader = _Reader(bench)
        texts = [text for each in examples.values() for text in each]
        truth = [[kind == k for k in KINDS] for kind, each in examples.items() for _ in each]
        features = [reader.features(text) for text in texts]
        origin = np.mean([reader.features(text).views for text in UNRELATED_TEXTS], axis=0)
        index, tones = ExampleIndex.of(features, origin), np.array(list(map(reader.tones, texts)))
        kernels = [index.likeness(features).kernel + _TONE_WEIGHT * tones @ tones.T]
        if second:
            groups, folder = list(examples.values()), bench.folder / _SECOND
            kernels.append(kernels[0] + SecondOpinion.train(second, groups, folder, bench.progress))
        ridge = _RIDGE * np.eye(len(texts))
        weights = np.array([np.linalg.solve(k + ridge, truth) for k in kernels], np.float32)
        np.savez(bench.folder / "meaning.npz", weights=weights, tones=tones, **vars(index))
        language = bench.pack.config.language
        signs = str(language_data(language, "emergency.yml").get("signs", ""))
        spelt = {word.folded for text in texts for word in words(plain(text))}
        known = dictionary(language)
        spelt.update(word.folded for word in words(signs) if word.folded in known)
        Speller.write(bench.folder, spelt, language, spelt)

    def __init__(self, bench: Workbench) -> None:
        with np.load(bench.folder / "meaning.npz", allow_pickle=False) as file:
            arrays = dict(file)
        self._weights, self._tones = arrays.pop("weights"), arrays.pop("tones")
        self._index, self._reader = ExampleIndex(**arrays), _Reader(bench)
        self._speller = Speller(bench.folder)
        self._second = SecondOpinion(bench.folder / _SECOND) if len(self._weights) > 1 else None

    def respelt(self, text: str) -> str:
        """Someone in a panic types badly, and the encoder makes little of a mistyped word."""
        for word in reversed(words(text)[:WORDS_RESPELT]):
            forms = (word.folded, word.folded.removesuffix("s"))
            if len(word.folded) > 3 and not any(map(self._speller.is_ordinary, forms)):
                for better, _ in self._speller.respellings(word.folded)[:1]:
                    text = text[: word.start] + better + text[word.end :]
        return text

    def read(self, text: str) -> Reading:
        likeness = self._index.likeness([self._reader.features(text)]).kernel[0]
        likeness += _TONE_WEIGHT * (self._tones @ self._reader.tones(text))
        return _reading(text, likeness, self._weights[0])

    def read_closely(self, first: Reading) -> Reading:
        if self._second is None:
            return first
        likeness = first.likeness + self._second.likeness(first.text)
        return _reading(first.text, likeness, self._weights[1])


def _reading(text: str, likeness: Vector, weights: Vector) -> Reading:
    scores = likeness @ weights
    return Reading(text, KINDS[int(scores.argmax())], float(scores.sum()), likeness)
