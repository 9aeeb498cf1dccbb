"""What the chat does next, in two tables. In each, the first row that holds wins.

A turn is a reply to the message and then, unless that asked something, a lead.
"""

from duologue.components.chat.settings import NAME, SUBJECT
from duologue.components.skills.topics.heard import ASKING, SLIGHT, TELLING
from duologue.components.skills.topics.leading import draw_out
from duologue.components.skills.topics.talk import Talk
from duologue.components.text.polarity import yes_or_no


def reply_to(talk: Talk) -> tuple[str, str]:
    """The action that answers the message, and why."""
    heard, memory = talk.heard, talk.memory
    act, awaits, offer, topic = heard.act, memory.awaits, memory.offer, heard.topic
    aside = talk.asides.get(heard.aside or "")
    bare = not (heard.named or heard.unknown or topic)
    yes = yes_or_no(heard.parse, whole=True) or (heard.agrees and act in SLIGHT)
    no = act == "another" or (heard.agrees is False and act not in (*ASKING, *TELLING))
    more = act in ("more", "another")
    again = more and bare and memory.aside in talk.asides

    goes_on = act in (*TELLING, *SLIGHT, "dislike") or (act == "remark" and not heard.called_for)
    confiding = awaits == "aside" and talk.has_new(f"aside_{memory.about}_follow_up")
    confiding &= bool(goes_on or (aside and aside.follow_ups))
    is_name = awaits == "name" and act == "remark" and heard.is_alone and heard.first(SUBJECT)
    is_hello = act == "greet" or (is_name and not topic) or (act == "name" and heard.first(NAME))
    leaves = act in ("change", "bored") or {memory.topic, offer} & {*heard.refused}
    tires = heard.is_passive and memory.passive + 1 >= talk.settings.patience
    steers = act == "request" or not (act in TELLING or topic == memory.topic or heard.named)
    rows = (
        (confiding, "stay", f"the user is still on the aside {memory.about!r}"),
        (aside, act, f"the message is the aside {heard.aside!r}"),
        (again, f"aside_{memory.aside}", "the user wants another"),
        (act in ("recall", "my_name"), "recall", "the user asks what is remembered"),
        (act == "menu", "menu", "the user asks what there is to talk about"),
        (is_hello, "hello", "the user says hello"),
        (leaves and not topic, "suggest", "the user wants another topic"),
        (act == "recommend", "recommend", "the user asks for a recommendation"),
        (awaits == "verdict" and (more or no), "recommend", "the user wants a different one"),
        (offer and yes, "enter", f"the user accepts {offer}"),
        (offer and no and bare, "suggest", f"the user turns down {offer}"),
        (more or (yes and awaits in ("more", "questions")), "tell", "the user wants to hear more"),
        (act in ("about_you", "view", "returned"), "opine", "the user asks for the agent's view"),
        (act == "question" or (act == "request" and heard.named), "answer", "the user asks"),
        (act == "request" and heard.unknown, "stay", "the pack has nothing on the subject"),
        (topic and steers, "enter", f"the user brings up {topic}"),
        (tires, "suggest", f"the user has been passive for {memory.passive + 1} turns"),
        (True, "react", f"the message is of the kind {act!r}"),
    )
    return next((action, reason) for holds, action, reason in rows if holds)


def lead_on(talk: Talk) -> tuple[str, str]:
    """The action that leaves the user something to answer, and why."""
    heard, memory, topic = talk.heard, talk.memory, talk.memory.topic
    aside = talk.asides.get(heard.aside or "")
    asks_back = memory.answering and (heard.act == "returned" or (aside and aside.then == "hold"))
    digresses = memory.offer and (aside or heard.act in ("more", "recall", "my_name", *SLIGHT))
    kind = memory.subject[0] if memory.fresh else None
    is_fresh = kind == "" or talk.has_new(f"{topic}_follow_up_{kind}")
    # Within a topic, or on a subject that the pack lacks, the user is drawn out only once.
    drawn_out = memory.awaits == "follow_up" and (topic or memory.subject)
    taken_up = drawn_out or heard.called_for or heard.named or heard.answer
    has_fact = memory.awaits != "more" and talk.has_new(f"{topic}_fact") and talk.has_new("more")
    rows = (
        ((asks_back or digresses) and not memory.held, "hold", "the user has yet to answer"),
        (is_fresh, "follow_up", "the user has just named something"),
        (talk.has_new(draw_out(talk)) and not taken_up, "follow_up", "the user has more to say"),
        (any(talk.unasked(topic)), "ask", f"{topic} has a question left"),
        (has_fact, "offer_fact", f"{topic} has a fact left"),
        (True, "suggest", f"{topic} has run its course" if topic else "no topic is under way"),
    )
    return next((action, reason) for holds, action, reason in rows if holds)
