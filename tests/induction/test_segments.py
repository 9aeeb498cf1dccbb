import json

import numpy as np
import pytest

from duologue.agent.authoring.evaluation import report
from duologue.agent.authoring.evaluation.kinds import evaluate
from duologue.agent.authoring.evaluation.segments import near_matches, pk
from duologue.agent.authoring.induction import word_clusters
from tests.induction import garage

CALLS = garage.calls(40, tasks_each=2)


def written(path, conversations):
    path.write_text("\n".join(json.dumps({"turns": turns}) for turns in conversations))
    return path


@pytest.fixture(scope="module")
def evaluation(tmp_path_factory):
    return evaluate("segments", None, written(tmp_path_factory.mktemp("s") / "t.jsonl", CALLS))


def test_pk_counts_the_windows_that_disagree():
    # Eight turns in two segments: the window is 2, and there are six of them.
    assert pk([4], [4], 8) == 0
    assert pk([4], [], 8) == pytest.approx(2 / 6)
    assert pk([4], [6], 8) == pytest.approx(4 / 6)


def test_a_near_miss_counts_unless_a_concept_lies_between():
    concepts = [True, False, False, False, True, False]
    assert near_matches([3], [2], concepts) == 1
    assert near_matches([3], [5], concepts) == 0
    assert near_matches([3], [2, 3], concepts) == 1


def test_subtasks_are_found_and_the_default_beats_tiling(evaluation):
    figures = evaluation.test.figures
    assert figures["pk"] < 0.1 < figures["pk_no_boundaries"]
    assert figures["clustering_quality"] > 0.9
    assert figures["pk"] < evaluation.test.ablation["tiling, label+word"]["pk"]
    assert "logs: evaluation of segments" in report.page(evaluation, "logs", "a test")


def test_labels_never_reach_the_model(evaluation, tmp_path):
    bare = [[{**turn, "subtask": None} for turn in turns] for turns in CALLS]
    unlabelled = evaluate("segments", None, written(tmp_path / "bare.jsonl", bare))
    assert unlabelled.test.predictions == evaluation.test.predictions


@pytest.mark.parametrize(
    "group", [word_clusters.by_kullback_leibler, word_clusters.by_mutual_information]
)
def test_words_in_like_contexts_are_grouped(group):
    first, second, third, fourth = group(np.kron(np.eye(2), [[9.0, 8], [7, 9]]))
    assert first == second != third == fourth
