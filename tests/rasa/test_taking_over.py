import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from duologue import Agent
from duologue.agent.core.errors import DuologueError
from duologue.agent.engine.actions.wire import parse_json
from duologue.agent.store import database

PROJECT = {
    "config.yml": "policies: [{name: RulePolicy}]",
    "domain.yml": """
        intents: [complain, faq, price, pay]
        entities: [amount]
        slots:
          complaint:
            type: text
            mappings: [{type: from_text, conditions: [{requested_slot: complaint}]}]
          price: {type: any, mappings: [{type: custom}]}
          amount: {type: any, mappings: [{type: from_entity, entity: amount}]}
        forms:
          complaint_form: {required_slots: [complaint]}
        actions: [action_price, action_file]
        responses:
          utter_ask_complaint: [{text: "What is wrong?"}]
          utter_faq/hours: [{text: Nine to five.}]
          utter_faq/parking: [{text: Behind the shop.}]
    """,
    "data/nlu.yml": """
        nlu:
          - {intent: complain, examples: "- I want to complain\\n- I have a complaint"}
          - {intent: faq/hours, examples: "- when are you open\\n- what are your hours"}
          - {intent: faq/parking, examples: "- where can I park\\n- is there a car park"}
        rules:
          - rule: faq
            steps: [{intent: faq}, {action: utter_faq}]
          - rule: price
            steps: [{intent: price}, {action: action_price}]
          - rule: start
            steps: [{intent: complain}, {action: complaint_form}, {active_loop: complaint_form}]
          - rule: submit
            condition: [{active_loop: complaint_form}]
            steps: [{action: complaint_form}, {active_loop: null}, {action: action_file}]
    """,
    "actions.py": """
        import asyncio, os, pathlib
        from decimal import Decimal
        from rasa_sdk import Action
        from rasa_sdk.events import SlotSet

        async def note(text):
            await asyncio.sleep(0.05)
            pathlib.Path(os.environ["NOTE"]).write_text(text)

        class Price(Action):
            def name(self):
                return "action_price"

            async def run(self, dispatcher, tracker, domain):
                print("pricing")
                self.task = asyncio.create_task(note(tracker.sender_id))
                return [SlotSet("price", Decimal("2.50"))]

        class File(Action):
            def name(self):
                return "action_file"

            def run(self, dispatcher, tracker, domain):
                pathlib.Path(os.environ["NOTE"]).write_text("filed")
                dispatcher.utter_message("Filed: " + tracker.get_slot("complaint"))
    """,
}


@pytest.fixture(scope="module")
def project(write_pack):
    return write_pack(PROJECT)


@pytest.fixture(scope="module")
def agent(load_agent, project):
    return load_agent(project)


@pytest.fixture(autouse=True)
def note(tmp_path, monkeypatch):
    monkeypatch.setenv("NOTE", str(tmp_path / "note"))
    return tmp_path / "note"


def test_free_text_is_the_answer_whatever_it_asks(agent, chat_with):
    chat = chat_with(agent)
    assert chat.say("I want to complain") == "What is wrong?"
    assert chat.say("when are you open") == "Filed: when are you open"


def test_an_action_behaves_as_on_the_sdks_server(agent, note, eventually):
    assert agent.send("/price", "telegram::4711").slots["price"] == 2.5
    assert eventually(lambda: note.exists() and note.read_text()) == "4711"


def test_an_endless_number_is_not_stored(agent, chat_with):
    chat = chat_with(agent)
    chat.say('/pay{"amount": 1e999}')
    assert "Infinity" not in json.dumps(chat.last.as_json())


def test_nothing_is_submitted_while_the_store_is_locked(project, note, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.1)
    with Agent.load(project, store=f"sqlite:///{tmp_path}/chats.db") as agent:
        agent.send("/complain")
        with closing(sqlite3.connect(tmp_path / "chats.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(DuologueError, match="locked"):
                agent.send("the soup was cold")
        assert not note.exists()
        assert agent.send("the soup was cold").text == "Filed: the soup was cold"


def test_rasas_command_lines(duologue, project, tmp_path):
    home = shutil.copytree(project, tmp_path / "project")
    (home / "domain.yml").rename(home / "english.yml")

    def run(*arguments, **options):
        ended = duologue(*arguments, "--domain", "english.yml", cwd=home, **options)
        assert ended.returncode == 0, ended.stderr
        return ended

    run("train", "--fixed-model-name", "first")
    shown = run(
        "shell", "nlu", "-m", "models/first.tar.gz", "--store", "sqlite://", says=["/price"]
    )
    assert json.loads(shown.stdout)["slots"]["price"] == 2.5
    assert "test_data.jsonl" in run("data", "split", "nlu").stdout
    (home / "actions.py").write_text("from rasa.shared.core import events\n")
    assert (
        "actions.py:1: warning: these actions can't be imported" in run("data", "validate").stderr
    )


def test_a_tracker_ranks_a_retrieval_intents_responses(agent):
    agent.send("where can I park", "driver")
    ranking = parse_json(agent.state("driver").message)["response_selector"]["faq"]["ranking"]
    assert [each["intent_response_key"] for each in ranking] == ["faq/parking", "faq/hours"]
    assert sum(each["confidence"] for each in ranking) == pytest.approx(1)
