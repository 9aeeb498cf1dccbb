"""Reads the model-labelled answers to skincare_interview."""

from pathlib import Path

import yaml

from duologue.agent.core.domain import Domain
from duologue.components.options.questions import Labelled, Question


def read_answers(name: str, domain: Domain) -> list[Labelled]:
    answers = []
    for slot, lines in yaml.safe_load(Path(__file__).with_name(name).read_bytes()).items():
        question = Question.of_slot(slot, domain)
        for line in lines.splitlines():
            answer, _, labels = line.rpartition(" =")
            gold = tuple(label.strip() for label in labels.split(";") if label.strip())
            if not set(gold) <= set(question.options):
                raise ValueError(f"{name}: {line!r} names no option of {slot}")
            answers.append(Labelled(question, answer, gold))
    return answers
