"""The component. A message's acts become its intents, the one to be answered first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import fmean
from typing import Self

from duologue.agent.core.languages import language_data
from duologue.agent.core.messages import FALLBACK_INTENT, Encoding, Entity, Intent, Parse, Utterance
from duologue.agent.core.plugins import Component, Workbench
from duologue.agent.core.routes import Routes
from duologue.agent.core.words import key, words
from duologue.components.chat import heads
from duologue.components.chat.settings import SMALL_TALK, SUBJECT, TERMS, TOPIC, WORD, ChatSettings
from duologue.components.text.negation import NegationScope
from duologue.components.text.plain import WordReader, crosses
from duologue.components.text.spelling import is_real
from duologue.components.text.wording import phrase, text_wording

FILE, EXTRACTOR = "chat_acts.yml", "chat_acts"
GOODBYE = "aside_goodbye"
SENTENCES = 4
"""Each is encoded apart, so only a message's first and its last few are read."""
LONGEST_SENTENCE = 400
SURE = 0.5
"""Likelier than not. An act that steers the chat needs it, as does a subject."""
_TACTFUL = 0.4
"""For all kinds of trouble together. Trivia after bad news is worse than needless sympathy."""
_LONGEST_ANSWER = 5
_HINT = 0.2
"""The classifier's confidence in a topic, below which it isn't worth passing on."""
_TITLE = re.compile(r"\b[A-Z]\w+(( of| of the| and the)? [A-Z]\w+| \d+)+")
_SENTENCE_START = r"(?<=[.!?;]\s)(?<!\b[^\W\d]\.\s)|(?<=[.!?;]\s\s)|(?<=\n)"


def _chat(names: str) -> frozenset[str]:
    return frozenset(f"chat_{name}" for name in names.split())


_ASKS = _chat("question about_you view")
_SLIGHT = _chat("greet passive agree reaction unsure returned")
"""They lead only a message that says nothing else."""
_STATES = _chat("opinion story")
_PLAIN = _ASKS | _STATES | _chat("passive agree reaction unsure fact remark")
"""A mistake among these changes the wording of a reply, and not the course of the chat."""


@dataclass(frozen=True)
class _Sentence:
    start: int
    text: str
    act: Intent
    spans: Sequence[Entity]

    def holds(self, entity: Entity) -> bool:
        return crosses(entity, self.start, self.start + len(self.text))


