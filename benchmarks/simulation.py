"""Simulated riders against bus_info: the learned stack, and rules alone with a tuned threshold."""

from dataclasses import replace
from datetime import datetime
from math import sqrt
from pathlib import Path
from statistics import mean, stdev

from duologue.agent.authoring.simulation import Trial, prepare, summary
from duologue.agent.engine.forms.choices import WRONG_VALUE
from duologue.agent.engine.setup import Setup
from duologue.agent.pack.reader import read_examples, read_pack
from duologue.agent.training.parts import quietly
from duologue.agent.training.simulation.noise import LEVELS
from duologue.agent.training.simulation.user import Outcome

PHRASINGS = Path(__file__).with_name("bus_phrasings.yml")
NOW = datetime.fromisoformat("2030-06-11T08:00+00:00")
CONVERSATIONS = 500
THRESHOLDS = (0.5, 0.7, 0.8, 0.9, 0.95, 0.99)
TUNING_CONVERSATIONS = 100


def run(corpora: Path) -> str:
    trial = prepare(read_pack("bus_info"), read_examples(PHRASINGS), NOW, quietly)
    outcomes = {level: list(trial.run(level, CONVERSATIONS)) for level in LEVELS}
    threshold = min(THRESHOLDS, key=lambda value: _cost(trial, _rules_only(trial, value)))
    baseline = _rules_only(trial, threshold)
    rules = [
        o for level in ("medium", "hard") for o in trial.run(level, CONVERSATIONS, 0, baseline)
    ]
    stack = [*outcomes["medium"], *outcomes["hard"]]
    rows = "\n".join(_row(level, found) for level, found in outcomes.items())
    return f"""## Simulated users

Simulated riders in `bus_info`'s town, {CONVERSATIONS} of each [level](repair.md#simulated-users).
They speak in the frozen, model-written phrasings of `benchmarks/{PHRASINGS.name}`, with noise
settings that training doesn't use.

| Simulated users | Success | Wrong submissions | Fields collected | Turns |
| --- | --- | --- | --- | --- |
{rows}

The same medium and hard users also met rules alone, with the same understanding and repair. Those
confirm every value heard with less than {threshold} confidence: the threshold that did best on
other users of these phrasings, counting a failure as {WRONG_VALUE:g} turns.

| {len(stack):,} paired conversations | Learned stack | Rules alone | Difference, 95% interval |
| --- | --- | --- | --- |
{_paired("Failed", [not o.succeeded for o in stack], [not o.succeeded for o in rules])}
{_paired("Turns", [len(o.turns) for o in stack], [len(o.turns) for o in rules])}"""


def _rules_only(trial: Trial, threshold: float) -> Setup:
    pack = trial.scripted.pack
    config = replace(pack.config, engine=replace(pack.config.engine, sure_above=threshold))
    return trial.scripted.but(pack=replace(pack, config=config))


def _cost(trial: Trial, setup: Setup) -> float:
    return mean(
        len(outcome.turns) + WRONG_VALUE * (not outcome.succeeded)
        for level in ("medium", "hard")
        for outcome in trial.run(level, TUNING_CONVERSATIONS, 1, setup)
    )


def _row(level: str, outcomes: list[Outcome]) -> str:
    figures = summary(outcomes)
    shares = (f"{figures[key]:.3f}" for key in ("success", "wrong_submissions", "fields_collected"))
    return f"| {level.title()} | {' | '.join(shares)} | {figures['turns']:.2f} |"


def _paired(name: str, ours: list[int], theirs: list[int]) -> str:
    differences = [one - other for one, other in zip(ours, theirs, strict=True)]
    margin = 1.96 * stdev(differences) / sqrt(len(differences))
    return (
        f"| {name} | {mean(ours):.3f} | {mean(theirs):.3f} "
        f"| {mean(differences):+.3f} ± {margin:.3f} |"
    )
