"""A draft as the files of a pack."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from duologue.agent.authoring.induction import examples, replies
from duologue.agent.authoring.induction.corpus import Line
from duologue.agent.authoring.induction.draft import Draft, Task
from duologue.agent.authoring.induction.names import request_label, spoken
from duologue.agent.authoring.induction.slot_keys import CODE, CODE_PATTERN, slot_keys
from duologue.agent.authoring.induction.slots import TEXT, YES_OR_NO
from duologue.agent.authoring.induction.wording import STOCK_EXAMPLES, STOCK_REPLIES
from duologue.agent.core.languages import language_code

_MOST_LOGS = 1000
_DOMAIN_NOTE = """\
# Drafted from {count:,} conversations. review.html shows the evidence.
# The forms collect answers, and nothing acts on them yet: put your own action in each `submit`.

"""


def pack_files(draft: Draft, language: str) -> dict[str, str]:
    english = language_code(language) == "en"
    domain = _domain(draft, english)
    entities = {name: c.name for name, c in draft.concepts.items() if c.name in domain["entities"]}
    entities = {
        name: own for name, own in entities.items() if draft.decisions.keeps("concepts", name)
    }
    said = examples.examples(draft, entities)
    for intent, stock in STOCK_EXAMPLES.items() if english else ():
        known = {text.casefold().strip(".!") for own in said.values() for text in own}
        said[intent] += [text for text in stock if text not in known]
    said = {intent: own for intent, own in said.items() if own}
    for intent, talk in (("greet", examples.greetings), ("goodbye", examples.goodbyes)):
        texts = examples.reply_of(talk(draft), draft) or [STOCK_REPLIES[intent]] * english
        if texts and intent in said:
            domain["intents"].append({intent: {"actions": (f"utter_{intent}",)}})
        else:
            said.pop(intent, None)
        domain["responses"] |= {f"utter_{intent}": _variations(texts)} if texts else {}
    domain["intents"] += ["inform"] * ("inform" in said)
    speaks_first = examples.opening_lines(draft) and "utter_greet" in domain["responses"]
    opening = {"opening": "utter_greet"} if speaks_first else {}

    nlu = [{"intent": intent, "examples": _block(own)} for intent, own in said.items()]
    nlu += [{"regex": CODE, "examples": _block([CODE_PATTERN])}] * (CODE in domain["entities"])
    lookups = [
        {
            "lookup": own,
            "examples": _block(sorted(map(examples.plain, draft.concepts[name].values))),
        }
        for name, own in entities.items()
    ]
    note = _DOMAIN_NOTE.format(count=len(draft.conversations))
    return {
        "domain.yml": note + _yaml({**opening, **domain, "entities": tuple(domain["entities"])}),
        "config.yml": _yaml({"language": language}),
        "data/nlu.yml": _yaml({"nlu": nlu}),
        **({"data/lookups.yml": _yaml({"nlu": lookups})} if lookups else {}),
        "data/logs.jsonl": "".join(_logs(draft, entities, said, domain["responses"])),
    }


def _form_name(task: Task) -> str:
    return f"{task.name}_form"


def _result_name(task: Task) -> str:
    return f"utter_{task.name}" + "_done" * bool(task.slots)


def _domain(draft: Draft, english: bool) -> dict[str, Any]:
    intents: list[Any] = []
    slots: dict[str, dict[str, Any]] = {}
    forms, responses = {}, {}
    asides = tuple(task.name for task in draft.kept if not task.slots)
    uses = Counter(slot.name for task in draft.kept for slot in task.slots)
    for task in draft.kept:
        keys: dict[str, Any] = {"label": task.label} if task.label else {}
        if not task.slots:
            intents.append({task.name: {**keys, "actions": (_result_name(task),)}})
            responses[_result_name(task)] = _variations(task.last_words or [STOCK_REPLIES["none"]])
            continue
        intents.append({task.name: keys} if keys else task.name)
        form, names = _form_name(task), {}
        for slot in task.slots:
            own = slot_keys(slot, draft, asides)
            name = names[slot.name] = _shared(slot.name, own, task, slots)
            if questions := replies.questions_for(slot, task.slots, draft.reader.embed):
                scope = f"{form}_" if name == slot.name and uses[name] > 1 else ""
                responses[f"utter_ask_{scope}{name}"] = _variations(questions)
        required = tuple(names[slot.name] for slot in task.slots if slot.required)
        optional = tuple(names[slot.name] for slot in task.slots if not slot.required)
        forms[form] = {
            **({"label": request_label(task.name)} if english else {}),
            "triggers": (task.name,),
            "required_slots": required,
            **({"optional_slots": optional} if optional else {}),
            **({"confirm": True} if replies.is_read_back(task.episodes) else {}),
            "submit": (_result_name(task),),
        }
        shown = (
            s.name for s in task.slots if s.required and not slots[names[s.name]].get("sensitive")
        )
        summary = ", ".join(f"{spoken(name)}: {{{name}}}" for name in shown)
        texts = task.last_words or [
            f"{STOCK_REPLIES['done'] if english else '✓'} {summary}".strip()
        ]
        responses[_result_name(task)] = _variations([_with_names(text, names) for text in texts])
    entities = (m.get("entity") for slot in slots.values() for m in slot.get("mappings", ()))
    return {
        "intents": intents,
        "entities": list(dict.fromkeys(filter(None, entities))),
        "slots": slots,
        "forms": forms,
        "responses": responses,
    }


def _shared(name: str, keys: dict[str, Any], task: Task, slots: dict[str, dict[str, Any]]) -> str:
    """Forms share a slot where they mean the same by it. Otherwise a later one gets its own."""
    if {**slots.setdefault(name, keys), "examples": None} == {**keys, "examples": None}:
        return name
    slots[f"{task.name}_{name}"] = {**keys, "label": spoken(name)}
    return f"{task.name}_{name}"


def _with_names(text: str, names: Mapping[str, str]) -> str:
    return re.sub(r"\{\{|\{(\w+)\}", lambda m: f"{{{names[m[1]]}}}" if m[1] else m[0], text)


def _logs(
    draft: Draft,
    entities: Mapping[str, str],
    intents: Mapping[str, Any],
    responses: Mapping[str, Any],
) -> Iterator[str]:
    """Labelled with the draft's own names. As in a story, a whole form is one action."""
    heard: dict[Line, str] = {}
    done: dict[Line, str] = {}
    for intent, talk in (("greet", examples.greetings), ("goodbye", examples.goodbyes)):
        heard |= dict.fromkeys(talk(draft).said, intent)
        if f"utter_{intent}" in responses:
            done |= dict.fromkeys(talk(draft).replies, f"utter_{intent}")
    for task in draft.kept:
        done |= dict.fromkeys(task.outcomes.values(), _result_name(task))
        for slot in task.slots:
            done |= {q.episode.lines[q.turn]: _form_name(task) for q in slot.questions}
            if slot.kind not in (TEXT, YES_OR_NO):
                heard |= {question.answer: "inform" for question in slot.questions}
        heard |= {episode.opener: task.name for episode in task.episodes}

    def turn(line: Line) -> dict[str, Any]:
        values = [
            {"entity": entities[m.concept], "value": line.typed(m.first, m.last)}
            for m in line.mentions
            if m.concept in entities and line.speaker == "user"
        ]
        intent = heard.get(line) if heard.get(line) in intents else None
        labels = {"intent": intent, "entities": values, "action": done.get(line)}
        return {
            "speaker": line.speaker,
            "text": line.text,
            **{k: v for k, v in labels.items() if v},
        }

    for number, lines in enumerate(examples.spread(draft.conversations, _MOST_LOGS), 1):
        dialogue = {"id": str(number), "turns": [*map(turn, lines)]}
        yield json.dumps(dialogue, ensure_ascii=False) + "\n"


def _variations(texts: Sequence[str]) -> list[dict[str, str]]:
    return [{"text": text} for text in texts]


def _block(lines: Sequence[str]) -> str:
    return "".join(f"- {line}\n" for line in lines)


class _AsWritten(yaml.SafeDumper):
    """Indented lists, blocks for examples, and tuples on one line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_AsWritten.add_representer(
    tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)
_AsWritten.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)


def _yaml(sections: Mapping[str, Any]) -> str:
    return "\n".join(
        yaml.dump({key: value}, Dumper=_AsWritten, sort_keys=False, allow_unicode=True, width=10**6)
        for key, value in sections.items()
        if value
    )
