"""Actions that reply to what the user tells, and the notes that every reply takes first."""

from duologue.components.chat.settings import KIND, NAME, SUBJECT, WORD
from duologue.components.skills.topics.extending import reply_name
from duologue.components.skills.topics.heard import Named
from duologue.components.skills.topics.talk import Talk

_LONGEST_VALUE = 60
"""Characters. A longer one is a remark, not something to remember and quote."""
_WORDING = {
    "opinion": "heard_opinion", "story": "heard_story", "fact": "heard_fact", "like": "glad",
    "reaction": "heard_reaction", "agree": "heard_agreement", "dislike": "fair_enough",
    "unsure": "never_mind", "bad_news": "sympathy", "nlu_fallback": "lost",
}  # fmt: skip


def take_notes(talk: Talk) -> None:
    """Likes, favourites, refusals and the topic, whichever action replies."""
    heard, memory = talk.heard, talk.memory
    memory.likes |= {n.entry.name: n.liked for n in heard.named if n.liked is not None}
    if kind := heard.first(KIND, "like"):
        liked = (named.entry.name for named in heard.named if named.liked)
        _remember(talk, label_for(talk, kind), next(liked, heard.first(SUBJECT, "like")))
    if name := heard.first(NAME, "name"):
        memory.user_name = name.title()[:_LONGEST_VALUE]
    for topic in heard.refused:
        talk.step(topic, False)
    memory.topic = None if memory.topic in heard.refused else memory.topic
    if heard.topic:
        take_up(talk, heard.topic)
    memory.passive = memory.passive + 1 if heard.is_passive else 0
    memory.aside, memory.fresh = None, False


def take_up(talk: Talk, topic: str) -> None:
    memory = talk.memory
    if memory.offer not in (None, topic, *memory.refused) and talk.heard.agrees is False:
        talk.step(memory.offer or "", False)
    if topic != memory.topic:
        talk.step(topic, True)
        memory.subject = []
    if topic != memory.topic or not memory.answering:
        memory.awaits = memory.awaits if memory.awaits == "questions" else None
    memory.topic, memory.visited = topic, [*dict.fromkeys((*memory.visited, topic))]


def label_for(talk: Talk, kind: str) -> str:
    """A "favorite movie" is the `favourite film` that a question asks for."""
    said = talk.heard.called_for
    asked = [(t, q) for t, topic in talk.settings.catalog.items() for q in topic.questions]
    labels = [(topic, q.remember, q.expects[:1]) for topic, q in asked if q.remember]
    same = (n for _, n, expects in labels if kind.lower() in (n.split()[-1], *expects))
    named = (
        n for t, n, _ in labels if t in said and talk.settings.label_of(t).startswith(n.split()[-1])
    )
    wording = next(iter(talk.texts("favourite")), "{kind}")
    return next(same, None) or next(named, None) or wording.replace("{kind}", kind.lower())


def aside(talk: Talk, name: str) -> None:
    if talk.asides[name].follow_ups and not talk.heard.is_sure:
        # It may be no trouble at all, so nothing is presumed and the next message is heard afresh.
        talk.must("sympathy")
        talk.wait("choice")
        return
    talk.must(f"aside_{name}")
    talk.memory.aside = name if talk.asides[name].repeatable else None
    if talk.asides[name].then == "wait":
        talk.wait("aside", name)


def hello(talk: Talk) -> None:
    heard, memory = talk.heard, talk.memory
    if heard.act == "greet" and not heard.also("name"):
        talk.may("hello_again")
        if not memory.user_name and talk.may("ask_name"):
            talk.wait("name")
        return
    memory.user_name = (heard.first(NAME) or heard.first(SUBJECT) or "").title()[:_LONGEST_VALUE]
    talk.must("nice_to_meet", name=memory.user_name)
    if heard.also("returned"):
        talk.may("nameless")


def stay(talk: Talk) -> None:
    """With the user's own trouble, or with a subject that the pack lacks."""
    heard, memory = talk.heard, talk.memory
    if heard.act != "request" and heard.memory.awaits == "aside":
        talk.must(f"aside_{heard.memory.about}_follow_up")
        talk.wait("aside", heard.memory.about)
        return
    talk.must("unknown_subject", subject=heard.unknown or "")
    talk.must("listen")
    memory.topic = memory.topic if heard.topic or memory.topic in heard.guessed else None
    memory.subject = ["", heard.unknown or ""]
    talk.wait("follow_up")


def enter(talk: Talk) -> None:
    heard = talk.heard
    topic = heard.topic or heard.memory.offer or ""
    take_up(talk, topic)
    if heard.refused:
        talk.may("dropped")
    came_back = any(step.topic == topic and step.accepted for step in heard.memory.journey)
    talk.may("back_to" if came_back else "enter", label=talk.label)


