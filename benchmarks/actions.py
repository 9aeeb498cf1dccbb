"""The next action on three small corpora: each layer on the test file, and cross-validated."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.common import credit, interval, measure, table
from duologue.agent.authoring.evaluation import actions, measures
from duologue.agent.authoring.evaluation.kinds import empty_pack
from duologue.agent.authoring.evaluation.results import Outcome, Scores
from duologue.agent.core.data import Dialogue
from duologue.agent.core.pack import PluginSpec
from duologue.agent.training.parts import quietly

CORPORA = ("sgd_buses", "alex_transit", "dstc2_sample")
_FOLDS = 5
_SIMILARITIES = ("jaccard", "tfidf", "wmd", "use", "bi_encoder")


def run(corpora: Path) -> str:
    tested = {name: measure("actions", corpora / name)[0] for name in CORPORA}
    crossed = {name: cross_validate(corpora / name) for name in CORPORA}
    return f"""## Next action

Accuracy over every agent turn, by `duologue evaluate actions` with the default config. `two_step`
is the manager followed by the estimator; `whole_stack` adds GaLT to the first step. Differences
have a paired 95% interval, from resampling dialogues.

On the test file:

{_ablation(tested)}

Cross-validated in {_FOLDS} folds, over the dialogues of all three files:

{_ablation(crossed)}

The estimator alone on the test file, by `similarity`, with `context: false` as in the paper. It
has no opinion on an empty turn, which counts as wrong:

{_similarities(corpora)}

{credit(CORPORA)}"""


def outcomes_of(
    policy: str, train: Sequence[Dialogue], test: Sequence[Dialogue], **settings: Any
) -> tuple[list[Outcome], list[str]]:
    """One policy's outcomes by itself, and the dialogue that each is in."""
    pack = empty_pack(None)
    pack = replace(pack, config=replace(pack.config, policies=(PluginSpec(policy, settings),)))
    with TemporaryDirectory() as folder:
        outcomes, owners = actions.train_layers(train, pack, Path(folder), quietly)(test)
    return outcomes[actions.STACK], owners


def split(corpus: Path) -> tuple[list[Dialogue], list[Dialogue]]:
    return actions.read(corpus / "train.jsonl"), actions.read(corpus / "test.jsonl")


def _similarities(corpora: Path) -> str:
    def accuracy(name: str, similarity: str) -> float:
        settings = {"similarity": similarity, "context": False}
        outcomes, _ = outcomes_of("intent_estimator", *split(corpora / name), **settings)
        return measures.accuracy(outcomes)

    rows: list[list[str | float]] = [
        [f"`{one}`", *(accuracy(name, one) for name in CORPORA)] for one in _SIMILARITIES
    ]
    return table(["", *(f"`{name}`" for name in CORPORA)], rows)


def cross_validate(corpus: Path, files: tuple[str, ...] = ("train", "dev", "test")) -> Scores:
    dialogues = [one for file in files for one in actions.read(corpus / f"{file}.jsonl")]
    outcomes: dict[str, list[Outcome]] = defaultdict(list)
    owners: list[str] = []
    for fold in range(_FOLDS):
        rest = [one for number, one in enumerate(dialogues) if number % _FOLDS != fold]
        with TemporaryDirectory() as folder:
            predict = actions.train_layers(rest, empty_pack(None), Path(folder), quietly)
            by_layer, held_out = predict(dialogues[fold::_FOLDS])
        owners += held_out
        for layer, own in by_layer.items():
            outcomes[layer] += own
    return actions.score(outcomes, owners)


def _ablation(results: dict[str, Scores]) -> str:
    first = next(iter(results.values()))
    rows: list[list[str | float]] = [
        ["Agent turns", *(scores.figures["agent_turns"] for scores in results.values())]
    ]
    for layer in first.ablation:
        rows.append([f"`{layer}`", *(one.ablation[layer]["accuracy"] for one in results.values())])
    for same in zip(*(scores.comparisons for scores in results.values()), strict=True):
        if same[0].other in ("statistical_manager", "galt"):
            cells = (interval(c.difference, c.low, c.high) for c in same)
            rows.append([f"`{same[0].one}` less `{same[0].other}`", *cells])
    return table(["", *(f"`{name}`" for name in results)], rows)
