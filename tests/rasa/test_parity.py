"""The scripts give what Rasa 3.6.21 gave, as benchmarks/rasa_parity.py recorded it."""

import json
import uuid
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import yaml

from duologue.agent.authoring.testing.results import actions_in

HERE = Path(__file__).parent
SCRIPTS = yaml.safe_load((HERE / "scripts.yml").read_text(encoding="utf-8"))
RECORDED = json.loads((HERE / "recorded.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("over_http", [False, True], ids=["in process", "over HTTP"])
@pytest.mark.parametrize("name", SCRIPTS)
def test_script_goes_as_on_rasa(name, over_http, workshop_with, request):
    now = datetime.now().astimezone()
    actions = request.getfixturevalue("action_server") if over_http else None
    agent, sender = workshop_with(actions, lambda: now), uuid.uuid4().hex
    for step, on_rasa in zip(SCRIPTS[name], RECORDED[name], strict=True):
        step = {"say": step} if isinstance(step, str) else step
        earlier = len(agent.events(sender))
        if "say" in step:
            exchange = agent.send(step["say"], sender, channel=step.get("channel", "rest"))
        else:
            # The actions set reminders by the real clock.
            now = max(now, datetime.now().astimezone()) + timedelta(seconds=step["wait"])
            exchange = agent.remind(sender)
        assert {
            "actions": actions_in(agent.events(sender)[earlier:]),
            "replies": [reply.as_json() for reply in exchange.replies],
            "slots": exchange.slots,
        } == {**on_rasa, **step.get("ours", {})}, step


def test_each_difference_is_real_and_documented():
    page = (HERE.parent.parent / "docs" / "from-rasa.md").read_text(encoding="utf-8")
    for name, steps in SCRIPTS.items():
        for step, on_rasa in zip(steps, RECORDED[name], strict=True):
            if isinstance(step, dict) and "ours" in step:
                assert f"| {step['differs']} |" in page
                assert all(on_rasa[key] != value for key, value in step["ours"].items()), step
