"""The next topic, by each method of the recommender."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import credit, measure, table
from duologue.agent.authoring.evaluation import topics
from duologue.agent.authoring.evaluation.results import Outcome
from duologue.policies.recommender import study

CORPORA = ("durecdial", "topical_chat")
FOLDS = 5


def cross_validated(corpus: Path) -> dict[str, float]:
    journeys = [
        j for part in ("train", "dev", "test") for j in topics.read(corpus / f"{part}.jsonl")
    ]
    outcomes = []
    with TemporaryDirectory() as folder:
        for fold in range(FOLDS):
            rest = [journey for number, journey in enumerate(journeys) if number % FOLDS != fold]
            model = study.trained(study.DEFAULT_METHOD, rest, Path(folder, str(fold)))
            guesses = study.guesses(model, journeys[fold::FOLDS])
            outcomes += [Outcome(guess.after, guess.expected, guess.topic) for guess in guesses]
    return topics.accuracies(outcomes)


def run(corpora: Path) -> str:
    scores = [measure("topics", corpora / name)[0] for name in CORPORA]
    rows = [
        [f"`{method}`", *(figure for each in scores for figure in each.ablation[method].values())]
        for method in study.METHODS
    ]
    folded = [figure for name in CORPORA for figure in cross_validated(corpora / name).values()]
    rows.append([f"`{study.DEFAULT_METHOD}`, {FOLDS} folds of the whole corpus", *folded])
    header = ["Method", *(f"`{name}`, {kind}" for name in CORPORA for kind in ("micro", "macro"))]
    changes = " and ".join(str(each.figures["changes"]) for each in scores)
    return f"""## Next topic

`duologue evaluate topics`: accuracy at each change of topic ({changes} in the test files), from
earlier turns alone. The test files are small, so the last row is the steadier estimate; its folds
include the dialogues on which the features were chosen. Neither corpus records refusals or times.

{table(header, rows)}

{credit(CORPORA)}"""
