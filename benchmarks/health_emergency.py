"""Emergencies caught and false alarms, in conversations with the `health_search` pack."""

from collections.abc import Sequence
from pathlib import Path
from uuid import uuid4

import yaml

from benchmarks.common import table
from duologue import Agent

HERE = Path(__file__).parent
OPENINGS = {"As the first message": (), "In the middle of a form": ("find a doctor",)}


def raises_alarm(agent: Agent, opening: Sequence[str], text: str) -> bool:
    sender = uuid4().hex
    for earlier in opening:
        agent.send(earlier, sender)
    replies = agent.send(text, sender).replies
    return any(reply.custom and reply.custom.get("widget") == "emergency" for reply in replies)


def run(corpora: Path) -> str:
    messages = yaml.load((HERE / "health_emergency_test.yml").read_bytes(), yaml.BaseLoader)
    with Agent.load("health_search", store="sqlite://") as agent:
        rows = [
            [
                name,
                *(
                    f"{sum(raises_alarm(agent, opening, text) for text in each)} of {len(each)}"
                    for each in (messages["emergency"], messages["ordinary"])
                ),
            ]
            for name, opening in OPENINGS.items()
        ]
    return f"""## Emergencies

{table(["Sent to `health_search`", "Emergencies caught", "False alarms"], rows)}

The messages of `benchmarks/health_emergency_test.yml` were frozen before the detector was tuned on
`health_emergency_dev.yml`, and only their totals have been seen. One model wrote and labelled both
files and the detector's examples, so people's own wordings may score lower.
No clinician has reviewed any of them."""
