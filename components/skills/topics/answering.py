"""Replies to the user's questions: from the pack's facts, or by saying that it doesn't know."""

import re
from collections.abc import Mapping, Sequence
from itertools import dropwhile

from duologue.components.linker import Entry
from duologue.components.skills.topics import leading
from duologue.components.skills.topics.remembering import value_in
from duologue.components.skills.topics.talk import Talk
from duologue.components.skills.topics.words import any_of, any_word, plain, stems

_CANDIDATES = 200
"""Of a type's names, for a recommendation."""


def answer(talk: Talk) -> None:
    """A whole reply. One who is asking questions is left to ask more."""
    heard, memory = talk.heard, talk.memory
    entry = _entry_meant(talk)
    if entry:
        memory.subject = [entry.type, entry.name]
        talk.fresh = entry if heard.named and memory.awaits != "questions" else None
    # "What should I eat there?" asks about the place, not for another.
    about_it = entry is not None and not heard.does("like", "another")
    if heard.does("recommend") and not about_it and recommend(talk):
        return
    if heard.does("about_you"):
        own_opinion(talk, entry)
        leading.go_on(talk) if entry else leading.hold(talk)
        return
    known = _about_entry(talk, entry) if entry else _about_anything(talk)
    if memory.offer:
        leading.go_on(talk)
    elif leading.follow_up(talk):
        return
    elif entry and _untold(talk, entry) and talk.speech.may("ask_on", name=entry.name):
        memory.awaits = "questions"
    elif entry or not (known and heard.does("more") and leading.offer_fact(talk)):
        leading.lead(talk, digressed=True)


def own_opinion(talk: Talk, entry: Entry | None = None) -> None:
    if entry:
        talk.speech.must("no_experience", name=entry.name)
        talk.speech.first_new((*entry.facts, entry.description))
    elif not (talk.topic and talk.speech.first_new(talk.topic.opinions)):
        talk.speech.must("no_tastes")


def tell_more(talk: Talk) -> bool:
    entry = talk.subject
    told = entry is not None and talk.speech.first_new((entry.description, *entry.facts))
    return told or talk.tell_fact()


def recommend(talk: Talk) -> bool:
    base, memory, speech = talk.base, talk.memory, talk.speech
    if base is None or talk.topic is None:
        return False
    known = {*memory.likes, *memory.opinions.values(), *memory.subject}
    wishes = _asked_about(talk)
    for kind in sorted(talk.topic.types, key=lambda k: not any_word([k]).search(talk.heard.plain)):
        found = (base.entry(kind, name) for name in base.names(kind)[:_CANDIDATES])
        entries = [e for e in found if e and e.description and e.name not in known]
        if entries := [entry for entry in entries if speech.is_new(entry.description)]:
            speech.random.shuffle(entries)
            entry = max(entries, key=lambda entry: len(wishes & stems(entry.description)))
            speech.must("recommend", name=entry.name)
            speech.say(entry.description)
            speech.must("verdict")
            memory.subject, memory.awaits = [entry.type, entry.name], "verdict"
            return True
    return False


def _entry_meant(talk: Talk) -> Entry | None:
    heard, subject = talk.heard, talk.subject
    if heard.named:
        return heard.named[0].entry
    unknown = value_in(talk, talk.ear.after("experience", heard.text))
    if unknown and not heard.does("pronoun") and not (heard.called_for or heard.touched):
        return Entry(unknown, "")
    if subject is None or heard.does("pronoun"):
        return subject
    wants_more = heard.does("more") and _untold(talk, subject) and not _asked_about(talk)
    return subject if wants_more else None


def _untold(talk: Talk, entry: Entry) -> bool:
    return any(line and talk.speech.is_new(line) for line in (entry.description, *entry.facts))


def _about_entry(talk: Talk, entry: Entry) -> bool:
    speech, asked = talk.speech, _asked_about(talk)
    lines = [line for line in (entry.description, *entry.facts) if line]
    if not lines:
        speech.must("unknown_subject", subject=entry.name)
        return False
    if found := _of_the_kind_asked(talk, lines) or _holding(asked, lines):
        _quote(talk, found)
        return True
    if not asked and not talk.heard.does("particular"):
        if speech.first_new(lines):
            return True
        speech.must("all_i_know", name=entry.name)
    elif _untold(talk, entry):
        speech.must("what_i_know", name=entry.name)
        speech.first_new(talk.ranked(lines))
    else:
        speech.must("dont_know")
    return False


def _about_anything(talk: Talk) -> bool:
    heard, asked = talk.heard, _asked_about(talk)
    facts = [fact for topic in talk.settings.catalog.values() for fact in topic.facts]
    if entry := talk.subject:
        facts = [entry.description, *entry.facts, *facts]
    if found := _holding(asked, facts if len(asked) > 1 or heard.keywords else ()):
        _quote(talk, found)
        return True
    if heard.does("more") or (not asked and heard.called_for):
        topic = talk.settings.catalog.get(talk.memory.offer or "") or talk.topic
        anywhere = talk.speech.random.sample(facts, len(facts))
        if talk.speech.first_new(topic.facts if topic else anywhere):
            return True
        talk.speech.must("no_more_facts")
    else:
        talk.speech.must("dont_know")
    return False


def _asked_about(talk: Talk) -> set[str]:
    """The message's telling words, apart from names."""
    heard, rest = talk.heard, talk.ear.question_in(talk.heard.text)
    if request := talk.ear.pattern("request").search(rest):
        rest = rest[request.end() :]
    for named in heard.named:
        rest = rest.replace(plain(named.typed), " ")
    for topic in heard.called_for:
        names = (talk.settings.label_of(topic), *talk.settings.catalog[topic].names)
        rest = any_word(names).sub(" ", rest)
    return talk.ear.telling(talk.ear.pattern("more").sub(" ", rest))


def _of_the_kind_asked(talk: Talk, lines: Sequence[str]) -> dict[str, str]:
    """Lines, each with the part that answers. "When did it come out?" shares no word with one."""
    for question, sign in talk.ear.answered_by.items():
        if any_of((question,)).search(talk.heard.plain):
            return {line: part[0] for line in lines if (part := re.search(sign, line))}
    return {}


def _holding(asked: set[str], lines: Sequence[str]) -> dict[str, str]:
    """Those with all the telling words, each with its part from the first of them."""
    return {
        line: " ".join(dropwhile(lambda word: asked.isdisjoint(stems(word)), line.split()))
        for line in lines
        if asked and asked <= stems(line)
    }


def _quote(talk: Talk, parts: Mapping[str, str]) -> None:
    """Of a line that the user has heard, only the part that answers."""
    if not talk.speech.first_new(parts):
        part = min(parts.values(), key=len).partition(", ")[0]
        talk.speech.must("as_i_said", part=part.rstrip("."))
