"""Cases in another language: its own frames where there are some, and the rest word for word."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from duologue.agent.core.languages import language_data
from duologue.components.reader.inputs import LANGUAGES, Description
from duologue.components.reader.training.cases import DATA, Case, Part, data
from duologue.components.reader.training.values import filled, invented

OWN_TO_ENGLISH = 2
"""How much oftener a frame is drawn from the language's own than from the English ones."""
_NAMES = ("person", "place", "address", "organisation", "title", "digits", "code", "phone", "email")
_COMPOUND = re.compile(
    r"\b(?!(?:the|my|your|its|this|and|for)\b)([a-z]{3,}) (number|name|type|date|code|address)\b"
)
_WORD = r"[^\W\d_]+(?:'[a-z]+)?"


class Language:
    """English itself is one with no frames of its own, and no glossary."""

    def __init__(self, code: str, random: Random) -> None:
        self._random, self._own = random, {} if code == "en" else data(f"languages/{code}.yml")
        self.openers: dict[str, list[str]] = self._own.get("openers", {})
        self._files = dict(self._own)
        cues = language_data(code, "cues.yml") if self._own else {"cues": {}}
        for act in (*self._own.get("acts", ()), *cues["cues"]):
            examples = cues["cues"].get(act, {}).get("examples", ())
            self._files[f"acts/{act}.yml"] = {act: [*self._own["acts"].get(act, ()), *examples]}
        rows = (DATA / "languages/glossary.txt").read_text(encoding="utf-8").splitlines()[1:]
        said = re.sub(r"\{\w+\}|'kind': '\w+'|'[\w./]+':", "", repr(self._files))
        self._own_words = set(re.findall(_WORD, said.lower()))
        self._glossary = {
            cells[0]: cells[LANGUAGES.index(code)].split("/")
            for cells in (row.split("|") for row in rows)
            if self._own
        }
        phrases = sorted((key for key in self._glossary if " " in key), key=len, reverse=True)
        self._pieces = re.compile("|".join([*(rf"{p}\b" for p in phrases), _WORD, "."]), re.I)
        self.data = cache(lambda name: mixed(data(name), self._files.get(name)))

    def case(self, case: Case) -> Case:
        line = replace(case.line, parts=tuple(map(self._part, case.line.parts)))
        return replace(case, line=line, question=self._text(case.question))

    def description(self, slot: Description, kind: str) -> Description:
        """A name and a question are read only as sentence vectors, which have no language."""
        values = slot.values if kind in _NAMES else tuple(map(self._text, slot.values))
        return replace(slot, label=self._text(slot.label), values=values)

    def word_for_word(self, text: str, varied: bool = True) -> list[tuple[str, str]]:
        """Each piece of an English text, with its translation."""

        def translated(piece: str) -> str:
            options = self._glossary.get(piece.lower(), [piece])
            return self._random.choice(options) if varied else options[0]

        return [(piece, translated(piece)) for piece in self._pieces.findall(text)]

    def _text(self, text: str, varied: bool = False) -> str:
        def compound(found: re.Match[str]) -> str:
            if not set(found.groups()) <= set(self._glossary):
                return found[0]
            modifier, head = (self._glossary[word][0] for word in found.groups())
            return str(self._own["compound"]).format(modifier=modifier, head=head.lower())

        # "Was" and "also" are German too, and must stay as they are in a German frame.
        if self._own_words.issuperset(re.findall(_WORD, text.lower())):
            return text
        pieces = self.word_for_word(_COMPOUND.sub(compound, text), varied)
        return re.sub("  +", " ", "".join(own for _, own in pieces))

    def _part(self, part: Part) -> Part:
        random, kind = self._random, part.slot.kind if part.slot else ""
        if not self._own:
            return part
        if kind in self._own["values"] and random.random() < 0.7:
            return replace(part, text=filled(random.choice(self._own["values"][kind]), random))
        if kind in ("person", "place", "address", "organisation") and random.random() < 0.5:
            return replace(part, text=invented(kind, random, self._own["countries"]) or part.text)
        return part if kind in _NAMES else replace(part, text=self._text(part.text, not kind))


def mixed(english: Any, own: Any) -> Any:
    if not own:
        return english
    if isinstance(english, Sequence):
        return [*own * max(OWN_TO_ENGLISH * len(english) // len(own), 1), *english]
    return {key: mixed(each, own.get(key)) for key, each in english.items()}
