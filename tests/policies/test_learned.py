"""What holds for every learned policy."""

import subprocess
import sys

import pytest

SIMILARITIES = ("jaccard", "tfidf", "wmd", "bi_encoder")
POLICIES = [
    *(
        ("statistical_manager", {"classifier": name})
        for name in ("decision_tree", "logistic_regression", "knn", "gradient_boosting", "mlp")
    ),
    *(("intent_estimator", {"similarity": name}) for name in SIMILARITIES),
    ("galt", {}),
    ("galt", {"graph": "attention"}),
    ("two_step", {}),
]
each_policy = pytest.mark.parametrize(("name", "settings"), POLICIES, ids=str)


@each_policy
def test_no_lessons_no_opinion(school, name, settings):
    assert not school.train(name, [], **settings).propose(school.situation("hello"))


@each_policy
@pytest.mark.parametrize("text", ["hello", "🙏"])
def test_one_lesson_is_enough(school, name, settings, text):
    policy = school.train(name, [school.lesson("greet", 0, text)], **settings)
    assert [(p.action, p.score) for p in policy.propose(school.situation("hi"))] == [("greet", 1)]


@each_policy
def test_proposes_only_what_is_admissible(school, name, settings):
    lessons = [*school.worded(6), *(school.lesson("leave", n, "bye") for n in range(6))]
    policy = school.train(name, lessons, **settings)

    for text in ("bye", "\ud83d 早上好 " * 1400):
        proposals = policy.propose(
            school.situation(text, [], ("play_music", "give_weather", "new"))
        )
        scores = [proposal.score for proposal in proposals]
        assert {proposal.action for proposal in proposals} == {"play_music", "give_weather"}
        assert sum(scores) == pytest.approx(1)
        assert scores == sorted(scores, reverse=True)
        assert all(proposal.reason and proposal.layer for proposal in proposals)
    assert not policy.propose(school.situation("bye", admissible=("new",)))
    assert not policy.propose(school.situation("bye", admissible=()))


@each_policy
def test_a_costly_lesson_outweighs_commoner_ones(school, name, settings):
    lessons = [school.lesson("submit", n, "to the docks") for n in range(20)]
    lessons += [school.lesson("confirm", n, "to the docks", weight=8) for n in range(10)]
    policy = school.train(name, lessons, **settings)
    assert policy.propose(school.situation("to the docks"))[0].action == "confirm"


def test_training_is_repeatable_and_keeps_no_text(school):
    situation = school.situation("any snow on the way", ["greet"])
    once, again = (school.train("two_step", school.worded()).propose(situation) for _ in range(2))
    assert once == again
    files = [file for file in school.folder.rglob("*") if file.is_file()]
    assert {file.suffix for file in files} == {".json", ".npz", ".onnx"}
    assert not any(b"jazz" in file.read_bytes() for file in files)


def test_serving_imports_no_training_library(school):
    school.train("two_step", school.worded())
    script = f"""
import sys, dataclasses, pathlib, numpy
from duologue.agent.core.decisions import Situation
from duologue.agent.core.pack import Pack, PluginSpec
from duologue.agent.pack.config import default_config
from duologue.agent.training.parts import load_policies
folder = pathlib.Path({str(school.folder)!r})
config = dataclasses.replace(default_config(), policies=(PluginSpec("two_step"),))
[policy] = load_policies(Pack("test", folder, config), folder, None)
assert policy.propose(Situation({{}}, (), "hi", numpy.zeros(384, "float32")))
print(*{{"torch", "transformers", "sklearn", "scipy", "networkx", "onnx"}} & set(sys.modules))
"""
    served = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (served.returncode, served.stdout.strip()) == (0, ""), served.stderr
