"""GaLT: the next action from the product of the action history and the last utterance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from duologue.agent.core.decisions import Lesson, Proposal, Situation
from duologue.agent.core.messages import Encoding
from duologue.agent.core.plugins import Workbench
from duologue.policies import learned
from duologue.policies.galt import features
from duologue.policies.galt.network import Bags, Batch, forward
from duologue.policies.galt.settings import GaltSettings
from duologue.policies.learned import Actions, Arrays, softmax


@dataclass(frozen=True)
class Galt:
    Settings = GaltSettings

    settings: GaltSettings
    actions: Actions
    nodes: Actions
    weights: Arrays
    encode: Callable[[str], Encoding] | None
    """The fine-tuned encoder, if there is one."""

    @classmethod
    def train(cls, settings: GaltSettings, bench: Workbench, lessons: Sequence[Lesson]) -> None:
        from duologue.policies.galt import fitting, graph

        lessons = fitting.prepare(settings, lessons)
        weights: Arrays = {}
        if lessons and settings.fine_tune:
            from duologue.policies.galt.fine_tuning import fine_tune

            weights = fine_tune(settings, settings.fine_tune, bench, lessons)
        elif lessons:
            weights = fitting.fit_frozen(settings, lessons)
        action_graph = graph.action_graph(lessons)
        facts = {
            "actions": Actions.taught_by(lessons).names,
            "nodes": graph.nodes(action_graph).names,
            "graph": graph.as_data(action_graph),
        }
        learned.save(bench.folder, facts, weights)

    @classmethod
    def load(cls, settings: GaltSettings, bench: Workbench) -> Self:
        facts, weights = learned.load(bench.folder)
        encode = None
        if weights and settings.fine_tune:
            from duologue.components.encoder import SentenceEncoder

            encode = SentenceEncoder.load(SentenceEncoder.Settings(), bench.folder).encode
        return cls(settings, Actions(facts["actions"]), Actions(facts["nodes"]), weights, encode)

    def propose(self, situation: Situation) -> Sequence[Proposal]:
        admitted = self.actions.admitted(situation)
        if not admitted.size:
            return ()
        situation = features.without(self.settings.fillers, situation)
        logits, _ = forward(self.weights, self._batch(situation))
        after = f"after {', '.join(situation.history[-3:])}" if situation.history else "at first"
        return self.actions.rank(
            admitted,
            softmax(logits[0, admitted]),
            "galt",
            lambda _, share: f"{share:.0%} likely for these words {after}",
        )

    def _batch(self, situation: Situation) -> Batch:
        sentence = situation.embedding
        if self.encode:
            sentence = self.encode(features.as_text(situation)).sentence
        bags = {}
        for name, bag_of in features.BAGS.items():
            if name in self.weights:
                bag = bag_of(situation)
                rows, known = features.find(
                    self.weights[f"{name}_keys"], np.fromiter(bag, np.int64)
                )
                bags[name] = Bags(rows, np.fromiter(bag.values(), np.float32)[None, known])
        return Batch(sentence[None], bags, features.nodes_of(situation, self.nodes)[None])
