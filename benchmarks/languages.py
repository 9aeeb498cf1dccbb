"""The reader in other languages: two day-one tasks, paraphrased repairs, and xSID."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from benchmarks import talk
from benchmarks.common import credit, measure, table
from benchmarks.cues import annotated
from duologue import Agent

WORDING = Path(__file__).with_name("translated")
TASKS = {
    "bank": {
        "check_balance": ["account_type"],
        "transfer_money": ["account_type", "amount", "recipient"],
    },
    "cards": {
        "report_lost_card": ["name", "card_number", "pin"],
        "update_address": ["name", "account_number", "address"],
    },
}
OPENERS_SHOWN, ANSWERS_SHOWN, PEOPLE = 5, 2, 50


def write_task(folder: Path, language: str, forms: Mapping[str, list[str]], said: Any) -> None:
    """A pack with its `people.json`, as `talk` takes them."""
    slots = {name: said["slots"][name] for own in forms.values() for name in own}
    examples = {name: said["forms"][name]["openers"][:OPENERS_SHOWN] for name in forms}
    examples["inform"] = [a for slot in slots.values() for a in slot["answers"][:ANSWERS_SHOWN]]
    domain: dict[str, Any] = {"intents": ["inform"], "slots": {}, "forms": {}, "responses": {}}
    people: dict[str, Any] = {"now": "2030-06-11T08:00:00+00:00", "yes": said["yes"], "forms": {}}
    for name, slot in slots.items():
        listed = {"type": "categorical", "values": slot["values"]} if "values" in slot else {}
        domain["slots"][name] = {"label": slot["label"], **listed}
        domain["responses"][f"utter_ask_{name}"] = [{"text": slot["question"]}]
    for name, own in forms.items():
        form, done = said["forms"][name], talk.DONE + name
        domain["intents"].append({name: {"label": form["label"]}})
        settings = {"triggers": [name], "required_slots": own, "confirm": True, "submit": [done]}
        domain["forms"][f"{name}_form"] = {"label": form["label"], **settings}
        domain["responses"][done] = [{"text": "✓"}]
        people["forms"][name] = {
            "label": form["label"],
            "slots": own,
            "openers": _lines(form["openers"][OPENERS_SHOWN:], own),
            "answers": {s: _lines(slots[s]["answers"][ANSWERS_SHOWN:], own) for s in own},
            "corrections": _lines(form.get("corrections", ()), own),
        }
    nlu = [{"intent": name, "examples": each} for name, each in examples.items()]
    files = {"domain": domain, "config": {"language": language}, "data/nlu": {"nlu": nlu}}
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / f"{name}.yml").write_text(yaml.safe_dump(content), encoding="utf-8")
    (folder / "people.json").write_text(json.dumps(people), encoding="utf-8")


def _lines(marked: Sequence[str], slots: Sequence[str]) -> list[talk.Line]:
    return [
        {"text": text, "values": {e.entity: {"value": e.value, "said": e.value} for e in entities}}
        for text, entities in map(annotated, marked)
        if all(entity.entity in slots for entity in entities)
    ]


def repairs_heard(pack: Path, repairs: Mapping[str, list[str]]) -> str:
    """Each is said when the agent has asked for a name."""
    heard = []
    with Agent.load(pack, store="sqlite://", seed=0) as agent:
        for kind, text in ((kind, text) for kind, each in repairs.items() for text in each):
            agent.send("/report_lost_card", text)
            commands = agent.send(text, text).as_json()["commands"]
            heard.append(any(c.get("kind", c["command"]) == kind for c in commands))
    return f"{sum(heard)} of {len(heard)}"


def run(corpora: Path) -> str:
    rows: list[list[Any]] = []
    with TemporaryDirectory() as scratch:
        for file in sorted(WORDING.glob("*.yml")):
            said, row = yaml.load(file.read_bytes(), yaml.BaseLoader), list[Any]([file.stem])
            for name, forms in TASKS.items():
                write_task(pack := Path(scratch, f"{file.stem}_{name}"), file.stem, forms, said)
                figures = talk.measure(pack, pack, PEOPLE)
                row += [figures["right"], figures["first_time"]]
            rows.append([*row, repairs_heard(pack, said["repairs"])])
        (german := Path(scratch, "config.yml")).write_text("language: de", encoding="utf-8")
        english, _ = measure("entities", corpora / "xsid_en")
        translated, _ = measure("entities", corpora / "xsid_de", config=german)
    header = [
        "Language",
        "Bank: right",
        "First time",
        "Cards: right",
        "First time",
        "Repairs heard",
    ]
    return f"""## Other languages

Two day-one tasks after `sgd_banks` and `multidogo_finance`, each met by {PEOPLE} simulated people.
A pack has {OPENERS_SHOWN} openers for a form and {ANSWERS_SHOWN} answers for a slot as examples.
The packs, the people's few dozen sentences and the paraphrased repairs are in
`benchmarks/translated`. They are model-written, by the model that wrote the reader's frames in
these languages, and the repairs were in view in development, so real people may score lower.

{table(header, rows)}

On the same 500 sentences in English and in people's German, `duologue evaluate entities` has a span
F1 of {english.figures["f1"]:.3f} and {translated.figures["f1"]:.3f}, trained on 300 of each.
Some come from SNIPS, whose English training file the reader was trained on.

{credit(["xsid"])}"""
