"""The component: fills a parse's cues and clauses."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self, get_args

from duologue.agent.core.commands import Command, Fill
from duologue.agent.core.data import Example
from duologue.agent.core.domain import Domain
from duologue.agent.core.messages import (
    FALLBACK_INTENT,
    Cue,
    CueName,
    Encoding,
    Entity,
    Intent,
    Parse,
    Utterance,
)
from duologue.agent.core.plugins import Component, Workbench
from duologue.agent.core.routes import Routes
from duologue.components.intents.classifier import plain_form
from duologue.components.intents.features import Message, has_words
from duologue.components.reader.component import PLAINLY_THE_PACKS, Reader
from duologue.components.repair.clauses import ClauseCutter
from duologue.components.repair.meaning import CueMeanings
from duologue.components.repair.phrases import ANSWERS, EDITS, PhraseFinder, Piece, cues_in
from duologue.components.repair.wording import Wording, WordingSettings
from duologue.components.text.negation import NegationScope
from duologue.components.text.plain import Words

CUSTOMARY_NAMES: Mapping[str, CueName] = {
    **{name: name for name in get_args(CueName) if name not in EDITS},
    "yes": "affirm",
    "confirm": "affirm",
    "no": "deny",
    "stop": "cancel",
    "back": "undo",
    "restart": "start_over",
    "explain": "why",
    "wait": "hold_on",
    "human_handoff": "handoff",
}
BEARS_OUT = 0.3
LIKELY_THE_PACKS = 0.7
"""A request this likely stands, even if the reader hears a repair in it."""
EXAMPLES_READ = 60
"""Of each intent, in training."""


@dataclass(frozen=True)
class _Reading:
    words: Words
    pieces: Sequence[Piece]
    cues: Sequence[Cue]

    @property
    def whole(self) -> CueName | None:
        return next((cue.name for cue in self.cues if cue.whole), None)

    @property
    def has_values(self) -> bool:
        return any(piece.kind == "value" for piece in self.pieces)

    @property
    def refuses_a_cue(self) -> bool:
        """As in "I don't want to cancel"."""
        telling = [piece for piece in self.pieces if piece.kind not in ("filler", "glue")]
        return any(
            piece.kind == "refusal" and following.cue for piece, following in pairwise(telling)
        )

    @property
    def essentials(self) -> list[str]:
        """The words, less politeness."""
        kept = [piece for piece in self.pieces if piece.kind != "filler"]
        return [word.plain for p in kept for word in self.words.items[p.first : p.stop]]


class _Patterns:
    def __init__(self, wording: Wording, domain: Domain) -> None:
        self._reader = wording.reader()
        self._finder = PhraseFinder(wording, domain, self._reader)
        self._negation = NegationScope(wording)

    def read(self, text: str, encoding: Encoding, entities: Sequence[Entity] = ()) -> _Reading:
        words = self._reader.read(text, encoding)
        pieces = self._finder.cut(text, words, entities)
        marked = self._negation.mark(words, entities)
        refused = {entity.entity for entity in marked if entity.negated}
        contrast = any(entity.entity in refused and not entity.negated for entity in marked)
        return _Reading(words, pieces, cues_in(words, pieces, contrast))


@dataclass(frozen=True)
class RepairCues:
    Settings = WordingSettings

    patterns: _Patterns
    meanings: CueMeanings | None
    clauses: ClauseCutter
    examples: Mapping[str, CueName]
    """By plain form."""
    own_intents: Mapping[str, CueName]
    requests: Collection[str]
    """The intents that something answers."""
    reworded: Collection[CueName]
    """Cues whose wording the pack has replaced. The reader has no say in them."""

    @classmethod
    def train(
        cls, settings: WordingSettings, bench: Workbench, earlier: Sequence[Component]
    ) -> None:
        wording = settings.wording(bench.pack.config.language)
        wording.save(bench.folder)
        patterns = _Patterns(wording, bench.pack.domain)
        by_intent: dict[str, list[Example]] = defaultdict(list)
        for example in bench.pack.nlu.examples:
            if example.intent and len(by_intent[example.intent]) < EXAMPLES_READ:
                by_intent[example.intent].append(example)
        readings = {
            intent: {e.text: patterns.read(e.text, bench.encode(e.text), e.entities) for e in each}
            for intent, each in by_intent.items()
        }
        own = _own_intents(bench.pack.domain, wording, readings)

        examples = {text: name for name, cue in wording.cues.items() for text in cue.examples}
        rivals = []
        for intent, each in by_intent.items():
            for example in each:
                if intent in own and own[intent] not in EDITS and not example.entities:
                    examples[example.text] = own[intent]
                elif intent not in own and not readings[intent][example.text].whole:
                    rivals.append(example.text)
        # The reader knows the built-in cues by meaning, but not a pack's additions to them.
        read = any(isinstance(component, Reader) and component.reads for component in earlier)
        changed = (*settings.extend.cues.values(), *settings.replace.cues.values())
        taught = any(cue.examples for cue in changed)
        # Nor does it give a yes or a no where the option matcher weighs the answer.
        taught |= any(map(bench.pack.domain.matches_by_meaning, bench.pack.domain.slots))
        if meanings := any(map(has_words, examples)) and (taught or not read):
            CueMeanings.train(bench.folder, bench.encode, wording, examples, rivals)
        taken = set(map(plain_form, rivals))
        first_words = {
            reading.words.items[0].plain
            for each in readings.values()
            for reading in each.values()
            if len(reading.pieces) > 1 and reading.pieces[0].kind == "other"
        }
        facts = {
            "examples": {
                plain_form(text): name
                for text, name in examples.items()
                if plain_form(text) not in taken
            },
            "own_intents": own,
            "meanings": meanings,
            "first_words": sorted(first_words),
        }
        (bench.folder / "cues.json").write_text(json.dumps(facts), encoding="utf-8")

    @classmethod
    def load(cls, settings: WordingSettings, bench: Workbench) -> Self:
        wording = Wording.load(bench.folder)
        facts = json.loads((bench.folder / "cues.json").read_text(encoding="utf-8"))
        return cls(
            _Patterns(wording, bench.pack.domain),
            CueMeanings.load(bench.folder) if facts["meanings"] else None,
            ClauseCutter(wording, facts["first_words"]),
            facts["examples"],
            facts["own_intents"],
            Routes(bench.pack).openers.keys() - facts["own_intents"].keys() - {FALLBACK_INTENT},
            settings.replace.cues,
        )

    def understand(self, utterance: Utterance, parse: Parse) -> Parse:
        reading = self.patterns.read(utterance.text, utterance.encoding, parse.entities)
        cues = {cue.name: cue for cue in reading.cues}
        for heard in self._heard(parse):
            if known := cues.get(heard.name):
                whole, slot = known.whole or heard.whole, known.slot or heard.slot
                cues[heard.name] = replace(known, whole=whole, slot=slot)
            elif not (reading.whole or reading.refuses_a_cue) or heard.name == "instead":
                cues[heard.name] = heard
        if cues.keys() - {"affirm", *EDITS}:
            cues.pop("affirm", None)
        if not any(cue.whole for cue in cues.values()) and not reading.refuses_a_cue:
            if meant := self._by_meaning(utterance, reading, parse.intent):
                if meant.name not in ANSWERS:
                    cues.pop("affirm", None)
                # "Two ticks" has a number, but "yes, for two" says more than yes.
                gives_values = meant.name in ANSWERS and reading.has_values
                known = cues.get(meant.name, meant)
                cues[meant.name] = replace(known, whole=meant.whole and not gives_values)
            elif (name := self.own_intents.get(parse.intent.name)) and not cues:
                cues[name] = Cue(name, parse.intent.confidence, whole=False)
        found = tuple(
            replace(cue, own_intents=tuple(i for i, n in self.own_intents.items() if n == cue.name))
            for cue in sorted(cues.values(), key=lambda cue: not cue.whole)
        )
        parse = parse.but(candidates=tuple(_borne_out(parse, reading, utterance.text)))
        if (found and found[0].whole) or parse.refusals:
            return parse.but(cues=found)
        clauses = self.clauses.cut(utterance.text, reading.words, reading.pieces, parse.entities)
        return parse.but(cues=found, clauses=clauses)

    def _heard(self, parse: Parse) -> list[Cue]:
        """The reader's cues. It can't know that a pack has "cancel my order" as a request."""
        request = sum(intent.confidence for intent in parse.intents if intent.name in self.requests)
        return [
            cue
            for cue in parse.cues
            if cue.name not in self.reworded
            if cue.name in (*EDITS, "instead")
            or request < (PLAINLY_THE_PACKS if cue.name in ANSWERS else LIKELY_THE_PACKS)
        ]

    def _by_meaning(self, utterance: Utterance, reading: _Reading, intent: Intent) -> Cue | None:
        if name := self.examples.get(plain_form(utterance.text)):
            return Cue(name)
        about_the_pack = intent.name != FALLBACK_INTENT and intent.name not in self.own_intents
        if about_the_pack and intent.confidence >= PLAINLY_THE_PACKS:
            return None
        only_values = reading.has_values and all(p.kind != "other" for p in reading.pieces)
        if self.meanings is None or only_values or not reading.words.complete:
            return None
        return self.meanings.find(Message(utterance.text, utterance.encoding), reading.essentials)


def _borne_out(parse: Parse, reading: _Reading, text: str) -> Iterator[Command]:
    """A pattern is sure: of the value that it marks out, and that "yes please" holds none."""
    marked = [(cue.slot, cue.value) for cue in reading.cues if cue.value]
    valueless = reading.whole is not None and reading.whole not in EDITS
    for command in parse.candidates:
        if isinstance(command, Fill) and (command.slot, command.value) in marked:
            yield replace(command, confidence=1.0)
        elif not valueless or command.span in (None, (0, len(text))):
            yield command


def _own_intents(
    domain: Domain, wording: Wording, readings: Mapping[str, Mapping[str, _Reading]]
) -> dict[str, CueName]:
    own: dict[str, CueName] = {}
    for intent in dict.fromkeys((*domain.intents, *readings)):
        wholes = [reading.whole for reading in readings.get(intent, {}).values()]
        counts = Counter(name for name in wholes if name and name not in EDITS)
        customary = CUSTOMARY_NAMES.get(intent.casefold())
        if intent in domain.intents and (means := domain.intents[intent].means):
            own[intent] = means
        # An intent `cancel` may be about orders, so its examples must bear the name out.
        elif customary and (
            customary not in wording.cues or counts[customary] >= len(wholes) * BEARS_OUT
        ):
            own[intent] = customary
        elif counts and "/" not in intent and counts.most_common(1)[0][1] > len(wholes) / 2:
            own[intent] = counts.most_common(1)[0][0]
    return own
