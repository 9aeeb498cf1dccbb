import numpy as np
import pytest


@pytest.mark.parametrize("similarity", ["jaccard", "tfidf", "bi_encoder"])
def test_picks_the_action_that_followed_similar_words(school, similarity):
    estimator = school.train("intent_estimator", school.worded(), similarity=similarity)
    best = estimator.propose(school.situation("PLAY a jazz song"))[0]
    assert (best.action, best.layer) == ("play_music", "intent_estimator")
    assert "jazz" not in best.reason
    assert not estimator.propose(school.situation(" "))


def test_jaccard_is_shared_words_over_all_words(school):
    estimator = school.train("intent_estimator", school.worded(), similarity="jaccard")
    assert "0.40" in estimator.propose(school.situation("play some old blues"))[0].reason


def test_only_the_bi_encoder_needs_no_shared_word(school):
    estimator = school.train("intent_estimator", school.worded())
    assert estimator.propose(school.situation("snow forecast"))[0].action == "give_weather"


def test_keeps_a_bounded_number_of_utterances(school):
    lessons = [school.lesson("note", n, f"number {n}") for n in range(30)]
    school.train("intent_estimator", lessons, utterances_per_action=4)
    with np.load(next(school.folder.rglob("*.npz"))) as arrays:
        assert len(arrays["vectors"]) == 4
        assert arrays["weights"].sum() == pytest.approx(30)
