"""`duologue evaluate` on small model-written files."""

import json
import re

import pytest
import typer
from typer.testing import CliRunner

from duologue.agent.cli.evaluate import evaluate
from duologue.agent.core.errors import DuologueError

app = typer.Typer()
app.command()(evaluate)

SAID = {
    "weather": ["will it rain today", "is it sunny outside", "how cold is it", "is snow coming"],
    "music/play": ["play some jazz", "put on a rock song", "play my album", "start the playlist"],
}
INTENTS = [{"text": text, "intent": intent} for intent, texts in SAID.items() for text in texts]
ODD = {"text": "who painted the ceiling of that chapel", "intent": "oos"}


def dialogue(text, action, **more):
    return {
        "turns": [
            {"speaker": "agent", "text": "Hello", "action": "greet"},
            {"speaker": "user", "text": text, **more},
            {"speaker": "agent", "text": "Here you are", "action": action},
        ]
    }


DIALOGUES = [dialogue(row["text"], row["intent"]) for row in INTENTS * 4]


def trip(city, label="city"):
    text = f"🎉 a ticket to {city} please"
    span = {"start": 14, "end": 14 + len(city)}
    return {"text": text, "entities": [{"entity": label, "value": city, **span}]}


@pytest.fixture
def run(tmp_path):
    def run(kind, train, test, *options, tables=False):
        for name, rows in (("train", train), ("test", test)):
            text = rows if isinstance(rows, str) else "\n".join(map(json.dumps, rows))
            (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        files = [f"--{name}={tmp_path / name}" for name in ("train", "test", "predictions")]
        arguments = [kind, *files, *["--json"] * (not tables), *options]
        printed = CliRunner().invoke(app, arguments, catch_exceptions=False).stdout
        lines = (tmp_path / "predictions").read_text().splitlines()
        return printed if tables else json.loads(printed), [json.loads(line) for line in lines]

    return run


def test_intents_are_scored_with_and_without_the_threshold(run):
    test = [
        {"text": "will it rain tomorrow", "intent": "weather"},
        {"text": "play a jazz song", "intent": "music/play"},
        {"text": "is it cold outside", "intent": "music/play"},
        ODD,
    ]
    figures, predictions = run("intents", [*INTENTS, ODD], test)
    assert [line["predicted"] for line in predictions] == [
        "weather",
        "music/play",
        "weather",
        "oos",
    ]
    assert predictions[-1]["top"] in SAID
    assert figures["accuracy"] == figures["in_scope_accuracy"] == pytest.approx(2 / 3)
    assert figures["out_of_scope_recall"] == 1


def test_a_test_files_labels_and_form_change_no_prediction(run):
    _, labelled = run("intents", INTENTS, [INTENTS[0], ODD])
    lines = [json.dumps({"text": row["text"]}) for row in (INTENTS[0], ODD)]
    _, bare = run("intents", INTENTS, "\ufeff" + "\r\n\r\n".join(lines) + "\r\n")
    assert bare == labelled


def test_several_intents_a_row(run):
    rows = [{"text": row["text"], "intents": [row["intent"], "request"]} for row in INTENTS]
    figures, predictions = run("intents", rows, rows[:1])
    assert sorted(predictions[0]["predicted"]) == ["request", "weather"]
    assert figures["f1"] == 1


def test_entities_need_their_span_and_type(run):
    train = [trip(city) for city in ("Oslo", "Bergen", "Malmö", "Turku", "Lund", "Aarhus")]
    figures, predictions = run("entities", train, [trip("Tromsø"), trip("Oslo", "country")])
    [found] = predictions[0]["predicted"]
    assert trip("Tromsø")["entities"][0].items() <= found.items()
    assert (figures["precision"], figures["recall"], figures["f1"]) == (0.5, 0.5, 0.5)


def test_actions_come_with_an_ablation_and_paired_intervals(run, tmp_path):
    figures, predictions = run("actions", DIALOGUES, DIALOGUES, f"--dev={tmp_path / 'test'}")
    assert [line["predicted"] for line in predictions] == [
        turn["action"] for one in DIALOGUES for turn in one["turns"] if "action" in turn
    ]
    accuracy = {layer: own["accuracy"] for layer, own in figures["ablation"].items()}
    assert accuracy == {
        "statistical_manager": 0.75,
        "galt": 1,
        "intent_estimator": 0.5,
        "two_step": 1,
        "whole_stack": 1,
    }
    gain = figures["comparisons"][0]
    assert 0 < gain["low"] < gain["difference"] == 0.25 < gain["high"]
    assert figures["dev"]["accuracy"] == 1


def test_actions_see_neither_gold_labels_nor_the_turn_itself(run):
    honest, misleading = dialogue("some blues", "music/play"), dialogue("some blues", "weather")
    misleading["turns"][1] |= {"gold_intent": "weather", "transcript": "will it rain"}
    misleading["turns"][2] |= {"text": "It will rain", "call": "weather"}
    unlabelled = dialogue("some blues", None)
    _, predictions = run("actions", DIALOGUES, [honest, misleading, unlabelled])
    assert predictions[:2] == predictions[2:4] == predictions[4:]


def test_a_config_chooses_the_policies(run, tmp_path):
    config = tmp_path / "config.yml"
    config.write_text("policies:\n  - name: statistical_manager\n    classifier: knn\n")
    printed, _ = run("actions", DIALOGUES, DIALOGUES, f"--config={config}", tables=True)
    assert "0.750" in printed
    assert "galt" not in printed


@pytest.mark.parametrize(
    ("kind", "train", "wrong"),
    [
        ("intents", INTENTS, {"text": "rain <script>", "intent": "<b>"}),
        ("entities", [trip("Oslo"), trip("Lund")], trip("<script>", "<b>")),
        ("actions", DIALOGUES, dialogue("rain <script>", "<b>")),
    ],
)
def test_the_report_shows_confusions_escaped(run, tmp_path, kind, train, wrong):
    run(kind, train, [wrong], f"--report={tmp_path / 'new' / 'report'}")
    page = (tmp_path / "new" / "report" / "index.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page
    assert f"<h1>test: evaluation of {kind}</h1>" in page
    assert re.search(r"\d{4}-\d\d-\d\d .* Scored on .*test, with training data from ", page)
    assert not any(part in page for part in ("<script", "<b>", "http:", "https:"))


@pytest.mark.parametrize(
    ("kind", "train", "options", "message"),
    [
        ("intent", INTENTS, [], "Did you mean 'intents'"),
        ("intents", "", [], "train: error: the file is empty"),
        ("intents", '{"text": "a"}\ntext,intent', [], "train:2: error: Invalid JSON"),
        ("intents", [{"intent": "a"}], [], "train:1: error: text: Field required"),
        ("intents", [ODD], [], 'has an "intent" to learn'),
        ("entities", INTENTS, [], 'has "entities"'),
        ("entities", [{**trip("Oslo"), "text": "Oslo"}], [], "train:1: .* from 14 to 18"),
        ("actions", INTENTS, [], "train:1: error: turns"),
        ("actions", [{"turns": []}], [], 'is "agent"'),
        ("intents", INTENTS, ["--dev={tmp}/absent"], "absent: error: can't read"),
        ("intents", INTENTS, ["--config={tmp}/absent"], "absent: error: can't read"),
        ("intents", INTENTS, ["--predictions={tmp}/test"], "one of the input files"),
        ("intents", INTENTS, ["--predictions={tmp}"], "can't be written"),
        ("intents", INTENTS, ["--report={tmp}/test"], "can't be written"),
    ],
)
def test_bad_input_is_explained(run, tmp_path, kind, train, options, message):
    with pytest.raises(DuologueError, match=message):
        run(kind, train, INTENTS, *(option.format(tmp=tmp_path) for option in options))
