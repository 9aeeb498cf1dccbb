"""Fits the option matcher's fixed weights: `python -m benchmarks.options_weights CORPORA`.

It prints them as components/options/scoring.py holds them. Only dev files are read.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.optimize import minimize

from benchmarks.options_answers import read_answers
from duologue.agent.authoring.evaluation.options import read
from duologue.agent.core.pack import PluginSpec
from duologue.agent.pack.reader import read_pack
from duologue.agent.training.parts import prepare_encoder, train_pipeline
from duologue.components.options import OptionMatcher, scoring
from duologue.components.options.matcher import Matcher
from duologue.components.options.questions import Labelled, Question

_CIRCA_ROWS = 100
_DECAY = 0.03


def fitted(matcher: Matcher, answers: Sequence[Labelled]) -> scoring.Weights:
    unsettled = [one for one in answers if not matcher.literally(one.question, one.answer).reading]
    names = [(group, name) for group, each in scoring.WEIGHTS.items() for name in each]

    def weights_of(flat: scoring.Array) -> scoring.Weights:
        values = dict(zip(names, flat.tolist(), strict=True))
        return {g: {name: values[g, name] for name in each} for g, each in scoring.WEIGHTS.items()}

    # The logits are linear in the weights, so each weight's effect is worked out once.
    cases = []
    for one in unsettled:
        evidence = matcher.evidence(one.question, one.answer)
        fixed, *each = (
            scoring.untrained_logits(one.question, evidence, weights_of(row))
            for row in (np.zeros(len(names)), *np.eye(len(names)))
        )
        cases.append((one, fixed, np.array(each) - fixed))

    def loss(flat: scoring.Array) -> tuple[float, scoring.Array]:
        total, slope = _DECAY * flat @ flat / 2, _DECAY * flat
        for one, fixed, effects in cases:
            cost, slopes = scoring.loss(one, fixed + flat @ effects)
            total, slope = total + cost, slope + effects @ slopes
        return total, slope

    return weights_of(minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x.round(2))


def dev_answers(corpora: Path) -> list[Labelled]:
    """The pack's answers count twice, with and without its aliases, meanings and glossary."""
    groups = read_answers("options_dev.yml", read_pack("skincare_interview").domain)
    own = [one for group in groups.values() for one in group]
    bare = [
        replace(one, question=replace(one.question, details={}, glossary={}))
        for one in own
        if one.question.details
    ]
    rows = (
        *read(corpora / "sgd_options/dev.jsonl"),
        *read(corpora / "circa/dev.jsonl")[:_CIRCA_ROWS],
    )
    # An answer in the middle is no guide to whether an answer is off the point.
    public = [Labelled(Question(r.question, r.options), r.answer, r.gold or ()) for r in rows]
    public = [one for one in public if set(one.gold) <= set(one.question.poles or one.gold)]
    return [*own, *bare, *public]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        pack = read_pack("skincare_interview")
        pack = replace(pack, config=replace(pack.config, pipeline=(PluginSpec("option_matcher"),)))
        encode = prepare_encoder(pack, Path(scratch) / "encoder").encode
        (component,) = train_pipeline(pack, Path(scratch), encode).components
        assert isinstance(component, OptionMatcher)
        print(fitted(component.matcher, dev_answers(Path(sys.argv[1]))))
