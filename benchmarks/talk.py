"""Day-one packs, met by people who speak in real people's sentences.

A task is a pack's folder with a `people.json`. It has `now`, ways to say `yes`, and for each of
the `forms` its `label`, `slots`, `openers`, `answers` by slot and `corrections`. Each line is a
`text` with the `values` that it gives, as `said` and as a standard `value`.
"""

import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

from benchmarks.common import table
from duologue import Agent

PEOPLE, PATIENCE, CORRECTS = 100, 16, 0.4
FIGURES = {
    "right": "Right",
    "first_time": "First time",
    "misheard": "Misheard",
    "unfinished": "Unfinished",
}
DONE = "utter_done_"
Line = Mapping[str, Any]


@dataclass
class Person:
    task: str
    script: Mapping[str, Any]
    agreements: list[str]
    random: Random
    meant: dict[str, Mapping[str, str]] = field(default_factory=dict)
    question: tuple[str, str] = ("", "")
    """The kind of the agent's open question, and its slot."""
    troubled: bool = False
    """Had to say something twice, or to confirm it."""

    def outcome(self, agent: Agent, sender: str) -> str:
        text = self._say(self.random.choice(self.script["openers"]))
        corrections = self.script["corrections"]
        wavers = corrections and self.random.random() < CORRECTS
        pending = [self.random.choice(corrections)] if wavers else []
        for _ in range(PATIENCE):
            turn = agent.send(text, sender).as_json()
            actions, slots = [action["name"] for action in turn["actions"]], turn["slots"]
            if any(action.startswith(DONE) for action in actions):
                exact = all(self._holds(slots, slot) for slot in self.script["slots"])
                return "right" if exact and DONE + self.task in actions else "misheard"
            self._follow(actions, slots)
            if self.question[0] != "summary":
                text = self._answer(slots)
            else:
                text = self._say(pending.pop()) if pending else self.random.choice(self.agreements)
        return "unfinished"

    def _say(self, line: Line) -> str:
        self.meant.update(line["values"])
        return str(line["text"])

    def _follow(self, actions: list[str], slots: Mapping[str, Any]) -> None:
        """A question stands until there is another, or the agent leaves the task."""
        moves = [action.partition(":")[::2] for action in actions]
        asked = [move for move in moves if move[0] in ("ask", "ask_again", "confirm", "summary")]
        forms = {action for action in actions if action.endswith("_form")}
        if forms - {f"{self.task}_form"}:
            self.question = ("", "")
        elif asked:
            self.question = asked[-1]
        elif not slots.get("requested_slot") and self.question[0] != "summary":
            self.question = ("", "")

    def _answer(self, slots: Mapping[str, Any]) -> str:
        kind, slot = self.question
        lines = self.script["answers"].get(slot)
        if lines and kind != "confirm" and slot not in self.meant:
            if consistent := [one for one in lines if not self.meant.keys() & one["values"].keys()]:
                return self._say(self.random.choice(consistent))
            self.meant[slot] = self.random.choice(lines)["values"][slot]
            return self.meant[slot]["said"]
        self.troubled = True
        if kind == "confirm":
            return "yes" if self._holds(slots, slot) else "no"
        if slot in self.meant:
            bare = self.meant[slot]["said"]
            return {"True": "yes", "False": "no"}.get(bare, bare)
        return f"I want to {self.script['label']}"

    def _holds(self, slots: Mapping[str, Any], slot: str) -> bool:
        held, meant = slots.get(slot), self.meant.get(slot)
        if held is None or meant is None:
            return held is meant
        text = str(held.get("value", held) if isinstance(held, dict) else held)
        if re.fullmatch(r"\d{4}-\d\d-\d\d|\d\d:\d\d", meant["value"]):
            return any(part.startswith(meant["value"]) for part in text.split("T"))
        text = text.removesuffix(".0") if isinstance(held, float) else text
        return _letters(text) in map(_letters, (meant["value"], meant["said"]))


def _letters(text: str) -> str:
    """Case, punctuation and a leading article or title make no other value."""
    return "".join(re.findall(r"\w", re.sub(r"^(?:the|dr)\W", "", text.casefold())))


def measure(task: Path, pack: Path, people: int = PEOPLE) -> dict[str, float]:
    cast = json.loads((task / "people.json").read_text("utf-8"))
    counts: Counter[str] = Counter()
    now = datetime.fromisoformat(cast["now"])
    with Agent.load(pack, store="sqlite://", now=now, seed=0) as agent:
        for number in range(people):
            random = Random(number)
            name = random.choice(sorted(cast["forms"]))
            person = Person(name, cast["forms"][name], cast["yes"], random)
            outcome = person.outcome(agent, str(number))
            counts[outcome] += 1
            counts["first_time"] += outcome == "right" and not person.troubled
    return {figure: counts[figure] / people for figure in FIGURES}


def _row(task: Path) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        bare = Path(scratch) / task.name
        shutil.copytree(task, bare, ignore=shutil.ignore_patterns("data"))
        return [*measure(task, task).values(), measure(task, bare)["right"]]


def run(tasks: Path) -> str:
    rows = {found.parent.name: _row(found.parent) for found in sorted(tasks.glob("*/people.json"))}
    means = [mean(column) for column in zip(*rows.values(), strict=True)]
    cells = [*([f"`{name}`", *row] for name, row in rows.items()), ["Mean", *means]]
    return f"""## Day-one packs

Each pack has forms, labels, questions, ten openers for a form and three answers for a slot.
{PEOPLE} simulated people meet it, in sentences that real people wrote in other dialogues. Asked
twice, they give the bare value. They confirm a single value truthfully. At the summary
{CORRECTS:.0%} make a correction, where the corpus has any, and the rest agree without reading.

*Right*: the form that was meant is submitted, with exactly the values meant. *First time*: and
nothing was asked twice or confirmed. *Misheard*: anything else is submitted. *Unfinished*: nothing
is, in {PATIENCE} turns. The corpora's labels have errors, so 1 is out of reach.

{table(["Task", *FIGURES.values(), "Right, with no examples"], cells)}

Data: Schema-Guided Dialogue (Rastogi, Zang, Sunkara, Gupta and Khaitan 2020; CC BY-SA 4.0) and
MultiDoGO (Peskov et al. 2019; CDLA-Permissive 1.0). The reader was trained on other domains of
both. Its failures here were read while it was built, so new tasks may score lower."""
