"""A parse, in the terms of the pack's topics. Nothing here or later reads the message's text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from duologue.agent.core.messages import Entity, Parse
from duologue.agent.core.words import key
from duologue.components.chat.component import SURE
from duologue.components.chat.settings import SUBJECT, TOPIC, WORD
from duologue.components.intents.links import LINKER, is_common
from duologue.components.linker import Entry, KnowledgeBase
from duologue.components.skills.topics.memory import Memory
from duologue.components.skills.topics.settings import Question, TopicsSettings
from duologue.components.text.plain import crosses
from duologue.components.text.polarity import yes_or_no

ASKING = ("question", "about_you", "view", "request", "more", "recommend")
TELLING = ("opinion", "story", "fact", "like")
SLIGHT = ("passive", "agree", "reaction", "unsure")
"""Acts that bring up nothing."""
_WORD_VOTE, _NAME_VOTE = 1.0, 1.5
"""A topic's word is enough to ask for it. A statement needs an entry's name, or two signs."""
_QUOTABLE = 0.75
"""The confidence in a subject that is said back to the user, where a wrong cut would show."""


@dataclass(frozen=True)
class Named:
    entry: Entry
    topic: str | None
    entity: Entity

    @property
    def liked(self) -> bool | None:
        return _liking(self.entity)


@dataclass(frozen=True)
class Heard:
    parse: Parse
    settings: TopicsSettings
    base: KnowledgeBase | None
    memory: Memory
    """As it was before the message."""
    question: Question | None

    @property
    def act(self) -> str:
        return self.parse.intent.name.removeprefix("chat_")

    @property
    def aside(self) -> str | None:
        return self.act.removeprefix("aside_") if self.act.startswith("aside_") else None

    def also(self, act: str) -> bool:
        return any(intent.name == f"chat_{act}" for intent in self.parse.intents)

    @property
    def agrees(self) -> bool | None:
        said = yes_or_no(self.parse)
        return {"agree": True, "dislike": False}.get(self.act) if said is None else said

    @property
    def is_passive(self) -> bool:
        return self.act in ("passive", "unsure") and self.memory.answering and not self.answer

    @property
    def is_sure(self) -> bool:
        return self.parse.intent.confidence >= SURE

    @property
    def is_alone(self) -> bool:
        """Its act is all that it does, apart from asking back."""
        return len(self.parse.intents) - self.also("returned") <= 1

    @property
    def called_for(self) -> list[str]:
        """The topics that it calls by name."""
        return [entity.value for entity in self.entities(TOPIC) if entity.start is not None]

    @property
    def guessed(self) -> list[str]:
        """Those that it sounds like to the classifier."""
        return [entity.value for entity in self.entities(TOPIC) if entity.start is None]

    def entities(self, name: str) -> list[Entity]:
        return [entity for entity in self.parse.entities if entity.entity == name]

    def first(self, name: str, act: str = "") -> str | None:
        """An entity's value. With an act, from a sentence that does that."""
        found = (e for e in self.entities(name) if not act or e.details.get("act") == f"chat_{act}")
        return next((entity.value for entity in found), None)

    @cached_property
    def named(self) -> list[Named]:
        """The knowledge base's. A subject is looked up too: the classifier doubts "jaws" alone."""
        linked = (entity for entity in self.parse.entities if entity.extractor == LINKER)
        links = [(link, link.details["names"]) for link in linked if self._is_meant(link)]
        for subject in self.entities(SUBJECT):
            if self.base and not self.aside and not _overlaps(subject, [link for link, _ in links]):
                whole = (
                    m
                    for m in self.base.link(subject.value)
                    if m.end - m.start == len(subject.value)
                )
                links += [(subject, dict(mention.names)) for mention in whole]
        found = []
        for entity, names in links:
            kinds = entity.details.get("types", names)
            kind = min(kinds, key=self._unlikeliness)
            if self.base and (entry := self.base.entry(kind, names[kind])):
                found.append(Named(entry, self._owner(kind), entity))
        return sorted(found, key=lambda named: not self._leads(named.entity))

    @cached_property
    def unknown(self) -> str | None:
        """What the message is about, if that is no topic and the knowledge base lacks it."""
        known = [*(named.entity for named in self.named), *self.entities(TOPIC)]
        subjects = [s for s in self.entities(SUBJECT) if self._leads(s)]
        sure = (s for s in subjects if s.confidence >= _QUOTABLE and not _overlaps(s, known))
        return next((s.value for s in sure if len(subjects) == 1 or not s.value.islower()), None)

    @cached_property
    def refused(self) -> list[str]:
        """The topics that it turns down. "I hate old films" leaves films open."""
        topics = [e for e in self.entities(TOPIC) if _liking(e) is False]
        narrower = [s for s in self.entities(SUBJECT) if s.start not in [e.start for e in topics]]
        whole = (e for e in topics if not e.details["in_passing"] and not _overlaps(e, narrower))
        refused = [entity.value for entity in whole]
        meant = self.memory.offer or self.memory.topic
        return [*dict.fromkeys(refused)] or ([meant] if meant and self.act == "bored" else [])

    @cached_property
    def answer(self) -> str | None:
        """Which of the open question's `answers` it gives: particular words, or else yes or no."""
        rambles = self.act in ("opinion", "story") and not self.is_alone and self.agrees is None
        if self.question is None or self.act in (*ASKING, "fact") or rambles:
            return None
        polar = {True: "yes", False: "no", None: ""}[self.agrees]
        return self.words_for(self.question) or (polar if polar in self.question.answers else None)

    def words_for(self, question: Question) -> str | None:
        said = [e.value for e in self.entities(WORD) if not e.negated and _liking(e) is not False]
        options = {key(word): words for words in question.answers for word in words.split(",")}
        return next((options[word] for word in said if word in options), None)

    @cached_property
    def topic(self) -> str | None:
        """Where the user is steering, by the votes of what the message mentions."""
        current, question = self.memory.topic, self.question
        if self.act in ("recall", "my_name", "name"):
            return None
        mentions = [(t, e) for t, e in self._mentions() if t not in self.refused]
        if self.memory.answering and current and self.act not in (*ASKING, "change"):
            expected = question and any(n.entry.type in question.expects for n in self.named)
            if expected or (question and self.words_for(question)):
                return current
            mentions = [(t, e) for t, e in mentions if t == current or self._is_no_answer(e)]
        votes: dict[str, float] = defaultdict(float)
        for topic, entity in mentions:
            votes[topic] += self._vote(entity)
        if current and self.act not in ("recommend", "request"):
            # A likeness alone doesn't lead away from a topic: "have you heard him play?"
            votes = {t: votes[t] for t, e in mentions if e.start is not None or t == current}
        if current in votes and self.act != "request":
            votes[current] += _WORD_VOTE
        needed = _NAME_VOTE if self.act in ("fact", "opinion", "story") else _WORD_VOTE
        return max((t for t in votes if votes[t] >= needed), key=votes.__getitem__, default=None)

    def _mentions(self) -> Iterator[tuple[str, Entity]]:
        catalog = self.settings.catalog
        # What is asked for by name isn't the topic that it merely sounds like.
        by_name = self.act in ("request", "like") and self.unknown
        yield from (
            (e.value, e)
            for e in self.entities(TOPIC)
            if e.start is not None or not by_name or e.value == self.memory.topic
        )
        liked = (n for n in self.named if n.liked is not False or not self.memory.topic)
        yield from ((named.topic, named.entity) for named in liked if named.topic)
        for word in self.entities(WORD):
            yield from ((t, word) for t in catalog if word.value in map(key, catalog[t].keywords))
        if (pressed := self.parse.intent.name.removeprefix("topic_")) in catalog:
            yield pressed, Entity(TOPIC, pressed, 0, 0, details={"in_passing": False})

    def _is_no_answer(self, mention: Entity) -> bool:
        """An answer may mention another topic in passing: "it's about an astronaut"."""
        if self.act != "remark":
            is_name = mention.entity not in (TOPIC, WORD) and self._is_subject(mention)
            is_name &= self.act != "fact" or self.is_alone
            return is_name or self.act in ("like", "story", f"topic_{mention.value}")
        bare = any((s.start, s.end) == (mention.start, mention.end) for s in self.entities(SUBJECT))
        expects = self.question and self.question.expects
        return bare and (mention.entity == TOPIC or (mention.entity != WORD and bool(expects)))

    def _is_meant(self, link: Entity) -> bool:
        """The "up" of "came up with" is no film, nor are a tracker's "chips" a dish."""
        if link.confidence == 1 and link.value.islower():
            return not link.details.get("capitalised")  # "Joe Versus the Volcano"
        if link.confidence == 1 or self._is_subject(link):
            return True
        return is_common(link) and self._owner(link.entity) in self.guessed

    def _is_subject(self, entity: Entity) -> bool:
        return _overlaps(entity, self.entities(SUBJECT))

    def _vote(self, mention: Entity) -> float:
        if mention.start is None:  # A guess counts as a word once it is likelier than not.
            return _WORD_VOTE * mention.confidence / SURE
        if mention.entity in (TOPIC, WORD):
            return _WORD_VOTE / 2 if mention.details["in_passing"] else _WORD_VOTE
        return _NAME_VOTE if self._is_subject(mention) else _WORD_VOTE

    def _leads(self, entity: Entity) -> bool:
        return entity.details.get("act") == self.parse.intent.name

    def _owner(self, kind: str) -> str | None:
        return next((name for name, t in self.settings.catalog.items() if kind in t.types), None)

    def _unlikeliness(self, kind: str) -> tuple[bool, ...]:
        """By the message's other words, then by the conversation, then by the corpus."""
        return (
            self._owner(kind) not in self.called_for,
            kind not in (self.question.expects if self.question else ()),
            self._owner(kind) != self.memory.topic,
        )


def _liking(entity: Entity) -> bool | None:
    return {"chat_like": True, "chat_dislike": False}.get(entity.details.get("act", ""))


def _overlaps(entity: Entity, others: Sequence[Entity]) -> bool:
    return any(crosses(other, entity.start or 0, entity.end or 0) for other in others)
