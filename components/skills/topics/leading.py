"""The second half of a reply: something to answer."""

from duologue.components.skills.topics.settings import Question, Topic
from duologue.components.skills.topics.speech import digest
from duologue.components.skills.topics.talk import Talk

REFUSALS_IN_A_ROW = 3
"""After so many, the user is asked to choose."""


def greet(talk: Talk) -> None:
    memory, speech = talk.memory, talk.speech
    if memory.said or memory.user_name:
        name = memory.user_name
        speech.must("welcome_back_by_name" if name else "welcome_back", name=name or "")
        for label, value in list(memory.opinions.items())[-1:]:
            speech.may("last_time", label=label, value=value)
        speech.must("invite")
    else:
        speech.must("hello", topics=_listed(talk, 3))
    memory.topic, memory.awaits, memory.passive = None, "choice", 0
    memory.visited, memory.subject = [], []


def menu(talk: Talk) -> None:
    talk.reason = "the user asks what there is to talk about"
    talk.speech.must("menu", topics=_listed(talk, len(talk.settings.catalog)))
    talk.memory.awaits = "choice"


def suggest(talk: Talk, why: str) -> None:
    memory = talk.memory
    talk.reason, memory.passive = why, 0
    usable = [
        name
        for name, topic in talk.settings.catalog.items()
        if name not in (*memory.refused, memory.topic) and next_question(talk, topic)
    ]
    recent = memory.journey[-REFUSALS_IN_A_ROW:]
    worn_out = len(recent) == REFUSALS_IN_A_ROW and not any(step.accepted for step in recent)
    if not usable or (worn_out and talk.steps and memory.offer):
        talk.speech.must("your_choice" if usable else "out_of_topics")
        memory.awaits = "choice"
        return
    talk.suggestion = talk.recommend([t for t in usable if t not in memory.visited] or usable)
    topic = talk.suggestion.topic
    if not talk.speech.first_new(talk.settings.catalog[topic].offers):
        talk.speech.must("offer", label=talk.settings.label_of(topic))
    memory.awaits, memory.about, memory.held = "offer", topic, False


def go_on(talk: Talk) -> None:
    """After a digression. An offer that is passed over twice gives way to another."""
    memory, offer = talk.memory, talk.memory.offer
    if offer is None:
        lead(talk, digressed=True)
    elif memory.held:
        memory.visited.append(offer)
        suggest(talk, f"the user passes over {offer}")
    else:
        talk.speech.must("offer_again", label=talk.settings.label_of(offer))
        memory.held = True


def hold(talk: Talk) -> None:
    """Leaves the question open for one more turn, as the user has only asked about it."""
    memory = talk.memory
    if memory.awaits in ("question", "follow_up") and not memory.held:
        talk.speech.must("your_turn")
        memory.held = True
    else:
        go_on(talk)


def lead(talk: Talk, digressed: bool = False) -> None:
    memory, speech, topic = talk.memory, talk.speech, talk.topic
    memory.held = False
    if talk.unknown:
        speech.must("new_to_me", name=talk.unknown)
        speech.must("tell_me")
        memory.awaits, memory.subject = "follow_up", ["", talk.unknown]
    elif topic is None:
        suggest(talk, "no topic is under way")
    elif follow_up(talk):
        return
    elif question := next_question(talk, topic):
        if digressed:
            speech.may("bridge", label=talk.settings.label_of(memory.topic or ""))
        speech.say(question.ask)
        memory.awaits, memory.about = "question", digest(question.ask)
    elif memory.awaits == "more" or not offer_fact(talk):
        speech.may("covered", label=talk.settings.label_of(memory.topic or ""))
        suggest(talk, f"{memory.topic} has run its course")


def follow_up(talk: Talk) -> bool:
    entry, topic = talk.fresh, talk.topic
    lines = topic.follow_ups.get(entry.type, ()) if entry and topic else ()
    line = next(filter(talk.speech.is_new, lines), None)
    if entry and line:
        talk.speech.strike(line)
        talk.speech.say(line.replace("{name}", entry.name))
        talk.memory.awaits, talk.memory.held = "follow_up", False
    return bool(line)


def offer_fact(talk: Talk) -> bool:
    untold = talk.topic is not None and any(map(talk.speech.is_new, talk.topic.facts))
    if offered := untold and talk.speech.may("more"):
        talk.memory.awaits, talk.memory.subject = "more", []
    return offered


def next_question(talk: Talk, topic: Topic) -> Question | None:
    unasked = (question for question in topic.questions if talk.speech.is_new(question.ask))
    return next((q for q in unasked if q.remember not in talk.memory.opinions), None)


def _listed(talk: Talk, most: int) -> str:
    catalog = talk.settings.catalog
    ranked = sorted(catalog, key=lambda name: -catalog[name].popularity)
    wanted = [name for name in ranked if name not in talk.memory.refused] or ranked
    *first, last = map(talk.settings.label_of, wanted[:most])
    return f"{', '.join(first)} {talk.speech.wording['and'][0]} {last}" if first else last
