from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from duologue.components.encoder.sentence import ENGLISH_MODEL


@pytest.mark.parametrize("similarity", ["jaccard", "tfidf", "wmd", "bi_encoder"])
def test_picks_the_action_that_followed_similar_words(school, similarity):
    estimator = school.train("intent_estimator", school.worded(), similarity=similarity)
    best = estimator.propose(school.situation("PLAY a jazz song"))[0]
    assert (best.action, best.layer) == ("play_music", "intent_estimator")
    assert "jazz" not in best.reason
    assert not estimator.propose(school.situation(" "))


def test_jaccard_is_shared_words_over_all_words(school):
    estimator = school.train("intent_estimator", school.worded(), similarity="jaccard")
    assert "0.40" in estimator.propose(school.situation("play some old blues"))[0].reason


def test_the_bi_encoder_needs_no_shared_word(school):
    estimator = school.train("intent_estimator", school.worded())
    assert estimator.propose(school.situation("snow forecast"))[0].action == "give_weather"


def test_keeps_a_bounded_number_of_utterances(school):
    lessons = [school.lesson("note", n, f"number {n}") for n in range(30)]
    school.train("intent_estimator", lessons, utterances_per_action=4)
    with np.load(next(school.folder.rglob("*.npz"))) as arrays:
        assert len(arrays["vectors"]) == 4
        assert arrays["weights"].sum() == pytest.approx(30)


@pytest.mark.parametrize("said", ["play jazz some", "snow on the way today", "a tune please"])
def test_word_movers_distance_is_close_to_the_exact_one(school, said):
    known = {"play_music": "play some jazz", "give_weather": "will it rain today"}
    lessons = [school.lesson(action, 0, text) for action, text in known.items()]
    estimator = school.train("intent_estimator", lessons, similarity="wmd")

    for proposal in estimator.propose(school.situation(said)):
        ours, theirs = (
            [school.encode(word).sentence for word in text.split()]
            for text in (said, known[proposal.action])
        )
        # With each word cut into equal parts, the cheapest transport is an assignment.
        costs = cdist(np.repeat(ours, len(theirs), 0), np.repeat(theirs, len(ours), 0))
        exact = costs[linear_sum_assignment(costs)].mean()
        served = float(proposal.reason.rstrip(")").split()[-1])
        assert served == pytest.approx(1 - exact / 2**0.5, abs=0.04)


def test_use_reads_with_an_encoder_of_its_own(school):
    def blanked(situation):
        return replace(situation, embedding=np.zeros(3, np.float32))

    lessons = [replace(one, situation=blanked(one.situation)) for one in school.worded(3)]
    estimator = school.train("intent_estimator", lessons, similarity="use", encoder=ENGLISH_MODEL)
    for text, action in {"snow forecast": "give_weather", "a blues tune": "play_music"}.items():
        assert estimator.propose(blanked(school.situation(text)))[0].action == action


@pytest.mark.parametrize("context", [True, False])
def test_the_same_words_differ_by_where_they_were_said(school, context):
    answers = {"offer_ticket": "book", "offer_exit": "goodbye"}
    lessons = [school.lesson(action, 0, "yes", [asked]) for asked, action in answers.items()]
    estimator = school.train("intent_estimator", lessons, context=context)
    chosen = {asked: estimator.propose(school.situation("yes", [asked]))[0] for asked in answers}
    assert ({asked: best.action for asked, best in chosen.items()} == answers) == context
