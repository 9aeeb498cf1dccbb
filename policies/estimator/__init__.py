"""The intent estimator: which action's known preceding utterances is this one most like?"""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np
from pydantic import PositiveInt

from duologue.agent.core.decisions import Lesson, Proposal, Situation
from duologue.agent.core.plugins import PluginSettings, Workbench
from duologue.policies import learned
from duologue.policies.estimator.cross import CrossEncoder
from duologue.policies.estimator.similarity import BiEncoder, Jaccard, Similarity, TfIdf
from duologue.policies.learned import Actions, Array

_MEASURES: dict[str, type[Similarity]] = {
    "jaccard": Jaccard,
    "tfidf": TfIdf,
    "bi_encoder": BiEncoder,
    "cross_encoder": CrossEncoder,
}


class EstimatorSettings(PluginSettings):
    similarity: Literal["jaccard", "tfidf", "bi_encoder", "cross_encoder"] = "bi_encoder"
    cross_encoder: str = "cross-encoder/stsb-distilroberta-base"
    utterances_per_action: PositiveInt = 200


@dataclass(frozen=True)
class IntentEstimator:
    Settings = EstimatorSettings

    actions: Actions
    starts: Array
    """Action `a` has the known utterances from `starts[a]` up to `starts[a + 1]`."""
    weights: Array
    similarity: Similarity

    @classmethod
    def train(
        cls, settings: EstimatorSettings, bench: Workbench, lessons: Sequence[Lesson]
    ) -> None:
        by_action: dict[str, list[Lesson]] = defaultdict(list)
        for lesson in lessons:
            if lesson.situation.text.strip():
                by_action[lesson.action].append(lesson)
        actions = sorted(by_action)
        groups = [_sample(by_action[name], settings.utterances_per_action) for name in actions]
        known = [situation for group in groups for situation, _ in group]
        arrays = {
            "starts": np.cumsum([0, *map(len, groups)]),
            "weights": np.array([weight for group in groups for _, weight in group]),
            **_MEASURES[settings.similarity].index(known),
        }
        if settings.similarity == "cross_encoder":
            CrossEncoder.prepare(settings.cross_encoder, known, bench.folder)
        learned.save(bench.folder, {"actions": actions}, arrays)

    @classmethod
    def load(cls, settings: EstimatorSettings, bench: Workbench) -> Self:
        facts, arrays = learned.load(bench.folder)
        similarity = _MEASURES[settings.similarity](arrays, bench.folder)
        return cls(Actions(facts["actions"]), arrays["starts"], arrays["weights"], similarity)

    def propose(self, situation: Situation) -> Sequence[Proposal]:
        admitted = self.actions.admitted(situation)
        if not admitted.size or not situation.text.strip():
            return ()
        spans = [slice(self.starts[action], self.starts[action + 1]) for action in admitted]
        alike = self.similarity.compare(situation, spans)
        weights = np.concatenate([self.weights[span] for span in spans])
        firsts = np.cumsum([0, *(span.stop - span.start for span in spans[:-1])])
        # Every known utterance votes, the more loudly the closer it is.
        votes = weights * np.exp((alike - alike.max()) / self.similarity.bandwidth)
        closest = dict(zip(admitted, np.maximum.reduceat(alike, firsts).clip(0), strict=True))
        return self.actions.rank(
            admitted,
            np.add.reduceat(votes, firsts),
            "intent_estimator",
            lambda action, _: f"it followed messages like this one (up to {closest[action]:.2f})",
        )


def _sample(lessons: Sequence[Lesson], limit: int) -> list[tuple[Situation, float]]:
    """Distinct utterances with their weights, which add up to the lessons' own."""
    situations = {lesson.situation.text: lesson.situation for lesson in lessons}
    weights: dict[str, float] = defaultdict(float)
    for lesson in lessons:
        weights[lesson.situation.text] += lesson.weight
    texts = list(weights)
    random.Random(learned.SEED).shuffle(texts)
    texts.sort(key=lambda text: -weights[text])
    kept = texts[:limit]
    spare = sum(weights[text] for text in texts[limit:]) / len(kept)
    return [(situations[text], weights[text] + spare) for text in kept]
