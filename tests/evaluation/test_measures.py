import random

import pytest
from sklearn.metrics import f1_score

from duologue.agent.authoring.evaluation import measures
from duologue.agent.authoring.evaluation.results import Outcome

RIGHT, WRONG = Outcome("", "a", "a", 0.9), Outcome("", "a", "b", 0.9)


@pytest.mark.parametrize("average", ["weighted", "macro"])
def test_f1_is_scikit_learns(average):
    chance = random.Random(0)
    expected, predicted = chance.choices("aabcd", k=200), chance.choices("abbce", k=200)
    figures = measures.label_figures(list(map(Outcome, expected, expected, predicted)))
    assert figures[f"{average}_f1"] == pytest.approx(f1_score(expected, predicted, average=average))


def test_calibration_error_is_the_gap_between_confidence_and_accuracy():
    assert measures.calibration_error([RIGHT] * 6 + [WRONG] * 4) == pytest.approx(0.3)


def test_a_gain_within_one_dialogue_is_not_clear():
    better, worse = [RIGHT] * 100, [WRONG] * 10 + [RIGHT] * 90
    in_one = measures.paired_difference(better, worse, [str(n // 10) for n in range(100)])
    in_all = measures.paired_difference(better, worse, [str(n % 10) for n in range(100)])
    assert in_one[:2] == (0.1, 0)
    assert in_all == pytest.approx((0.1, 0.1, 0.1))
