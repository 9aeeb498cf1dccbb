"""The first half of a reply to a statement: what the agent has to say to it."""

import re

from duologue.components.linker import Entry
from duologue.components.skills.topics.heard import Named
from duologue.components.skills.topics.remembering import remember, value_in
from duologue.components.skills.topics.settings import Question
from duologue.components.skills.topics.talk import RELEVANT, Talk
from duologue.components.skills.topics.words import BRIEF, any_word, plain

_POLAR = ("yes", "no")
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][\w'-]{2,}(?: (?:(?:of|the|and) )*[A-Z0-9][\w'-]+)*")


def on_topic(talk: Talk) -> list[Named]:
    """What the message names, less what an answer mentions in passing."""
    return [named for named in talk.heard.named if named.topic in (talk.memory.topic, None)]


def reply_for(talk: Talk, question: Question, polar: bool = True) -> str | None:
    """Particular words come before a yes or a no, and the first to be said before the rest."""
    heard = talk.heard
    said = {
        match.start(): reply
        for words, reply in reversed([*question.answers.items()])
        if words not in _POLAR and (match := any_word(words.split(",")).search(heard.affirmed))
        if not talk.ear.pattern("negating").search(heard.affirmed[: match.start()].strip())
    }
    if said or not polar:
        return said[min(said)] if said else None
    if heard.does("no", "dislike"):
        return question.answers.get("no")
    agrees = heard.does("yes") and not heard.does("backchannel")
    return question.answers.get("yes") if agrees else None


def to_answer(talk: Talk, question: Question) -> None:
    heard, speech = talk.heard, talk.speech
    reply = reply_for(talk, question)
    fitting = [named for named in heard.named if named.entry.type in question.expects]
    if question.dislikes and fitting:
        talk.memory.likes[fitting[0].entry.name] = False
        speech.first_new([reply or question.otherwise])
        speech.may("not_for_you", name=fitting[0].entry.name)
        return
    if not (reply or heard.named) and speech.first_new([_late_reply(talk)]):
        return
    liked = [named for named in fitting if named.liked is not False]
    value = liked[0].entry.name if liked else _value_of_answer(talk, question)
    if value and question.remember:
        remember(talk, question.remember, value)
    if reply or not question.expects:
        talk.unknown = None
    speech.first_new([reply])
    if taken := liked or ([] if reply else on_topic(talk)):
        take_up(talk, taken[0].entry)
    elif not (speech.lines or talk.unknown):
        # The author's line supposes an answer, and would sound deaf after anything else.
        fits = heard.does("answer") or (heard.does("yes") and "no" in question.answers)
        answers = value or (fits and not heard.does("passive", "no"))
        if not (answers and speech.first_new([question.otherwise])):
            acknowledge(talk)


def to_keyword(talk: Talk) -> bool:
    """One who is "learning the guitar" has answered the question about instruments already."""
    heard = talk.heard
    in_passing = talk.memory.answering and not heard.does("about_self")
    said = [*(() if in_passing else heard.keywords), plain(value_in(talk, heard.text) or "")]
    for question in talk.topic.questions if talk.topic else ():
        for words, reply in question.answers.items():
            fits = any(map(any_word(words.split(",")).fullmatch, said))
            if fits and talk.speech.first_new([reply]):
                talk.speech.strike(question.ask)
                return True
    return talk.tell_fact(RELEVANT)


def acknowledge(talk: Talk) -> None:
    heard, speech = talk.heard, talk.speech
    if heard.does("gibberish"):
        speech.may("lost")
    elif heard.does("bad_news"):
        speech.may("sympathy")
    elif heard.does("unsure") and talk.memory.answering:
        speech.may("never_mind")
    elif heard.does("dislike", "no"):
        speech.may("fair_enough")
    elif not heard.does("passive") and not speech.lines:
        subject = talk.subject if talk.memory.awaits == "follow_up" else None
        fitting = "glad" if heard.does("like") else "good_answer" if subject else "acknowledge"
        if not speech.may(fitting):
            speech.may("acknowledge")
        untold = talk.ranked(filter(speech.is_new, subject.facts if subject else ()))
        if subject and untold and speech.may("also", name=subject.name):
            speech.say(untold[0])
        else:
            to_keyword(talk)


def take_up(talk: Talk, entry: Entry) -> None:
    """Something that the user named."""
    memory, speech = talk.memory, talk.speech
    memory.subject, talk.unknown = [entry.type, entry.name], None
    liked = next((named.liked for named in talk.heard.named if named.entry == entry), None)
    if talk.heard.does("bad_news"):
        speech.may("sympathy")
    elif liked is False:
        speech.may("not_for_you", name=entry.name)
    else:
        talk.fresh = entry
        replied = bool(speech.lines)
        if not replied and (liked or entry.name in memory.opinions.values()):
            speech.may("good_choice")
        elif not replied and memory.likes.get(entry.name):
            speech.may("you_like", name=entry.name)
        elif not replied and talk.heard.does("about_self"):
            speech.may("acknowledge")
        if not speech.first_new((*entry.facts, entry.description)) and not speech.lines:
            speech.may("acknowledge")


def _value_of_answer(talk: Talk, question: Question) -> str | None:
    """A short answer whole, or the name in a longer one: "I watched Heat last week"."""
    heard = talk.heard
    if heard.does("passive", "no", "dislike", "unsure"):
        return None
    name = _CAPITALISED.search(heard.text) if question.expects else None
    short = None if heard.does("yes") else value_in(talk, heard.text)
    return short or value_in(talk, name[0] if name else None)


def _late_reply(talk: Talk) -> str | None:
    """A word or two may answer a question that the chat has moved past."""
    if talk.topic is None or len(talk.heard.plain.split()) > BRIEF:
        return None
    asked = (each for each in talk.topic.questions if not talk.speech.is_new(each.ask))
    return next(filter(None, (reply_for(talk, each, polar=False) for each in asked)), None)
