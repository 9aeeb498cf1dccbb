"""Simulated users' own wordings and values, besides those of the pack's examples."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache
from random import Random
from typing import Any

from duologue.agent.core.data import Example
from duologue.agent.core.messages import Entity, Parse
from duologue.agent.core.secrets import is_code
from duologue.agent.engine.setup import Setup
from duologue.agent.training.simulation.phrasebook import Phrase, Phrasebook

OWN_VALUE = 0.8
"""The share of open-ended values that are new. The rest let a strict validator be passed."""
FRAMED = 0.5
"""The share of answers in a wording of ours. The rest are bare, or in one of the pack's."""
LOWER_CASE = 0.5
RELATED = 0.45
"""The cosine from which a slot's label is taken to name a kind of value."""


class Strangers(Phrasebook):
    def __init__(
        self, setup: Setup, examples: Sequence[Example], now: datetime, stock: str
    ) -> None:
        super().__init__(setup, examples, now, stock)
        self._kinds: Mapping[str, Any] = self._stock.get("kinds", {})
        self._encode = cache(lambda text: setup.encode(text).sentence)
        # A value that stands for another is one of a set too.
        self._mapped = {e.entity for each in self._spans.values() for s, e in each if s != e.value}

    def opening(self, form: str, random: Random) -> Phrase | None:
        """A withheld example, or where the form has none, a request made of its label."""
        phrase = super().opening(form, random) or self.request(form, random)
        return phrase and _as_typed(phrase, random)

    def value(self, name: str, random: Random) -> Phrase | None:
        phrase = super().value(name, random)
        mappings = self._pack.domain.slots[name].mappings if phrase else ()
        if phrase and not phrase.meaning.entities and any(m.type == "from_text" for m in mappings):
            return self._invented(name, random) or phrase
        return phrase

    def in_a_sentence(self, slot: str, value: Phrase, random: Random) -> Phrase:
        if not value.meaning.entities or "answer" not in self._stock or random.random() > FRAMED:
            return _as_typed(super().in_a_sentence(slot, value, random), random)
        own = () if value.meaning.entities[0].details else self._kind(slot).get("answers", ())
        frame = random.choice(own if own and random.random() < FRAMED else self._stock["answer"])
        text = frame.format(value=value.text, label=self._short_label(slot))
        return _as_typed(Phrase(text), random)

    def _named(self, entity: str, random: Random) -> Phrase | None:
        known, slot = super()._named(entity, random), self._pack.domain.slots.get(entity)
        listed = self._pack.nlu.lookups.get(entity) or (slot and slot.values)
        if listed or entity in self._mapped or (known and random.random() > OWN_VALUE):
            return known
        return self._invented(entity, random) or known

    def _invented(self, name: str, random: Random) -> Phrase | None:
        slot = self._pack.domain.slots.get(name)
        shown = [*(said for said, _ in self._spans[name]), *(slot.examples if slot else ())]
        if shown and all(is_code(said) and not re.search(r"[^\W\d]{4}", said) for said in shown):
            shapes = [re.sub(r"\d", "#", said) for said in shown]
        else:
            shapes = self._kind(name).get("values", [])
        if not shapes:
            return None
        text = re.sub("#", lambda _: str(random.randint(1, 9)), random.choice(shapes))
        return Phrase(text, Parse(entities=(Entity(name, text, 0, len(text)),)))

    def _kind(self, slot: str) -> Mapping[str, Any]:
        label = self._encode(self._pack.domain.label_of(slot))
        name = self._encode(slot.replace("_", " "))
        scores = {
            kind: max(float((label + name) @ self._encode(sign)) / 2 for sign in about["labels"])
            for kind, about in self._kinds.items()
        }
        best = max(scores, key=scores.__getitem__, default=None)
        found: Mapping[str, Any] = self._kinds[best] if best and scores[best] >= RELATED else {}
        return found

    def _short_label(self, slot: str) -> str:
        """Nobody repeats a whole description."""
        return min(self._pack.domain.label_of(slot), slot.replace("_", " "), key=len)


def _as_typed(phrase: Phrase, random: Random) -> Phrase:
    lower = phrase.text.lower().rstrip(".?!")
    spans = [entity.end or 0 for entity in phrase.meaning.entities]
    intact = len(phrase.text.lower()) == len(phrase.text) and max(spans, default=0) <= len(lower)
    return replace(phrase, text=lower) if intact and random.random() < LOWER_CASE else phrase
