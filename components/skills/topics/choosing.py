"""A turn is a reply to the message and then, unless that asked something, a lead.

The reply is the first row of a table that holds. The policy stack picks the lead.
"""

from duologue.agent.core.decisions import Choice
from duologue.components.chat.settings import NAME, SUBJECT
from duologue.components.skills.topics.heard import ASKING, SLIGHT, TELLING
from duologue.components.skills.topics.leading import draw_out
from duologue.components.skills.topics.talk import Talk
from duologue.components.text.polarity import yes_or_no

FOLLOW_UP, STAY, SUGGEST = "follow_up", "stay", "suggest"
COSTS = {FOLLOW_UP: (0, 2), STAY: (0.5, 1), SUGGEST: (7, 0)}
"""If the user is still keen on the topic, and if not."""
KEEN = (0.85, 0.45, 0.08)
"""How likely that is after so many passive replies in a row. A guess, for an untaught stack."""
_MAY_BE_LISTLESS = (*SLIGHT, "remark", "opinion", "dislike", "nlu_fallback")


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
    if (asks_back or digresses) and not memory.held:
        return "hold", "the user has yet to answer"
    stays = "ask" if any(talk.unasked(topic)) else "offer_fact" if has_fact else None
    follows = is_fresh or (talk.has_new(draw_out(talk)) and not taken_up)
    # Whoever asks, names or accepts something has shown that they want to go on.
    may_tire = bool(topic) and heard.memory.answering and heard.act in _MAY_BE_LISTLESS
    may_tire &= not (is_fresh or heard.answer or heard.named)
    admissible = {FOLLOW_UP: follows, STAY: stays and not is_fresh, SUGGEST: not (follows or stays)}
    if talk.settings.patience and memory.passive >= talk.settings.patience:
        admissible = {SUGGEST: True}
    elif may_tire and not talk.settings.patience:
        admissible[SUGGEST] = True
    evidence = {
        f"act:{heard.act}": 1,
        "passive replies": memory.passive,
        "a no": heard.agrees is False,
    }
    costs = {move: cost for move, cost in COSTS.items() if admissible.get(move)}
    keen = KEEN[min(memory.passive, len(KEEN) - 1)]
    move = talk.choose(
        Choice("interest", (topic, heard.memory.about), keen, costs, evidence, faith=0)
    )
    why = {
        FOLLOW_UP: "the user has more to say",
        STAY: f"{topic} has more to offer",
        SUGGEST: f"{topic} has run its course" if topic else "no topic is under way",
    }[move.name]
    action = stays if stays and move.name == STAY else move.name
    return action, f"{why} ({move.policy}: {move.reason})" if move.n_best else why
