import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from duologue.policies.manager.classifiers import ManagerSettings
from duologue.policies.manager.classifiers import classifier as served_classifier
from duologue.policies.manager.fitting import export, fit

CLASSIFIERS = ["decision_tree", "logistic_regression", "knn", "gradient_boosting", "mlp"]


@pytest.mark.parametrize("classifier", CLASSIFIERS)
@pytest.mark.parametrize("classes", [2, 4])
def test_served_probabilities_are_scikit_learns(classifier, classes, tmp_path):
    random = np.random.default_rng(0)
    rows, unseen = random.normal(size=(2, 80, 6)).astype(np.float32)
    labels = (rows[:, :classes] + random.normal(size=(80, classes))).argmax(1)
    weights = np.ones(80) if classifier == "knn" else random.uniform(1, 3, 80)
    settings = ManagerSettings(classifier=classifier, hidden_layers=(16, 8))

    estimator = fit(settings, rows, labels, weights)
    model = export(estimator, rows, labels, weights, tmp_path)

    reference = KNeighborsClassifier().fit(rows, labels) if estimator is None else estimator
    served = list(map(served_classifier(settings, model, tmp_path), unseen))
    np.testing.assert_allclose(served, reference.predict_proba(unseen), atol=1e-5)


@pytest.mark.parametrize("classifier", CLASSIFIERS)
def test_tells_empty_sure_and_unsure_apart(school, classifier):
    moves = {0: "ask:origin", 1: "submit", 2: "confirm:origin"}
    lessons = [
        school.lesson(move, n, slot_origin=level) for n in range(8) for level, move in moves.items()
    ]
    manager = school.train("statistical_manager", lessons, classifier=classifier)
    best = {level: manager.propose(school.situation(slot_origin=level))[0] for level in moves}
    assert {level: proposal.action for level, proposal in best.items()} == moves
    assert "origin unsure" in best[2].reason
