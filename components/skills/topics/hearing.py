"""Reads a message by the patterns of its language, its intent and the names in it."""

import re

from duologue.agent.core.messages import Parse
from duologue.components.linker import KnowledgeBase, Mention
from duologue.components.skills.topics.heard import Heard, Named
from duologue.components.skills.topics.settings import (
    Act,
    Language,
    Question,
    TopicsSettings,
    intent_of,
)
from duologue.components.skills.topics.words import (
    BRIEF,
    CLAUSE,
    any_of,
    any_word,
    plain,
    stands_out,
    stems,
)

SURE = 0.65
"""Of an intent that no pattern bears out."""
VERY_SURE = 0.8
"""Of an aside, where the message could as well be an answer."""
LIKELY = 0.4
READ_CHARACTERS = 400
"""Of each end of a long message."""
_WORD = re.compile(r"\w+")
_OF_THE_WHOLE = ("passive", "backchannel", "continuing", "opens_question", "about_self")
"""Any other act may be done in one clause."""


def _is_sure(parse: Parse) -> bool:
    """A cue such as "what did you say?" outranks an intent that merely sounds like it."""
    return parse.intent.confidence >= SURE and not any(cue.whole for cue in parse.cues)


class Ear:
    def __init__(self, settings: TopicsSettings, language: Language) -> None:
        self._settings = settings
        self._acts, self.answered_by = language.acts, language.answered_by
        self._shorthand, catalog = language.shorthand, settings.catalog
        self._names = {t: any_word((settings.label_of(t), *catalog[t].names)) for t in catalog}
        self._keywords = {name: any_word(topic.keywords) for name, topic in catalog.items()}
        self._topic_of = {
            kind: name for name in reversed([*catalog]) for kind in catalog[name].types
        }

    def pattern(self, act: str) -> re.Pattern[str]:
        return any_of(self._acts.get(act, Act()).patterns)

    def question_in(self, text: str) -> str:
        """The clauses that ask, or the whole text if none is worded as a question."""
        clauses = map(plain, CLAUSE.findall(text))
        return " ".join(filter(self.pattern("question").search, clauses)) or plain(text)

    def telling(self, text: str) -> set[str]:
        """The stems of the words that say what a text is about."""
        rest = self.pattern("small_words").sub(" ", plain(text))
        return stems(self.pattern("asking_words").sub(" ", rest))

    def after(self, act: str, text: str) -> str | None:
        """The words that follow the act's own, as typed, to the end of their clause."""
        for clause in CLAUSE.findall(text):
            typed = clause.split()
            if match := self.pattern(act).search(said := plain(clause)):
                rest = said[match.end() :].strip()
                starts = (n for n in range(len(typed)) if plain(" ".join(typed[n:])) == rest)
                if rest and (start := next(starts, None)) is not None:
                    return " ".join(typed[start:])
        return None

    def hear(
        self,
        whole: str,
        parse: Parse,
        base: KnowledgeBase | None,
        topic: str | None,
        question: Question | None,
    ) -> Heard:
        long = len(whole) > 2 * READ_CHARACTERS
        text = f"{whole[:READ_CHARACTERS]}. {whole[-READ_CHARACTERS:]}" if long else whole
        text = _WORD.sub(lambda word: self._shorthand.get(word[0].lower(), word[0]), text)
        heard = Heard(text, plain(text), parse)
        mentions = self._mentions(whole, parse, base, question)
        # "Don't Look Now" refuses nothing, and "Crime and Punishment" threatens nobody.
        beside = text
        for mention in mentions:
            if not mention.doubtful:
                beside = beside.replace(whole[mention.start : mention.end], "it")
        self._read_acts(heard, beside)
        self._read_aside(heard, plain(whole if long else beside), bool(question or mentions))
        self._read_topics(heard, beside)
        for mention in mentions:
            kind = self._type_of(mention, heard, topic, question)
            typed = whole[mention.start : mention.end]
            if base and (entry := base.entry(kind, mention.names[kind])):
                liked = self._liking(text, typed)
                owner = self._topic_of.get(kind)
                heard.named.append(Named(entry, owner, liked, typed, mention.doubtful))
        return heard

    def _mentions(
        self, text: str, parse: Parse, base: KnowledgeBase | None, question: Question | None
    ) -> list[Mention]:
        """Those that the classifier kept, and any that suit the open question or a sure topic."""
        kept = {(entity.start, entity.end) for entity in parse.entities}
        suited = set(question.expects if question else ())
        for name, topic in self._settings.catalog.items():
            if parse.intent.name == intent_of("topic", name) and _is_sure(parse):
                suited |= set(topic.types)
        return [
            mention
            for mention in (base.link(text)[:10] if base else ())
            if (mention.start, mention.end) in kept
            or (suited & set(mention.types) and stands_out(text[mention.start : mention.end], text))
        ]

    def _read_acts(self, heard: Heard, text: str) -> None:
        intent = heard.parse.intent
        clauses = [plain(text), *map(plain, CLAUSE.findall(text))]
        for name in self._acts:
            meant = intent.name == intent_of("chat", name) and _is_sure(heard.parse)
            parts = [heard.plain] if name in _OF_THE_WHOLE else clauses
            if meant or any(map(self.pattern(name).search, parts)):
                heard.acts.add(name)
        # "Alien?" and "maybe the one with the shark?" are answers.
        if "?" in text and len(heard.plain.split()) > BRIEF and not heard.does("tentative"):
            heard.acts.add("question")
        if not heard.plain:
            heard.acts.add("passive")
        for cue in heard.parse.cues:
            if cue.name in ("affirm", "deny"):
                heard.acts.add("yes" if cue.name == "affirm" else "no")
            elif cue.whole and cue.name in ("dont_know", "skip"):
                heard.acts |= {"passive", "unsure"}
            elif cue.whole and cue.name == "cancel":
                heard.acts.add("change")

    def _read_aside(self, heard: Heard, said: str, on_topic: bool) -> None:
        asides, intent = self._settings.asides, heard.parse.intent
        ranked = sorted(asides, key=lambda name: not asides[name].urgent)
        matched = [name for name in ranked if any_of(asides[name].patterns).search(said)]
        meant = [
            name
            for name in ranked
            if intent.name == intent_of("aside", name)
            and (intent.confidence >= LIKELY if asides[name].urgent else _is_sure(heard.parse))
            and (asides[name].urgent or not heard.does("passive", "request"))
            and (asides[name].urgent or not on_topic or intent.confidence >= VERY_SURE)
        ]
        heard.aside = min((*matched, *meant), key=lambda n: not asides[n].urgent, default=None)
        heard.aside_matched = heard.aside in matched

    def _clauses(self, text: str) -> list[str]:
        parts = (self.pattern("contrast").split(plain(clause)) for clause in CLAUSE.findall(text))
        return [part.strip() for each in parts for part in each if part and part.strip()]

    def _read_topics(self, heard: Heard, text: str) -> None:
        affirmed = []
        for clause in self._clauses(text):
            against = self.pattern("dislike").search(clause)
            turn = self.pattern("request").search(clause, against.end() + 12) if against else None
            if against is None or turn:
                affirmed.append(clause[turn.start() if turn else 0 :])
            if against is None:
                continue
            # "I hate horror films" leaves films open, so only small words may stand between.
            for side in (
                clause[against.end() : turn.start() if turn else None],
                clause[: against.start()],
            ):
                rest = " ".join(self.pattern("small_words").sub(" ", side).split())
                topics = []
                while found := [(t, m) for t, n in self._names.items() if (m := n.match(rest))]:
                    topics.append(found[0][0])
                    rest = rest[found[0][1].end() :].strip()
                # Nor does "I hate science fiction" refuse science.
                heard.refused += topics if not rest or self.pattern("no_value").match(rest) else []
        heard.affirmed = " , ".join(affirmed)
        self._find_topics(heard)
        intent = heard.parse.intent
        for topic in self._settings.catalog:
            if intent.name == intent_of("topic", topic) and intent.confidence >= LIKELY:
                heard.likely, heard.sure = topic, intent.confidence >= SURE

    def _type_of(
        self, mention: Mention, heard: Heard, topic: str | None, question: Question | None
    ) -> str:
        """By the message's other words, then by the conversation, then by the corpus."""
        return min(
            mention.types,
            key=lambda kind: (
                self._topic_of.get(kind) not in heard.called_for,
                kind not in (question.expects if question else ()),
                self._topic_of.get(kind) != topic,
            ),
        )

    def _liking(self, text: str, typed: str) -> bool | None:
        for clause in self._clauses(text.replace(typed, "NAMED")):
            if "named" in clause and not self.pattern("question").search(clause):
                if self.pattern("dislike").search(clause):
                    return False
                return True if self.pattern("like").search(clause) else None
        return None

    def _find_topics(self, heard: Heard) -> None:
        """By name, and by keyword. The longest match wins: "science fiction" is not science."""
        text = heard.affirmed
        found = [
            (match.start(), -match.end(), kind, topic)
            for kind, patterns in enumerate((self._names, self._keywords))
            for topic, pattern in patterns.items()
            for match in pattern.finditer(text)
        ]
        widest = (0, 0)
        for start, end, kind, topic in sorted(found):
            if start >= -widest[1] or (start, end) == widest:
                widest = (start, end)
                # "The music was lovely" is about whatever we were talking of.
                passing = self.pattern("in_passing").search(text[:start].strip())
                if not passing or heard.does("request", "about_self", "question"):
                    (heard.touched if kind else heard.called_for).append(topic)
                heard.keywords += [text[start:-end]] if kind else []
