import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from duologue import Agent, DuologueError

CAFE = Path(__file__).parents[1] / "packs" / "cafe"


def test_json_shell_writes_one_line_for_each_message_and_resumes(duologue, cafe, tmp_path):
    shell = ("shell", CAFE, "--json", "--store", f"sqlite:///{tmp_path}/c.db", "--sender", "ada")
    first = duologue(*shell, "--now", "2030-06-11T08:00+02:00", says=["table for two", "tomorrow"])
    lines = [json.loads(line) for line in first.stdout.splitlines()]
    assert [line["replies"] for line in lines] == [
        [{"text": "Which day?"}],
        [{"text": "What name?"}],
    ]
    assert lines[0]["intent"]["name"] == "book_table"
    assert lines[0]["entities"][0] | {"confidence": 1} == {
        "entity": "number", "value": 2, "start": 10, "end": 13, "confidence": 1,
    }  # fmt: skip
    assert set(lines[0]["actions"][0]) == {"name", "policy", "confidence", "reason"}
    later = duologue(*shell, "--now", "2030-06-11T08:05+02:00", says=["Åse"])
    assert json.loads(later.stdout)["replies"] == [{"text": "Booked for 2 on 2030-06-12, for Åse."}]


def test_shell_numbers_buttons_and_explains(duologue, cafe):
    says = ["a pizza with ham please", "1", "/restart", "book a table", "4 and a dog called 7"]
    shown = duologue("shell", CAFE, "--explain", "--store", "sqlite://", says=says).stdout
    assert "1. Tea\n2. Coffee" in shown
    assert "Shall we deliver it?\n" in shown
    assert "choose  value: " in shown and "n-best: " in shown


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["shell", "bus_inof"], "Did you mean 'bus_info'?"),
        (["shell", "bus_info", "--set", "gtfs"], "KEY=VALUE"),
        (["shell", "bus_info", "--now", "soon"], "--now takes a time like"),
        (["shell", "bus_info", "--store", "chats.db"], "sqlite:///chats.db"),
    ],
)
def test_a_mistake_gets_a_remedy_and_no_traceback(duologue, arguments, remedy):
    result = duologue(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert remedy in result.stderr and "Traceback" not in result.stderr


def test_simulate_reports_each_level(duologue, tmp_path):
    phrasings = tmp_path / "phrasings.yml"
    phrasings.write_text("nlu:\n- {intent: book_table, examples: '- could we reserve a table'}")
    result = duologue("simulate", CAFE, "--json", "--conversations", 40, "--phrasings", phrasings)
    figures = json.loads(result.stdout)
    assert list(figures) == ["easy", "medium", "hard"]
    assert figures["easy"]["success"] > 0.7
    assert figures["hard"]["turns"] > figures["easy"]["turns"]
    assert sum(figures["hard"]["layers"].values()) == pytest.approx(1)


@pytest.fixture(scope="module")
def exported(duologue, cafe, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported") / "model"
    assert duologue("train", CAFE, "--out", folder).returncode == 0
    return folder


def test_an_exported_model_serves_without_the_training_libraries(exported):
    program = f"""
import sys
sys.modules.update(dict.fromkeys("torch transformers sklearn scipy networkx spacy".split()))
from duologue import Agent
agent = Agent.load({str(CAFE)!r}, model={str(exported)!r}, store="sqlite://")
print(agent.send("table for 2").text)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout == "Which day?\n"


def test_a_model_that_holds_a_pickle_or_names_an_unknown_class_is_refused(exported, tmp_path):
    model = shutil.copytree(exported, tmp_path / "model")
    manifest = model / "model.json"
    manifest.write_text(manifest.read_text().replace("two_step", "os.system"))
    with pytest.raises(DuologueError, match="names other plugins"):
        Agent.load(CAFE, model=model, store="sqlite://")
    (model / "policies" / "weights.bin").write_bytes(pickle.dumps([1]))
    with pytest.raises(DuologueError, match=r"weights\.bin is code or a pickle"):
        Agent.load(CAFE, model=model, store="sqlite://")


def test_train_never_writes_a_model_over_other_files(duologue, cafe, tmp_path):
    (tmp_path / "encoder").mkdir()
    assert "holds something else" in duologue("train", CAFE, "--out", tmp_path).stderr
