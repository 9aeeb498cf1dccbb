"""Scores the next topic at each change of topic, by every method of the recommender."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from duologue.agent.authoring.evaluation import measures
from duologue.agent.authoring.evaluation.results import Comparison, Outcome, Scores
from duologue.agent.core.errors import Where, refusal
from duologue.agent.core.pack import Pack
from duologue.agent.pack.registry import installed
from duologue.agent.training.parts import Progress


def _study() -> Any:
    return installed("skills")["topics"].load().study


def read(path: Path) -> list[Any]:
    journeys: list[Any] = _study().read_journeys(path)
    if not any(len(journey) > 1 for journey in journeys):
        raise refusal(Where(str(path)), 'no dialogue changes topic. Give its turns a "topic".')
    return journeys


def train(
    journeys: Sequence[Any], pack: Pack, folder: Path, progress: Progress
) -> Callable[[Sequence[Any]], Scores]:
    study = _study()
    models = {}
    for method in study.METHODS:
        progress(f"Training {method}")
        models[method] = study.trained(method, journeys, folder / method)

    def score(test: Sequence[Any]) -> Scores:
        guesses = {method: study.guesses(model, test) for method, model in models.items()}
        outcomes = {
            method: [Outcome(guess.after, guess.expected, guess.topic) for guess in each]
            for method, each in guesses.items()
        }
        dialogues = [str(guess.journey) for guess in guesses[study.DEFAULT_METHOD]]
        return _scores(outcomes, study.DEFAULT_METHOD, dialogues)

    return score


def accuracies(outcomes: Sequence[Outcome]) -> dict[str, float]:
    tallies = [tally for tally in measures.by_label(outcomes).values() if tally.expected]
    return {
        "micro_accuracy": measures.accuracy(outcomes),
        "macro_accuracy": fmean([tally.right / tally.expected for tally in tallies] or [0]),
    }


def _scores(
    outcomes: Mapping[str, Sequence[Outcome]], default: str, dialogues: Sequence[str]
) -> Scores:
    chosen = outcomes[default]
    return Scores(
        {"changes": len(chosen), **accuracies(chosen)},
        [{"predicted": outcome.predicted} for outcome in chosen],
        chosen,
        {method: accuracies(each) for method, each in outcomes.items()},
        [
            Comparison(default, method, *measures.paired_difference(chosen, each, dialogues))
            for method, each in outcomes.items()
            if method != default and dialogues
        ],
    )
