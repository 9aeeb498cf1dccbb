import json
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

from duologue.policies.galt.features import WINDOW
from duologue.policies.galt.network import Bags, Batch, forward

each_graph = pytest.mark.parametrize("graph", ["embedding", "attention"])


@each_graph
def test_a_yes_means_what_the_history_makes_it(school, graph):
    """Neither the words nor the history alone, nor their sum, can tell these apart."""
    cases = {
        ("keep_it", "yes please"): "keep",
        ("keep_it", "no thanks"): "drop",
        ("drop_it", "yes please"): "drop",
        ("drop_it", "no thanks"): "keep",
    }
    lessons = [
        school.lesson(action, n, text, [asked, "are_you_there"])
        for n in range(30)
        for (asked, text), action in cases.items()
    ]
    galt = school.train("galt", lessons, graph=graph)
    for (asked, text), action in cases.items():
        assert galt.propose(school.situation(text, [asked, "are_you_there"]))[0].action == action


def test_reads_what_the_dialogue_has_been_about(school):
    def about(topic):
        return replace(school.situation("I'm Ada", ["ask_name"]), earlier=(topic, "Your name?"))

    topics = {"ask_nights": "I need a hotel", "ask_pickup": "I need a taxi"}
    lessons = [
        replace(school.lesson(action, n), situation=about(topic))
        for n in range(30)
        for action, topic in topics.items()
    ]
    galt = school.train("galt", lessons)
    assert galt.propose(about("a taxi, quick"))[0].action == "ask_pickup"
    assert galt.propose(about("find me a hotel"))[0].action == "ask_nights"


def test_fillers_are_neither_learnt_nor_remembered(school):
    waiting = [school.lesson("wait", n, "hmm") for n in range(9)]
    galt = school.train("galt", school.worded() + waiting, fillers=["wait"])
    plain = galt.propose(school.situation("hmm", ["greet"]))
    assert "wait" not in {proposal.action for proposal in plain}
    assert galt.propose(school.situation("hmm", ["greet", "wait"])) == plain


def test_a_rare_action_takes_the_rest_of_its_dialogue_out_of_the_graph(school):
    odd = [
        school.lesson("give_weather", "odd"),
        school.lesson("obsolete", "odd", history=["give_weather"]),
        school.lesson("play_music", "odd", history=["give_weather", "obsolete"]),
    ]
    school.train("galt", school.worded() + odd, rare_below=0.05)
    saved = json.loads(next(school.folder.rglob("policy.json")).read_text())
    assert set(nx.node_link_graph(saved["graph"], edges="edges").edges(data="weight")) == {
        ("(start)", "give_weather", 1),
        ("greet", "give_weather", 30),
        ("greet", "play_music", 30),
    }


@each_graph
def test_gradients_agree_with_finite_differences(graph):
    random = np.random.default_rng(0)
    tables = ["utterance", "topic", *["history"] * (graph == "embedding")]
    shapes = {"reading": (6, 4), "language_bias": (4,), "graph_bias": (4,), "output": (4, 3)}
    shapes |= dict.fromkeys(tables, (5, 4))
    if graph == "attention":
        shapes |= {"nodes": (4, 4), "ages": (WINDOW, 4), "attention": (4, 2)}
    learnt = {name: random.normal(size=shape) for name, shape in shapes.items()}
    weights = {**learnt, "priors": np.zeros((4, 3)), "edges": random.random((4, 4)) < 0.3}
    nodes = np.where(np.arange(WINDOW) < [[3], [12]], random.integers(4, size=(2, WINDOW)), -1)
    bags = {name: Bags(np.arange(5), random.random((2, 5))) for name in tables}
    batch = Batch(random.normal(size=(2, 6)), bags, nodes)
    direction = random.normal(size=(2, 3))

    logits, backward = forward(weights, batch)
    gradients = backward(direction)

    for name, array in {**learnt, "sentences": batch.sentences}.items():
        nudge = 1e-7 * random.normal(size=array.shape)
        array += nudge
        change = ((forward(weights, batch)[0] - logits) * direction).sum()
        array -= nudge
        assert change != 0
        assert change == pytest.approx((gradients[name] * nudge).sum(), rel=1e-3), name
