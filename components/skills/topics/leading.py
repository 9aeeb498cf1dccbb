"""Actions that leave the user something to answer."""

from duologue.components.skills.topics.heard import ASKING, TELLING
from duologue.components.skills.topics.suggesting import Suggestion
from duologue.components.skills.topics.talk import Talk, digest

REFUSALS_IN_A_ROW = 3
"""After so many, the user is asked to choose."""
_TOPICS_IN_A_GREETING = 3


def greet(talk: Talk) -> None:
    memory = talk.memory
    if memory.said or memory.user_name:
        name = memory.user_name
        talk.must("welcome_back_by_name" if name else "welcome_back", name=name or "")
        for label, value in list(memory.opinions.items())[-1:]:
            talk.may("last_time", label=label, value=value)
        talk.must("invite")
    else:
        talk.must("hello", topics=_listed(talk, _TOPICS_IN_A_GREETING))
    memory.topic, memory.passive, memory.visited, memory.subject = None, 0, [], []
    talk.wait("choice")


def menu(talk: Talk) -> None:
    talk.must("menu", topics=_listed(talk, len(talk.settings.catalog)))
    talk.wait("choice")


def next_topic(talk: Talk) -> Suggestion | None:
    """The recommender's pick, among the topics that have something left to ask."""
    memory = talk.memory
    ruled_out = (*memory.refused, *talk.heard.refused, memory.topic, memory.offer)
    usable = [t for t in talk.settings.catalog if t not in ruled_out and any(talk.unasked(t))]
    unvisited = [topic for topic in usable if topic not in memory.visited]
    return talk.recommend(unvisited or usable) if usable else None


def suggest(talk: Talk) -> None:
    heard, memory, suggestion = talk.heard, talk.memory, next_topic(talk)
    offer, declined = memory.offer, heard.agrees is False or heard.act in ("change", "another")
    if offer and declined and offer not in memory.refused:
        talk.step(offer, False)
    memory.visited += [offer] if offer else []
    if heard.refused and talk.replies:
        talk.may("dropped")
    elif memory.passive and not offer and any(talk.unasked(memory.topic)):
        talk.may("passive")
    elif declined and (offer or memory.topic) and talk.replies:
        talk.may("fair_enough")
    elif memory.topic and not any(talk.unasked(memory.topic)):
        talk.may("covered", label=talk.label)
    memory.topic, memory.passive = memory.topic if not talk.replies else None, 0
    recent = [step.accepted for step in memory.journey[-REFUSALS_IN_A_ROW:]]
    if not suggestion or (
        offer and heard.act != "change" and recent == [False] * REFUSALS_IN_A_ROW
    ):
        talk.must("your_choice" if suggestion else "out_of_topics")
        talk.wait("choice")
        return
    if not talk.may(f"{suggestion.topic}_offer"):
        talk.must("offer", label=talk.settings.label_of(suggestion.topic))
    talk.wait("offer", suggestion.topic)


def hold(talk: Talk) -> None:
    """Leaves the question or the offer open for one more turn."""
    if offer := talk.memory.offer:
        talk.must("offer_again", label=talk.settings.label_of(offer))
    else:
        talk.must("your_turn")
    talk.memory.held = talk.waits = True


def ask(talk: Talk) -> None:
    act, topic = talk.heard.act, talk.memory.topic
    for number, question in list(talk.unasked(topic))[:1]:
        if (act in ASKING and act != "request") or act.startswith("aside_"):
            talk.may("bridge", label=talk.label)
        talk.must(f"{topic}_ask_{number}")
        talk.strike(question.ask)
        talk.wait("question", digest(question.ask))


def draw_out(talk: Talk) -> str:
    """The response that asks for more of what the user has just said, if its kind has one."""
    act = talk.heard.act
    return f"after_{act if talk.heard.is_sure or act not in TELLING else 'story'}"


def follow_up(talk: Talk) -> None:
    kind, name = talk.memory.subject if talk.memory.fresh else (None, "")
    own = f"{talk.memory.topic}_follow_up_{kind}"
    talk.must(own, "tell_me" if kind == "" else draw_out(talk), name=name)
    talk.wait("follow_up")


def offer_fact(talk: Talk) -> None:
    talk.must("more")
    talk.memory.subject = []
    talk.wait("more")


def _listed(talk: Talk, most: int) -> str:
    catalog = talk.settings.catalog
    ranked = sorted(catalog, key=lambda name: -catalog[name].popularity)
    wanted = [name for name in ranked if name not in talk.memory.refused] or ranked
    *first, last = map(talk.settings.label_of, wanted[:most])
    return f"{', '.join(first)} {talk.texts('and')[0]} {last}" if first else last