class ChatActs:
    Settings = ChatSettings

    @classmethod
    def train(cls, settings: ChatSettings, bench: Workbench, earlier: Sequence[Component]) -> None:
        data = language_data(bench.pack.config.language, FILE)
        examples = {intent: act.examples for intent, act in settings.acts.items()}
        given = data.get("fillers") or language_data("en", FILE)["fillers"]  # Mostly names.
        fillers = {gap: listed(each) for gap, each in given.items()}
        heads.train(bench.folder, examples, fillers, data.get("lead_ins", ()), bench.encode)

    @classmethod
    def load(cls, settings: ChatSettings, bench: Workbench) -> Self:
        return cls(settings, bench)

    def __init__(self, settings: ChatSettings, bench: Workbench) -> None:
        self._settings, self._encode = settings, bench.encode
        self._data = language_data(bench.pack.config.language, FILE)
        self._acts = heads.Head.load(bench.folder / "acts.npz")
        self._tags = heads.Head.load(bench.folder / "words.npz")
        self._patterns = {
            n: phrase(act.patterns) for n, act in settings.acts.items() if act.patterns
        }
        breaks = "|".join([_SENTENCE_START, *self._data.get("breaks", ())])
        self._breaks = re.compile(rf"(?<=\s)(?=\S)(?={breaks})", re.IGNORECASE)
        examples = ((name, text) for name, act in settings.acts.items() for text in act.examples)
        self._examples = {(key(t), "?" in t): name for name, t in examples if "{" not in t}
        longest_first = sorted({*settings.topics, *settings.words}, key=lambda w: (-len(w), w))
        self._words = phrase([f"({'|'.join(map(re.escape, longest_first))})(?:e?s)?"])
        self._small = frozenset(self._data.get("small_words", "").split())
        wording = text_wording(bench.pack.config.language)
        self._reader, self._negation = WordReader(wording.spellings), NegationScope(wording)
        self._routed = Routes(bench.pack).openers.keys() - {FALLBACK_INTENT}

    def understand(self, utterance: Utterance, parse: Parse) -> Parse:
        routed = parse.intent.name
        is_chat = routed == FALLBACK_INTENT or routed.partition("_")[0] in (
            SMALL_TALK,
            "topic",
            "aside",
        )
        if utterance.requested_slots or routed in self._routed or not is_chat:
            return parse
        sentences = [self._read(utterance, *span) for span in self._spans(utterance.text)]
        if sentences and (comma := sentences[-1].text.rfind(", ") + 1):
            # A goodbye often hangs on the end of a sentence about something else.
            tail = self._read(utterance, sentences[-1].start + comma + 1, len(utterance.text))
            sentences += [tail] if tail.act.name == GOODBYE else []
        ranked = sorted(sentences, key=self._weight, reverse=True)
        acts = [*self._matched(utterance.text), *(sentence.act for sentence in ranked)]
        found = [entity for sentence in ranked for entity in self._entities(sentence)]
        guesses = (
            (i.name.removeprefix("topic_"), i) for i in parse.intents if i.confidence >= _HINT
        )
        found += [Entity(TOPIC, t, confidence=i.confidence) for t, i in guesses if t != i.name]
        found = [replace(entity, extractor=EXTRACTOR) for entity in found]
        entities = tuple(_with_act(entity, sentences) for entity in (*parse.entities, *found))
        intents = tuple({act.name: act for act in acts}.values())
        return replace(parse, intents=intents, entities=entities, out_of_scope=False)

    def _spans(self, text: str) -> list[tuple[int, int]]:
        edges = [0, *(found.end() for found in self._breaks.finditer(text)), len(text)]
        spans = [
            (start, end) for start, end in pairwise(edges) if any(map(str.isalnum, text[start:end]))
        ]
        kept = [*spans[:1], *spans[1:][1 - SENTENCES :]]
        return [(max(start, end - LONGEST_SENTENCE), end) for start, end in kept]

    def _weight(self, sentence: _Sentence) -> tuple[int, ...]:
        """Of sentences that weigh the same, the last is answered."""
        act = sentence.act.name
        asks = act in _ASKS or "?" in sentence.text
        return act in (*self._settings.troubles, GOODBYE), act not in _SLIGHT, asks, sentence.start

    def _matched(self, text: str) -> list[Intent]:
        said = key(text)
        names = [name for name, pattern in self._patterns.items() if pattern.search(said)]
        example = self._examples.get((said, "?" in text)) or self._examples.get((said, False))
        return [Intent(name) for name in (*names, example) if name][:1]

    def _read(self, utterance: Utterance, start: int, end: int) -> _Sentence:
        text = utterance.text[start:end].rstrip()
        encoding = utterance.encoding if text == utterance.text else self._encode(text)
        odds = self._acts.judge(heads.sentence_row(text, encoding)) if self._acts else {}
        act = next(iter(self._matched(text)), None) or self._likeliest(odds, text)
        spans = list(self._tagged(text, encoding, act.name, start))
        is_noise = self._data and not (spans or any(map(is_real, key(text).split())))
        act = Intent(FALLBACK_INTENT) if is_noise and act.confidence < SURE else act
        return _Sentence(start, text, act, spans)

    def _likeliest(self, odds: Mapping[str, float], text: str) -> Intent:
        """An act that steers must be sure, unless to miss it would be worse."""
        troubles = [Intent(name, odds[name]) for name in odds if name in self._settings.troubles]
        if sum(act.confidence for act in troubles) >= _TACTFUL:
            return troubles[0]
        unlikely = _STATES if text.endswith("?") else _ASKS
        for name, share in odds.items():
            if share >= SURE or name in _PLAIN.difference(unlikely):
                return Intent(name, share)
        return Intent("chat_remark", 0.0 if odds else 1.0)

    def _tagged(self, text: str, encoding: Encoding, act: str, offset: int) -> Iterator[Entity]:
        if self._tags is None:  # No example marks a subject, so a short answer is taken whole.
            if act == "chat_remark" and 0 < len(said := words(text)) <= _LONGEST_ANSWER:
                start, end = said[0].start, said[-1].end
                yield Entity(SUBJECT, text[start:end], offset + start, offset + end)
            return
        rows = heads.word_rows(text, encoding, act)
        tagged = [(word, *next(iter(self._tags.judge(row).items()))) for word, row in rows]
        reached = 0
        for tag, each in groupby(tagged, key=lambda word: word[1]):
            run, _, shares = zip(*each, strict=True)
            start, end, sure = run[0].start, run[-1].end, fmean(shares)
            if not tag or start < reached or self._small.issuperset(word.folded for word in run):
                continue
            # A title runs as far as its capitals do, though a sentence's first says nothing.
            for title in (t for t in _TITLE.finditer(text) if t.start() < end and t.end() > start):
                start, end = min(start, title.start() or start), max(end, title.end())
                sure = max(shares)
            if sure >= SURE:
                reached = end
                yield Entity(f"chat_{tag}", text[start:end], offset + start, offset + end, sure)

    def _entities(self, sentence: _Sentence) -> Iterator[Entity]:
        yield from sentence.spans
        known = self._negation.mark(
            self._reader.read(sentence.text), list(self._known_words(sentence.text)), far=True
        )
        for word in known:
            start, end = (sentence.start + (edge or 0) for edge in (word.start, word.end))
            yield replace(word, start=start, end=end)
        if sentence.act.name in (*_ASKS, *_chat("more recommend another request")):
            said, asks_for = key(sentence.text), self._data.get("asks_for", {})
            wanted = next((n for n, p in asks_for.items() if phrase([p]).search(said)), None)
            framing = {*self._small, *key(asks_for.get(wanted, "")).split()}
            telling = " ".join(word for word in said.split() if word not in framing)
            yield Entity(TERMS, telling, details={"asks_for": wanted})

    def _known_words(self, text: str) -> Iterator[Entity]:
        """The longest match wins: "science fiction" is not science."""
        said = words(text)
        line = " ".join(word.folded for word in said)
        for match in self._words.finditer(line):
            first, last = (line.count(" ", 0, edge) for edge in match.span())
            start, end = said[first].start, said[last].end
            passing = {
                "in_passing": first > 0
                and said[first - 1].folded in self._data.get("determiners", ())
            }
            if match[1] in self._settings.topics:
                yield Entity(TOPIC, self._settings.topics[match[1]], start, end, details=passing)
            if match[1] in self._settings.words:
                yield Entity(WORD, match[1], start, end, details=passing)


def listed(items: str) -> tuple[str, ...]:
    """A language file has `|` between them."""
    return tuple(item.strip() for item in items.split("|"))


def _with_act(entity: Entity, sentences: Sequence[_Sentence]) -> Entity:
    """Notes what the entity's own sentence does: "I love Jaws but I hate Up"."""
    for sentence in filter(lambda sentence: sentence.holds(entity), sentences):
        capitalised = sentence.text[(entity.start or 0) - sentence.start :][:2].istitle()
        notes = {"act": sentence.act.name, "capitalised": capitalised}
        return replace(entity, details={**entity.details, **notes})
    return entity
