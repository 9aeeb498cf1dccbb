"""One turn of a chat: follows the user between topics, and always leaves something to answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from duologue.policies.topics.hearing import Heard, plain
from duologue.policies.topics.memory import Memory
from duologue.policies.topics.recommender.steps import Step
from duologue.policies.topics.remarks import Remarks
from duologue.policies.topics.settings import Question, Topic, TopicsSettings
from duologue.policies.topics.speech import Speech, digest
from duologue.policies.topics.suggesting import Suggestion

REFUSALS_IN_A_ROW = 3
"""After so many, the user is asked to choose."""
_SHORT = 35
"""A remark of fewer characters gets a fact for company."""
_ASKING = ("question", "request", "more", "recommend", "about_you")


def open_question(memory: Memory, settings: TopicsSettings) -> Question | None:
    if memory.awaits != "question" or memory.topic is None:
        return None
    questions = settings.catalog[memory.topic].questions
    return next((question for question in questions if digest(question.ask) == memory.about), None)


@dataclass
class Talk:
    settings: TopicsSettings
    heard: Heard
    memory: Memory
    speech: Speech
    remarks: Remarks
    cues: tuple[str, ...]
    recommend: Callable[[Sequence[str]], Suggestion]

    reason: str = "the chat goes on"
    suggestion: Suggestion | None = None
    steps: list[Step] = field(default_factory=list)

    def greet(self) -> None:
        memory = self.memory
        if memory.said or memory.user_name:
            name = memory.user_name
            self.speech.must("welcome_back_by_name" if name else "welcome_back", name=name or "")
            for label, value in list(memory.opinions.items())[-1:]:
                self.speech.may("last_time", label=label, value=value)
            self.speech.must("invite")
        else:
            self.speech.must("hello", topics=self._listed(3))
        memory.topic, memory.awaits, memory.passive = None, "choice", 0
        memory.visited, memory.subject = [], []

    def menu(self) -> None:
        self.reason = "the user asks what there is to talk about"
        self.speech.must("menu", topics=self._listed(len(self.settings.catalog)))
        self.memory.awaits = "choice"

    def suggest(self, why: str) -> None:
        memory = self.memory
        self.reason, memory.passive = why, 0
        catalog = self.settings.catalog
        usable = [
            name
            for name, topic in catalog.items()
            if name not in (*memory.refused, memory.topic) and self._has_more(topic)
        ]
        recent = memory.journey[-REFUSALS_IN_A_ROW:]
        worn_out = len(recent) == REFUSALS_IN_A_ROW and not any(step.accepted for step in recent)
        if not usable or (worn_out and self.steps and memory.awaits == "offer"):
            self.speech.must("your_choice" if usable else "out_of_topics")
            memory.awaits = "choice"
            return
        self.suggestion = self.recommend([t for t in usable if t not in memory.visited] or usable)
        self._offer(self.suggestion.topic)

    def respond(self) -> None:
        heard, memory = self.heard, self.memory
        if heard.aside and self.settings.asides[heard.aside].urgent:
            self._aside(heard.aside)
            return
        if self._stays_with_aside():
            return
        question, awaited = open_question(memory, self.settings), memory.awaits
        self.remarks.note_opinions()
        refused = self._note_refusals()
        wanted = self._wanted(question)
        introduced = self._note_name(wanted)
        waits = heard.aside is not None and self.settings.asides[heard.aside].then == "wait"
        wanted = None if waits and not heard.does("request") else wanted
        if heard.aside and not (wanted and waits):
            self._aside(heard.aside, go_on=not wanted)
            if not wanted:
                return
        if heard.does("recall"):
            self.reason = "the user asks what is remembered"
            self.remarks.recall()
            self._go_on()
        elif wanted and (wanted != memory.topic or awaited in ("offer", "choice", "aside", None)):
            self._enter(wanted, f"the user brings up {wanted}")
        elif heard.does("menu"):
            self.menu()
        elif heard.does("change", "bored") or memory.topic in refused or memory.offer in refused:
            self._leave(refused)
        elif refused:
            self.speech.may("dropped")
            self._go_on()
        elif not wanted and (subject := self._unknown_subject()):
            self.speech.must("unknown_subject", subject=subject)
            self._go_on() if memory.offer else self.suggest(f"{subject!r} is none of the topics")
        elif introduced or (heard.does("greet") and not heard.does("question")):
            self._hello(introduced)
        elif awaited == "name" and heard.does("no", "unsure", "question", "dislike"):
            self.speech.may("no_name")
            self._go_on()
        elif memory.offer:
            self._after_offer(memory.offer)
        else:
            self._chat(question)

    def _aside(self, name: str, go_on: bool = True) -> None:
        aside = self.settings.asides[name]
        self.reason = f"the message is the aside {name!r}"
        self.speech.one_of(aside.lines)
        if aside.then == "wait" or aside.urgent:
            self.memory.awaits, self.memory.about = "aside", name
        elif go_on:
            self._go_on()

    def _stays_with_aside(self) -> bool:
        """Someone who has just said that they are miserable isn't to be asked about films."""
        heard, memory = self.heard, self.memory
        aside = self.settings.asides.get(memory.about or "") if memory.awaits == "aside" else None
        if aside is None or not aside.follow_ups:
            return False
        brief = len(heard.plain.split()) <= 2 and (heard.called_for or heard.named)
        wants_topic = heard.does("request") and (heard.called_for or heard.named or heard.touched)
        other = self.settings.asides.get(heard.aside or "")
        if brief or wants_topic or heard.does("change", "menu"):
            return False
        if not aside.urgent and (other or heard.does("recall", "more", "question")):
            return False
        if not aside.urgent and not any(map(self.speech.is_new, aside.follow_ups)):
            return False
        self.reason = f"the user is still on the aside {memory.about!r}"
        self.speech.one_of(aside.follow_ups)
        return True

    def _hello(self, introduced: bool) -> None:
        memory = self.memory
        if not introduced:
            self.speech.may("hello_again")
            if not memory.user_name and self.speech.first_new(self.speech.wording["ask_name"][:1]):
                self.reason, memory.awaits = "the user says hello", "name"
                return
        self._go_on()

    def _note_name(self, wanted: str | None) -> bool:
        heard, ear = self.heard, self.remarks.ear
        name = ear.after("name", heard.text)
        if not name and self.memory.awaits == "choice" and not heard.aside:
            # "I'm Sam" opens a chat, and so does "I'm hungry".
            bare = ear.after("bare_name", heard.text) or ""
            name = bare if bare.istitle() and " " not in bare and not heard.named else None
        if not name and self.memory.awaits == "name" and not (wanted or heard.aside):
            if not heard.does("passive", "no", "dislike", "change", "bored", "menu", *_ASKING):
                name = ear.after("bare_name", heard.text) or heard.text.strip(" .!")
                name = name if len(name.split()) <= 2 and not heard.does("yes") else None
        first = next(iter((name or "").split()), "").strip("\"'")
        if not first.replace("-", "").replace("'", "").isalpha() or len(first) > 30:
            return False
        if ear.pattern("no_value").search(plain(first)) or ear.pattern("greet").search(
            plain(first)
        ):
            return False
        self.memory.user_name = first[:1].upper() + first[1:]
        self.speech.must("nice_to_meet", name=self.memory.user_name)
        return True

    def _note_refusals(self) -> list[str]:
        heard, memory = self.heard, self.memory
        refused = list(heard.refused)
        meant = memory.offer or memory.topic
        if meant and heard.does("bored") and not refused:
            refused.append(meant)
        for topic in dict.fromkeys(refused):
            self._step(topic, False)
        return refused

    def _wanted(self, question: Question | None) -> str | None:
        """The topic that the message is about. An answer may mention another in passing."""
        heard, current = self.heard, self.memory.topic
        if heard.does("recall") or (self.memory.awaits == "name" and heard.does("bare_name")):
            return None
        named = [n for n in heard.named if n.topic and (n.liked is not False or not current)]
        strong = [*heard.called_for, *(n.topic for n in named if not n.doubtful and n.topic)]
        weak = [*(n.topic for n in named if n.doubtful and n.topic), *heard.touched]
        found = [topic for topic in (*strong, *weak) if topic not in heard.refused]
        others = [topic for topic in found if topic != current]
        if heard.does("request", "change") and others and found[0] != current:
            return others[0]
        if heard.does("change") and not heard.does("request"):
            return others[0] if others else None
        if question and not heard.does("question", "request"):
            expected = any(named.entry.type in question.expects for named in heard.named)
            by_words = self.remarks.reply_for(question) and not heard.does("yes", "no")
            if expected or (by_words and not heard.called_for):
                return current
        answering = self.memory.awaits in ("question", "follow_up")
        on_topic = current in (*found, *heard.in_passing) and not heard.does(*_ASKING)
        if current in strong or (answering and on_topic and not any(n.topic in others for n in named)):
            return current
        if others and (others[0] in strong or heard.does(*_ASKING)):
            return others[0]
        if current in found:
            return current
        if others and (not answering or heard.likely in others or heard.does("like")):
            return others[0]
        unprompted = not answering or heard.does(*_ASKING)
        vague = heard.does("dislike", "passive", "pronoun") or self._unknown_subject()
        return heard.likely if heard.sure and unprompted and not vague else None

    def _unknown_subject(self) -> str | None:
        heard, ear = self.heard, self.remarks.ear
        if heard.named or heard.does("about_you", "change") or heard.called_for or heard.touched:
            return None
        subject = ear.after("request", heard.text)
        telling = ear.pattern("small_words").sub("", plain(subject or ""))
        if not subject or not ear.pattern("asking_words").sub("", telling).strip():
            return None
        quotable = len(subject) < 40 and not ear.pattern("no_value").search(plain(subject))
        return subject if quotable else self.speech.wording["that"][0]

    def _step(self, topic: str, accepted: bool) -> None:
        memory = self.memory
        self.steps.append(Step(topic, accepted, self.cues))
        memory.steps.append([topic, accepted, list(self.cues)])
        memory.refused = [other for other in memory.refused if other != topic]
        memory.refused += [] if accepted else [topic]

    def _enter(self, topic: str, why: str) -> None:
        heard, memory = self.heard, self.memory
        offer, self.reason = memory.offer, why
        if offer and offer != topic and offer not in memory.refused:
            if heard.does("no", "request"):
                self._step(offer, False)
            else:
                memory.visited.append(offer)
        if topic != memory.topic:
            self._step(topic, True)
            memory.subject = []
        came_back = topic in memory.visited
        memory.topic, memory.passive = topic, 0
        memory.visited = [*dict.fromkeys((*memory.visited, topic))]
        plain_request = heard.does("request") and not heard.named and not heard.does("about_you")
        if heard.named or self.remarks.unknown or (heard.does(*_ASKING) and not plain_request):
            self._chat(None)
            return
        if heard.refused:
            self.speech.may("dropped")
        self.speech.may("back_to" if came_back else "enter", label=self.settings.label_of(topic))
        if heard.does("more") or (heard.touched and not heard.called_for):
            self.remarks.fact()
        self._lead()

    def _leave(self, refused: Sequence[str]) -> None:
        memory = self.memory
        if memory.offer and memory.offer not in refused:
            self._step(memory.offer, False)
        if memory.topic or refused:
            self.speech.may("dropped" if refused else "fair_enough")
        self.suggest("the user wants another topic")
        memory.topic = None

    def _after_offer(self, offer: str) -> None:
        heard, memory = self.heard, self.memory
        if heard.does("no", "dislike") and not heard.does("unsure"):
            self._step(offer, False)
            self.speech.may("fair_enough")
            if heard.does("stay") and memory.topic:
                self._lead()
            else:
                self.suggest(f"the user turns down {offer}")
        elif heard.does("stay", "more") and memory.topic and not heard.does("yes"):
            self._chat(None)
        elif heard.does("yes", "backchannel", "unsure", "like", "more") and (
            heard.does("yes") or not heard.does("question")
        ):
            self._enter(offer, f"the user accepts {offer}")
        else:
            self.remarks.to_question() if heard.does(*_ASKING) else self.remarks.acknowledge()
            self._offer(offer)

    def _chat(self, question: Question | None) -> None:
        heard, memory, remarks = self.heard, self.memory, self.remarks
        asks = heard.does(*_ASKING)
        polar = question is not None and remarks.reply_for(question) is not None
        wants_more = memory.awaits == "more" and heard.does("yes", "like")
        passive = heard.does("passive") and not (asks or heard.named or wants_more or polar)
        memory.passive = memory.passive + 1 if passive else 0
        if memory.awaits == "more" and heard.does("no") and not asks:
            self.suggest("the user has heard enough")
            return
        # "Alien, and you?" answers and asks.
        returned = heard.does("about_you") and not heard.does("opens_question")
        if heard.does("gibberish") and not heard.named:
            self.speech.may("lost")
        elif question and (not asks or returned or heard.does("tentative")):
            remarks.to_answer(question)
            if returned:
                heard.named = []
                remarks.to_question()
        elif asks:
            remarks.to_question()
        elif heard.named:
            remarks.on(heard.named[0].entry)
        elif wants_more:
            remarks.fact()
        elif not remarks.unknown:
            remarks.acknowledge()
            if memory.awaits == "follow_up" and not passive and (entry := remarks.subject):
                self.speech.first_new(entry.facts)
        if memory.passive >= self.settings.patience and memory.topic:
            self.speech.may("passive")
            self.suggest(f"the user has been passive for {memory.passive} turns")
            memory.topic = None
        else:
            self._lead()

    def _go_on(self) -> None:
        self._offer(self.memory.offer) if self.memory.offer else self._lead()

    def _lead(self) -> None:
        """The second half of a reply: something to answer."""
        memory, speech, remarks = self.memory, self.speech, self.remarks
        topic, entry = remarks.topic, remarks.fresh
        if remarks.unknown:
            speech.must("new_to_me", name=list(memory.opinions.values())[-1])
            memory.awaits, memory.subject = "follow_up", []
            return
        if topic is None:
            self.suggest("no topic is under way")
            return
        follow_ups = topic.follow_ups.get(entry.type, ()) if entry else ()
        if entry and (line := next(filter(speech.is_new, follow_ups), None)):
            memory.said += f" {digest(line)}"
            speech.say(line.replace("{name}", entry.name))
            memory.awaits = "follow_up"
        elif question := self._next_question(topic):
            answered = memory.awaits in ("question", "follow_up") and not self.heard.does(*_ASKING)
            bare = answered and sum(map(len, speech.lines)) < _SHORT and not self.heard.aside
            memory.padded = bare and not memory.padded and any(map(speech.is_new, topic.facts))
            if memory.padded and speech.may("by_the_way"):
                remarks.fact()
            speech.say(question.ask)
            memory.awaits, memory.about = "question", digest(question.ask)
        elif sum(map(speech.is_new, topic.facts)) > 1 and speech.may("more"):
            memory.awaits = "more"
        else:
            speech.may("covered", label=self.settings.label_of(memory.topic or ""))
            self.suggest(f"{memory.topic} has run its course")

    def _next_question(self, topic: Topic) -> Question | None:
        unasked = (question for question in topic.questions if self.speech.is_new(question.ask))
        return next((q for q in unasked if q.remember not in self.memory.opinions), None)

    def _has_more(self, topic: Topic) -> bool:
        return self._next_question(topic) is not None

    def _offer(self, topic: str) -> None:
        again = self.memory.offer == topic
        if again or not self.speech.first_new(self.settings.catalog[topic].offers):
            self.speech.must(
                "offer_again" if again else "offer", label=self.settings.label_of(topic)
            )
        self.memory.awaits, self.memory.about = "offer", topic

    def _listed(self, most: int) -> str:
        catalog = self.settings.catalog
        ranked = sorted(catalog, key=lambda name: -catalog[name].popularity)
        wanted = [name for name in ranked if name not in self.memory.refused] or ranked
        *first, last = map(self.settings.label_of, wanted[:most])
        return f"{', '.join(first)} {self.speech.wording['and'][0]} {last}" if first else last
