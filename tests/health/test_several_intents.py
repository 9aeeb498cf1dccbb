import json
from itertools import cycle, product
from random import Random

import pytest
import yaml

from duologue.agent.authoring.evaluation.kinds import evaluate
from duologue.agent.authoring.evaluation.several_intents import ndcg
from duologue.components.linker import knowledge_of
from duologue.components.multi_intents.knowledge import described, swapped

DEEDS = {"cancel": ["cancel", "stop", "close"], "order": ["order", "get", "request"]}
THINGS = ["card", "loan", "account"]
CLICKS = """Query,URL,Clicks
Nursing jobs,https://example.com/JOBS/nurse,3
nursing  jobs,https://example.com/news,1
pay [my] bill,https://example.com/billing/pay,4
pay [my] bill,https://example.com/jobs/,2
one click,https://example.com/jobs/,1
gave up,,9
"""


def write_requests(path, frames):
    rows = (
        {"text": frame.format(verb, thing), "intents": [deed, thing]}
        for frame in frames
        for deed, verbs in DEEDS.items()
        for verb in verbs
        for thing in THINGS
    )
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return path


@pytest.fixture
def label_clicks(duologue, tmp_path):
    def run(patterns, *options):
        (tmp_path / "log.csv").write_text(CLICKS, encoding="utf-8")
        (tmp_path / "urls.yml").write_text(patterns, encoding="utf-8")
        return duologue("label-clicks", "log.csv", "--patterns", "urls.yml", *options, cwd=tmp_path)

    return run


def test_a_query_gets_each_of_its_intents(tmp_path):
    train = write_requests(tmp_path / "train.jsonl", ["{} my {}", "how do I {} a {}"])
    test = write_requests(tmp_path / "test.jsonl", ["please {} the {}"])
    scores = evaluate("intents", train, test).test
    assert sorted(scores.predictions[0]["predicted"]) == ["cancel", "card"]
    assert min(scores.figures["f1"], scores.figures["ndcg"]) > 0.95


def test_map_tuning_tells_unseen_entities_apart_by_their_entries(tmp_path):
    kinds = {"drug": "A tablet that is taken for pain.", "doctor": "A person who sees patients."}
    names = ["".join(letters) for letters in product("bkvz", "aou", "bkvz", ["ix"])]
    Random(0).shuffle(names)
    entries = list(zip(names, cycle(kinds)))
    table = "".join(f"\n{name},{kind},{kinds[kind]}" for name, kind in entries)
    (known := tmp_path / "known.csv").write_text(f"name,type,description{table}")
    rows = [json.dumps({"text": f"find {name}", "intents": [kind]}) for name, kind in entries]
    (train := tmp_path / "train.jsonl").write_text("\n".join(rows[:30]))
    (test := tmp_path / "test.jsonl").write_text("\n".join(rows[30:]))
    (config := tmp_path / "config.yml").write_text(
        "pipeline: [{name: multi_intents, map_tuning: true, augment_weakest: 0}]"
    )
    figures = evaluate("intents", train, test, config=config, knowledge=known).test.ablation
    assert figures["text"]["f1"] < 0.75 and figures["text_and_entities"]["f1"] > 0.9


def test_ndcg_discounts_by_rank():
    assert ndcg(["a", "b", "c"], {"a", "b"}) == 1
    assert ndcg(["c", "a"], {"a"}) == pytest.approx(0.631, abs=0.001)
    assert ndcg(["c"], {"a"}) == 0


def test_only_a_query_with_an_entity_is_described_or_swapped(health):
    base = knowledge_of(health.pack)
    assert described("Advil dose", base) == "Advil dose A medicine for pain and fever."
    assert described("pay my bill", base) == "pay my bill"
    others = set(swapped("Advil dose", base, 4))
    assert len(others) > 1
    assert others <= {f"{name} dose" for name in base.names("drug")}
    assert not list(swapped("pay my bill", base, 4))


@pytest.mark.parametrize(
    ("options", "careers"),
    [((), ["nursing jobs"]), (("--share", 0.5), ["nursing jobs", "pay my bill"])],
)
def test_queries_are_labelled_by_their_clicks(label_clicks, options, careers):
    finished = label_clicks("careers: /jobs/\nbills: [/billing/*pay, /claims]", *options)
    items = yaml.safe_load(finished.stdout)["nlu"]
    labelled = {item["intent"]: [e["text"] for e in item["examples"]] for item in items}
    assert labelled == {"careers": careers, "bills": ["pay my bill"]}


def test_patterns_that_fit_nothing_are_an_error(label_clicks):
    finished = label_clicks("plans: /plans/")
    assert finished.returncode == 1
    assert "Check the patterns" in finished.stderr
