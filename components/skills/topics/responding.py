"""Decides what a message calls for: an aside, another topic, or more of this one."""

from collections.abc import Sequence

from duologue.components.skills.topics import answering, asides, leading, remarks, remembering
from duologue.components.skills.topics.following import unknown_subject, wanted_topic
from duologue.components.skills.topics.heard import ASKING
from duologue.components.skills.topics.settings import Question
from duologue.components.skills.topics.talk import Talk, open_question


def respond(talk: Talk) -> None:
    heard, memory = talk.heard, talk.memory
    asides.note_repeat(talk)
    aside = talk.settings.asides.get(heard.aside or "")
    if heard.aside and aside and aside.urgent:
        asides.answer(talk, heard.aside)
        return
    if asides.stays(talk):
        return
    question = open_question(memory, talk.settings)
    remembering.note_opinions(talk)
    refused = _note_refusals(talk)
    wanted = wanted_topic(talk, question)
    introduced = remembering.note_name(talk, bool(wanted))
    answers = question and not heard.aside_matched and remarks.reply_for(talk, question)
    if heard.aside and aside and not answers:
        brought_up = heard.named or heard.called_for or heard.touched
        apart = heard.clauses > 1 and aside.then != "wait"
        if not (wanted and brought_up and (apart or heard.does("request"))):
            asides.answer(talk, heard.aside)
            return
        if aside.then != "wait":
            asides.answer(talk, heard.aside, alone=False)
    if heard.does("recall"):
        talk.reason = "the user asks what is remembered"
        remembering.recall(talk)
        leading.go_on(talk)
    elif wanted and (wanted != memory.topic or memory.awaits in ("offer", "choice", None)):
        _enter(talk, wanted, f"the user brings up {wanted}")
    elif memory.awaits == "verdict" and heard.does("another") and answering.recommend(talk):
        talk.reason = "the user wants another recommendation"
    elif heard.does("menu"):
        leading.menu(talk)
    elif heard.does("change", "bored") or memory.topic in refused or memory.offer in refused:
        _leave(talk, refused)
    elif refused:
        talk.speech.may("dropped")
        leading.go_on(talk)
    elif not introduced and (subject := unknown_subject(talk)):
        _listen(talk, subject)
    elif introduced or (heard.does("greet") and not heard.does("question")):
        _hello(talk, introduced)
    elif memory.awaits == "name" and heard.does("no", "unsure", "question", "dislike"):
        talk.speech.may("no_name")
        leading.go_on(talk)
    elif memory.offer:
        _after_offer(talk, memory.offer)
    else:
        _chat(talk, question)


def _note_refusals(talk: Talk) -> list[str]:
    refused, meant = list(talk.heard.refused), talk.memory.offer or talk.memory.topic
    if meant and talk.heard.does("bored") and not refused:
        refused.append(meant)
    for topic in dict.fromkeys(refused):
        talk.step(topic, False)
    return refused


def _hello(talk: Talk, introduced: bool) -> None:
    if introduced and talk.heard.does("returned"):
        talk.speech.may("nameless")
    if not introduced:
        talk.speech.may("hello_again")
        if not talk.memory.user_name and talk.speech.first_new(talk.speech.wording["ask_name"][:1]):
            talk.reason, talk.memory.awaits = "the user says hello", "name"
            return
    leading.go_on(talk)


def _listen(talk: Talk, subject: str) -> None:
    """The agent has nothing to say on the subject, but the user may have."""
    memory = talk.memory
    talk.reason = f"the pack has nothing on {subject!r}"
    talk.speech.must("unknown_subject", subject=subject)
    talk.speech.must("listen")
    if memory.topic not in (talk.heard.likely, *talk.heard.touched):
        memory.topic = None
    memory.awaits, memory.subject, memory.held = "follow_up", ["", subject], False


