"""Reads the model-labelled answers to skincare_interview and to other questionnaires."""

import re
from pathlib import Path

import yaml

from duologue.agent.core.domain import Domain
from duologue.components.options.questions import Labelled, Question


def read_answers(name: str, domain: Domain) -> dict[str, list[Labelled]]:
    """By the slot's name, or else by the question as written."""
    groups = yaml.safe_load(Path(__file__).with_name(name).read_bytes())
    return {
        key: [_labelled(_question(key, domain), line) for line in lines.splitlines()]
        for key, lines in groups.items()
    }


def _question(key: str, domain: Domain) -> Question:
    if found := re.fullmatch(r"(.+) (One|Any) of: (.+)", key):
        return Question(found[1], tuple(found[3].split("; ")), found[2] == "Any")
    return Question.of_slot(key, domain)


def _labelled(question: Question, line: str) -> Labelled:
    answer, _, labels = line.rpartition(" =")
    gold = tuple(label.strip() for label in labels.split(";") if label.strip())
    if not set(gold) <= set(question.options):
        raise ValueError(f"{line!r} names no option of {question.text!r}")
    return Labelled(question, answer, gold)