def react(talk: Talk) -> None:
    heard, memory = talk.heard, talk.memory
    question = heard.question if memory.topic == heard.memory.topic else None
    named = next((n for n in heard.named if n.topic in (memory.topic, None)), None)
    if question and memory.topic:
        named = next((n for n in heard.named if n.entry.type in question.expects), named)
        _to_answer(talk, named)
    elif heard.refused:
        talk.may("dropped")
    elif memory.awaits == "verdict" and heard.agrees:
        talk.may("enjoy")
    elif memory.awaits == "name" and (heard.agrees is False or heard.act == "unsure"):
        talk.may("no_name")
    if named:
        _to_entry(talk, named)
    elif heard.unknown and memory.opinions != heard.memory.opinions and not talk.lines:
        talk.must("new_to_me", name=heard.unknown)
        memory.subject, memory.fresh = ["", heard.unknown], True
    elif heard.unknown and not talk.lines and not _to_keyword(talk):
        if (heard.act == "like" and heard.is_sure) or (
            heard.act == "remark" and memory.awaits == "choice"
        ):
            stay(talk)
    if not talk.lines:
        _in_kind(talk)
    if heard.also("returned") and not talk.waits:
        talk.must(f"{memory.topic}_opinion", "no_tastes")


def _to_answer(talk: Talk, named: Named | None) -> None:
    heard, memory, question = talk.heard, talk.memory, talk.heard.question
    assert question and memory.topic
    number = talk.settings.catalog[memory.topic].questions.index(question) + 1
    fits = named is not None and named.entry.type in question.expects
    # A name answers in any sentence. Other words may be a pastime that the user goes on to.
    is_name = heard.unknown and not heard.unknown.islower() and not question.answers
    foreign = not (heard.answer or fits) and (named or heard.unknown == heard.first(WORD))
    answers = heard.act in ("remark", "like", "story") and bool(
        fits or (heard.is_alone and (heard.act == "remark" or is_name))
    )
    is_bare = heard.act == "remark" and heard.is_alone and heard.is_sure
    if named and fits and question.dislikes:
        memory.likes[named.entry.name] = False
    elif question.remember and answers and not (foreign or heard.first(KIND)):
        _remember(talk, question.remember, named.entry.name if named and fits else heard.unknown)
    if heard.answer:
        talk.may(reply_name(memory.topic, number, heard.answer))
    elif is_bare and not (named or heard.agrees or (question.remember and heard.unknown)):
        talk.may(reply_name(memory.topic, number, "otherwise"))


def _to_entry(talk: Talk, named: Named) -> None:
    memory, entry = talk.memory, named.entry
    disliked = memory.likes.get(entry.name) is False
    talk.bring_up(entry, fresh=not disliked)
    if disliked:
        is_news = talk.heard.memory.likes.get(entry.name) is not False
        talk.may("not_for_you" if is_news else "", name=entry.name)
        return
    if named.liked or (talk.heard.act == "remark" and entry.name in memory.opinions.values()):
        if not talk.lines:
            talk.may("good_choice")
        # Someone who loves football needn't be asked for a favourite sport.
        for _, question in list(talk.unasked(memory.topic)):
            is_open = question.answers.keys() <= {"yes", "no"}
            if question.remember and is_open and question.expects[:1] == (entry.type,):
                talk.strike(question.ask)
    elif talk.heard.act != "remark" and not talk.lines:
        _in_kind(talk)
        if not (any(map(talk.is_new, entry.facts)) and talk.may("speaking_of", name=entry.name)):
            return
    talk.tell((*entry.facts, entry.description))


def _to_keyword(talk: Talk) -> bool:
    """One who is "learning the guitar" has answered the question about instruments already."""
    for number, question in talk.unasked(talk.memory.topic):
        if talk.heard.act in ("like", "remark") and (words := talk.heard.words_for(question)):
            talk.strike(question.ask)
            return talk.may(reply_name(talk.memory.topic or "", number, words))
    return False


def _in_kind(talk: Talk) -> None:
    heard, subject = talk.heard, talk.subject
    if heard.act == "passive":
        talk.may("fair_enough" if heard.agrees is False else "")
    elif heard.act == "remark" and talk.memory.awaits == "follow_up":
        talk.may("good_answer", "acknowledge")
        if subject and any(map(talk.is_new, subject.facts)) and talk.may("also", name=subject.name):
            talk.tell(subject.facts)
    else:
        talk.may(_WORDING.get(heard.act, "") if heard.is_sure else "", "acknowledge")


def _remember(talk: Talk, label: str, value: str | None) -> None:
    if value and len(value) <= _LONGEST_VALUE:
        talk.memory.opinions.pop(label, None)
        talk.memory.opinions[label] = value
