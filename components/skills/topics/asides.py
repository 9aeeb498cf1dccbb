"""Messages that are about no topic: greetings, thanks, abuse, distress."""

from duologue.components.skills.topics import leading
from duologue.components.skills.topics.talk import Talk


def answer(talk: Talk, name: str, alone: bool = True) -> None:
    """Not `alone`, it only opens a reply that goes on to a topic."""
    aside = talk.settings.asides[name]
    talk.reason = f"the message is the aside {name!r}"
    talk.speech.one_of(aside.lines)
    if not alone:
        return
    if aside.then == "wait" or aside.urgent:
        talk.memory.awaits, talk.memory.about = "aside", name
    elif aside.then == "hold":
        leading.hold(talk)
    else:
        leading.go_on(talk)


def note_repeat(talk: Talk) -> None:
    """After a joke, "another" asks for a joke."""
    heard, memory = talk.heard, talk.memory
    last = talk.settings.asides.get(memory.aside or "")
    if last and last.repeatable and heard.does("again"):
        heard.aside = memory.aside
    if heard.aside is None or talk.settings.asides[heard.aside].repeatable:
        memory.aside = heard.aside


def stays(talk: Talk) -> bool:
    """Someone who has just said that they are miserable isn't to be asked about films."""
    heard, memory, asides = talk.heard, talk.memory, talk.settings.asides
    aside = asides.get(memory.about or "") if memory.awaits == "aside" else None
    if aside is None or not aside.follow_ups:
        return False
    brief = len(heard.plain.split()) <= 2 and (heard.called_for or heard.named)
    wants_topic = heard.does("request") and (heard.called_for or heard.named or heard.touched)
    if brief or wants_topic or heard.does("change", "menu"):
        return False
    if not aside.urgent:
        other = heard.aside not in (None, memory.about) and heard.aside_matched
        if other or heard.does("recall", "more", "question", "request"):
            return False
        if not any(map(talk.speech.is_new, aside.follow_ups)):
            return False
    talk.reason = f"the user is still on the aside {memory.about!r}"
    talk.speech.one_of(aside.follow_ups)
    return True
