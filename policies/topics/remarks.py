"""The first half of a reply: what the agent has to say to the message itself."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from duologue.components.linker import Entry, KnowledgeBase
from duologue.policies.topics.hearing import Ear, Heard, any_word, plain
from duologue.policies.topics.memory import Memory
from duologue.policies.topics.settings import Question, Topic, TopicsSettings
from duologue.policies.topics.speech import Speech

LONGEST_VALUE = 5
"""In words. A longer answer is a remark, not something to remember and quote."""
_STEM = 4


@dataclass
class Remarks:
    settings: TopicsSettings
    ear: Ear
    base: KnowledgeBase | None
    heard: Heard
    memory: Memory
    speech: Speech
    fresh: Entry | None = None
    """What has just been brought up, and deserves a follow-up."""
    unknown: bool = False
    """The user named a favourite that the knowledge base lacks."""

    @property
    def topic(self) -> Topic | None:
        return self.settings.catalog.get(self.memory.topic or "")

    @property
    def subject(self) -> Entry | None:
        named = self.memory.subject
        return self.base.entry(*named) if self.base and len(named) == 2 else None

    def note_opinions(self) -> None:
        heard, memory = self.heard, self.memory
        for named in heard.named:
            if named.liked is not None:
                memory.likes[named.entry.name] = named.liked
        stated = self.ear.pattern("favourite").search(heard.plain)
        label = stated.groupdict().get("label") if stated and not heard.does("recall") else None
        if label and (value := self._value(self.ear.after("favourite", heard.text))):
            self._remember(self._same_label(label), value)

    def to_answer(self, question: Question) -> None:
        heard = self.heard
        fitting = [
            n for n in heard.named if n.entry.type in question.expects and n.liked is not False
        ]
        reply = self.reply_for(question)
        if not (reply or heard.named) and self.speech.first_new(filter(None, [self._late_reply()])):
            return
        if fitting and question.remember:
            self._remember(question.remember, fitting[0].entry.name)
        elif question.remember and not heard.does("passive", "yes", "no", "dislike", "question"):
            if value := self._value(heard.text):
                self._remember(question.remember, value)
        if reply:
            self.speech.first_new([reply])
        if fitting or (heard.named and not reply and not heard.named[0].doubtful):
            self.on((fitting or heard.named)[0].entry, greeted=bool(reply))
        elif heard.does("unsure") or (not reply and question.expects and heard.does("no")):
            self.unknown = False
            self.speech.may("never_mind" if heard.does("unsure") else "fair_enough")
        elif reply:
            self.unknown = False
        elif not (self.unknown and question.expects) and not heard.does("passive"):
            self.unknown = False
            if not self.speech.first_new(filter(None, [question.otherwise])):
                self.acknowledge()

    def reply_for(self, question: Question) -> str | None:
        """Particular words come before a yes or a no."""
        heard, polar = self.heard, {"yes": "", "no": ""}
        for words, reply in question.answers.items():
            if words not in polar and any_word(words.split(",")).search(heard.affirmed):
                return reply
        if heard.does("no", "dislike"):
            return question.answers.get("no")
        agrees = heard.does("yes") and not heard.does("backchannel")
        return question.answers.get("yes") if agrees else None

    def _late_reply(self) -> str | None:
        """A word or two may answer a question that the chat has moved past."""
        if self.topic is None or len(self.heard.plain.split()) > 3 or self.heard.does("yes", "no"):
            return None
        asked = (each for each in self.topic.questions if not self.speech.is_new(each.ask))
        return next(filter(None, map(self.reply_for, asked)), None)

    def acknowledge(self) -> None:
        heard = self.heard
        if heard.does("unsure", "gibberish"):
            self.speech.may("never_mind" if heard.does("unsure") else "lost")
        elif not heard.does("passive") and not self.speech.lines:
            mood = "sympathy" if heard.does("bad_news") else "acknowledge"
            self.speech.may("fair_enough" if heard.does("dislike", "no") else mood)
            # A fact on the very thing that was said shows that it was heard.
            things = [stem for word in heard.keywords for stem in _stems(word)]
            facts = self.topic.facts if self.topic and mood == "acknowledge" else ()
            self.speech.first_new(fact for fact in facts if not _stems(fact).isdisjoint(things))

    def on(self, entry: Entry, greeted: bool = False) -> None:
        """Takes up something that the user named."""
        self.memory.subject, self.unknown = [entry.type, entry.name], False
        liked = next((n.liked for n in self.heard.named if n.entry == entry), None)
        if liked is False:
            self.speech.may("not_for_you", name=entry.name)
            return
        self.fresh = entry
        known = list(filter(None, (*entry.facts, entry.description)))
        if liked or entry.name in self.memory.opinions.values():
            if not greeted:
                self.speech.may("good_choice")
        elif self.memory.likes.get(entry.name):
            self.speech.may("you_like", name=entry.name)
        if not self.speech.first_new(known) and not self.speech.lines:
            self.speech.may("all_i_know", name=entry.name)

    def to_question(self) -> None:
        heard = self.heard
        entry = heard.named[0].entry if heard.named else None
        if entry is None and (subject := self.subject):
            untold = any(
                map(self.speech.is_new, filter(None, (subject.description, *subject.facts)))
            )
            entry = subject if heard.does("pronoun") or (heard.does("more") and untold) else None
        if entry:
            self.memory.subject = [entry.type, entry.name]
            self.fresh = entry if heard.named else None
        asked = self._asked_about()
        if heard.does("recommend") and self._recommend():
            return
        if heard.does("about_you"):
            self._own_opinion(entry if heard.named or heard.does("pronoun") else None)
        elif entry and asked and not heard.does("more"):
            self._look_up(asked, entry)
        elif entry:
            known = filter(None, (entry.description, *entry.facts))
            if not self.speech.first_new(known):
                self.speech.must("all_i_know", name=entry.name)
                self.fact()
        elif heard.does("more") or (not asked and (heard.called_for or heard.touched)):
            if not self.fact():
                self.speech.must("no_more_facts")
        elif found := self._holding(asked, self._all_facts() if len(asked) > 1 else ()):
            self._answer(found)
        else:
            self.speech.must("dont_know")

    def fact(self) -> bool:
        """One with a word of the message in it, if there is such."""
        facts, words = self.topic.facts if self.topic else (), self._asked_about()
        return self.speech.first_new(sorted(facts, key=lambda f: words.isdisjoint(_stems(f))))

    def recall(self) -> None:
        memory, wanted = self.memory, self._asked_about()
        fitting = [label for label in memory.opinions if wanted & _stems(label)]
        same = {self._same_label(word) for word in self.heard.plain.split()}
        fitting += [label for label in memory.opinions if label in same]
        liked = [name for name, likes in memory.likes.items() if likes]
        if self.heard.does("my_name") or not wanted:
            if memory.user_name:
                self.speech.must("your_name", name=memory.user_name)
        for label in dict.fromkeys(fitting if wanted else list(memory.opinions)[-3:]):
            self.speech.must("your_opinion", label=label, value=memory.opinions[label])
        if not wanted and (others := [n for n in liked if n not in memory.opinions.values()]):
            self.speech.must("you_like", name=", ".join(others[-3:]))
        if not self.speech.lines:
            self.speech.must("not_told")

    def _remember(self, label: str, value: str) -> None:
        known = [n.entry.name for n in self.heard.named if plain(n.typed) in plain(value)]
        self.memory.opinions.pop(label, None)
        self.memory.opinions[label] = known[0] if known else value
        self.unknown = not (self.heard.named or plain(value) in self.heard.keywords)

    def _same_label(self, label: str) -> str:
        """A "favorite movie" is the `favourite film` that a question asks for."""
        for name, topic in self.settings.catalog.items():
            names = any_word((self.settings.label_of(name).removesuffix("s"), *topic.names))
            kept = ((q.remember, q.expects) for q in topic.questions if q.remember)
            for asked, expects in kept:
                kind, wanted = asked.split()[-1], label.split()[-1]
                typed = wanted in topic.types and wanted in expects[:1]
                if kind == wanted or typed or (names.fullmatch(kind) and names.fullmatch(wanted)):
                    return asked
        return label

    def _value(self, text: str | None) -> str | None:
        """A short answer without its lead-in, as typed."""
        typed = (text or "").partition(",")[0].strip(" .!").split()
        lead = self.ear.pattern("lead_in").match(plain(" ".join(typed)))
        value = typed[len(lead[0].split()) if lead else 0 :]
        said = " ".join(value)
        sentence = self.ear.pattern("no_value").search(plain(said))
        fits = 0 < len(value) <= LONGEST_VALUE and len(said) <= 60 and plain(said)
        return said if fits and not sentence else None

    def _asked_about(self) -> set[str]:
        """The message's telling words, apart from names."""
        rest = self.heard.plain
        if request := self.ear.pattern("request").search(rest):
            rest = rest[request.end() :]
        for named in self.heard.named:
            rest = rest.replace(plain(named.typed), " ")
        for act in ("small_words", "asking_words"):
            rest = self.ear.pattern(act).sub(" ", rest)
        for topic in self.heard.called_for if not self.heard.does("recall") else ():
            names = (self.settings.label_of(topic), *self.settings.catalog[topic].names)
            rest = any_word(names).sub(" ", rest)
        return _stems(rest)

    def _look_up(self, asked: set[str], entry: Entry) -> None:
        known = list(filter(None, (entry.description, *entry.facts)))
        if found := self._holding(asked, known):
            self._answer(found)
        elif any(map(self.speech.is_new, known)):
            self.speech.must("what_i_know", name=entry.name)
            self.speech.first_new(known)
        else:
            self.speech.must("dont_know")

    def _answer(self, lines: Sequence[str]) -> None:
        if not self.speech.first_new(lines):
            self.speech.must("as_i_said", line=lines[0])

    def _holding(self, asked: set[str], lines: Iterable[str]) -> list[str]:
        return [line for line in lines if asked <= _stems(line)]

    def _all_facts(self) -> list[str]:
        facts = [fact for topic in self.settings.catalog.values() for fact in topic.facts]
        return [*((entry.description, *entry.facts) if (entry := self.subject) else ()), *facts]

    def _own_opinion(self, entry: Entry | None) -> None:
        if entry:
            self.speech.must("no_experience", name=entry.name)
            self.speech.first_new(filter(None, (*entry.facts, entry.description)))
        elif not (self.topic and self.speech.first_new(self.topic.opinions)):
            self.speech.must("no_tastes")

    def _recommend(self) -> bool:
        memory = self.memory
        kinds = self.topic.types if self.topic else ()
        known = {*memory.likes, *memory.opinions.values(), *memory.subject}
        for kind in sorted(kinds, key=lambda kind: not any_word([kind]).search(self.heard.plain)):
            names = self.base.names(kind)[:200] if self.base else []
            found = (self.base.entry(kind, n) for n in names if self.base and n not in known)
            entries = [
                e for e in found if e and e.description and self.speech.is_new(e.description)
            ]
            if entries:
                wishes = self._asked_about()
                self.speech.random.shuffle(entries)
                entry = max(entries, key=lambda entry: len(wishes & _stems(entry.description)))
                self.speech.must("recommend", name=entry.name)
                self.speech.say(entry.description)
                memory.subject, self.fresh = [entry.type, entry.name], None
                return True
        return False


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM] for word in plain(text).split()}
