"""Actions that reply to what the user asks: from the pack's lines, or by saying that it can't."""

import re
from collections.abc import Iterable
from random import Random

from duologue.agent.core.words import key
from duologue.components.chat.settings import KIND, TERMS, TOPIC
from duologue.components.linker import Entry
from duologue.components.skills.topics.leading import offer_fact
from duologue.components.skills.topics.reacting import label_for
from duologue.components.skills.topics.talk import Talk

_CANDIDATES = 200
"""Of a type's names, for a recommendation."""
_STEM = 4
"""Letters by which "directed" is "director"."""
_RELEVANT = 0.55
"""The likeness to a question at which a line is about more than the same name."""
_RECALLED = 3


def answer(talk: Talk) -> None:
    heard, entry, asked = talk.heard, _entry_meant(talk), _asked(talk)
    wanted = next((e.details["asks_for"] for e in heard.entities(TERMS)), None)
    own = _lines_of(entry)
    facts = [fact for topic in talk.settings.catalog for fact in talk.texts(f"{topic}_fact")]
    # One word in common with some fact or other is chance.
    holding = [n for n in (own + facts if len(asked) > 1 else own) if asked and asked <= _stems(n)]
    pattern = talk.language.answered_by.get(wanted or "") if not asked else None
    parts = {line: part[0] for line in own if pattern and (part := re.search(pattern, line))}
    if found := [*parts] or holding:
        if not talk.tell(found):
            talk.must(
                "as_i_said", part=parts.get(found[0], found[0]).partition(", ")[0].rstrip(".")
            )
    elif heard.unknown and not (asked or wanted):
        talk.must("unknown_subject", subject=heard.unknown)
    elif entry and own and not (asked or wanted):
        if not talk.tell(own):
            talk.must("all_i_know", name=entry.name)
    elif entry and (near := [n for n in own if talk.is_new(n) and talk.likeness(n) >= _RELEVANT]):
        talk.must("what_i_know", name=entry.name)
        talk.tell(sorted(near, key=talk.likeness, reverse=True))
    else:
        talk.must("dont_know")
        return
    if found and not talk.memory.fresh:
        _offer_more(talk, entry)


def tell(talk: Talk) -> None:
    """More about the subject, or else a fact of the topic."""
    heard, memory = talk.heard, talk.memory
    entry = _entry_meant(talk) if heard.named or not (heard.topic or _asked(talk)) else None
    if talk.tell(_lines_of(entry)):
        _offer_more(talk, entry)
        return
    topics = [topic] if (topic := memory.offer or memory.topic) else talk.settings.catalog
    facts = [fact for topic in topics for fact in talk.texts(f"{topic}_fact")]
    if heard.unknown and not heard.topic:
        talk.must("unknown_subject", subject=heard.unknown)
    elif not talk.tell(sorted(facts, key=talk.likeness, reverse=True)):
        talk.must("no_more_facts")
    elif not memory.offer and talk.has_new(f"{topic}_fact") and talk.has_new("more"):
        offer_fact(talk)


def opine(talk: Talk) -> None:
    heard, topic = talk.heard, talk.memory.topic
    if heard.named and (entry := _entry_meant(talk)):
        talk.must("no_view" if heard.act == "view" else "", "no_experience", name=entry.name)
        talk.tell((*entry.facts, entry.description))
    elif heard.act == "view" and not heard.called_for:
        talk.must("no_view", "no_tastes")
    elif heard.unknown and not (heard.called_for and heard.unknown.islower()):
        talk.must("no_experience", name=heard.unknown)
    elif not ((heard.topic or heard.act == "returned") and talk.may(f"{topic}_opinion")):
        talk.must("no_tastes")


def recommend(talk: Talk) -> None:
    heard, memory, base = talk.heard, talk.memory, talk.heard.base
    if heard.act == "dislike" and memory.subject:
        memory.likes[memory.subject[1]] = False
    known, wishes = {*memory.likes, *memory.opinions.values(), *memory.subject}, _asked(talk)
    kinds = talk.settings.catalog[memory.topic].types if memory.topic else ()
    for kind in sorted(kinds, key=lambda kind: kind != heard.first(KIND)):
        found = [base.entry(kind, name) for name in base.names(kind)[:_CANDIDATES]] if base else []
        entries = [e for e in found if e and e.name not in known and talk.is_new(e.description)]
        if entries:
            Random(f"{memory.seed}").shuffle(entries)
            entry = max(entries, key=lambda entry: len(wishes & _stems(entry.description)))
            talk.must("recommend", name=entry.name)
            talk.tell([entry.description])
            talk.must("verdict")
            memory.subject = [entry.type, entry.name]
            talk.wait("verdict")
            return
    talk.must("dont_know")


def recall(talk: Talk) -> None:
    heard, memory = talk.heard, talk.memory
    kind = heard.first(KIND) if heard.act == "recall" else None
    if memory.user_name and not kind:
        talk.must("your_name", name=memory.user_name)
    labels = [label_for(talk, kind)] if kind else list(memory.opinions)[-_RECALLED:]
    liked = [n for n, likes in memory.likes.items() if likes and n not in memory.opinions.values()]
    if heard.act == "recall":
        for label in filter(memory.opinions.__contains__, labels):
            talk.must("your_opinion", label=label, value=memory.opinions[label])
        if liked and not (kind and talk.lines):
            talk.must("you_like", name=", ".join(liked[-_RECALLED:]))
    if not talk.lines:
        talk.must("not_told")


def _entry_meant(talk: Talk) -> Entry | None:
    """What the message names becomes the subject. Otherwise "it" is the last one."""
    heard, memory = talk.heard, talk.memory
    if not heard.named:
        return None if heard.unknown else talk.subject
    entry = next((n for n in heard.named if n.topic == memory.topic), heard.named[0]).entry
    talk.bring_up(entry, fresh=memory.awaits != "questions")
    return entry


def _offer_more(talk: Talk, entry: Entry | None) -> None:
    """One who is asking questions is left to ask more."""
    if entry and any(map(talk.is_new, _lines_of(entry))) and talk.may("ask_on", name=entry.name):
        talk.wait("questions")


def _lines_of(entry: Entry | None) -> list[str]:
    return [line for line in (entry.description, *entry.facts) if line] if entry else []


def _asked(talk: Talk) -> set[str]:
    """The question's telling words, apart from names."""
    heard = talk.heard
    names: Iterable[str] = (
        *(name for named in heard.named for name in (named.entry.name, *named.entry.aliases)),
        *(
            name
            for t in heard.entities(TOPIC)
            for name in (t.value, *talk.settings.catalog[t.value].names)
        ),
        heard.unknown if heard.unknown and not heard.named and heard.act == "request" else "",
    )
    return _stems(heard.first(TERMS) or "") - _stems(" ".join(names))


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM] for word in key(text).split()}
