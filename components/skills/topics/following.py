"""Where the user is steering: to one of the topics, or to a subject that the pack lacks."""

from duologue.components.skills.topics.heard import ASKING
from duologue.components.skills.topics.remarks import reply_for
from duologue.components.skills.topics.remembering import value_in
from duologue.components.skills.topics.settings import Question
from duologue.components.skills.topics.talk import Talk
from duologue.components.skills.topics.words import BRIEF, plain


def wanted_topic(talk: Talk, question: Question | None) -> str | None:
    heard, current = talk.heard, talk.memory.topic
    if heard.does("recall") or (talk.memory.awaits == "name" and heard.does("bare_name")):
        return None
    named = [n for n in heard.named if n.liked is not False or not current]
    strong = [*heard.called_for, *(n.topic for n in named if not n.doubtful and n.topic)]
    weak = [*(n.topic for n in named if n.doubtful and n.topic), *heard.touched]
    found = [topic for topic in (*strong, *weak) if topic not in heard.refused]
    others = [topic for topic in found if topic != current]
    if heard.does("request", "change", "digression") and others and found[0] != current:
        return others[0]
    if heard.does("change") and not heard.does("request"):
        return next(iter(others), None)
    answering = talk.memory.answering and not (heard.does(*ASKING) or heard.refused)
    if answering and _only_answers(talk, question):
        return current
    if current in strong:
        return current
    if others and (others[0] in strong or current not in found or heard.does(*ASKING)):
        return others[0]
    if current in found:
        return current
    unprompted = not talk.memory.answering or heard.does("digression", "recommend")
    unprompted |= heard.does("question") and not heard.does("about_you")
    vague = heard.does("dislike", "no", "passive", "pronoun") or bool(unknown_subject(talk))
    # Of an offer, a question is about the offer.
    vague |= bool(talk.memory.offer) and heard.does("question") and not heard.does("recommend")
    return heard.likely if heard.sure and unprompted and not vague else None


def _only_answers(talk: Talk, question: Question | None) -> bool:
    """An answer may mention another topic in passing: "it's about an astronaut"."""
    heard, current = talk.heard, talk.memory.topic
    if question and any(named.entry.type in question.expects for named in heard.named):
        return True
    if question and reply_for(talk, question, polar=False) and not heard.called_for:
        return True
    if heard.does("continuing"):
        return True
    # A proper name is what the message is about, unless it only places it: "a moose in Sweden".
    proper = [named.typed for named in heard.named if not named.entry.name.islower()]
    before = (heard.plain.partition(plain(typed))[0].strip() for typed in proper)
    if not all(map(talk.ear.pattern("placing").search, before)):
        return False
    if heard.does("about_self"):
        here = current in (*heard.called_for, *heard.touched)
        return here or (question is None and heard.does("reason") and not heard.called_for)
    alone = talk.ear.pattern("lead_in").sub("", heard.plain).strip()
    if heard.called_for:
        return len(alone.split()) > BRIEF
    # A thing's name changes the topic only where it can't be the answer.
    things = (*heard.keywords, *(plain(named.typed) for named in heard.named))
    return not (alone in things and question and question.expects)


def unknown_subject(talk: Talk) -> str | None:
    """What the user asks to talk about, or says that they are keen on, if it is in no topic."""
    heard, ear, memory = talk.heard, talk.ear, talk.memory
    if heard.named or heard.does("change") or heard.called_for or heard.touched:
        return None
    if subject := ear.after("request", heard.text):
        if not ear.telling(subject) or ear.pattern("pronoun").fullmatch(plain(subject)):
            return None
        value = value_in(talk, subject)
        return value if value and subject.startswith(value) else talk.speech.wording["that"][0]
    if heard.does("dislike", *ASKING):
        return None
    if pastime := value_in(talk, ear.after("pastime", heard.text)):
        return pastime
    if memory.answering and not heard.does("digression"):
        return None
    liked = ear.after("fond_of", heard.text)
    bare = memory.awaits == "choice" and not heard.does("passive", "greet", "yes", "no", "like")
    return None if heard.does("gibberish") else value_in(talk, liked or (heard.text * bare))