def _enter(talk: Talk, topic: str, why: str) -> None:
    heard, memory, speech = talk.heard, talk.memory, talk.speech
    offer, talk.reason = memory.offer, why
    if offer and offer != topic and offer not in memory.refused:
        if heard.does("no", "request"):
            talk.step(offer, False)
        else:
            memory.visited.append(offer)
    if topic != memory.topic:
        talk.step(topic, True)
        memory.subject = []
    came_back = topic in memory.visited
    memory.topic, memory.passive, memory.awaits = topic, 0, None
    memory.visited = [*dict.fromkeys((*memory.visited, topic))]
    only_steers = heard.does("request", "yes") and not heard.does("about_you", "more", "recommend")
    if heard.named or talk.unknown or (heard.does(*ASKING) and not only_steers):
        _chat(talk, None)
        return
    if heard.refused:
        speech.may("dropped")
    elif heard.does("bad_news"):
        speech.may("sympathy")
    speech.may("back_to" if came_back else "enter", label=talk.settings.label_of(topic))
    has_a_line = heard.called_for or heard.does("yes", "passive") or remarks.to_keyword(talk)
    if not has_a_line and heard.keywords and heard.does("request"):
        _listen(talk, heard.keywords[0])
    else:
        leading.lead(talk)


def _leave(talk: Talk, refused: Sequence[str]) -> None:
    memory = talk.memory
    if memory.offer and memory.offer not in refused:
        talk.step(memory.offer, False)
    if memory.topic or refused:
        talk.speech.may("dropped" if refused else "fair_enough")
    leading.suggest(talk, "the user wants another topic")
    memory.topic = None


def _after_offer(talk: Talk, offer: str) -> None:
    heard, memory = talk.heard, talk.memory
    if heard.does("stay") and memory.topic:
        leading.lead(talk)
    elif heard.does("no", "dislike", "another") and not heard.does("unsure", "yes"):
        talk.step(offer, False)
        talk.speech.may("fair_enough")
        leading.suggest(talk, f"the user turns down {offer}")
    elif heard.does("curious"):
        talk.speech.first_new(talk.settings.catalog[offer].facts)
        leading.go_on(talk)
    elif heard.does("yes") or (
        heard.does("backchannel", "tentative", "keen") and not heard.does("question")
    ):
        _enter(talk, offer, f"the user accepts {offer}")
    elif heard.does(*ASKING):
        answering.answer(talk)
    else:
        remarks.acknowledge(talk)
        leading.go_on(talk)


def _chat(talk: Talk, question: Question | None) -> None:
    heard, memory = talk.heard, talk.memory
    asks = heard.does(*ASKING)
    if not (asks or heard.named) and _answers_invitation(talk):
        memory.passive = 0
        return
    polar = question is not None and remarks.reply_for(talk, question) is not None
    passive = heard.does("passive") and not (asks or heard.named or polar)
    memory.passive = memory.passive + 1 if passive else 0
    # "Alien, and you?" answers and asks.
    returned = heard.does("returned") and not heard.does("opens_question")
    if asks and not returned:
        answering.answer(talk)
        return
    if question and not heard.does("gibberish"):
        remarks.to_answer(talk, question)
    elif named := remarks.on_topic(talk):
        remarks.take_up(talk, named[0].entry)
    elif not talk.unknown:
        remarks.acknowledge(talk)
    if returned:
        answering.own_opinion(talk)
    if memory.passive >= talk.settings.patience and memory.topic:
        talk.speech.may("passive")
        leading.suggest(talk, f"the user has been passive for {memory.passive} turns")
        memory.topic = None
    elif heard.does("gibberish"):
        leading.hold(talk)
    else:
        leading.lead(talk, digressed=memory.awaits == "aside")


def _answers_invitation(talk: Talk) -> bool:
    """A yes or a no to one more fact, or to a recommendation."""
    heard, memory, subject = talk.heard, talk.memory, talk.subject
    declines = heard.does("no", "dislike")
    if memory.awaits == "verdict" and subject and (declines or heard.does("known_already")):
        if heard.does("dislike"):
            memory.likes[subject.name] = False
        talk.speech.may("fair_enough")
        return not heard.does("passive") and answering.recommend(talk)
    if memory.awaits == "verdict" and heard.does("yes", "keen"):
        talk.speech.may("enjoy")
    if memory.awaits == "more" and declines:
        talk.speech.may("fair_enough")
        if talk.topic and leading.next_question(talk, talk.topic):
            leading.lead(talk)
        else:
            leading.suggest(talk, "the user has heard enough")
        return True
    if memory.awaits in ("more", "questions") and heard.does("yes", "keen") and not declines:
        if not answering.tell_more(talk):
            talk.speech.must("no_more_facts")
        if not (memory.awaits == "more" and leading.offer_fact(talk)):
            leading.lead(talk, digressed=True)
        return True
    return False
