"""Learns a question's options from their examples, by kernel ridge regression."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from duologue.agent.core.messages import Vector
from duologue.components.options.questions import Question
from duologue.components.options.wording import Wording

# Chosen by leaving out each of skincare_interview's examples in turn.
_WIDTH, _WORDS_SHARE, _RIDGE = 1.0, 0.1, 0.2
_ACROSS_NEGATION = 0.7
"""What is left of the likeness of two texts if only one is negated: the encoder hardly tells."""


class Examples:
    def __init__(
        self, question: Question, embed: Callable[[str], Vector], wording: Wording
    ) -> None:
        groups = [*map(question.texts_of, question.options), question.other_examples]
        texts = [text for group in groups for text in group]
        self._embed, self._wording = embed, wording
        self._belongs = np.repeat(np.eye(len(groups)), list(map(len, groups)), axis=0)
        uses = Counter(stem for text in texts for stem in set(wording.stems_in(text)))
        self._columns = {stem: at for at, stem in enumerate(uses)}
        self._rarities = np.log((len(texts) + 1) / np.array([*uses.values(), 1]))
        self._known = self._features(texts)
        kernel = self._likeness(self._known) + _RIDGE * np.eye(len(texts))
        self._weights = np.linalg.solve(kernel, self._belongs)

    def compare(self, pieces: Sequence[str]) -> dict[str, Vector]:
        """By feature, its value for each option. The first piece is the whole answer."""
        features = self._features(pieces)
        likeness = self._likeness(features)
        scores = likeness @ self._weights
        second, first = np.sort(scores)[:, -2:].T[:, :, None]
        margins = (scores - np.where(scores == first, second, first))[:, :-1]
        own = likeness[:, :, None] * self._belongs[:, :-1]
        best, nearest = scores[:, :-1].argmax(0), own.argmax(1)
        closest = nearest[best, np.arange(len(best))]
        return {
            "taught": scores[0, :-1],
            "taught_piece": scores[:, :-1].max(0),
            "margin": margins.max(0),
            "like": own.max((0, 1)),
            "other": np.full(len(best), scores[0, -1]),
            # "I never get spots" is like "spots", but "no more spots" like "no spots".
            "denied": 1.0 * (features[2][best] & ~self._known[2][closest]),
        }

    def _features(self, texts: Sequence[str]) -> tuple[np.ndarray, ...]:
        counts = np.zeros((len(texts), len(self._rarities)))
        for row, text in zip(counts, texts, strict=True):
            row[[self._columns.get(stem, -1) for stem in self._wording.stems_in(text)]] = 1
        counts *= self._rarities
        counts /= np.linalg.norm(counts, axis=1, keepdims=True) + 1e-9
        negated = np.array([*map(self._wording.negates, texts)])
        return np.array([*map(self._embed, texts)]), counts, negated

    def _likeness(self, features: tuple[np.ndarray, ...]) -> np.ndarray:
        (vectors, counts, negated), known = features, self._known
        kernel = np.exp((vectors @ known[0].T - 1) / _WIDTH) + _WORDS_SHARE * counts @ known[1].T
        return np.asarray(kernel * np.where(negated[:, None] == known[2], 1, _ACROSS_NEGATION))
