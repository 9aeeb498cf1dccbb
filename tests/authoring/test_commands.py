import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx

from duologue.agent.authoring.evaluation.folds import cross_validate
from duologue.agent.authoring.picture import picture
from duologue.agent.pack.reader import read_pack

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_new_pack_validates_and_passes_its_tests(duologue, request):
    folder = request.config.cache.mkdir("init") / "my bot"
    shutil.rmtree(folder, ignore_errors=True)
    assert duologue("init", folder).returncode == 0
    (folder / "config.yml").write_text("engine: {simulated_dialogues: 30}")  # For a quick test.

    assert duologue("validate", folder, "--strict").stdout == "my bot is valid.\n"
    tested = duologue("test", folder)
    assert tested.returncode == 0 and "not reached" not in tested.stdout, tested.stdout
    again = duologue("init", folder)
    assert again.returncode == 1 and "Give a new folder" in again.stderr


def test_a_bundled_pack_can_be_the_start(duologue, tmp_path):
    assert duologue("init", tmp_path, "--from", "bus_info").returncode == 0
    assert read_pack(tmp_path).domain == read_pack("bus_info").domain
    assert "Did you mean 'bus_info'" in duologue("init", tmp_path / "b", "--from", "businfo").stderr


def test_the_picture_has_the_forms_and_what_was_learned(shop, duologue, tmp_path):
    (shop / "config.yml").write_text("engine: {simulated_dialogues: 0}")
    (shop / "data/more.yml").write_text(
        "stories:\n  - story: a refund\n    steps:\n      - intent: ask_hours\n"
        "      - action: utter_hours\n      - intent: complain\n      - action: utter_refund\n"
    )
    assert duologue("visualize", shop, "--out", tmp_path / "shop.svg").returncode == 0

    words = list(ElementTree.parse(tmp_path / "shop.svg").getroot().itertext())
    assert {"ordering", "on order", "plant", "count", "utter_ordered"} <= set(words)
    assert any(word.startswith("utter_hours to utter_refund") for word in words)


def test_each_task_is_drawn_from_start_to_end_with_its_branches():
    def drawn(name):
        svg = picture(read_pack(EXAMPLES / name), nx.DiGraph([("ask:day", "ask:day")]))
        return set(ElementTree.fromstring(svg).itertext())

    vet = drawn("vet")
    assert {"handover to email", "handover to read back", "email to read back"} <= vet
    assert not any("ask:day" in words for words in vet)
    assert {"if sure", "sure to action_cancel", "sure to utter_kept"} <= drawn("clinic")


def test_cross_validation_scores_each_example_unseen(shop, duologue, rewrite):
    # Only a model that had seen this example could get it right.
    rewrite(shop / "data/nlu.yml", "- I want to complain", "- when do you open")

    done = duologue("evaluate", "intents", "--pack", shop, "--folds", "3", "--json")

    figures = json.loads(done.stdout)
    assert figures["rows"] == 13 and 0.5 < figures["accuracy"] < 1


def test_logs_are_cross_validated_by_dialogue(tmp_path):
    wishes = {"hello there": "greet", "what is the time": "tell_time"}
    logs = [
        {
            "turns": [
                {"speaker": "user", "text": text},
                {"speaker": "agent", "text": "Hm", "action": action},
            ]
        }
        for text, action in [*wishes.items()] * 9
    ]
    (tmp_path / "data").mkdir()
    (tmp_path / "data/logs.jsonl").write_text("\n".join(map(json.dumps, logs)))

    figures = cross_validate("actions", read_pack(tmp_path), 3, print).test.figures

    assert (figures["agent_turns"], figures["accuracy"]) == (18, 1)


def test_the_example_plugin_works_once_installed(shop, serve, tmp_path, rewrite):
    source, target = shutil.copytree(EXAMPLES / "shouting", tmp_path / "source"), tmp_path / "site"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--quiet"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "-t", target, source], check=True
    )
    (shop / "config.yml").write_text(
        "pipeline: [{name: intent_classifier}, {name: shouting}]\n"
        "policies: [{name: soothing, response: utter_sorry}, {name: rules}]\n"
        "engine: {simulated_dialogues: 0}\n"
    )
    path = os.pathsep.join(filter(None, (str(target), os.environ.get("PYTHONPATH"))))
    server = serve(shop, credentials="plain:", env={"PYTHONPATH": path})

    def say(text):
        return server.http.post("/webhooks/plain/ann", content=text).text

    assert say("when are you open") == "Nine to five."
    assert say("WHEN ARE YOU OPEN").startswith("We're sorry.")


def test_a_request_that_is_said_again_gets_a_choice(write_pack, load_agent, chat_with):
    vet = {
        name: (EXAMPLES / "vet" / name).read_text("utf-8")
        for name in ("domain.yml", "data/nlu.yml", "data/questions.csv")
    }
    vet["data/nlu.yml"] = vet["data/nlu.yml"].replace("have you got a slot tomorrow", "book us in")
    vet["config.yml"] = "policies: [{name: rules}]\nengine: {simulated_dialogues: 0}"
    chat = chat_with(load_agent(write_pack(vet)))

    chat.say("is there any space left next week")
    assert "visit" not in chat.actions
    assert chat.say("is there any space left next week?") == "Which of these did you mean?"
    assert chat.say("/book_visit") == "What kind of animal is it?"
