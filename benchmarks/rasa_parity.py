"""Plays tests/rasa/scripts.yml against Rasa 3.6 and a rasa-sdk server, and records what happens.

Run it with the Python of an environment that has Rasa, after changing a script or the pack:

    RASA_ENV/bin/python benchmarks/rasa_parity.py
"""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

TESTS = Path(__file__).resolve().parent.parent / "tests"
LONGEST_REAL_WAIT = 10
"""Reminders need real time to pass. For a longer wait, the clock is moved."""
REPLY_PARTS = ("text", "buttons", "image", "custom", "attachment")
UNLISTED = ("action_listen", "action_session_start")


async def play(agent: Any, sender: str, steps: list[Any]) -> list[dict[str, Any]]:
    from rasa.core.channels.channel import CollectingOutputChannel, UserMessage

    results = []
    for step in steps:
        step = {"say": step} if isinstance(step, str) else step
        began = time.time()
        if "say" in step:
            output = CollectingOutputChannel()
            channel = step.get("channel", "rest")
            output.name = lambda channel=channel: channel
            await agent.handle_message(UserMessage(step["say"], output, sender, None, channel))
        elif step["wait"] <= LONGEST_REAL_WAIT:
            await asyncio.sleep(step["wait"])
        else:
            later = (lambda now, wait: lambda: now() + wait)(time.time, step["wait"])
            patch("time.time", later).start()
        tracker = await agent.tracker_store.retrieve_full_tracker(sender)
        events = [event.as_dict() for event in tracker.events if event.timestamp >= began]
        results.append(outcome(events, tracker.current_slot_values()))
    patch.stopall()
    return results


def outcome(events: list[dict[str, Any]], slots: dict[str, Any]) -> dict[str, Any]:
    from rasa.shared.core.events import Event

    said = [Event.from_parameters(event).message() for event in events if event["event"] == "bot"]
    actions = [event["name"] for event in events if event["event"] == "action"]
    return {
        "actions": [name for name in actions if name not in UNLISTED],
        "replies": [{part: r[part] for part in REPLY_PARTS if r.get(part)} for r in said],
        "slots": {name: value for name, value in slots.items() if value is not None},
    }


async def record(model: str, port: int) -> None:
    from rasa.core.agent import Agent
    from rasa.shared.utils.io import read_yaml_file
    from rasa.utils.endpoints import EndpointConfig

    agent = Agent.load(model, action_endpoint=EndpointConfig(f"http://127.0.0.1:{port}/webhook"))
    scripts = []
    for name, steps in read_yaml_file(TESTS / "rasa" / "scripts.yml").items():
        lines = ",\n".join(f"  {json.dumps(result)}" for result in await play(agent, name, steps))
        scripts.append(f"{json.dumps(name)}: [\n{lines}\n]")
    (TESTS / "rasa" / "recorded.json").write_text("{\n" + ",\n".join(scripts) + "\n}\n")


def main() -> None:
    os.environ.update(RASA_TELEMETRY_ENABLED="false", SANIC_HOST="127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as scratch:
        # Rasa writes its cache and models into the project.
        os.chdir(shutil.copytree(TESTS / "packs" / "workshop", Path(scratch) / "workshop"))
        sys.path[0] = str(Path.cwd())
        command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "-p", str(port)]
        with subprocess.Popen(command) as server:
            try:
                import rasa

                asyncio.run(record(rasa.train("domain", "config.yml", ["data"]).model, port))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
