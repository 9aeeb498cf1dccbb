"""Kinds of slot that the other sources are short of, composed from `data/joins.yml`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from string import digits
from typing import Any

from duologue.components.reader.inputs import MORE
from duologue.components.reader.training.cases import Card, Case, Line, Part, framed, plain
from duologue.components.reader.training.corpora import ANSWERS, EDITS
from duologue.components.reader.training.values import invented, value_for


@dataclass(frozen=True)
class Extras:
    """Each public method makes one kind of case."""

    cards: Sequence[Card]
    host: Callable[[], Case]
    """Makes a case for them to join."""
    remark: Callable[[], str]
    """Gives something that a person has said."""
    random: Random
    data: Callable[[str], Any]

    def feature(self) -> Case:
        joins, slots = self.data("joins.yml"), []
        others = [[self._noun()] for _ in range(5)]
        written = self.random.sample(joins["features"], 4)
        features = self.random.sample([*written, *others], self.random.randint(1, 3))
        for thing, *_ in features:
            labels = [label.format(thing=thing) for label in joins["feature_labels"]]
            questions = [question.format(thing=thing) for question in joins["feature_questions"]]
            slots.append(Card(self.random.choice(labels[:3]), "bool", labels, questions))
        if self.random.random() < 0.3:
            host = self.host()
            return replace(host, slots=[*host.slots, *slots])
        wanted = self.random.random() < 0.75
        frame = self.random.choice(joins["with" if wanted else "without"])
        line = plain(frame.format(thing=self.random.choice([features[0][0], *features[0]])))
        return self._joined(slots, replace(line, flags={slots[0]: str(wanted).lower()}))

    def paraphrase(self) -> Case:
        choice = self.random.choice(self.data("joins.yml")["choices"])
        listed = [self.random.choice([each[0], *each]) for each in choice["values"]]
        slot = Card(choice["labels"][0], "choice", choice["labels"], values=listed)
        said = self.random.choice(self.random.choice(choice["values"]))
        frame = self.random.choice(self.data("joins.yml")["choice_frames"])
        return self._joined([slot], framed(frame, lambda _: Part(said, slot)))

    def pair(self) -> Case:
        pairs = self.data("joins.yml")["pairs"]
        (pair,) = self.random.choices(pairs, [len(pair["frames"]) for pair in pairs])
        kind, thing = pair["kind"], self.random.choice(pair.get("things", [""]))
        values = self._any(kind).values
        values = self.random.choice([values, self.random.choice(pair.get("values", [values]))])
        slots = {}
        for key in "ab":
            labels = [label.format(thing=thing) for label in pair[key]]
            slots[key] = Card(self.random.choice(labels[:2]), kind, labels, values=values)
        if thing:
            slots["count"] = self._any(self.random.choice(["count", "money"]))
            labels = next(pair["b"] for pair in pairs if pair["kind"] == "person")
            slots["person"] = Card("recipient", "person", labels, values=self._any("person").values)
        line = self._filled(self.random.choice(pair["frames"]), slots, thing)
        return self._joined(list(slots.values()), line)

    def thing(self) -> Case:
        joins = self.data("joins.yml")
        kind = self.random.choice(["organisation", *joins["things"]])
        thing = self.random.choice(joins["things"][kind])
        labels, questions, sorts = (
            [each.format(thing=thing) for each in joins[key]]
            for key in ("thing_labels", "thing_questions", "sort_labels")
        )
        sort = self.random.choice(["sort", "choice"])
        slots = {
            "name": Card(labels[1], kind, labels, questions, self._any(kind).values),
            "sort": Card("type", sort, sorts, values=self.random.sample(joins["sorts"], 6)),
            **{other: self._any(other) for other in ("place", "date", "time", "count")},
        }
        changing = self.random.random() < 0.15
        frame = self.random.choice(joins["thing_changes" if changing else "thing_frames"])
        line = self._filled(frame, slots, thing)
        if changing:
            return Case(line.doing("correct", unknown=["deny"]), list(slots.values()), "confirm")
        asked = self.random.choice([None, *line.slots])
        case = Case(line.doing(unknown=[MORE]), list(slots.values()), "ask" if asked else "open")
        return replace(case, asked=asked, beside=(slots["name"],))

    def free_text(self) -> Case:
        joins, host = self.data("joins.yml"), self.host()
        written = self.random.choice(joins["free_texts"])
        name = self.random.choice(written["labels"])
        slot = Card(name, "free_text", **written, values=joins["free_answers"])
        slots = [*host.slots, slot]
        if self.random.random() < 0.25:
            return replace(host, slots=slots, beside=(slot,))
        short = self.data(f"acts/{(act := self.random.choice(ANSWERS))}.yml")[act][:8]
        own = [self._any("free_text").values, slot.values, slot.values, short]
        said = self.random.choice(self.random.choice([*own, *[[self.remark()]] * 3]))
        unknown = frozenset((*ANSWERS, MORE))
        return Case(Line((Part(said, slot),), unknown=unknown), slots, "ask", slot)

    def twins(self) -> Case:
        """Slots with values of one kind, which only their names in the message tell apart."""
        joins, random = self.data("joins.yml"), self.random
        kind = random.choice(
            ["digits", "digits", "code", "person", "organisation", "place", "count"]
        )
        names = {}
        for _ in range(random.randint(2, 3)):
            card = self._any(kind)
            word = random.choice([self._noun(), invented("code", random)[:3].strip(digits + " -")])
            name = random.choice([min(card.labels, key=len), word or self._noun()])
            name += random.choice(["", " number" if kind in ("digits", "code") else " name"])
            labels = [label.format(label=name) for label in joins["long_labels"]]
            names[Card(name, kind, labels, values=self._any(kind).values)] = name
        other = self._any("person" if kind != "person" else "digits")
        slots = [*names, other]
        names[other] = min(other.labels, key=len)
        asked, *rest = random.sample(slots, len(slots))

        def said(slot: Card, frame: str) -> Line:
            name = random.choice([names[slot], names[slot].removesuffix(" number")])
            value = Part(value_for(slot, random), slot)
            return framed(frame, lambda key: value if key == "value" else Part(name))

        line = said(asked, random.choice([*joins["named"], *["{value}"] * 8]))
        if random.random() < 0.85:
            more = said(rest[0], random.choice(joins["named"]))
            joined = [(line, more), (line, more), (line, more), (more, line)]
            first, second = random.choice(joined)
            line = (
                more
                if random.random() < 0.15
                else first.then(random.choice(joins["between"]), second)
            )
        return Case(line, slots, "ask", asked, beside=slots)

    def echo(self) -> Case:
        case = self.host()
        plain_text = " ".join(part.text for part in case.line.parts if not part.slot)
        words = sorted(re.findall(r"[a-z]{4,}", plain_text), key=len)[-3:]
        absent = {"organisation", "sort", "person", "product"} - {s.kind for s in case.line.slots}
        if not words or not absent:
            return case
        word, like = self.random.choice(words), self._any(self.random.choice(sorted(absent)))
        labels = [label.format(word=word) for label in self.data("joins.yml")["echoes"]]
        slot = Card(f"{word} name", like.kind, labels, values=like.values)
        return replace(case, slots=[*case.slots, slot], beside=(slot,))

    def transplant(self) -> Case:
        """Another slot's values in a message, so that only its description can find them."""
        case, new = self.host(), self._any("choice")
        old = next((slot for slot in case.line.slots if slot.kind in ("choice", "sort")), None)
        if old is None or new in case.slots:
            return case
        parts = [
            replace(part, text=value_for(new, self.random), slot=new) if part.slot is old else part
            for part in case.line.parts
        ]
        line = replace(case.line, parts=tuple(parts))
        slots = [new if slot is old else slot for slot in case.slots]
        return replace(case, line=line, slots=slots, asked=new if case.asked is old else case.asked)

    def _joined(self, slots: Sequence[Card], line: Line) -> Case:
        """At the end of another message, or else alone among its slots."""
        case = self.host()
        rivals = {slot.kind for slot in slots} - {"bool"}
        kept = [slot for slot in case.slots if slot.kind not in rivals]
        usable = all(slot in kept and slot.kind != "free_text" for slot in case.line.slots)
        case = replace(case, slots=[*kept, *slots], beside=tuple(slots))
        if usable and case.asked in (None, *kept) and self.random.random() < 0.7:
            between = self.random.choice(self.data("joins.yml")["between"])
            return replace(case, line=case.line.then(between, line))
        asked = self.random.choice([*line.slots, *line.slots, self.random.choice([*kept, None])])
        line = line.doing(unknown=(*ANSWERS, *EDITS, MORE))
        if asked is None or asked.kind in ("bool", "free_text"):
            return replace(case, line=line, turn="open", asked=None, question="")
        return replace(case, line=line, turn="ask", asked=asked, question="")

    def _filled(self, frame: str, slots: dict[str, Card], thing: str) -> Line:
        def fill(key: str) -> Part:
            slot = slots.get(key)
            return Part(value_for(slot, self.random) if slot else thing, slot)

        return framed(frame, fill)

    def _noun(self) -> str:
        return self.random.choice(self._any(self.random.choice(["product", "sort"])).values).lower()

    def _any(self, kind: str) -> Card:
        return self.random.choice([card for card in self.cards if card.kind == kind])
