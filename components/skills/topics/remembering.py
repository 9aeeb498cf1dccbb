"""The user's name, likes and favourites: noting them, and telling them back."""

from duologue.components.skills.topics.heard import ASKING
from duologue.components.skills.topics.talk import Talk
from duologue.components.skills.topics.words import any_word, plain, stems

LONGEST_VALUE = 5
"""In words. A longer answer is a remark, not something to remember and quote."""
_LONGEST_NAME = 30


def value_in(talk: Talk, text: str | None) -> str | None:
    """A short answer, as typed, without what leads into it or trails after it."""
    ear = talk.ear
    clauses = (clause.split() for clause in (text or "").split(","))
    for typed in clauses:
        lead = ear.pattern("lead_in").match(plain(" ".join(typed)))
        if words := typed[len(lead[0].split()) if lead else 0 :]:
            break
    ends = (
        n for n in range(1, len(words)) if ear.pattern("trail").match(plain(" ".join(words[n:])))
    )
    words = words[: next(ends, None)]
    value = " ".join(words).strip(' .!?"')
    fits = len(words) <= LONGEST_VALUE and len(value) <= 60 and plain(value)
    return value if fits and not ear.pattern("no_value").search(plain(value)) else None


def remember(talk: Talk, label: str, value: str) -> None:
    heard, opinions = talk.heard, talk.memory.opinions
    known = [n.entry.name for n in heard.named if plain(n.typed) in plain(value)]
    opinions.pop(label, None)
    opinions[label] = known[0] if known else value
    talk.unknown = None if heard.named or plain(value) in heard.keywords else value


def note_opinions(talk: Talk) -> None:
    heard = talk.heard
    for named in heard.named:
        if named.liked is not None:
            talk.memory.likes[named.entry.name] = named.liked
    stated = talk.ear.pattern("favourite").search(heard.plain)
    label = stated.groupdict().get("label") if stated and not heard.does("recall") else None
    if label and (value := value_in(talk, talk.ear.after("favourite", heard.text))):
        remember(talk, _same_label(talk, label), value)


def note_name(talk: Talk, wants_topic: bool) -> bool:
    heard, ear, awaits = talk.heard, talk.ear, talk.memory.awaits
    name, bare = ear.after("name", heard.text), ear.after("bare_name", heard.text)
    if not name and bare and not heard.named and heard.does("introduction"):
        # "I'm Sam" opens a chat, and so does "I'm hungry".
        first = bare.split()[0]
        unusual = talk.base is not None and not talk.base.is_everyday(plain(first))
        early = heard.does("greet") or awaits in ("choice", "offer", "aside")
        name = first if early and (first.istitle() or unusual) else None
    declines = heard.does("passive", "yes", "no", "dislike", "change", "bored", "menu")
    declines |= heard.does(*ASKING) and (heard.does("opens_question") or "," not in heard.text)
    if not name and awaits == "name" and not (wants_topic or heard.aside or declines):
        name = bare or heard.text.partition(",")[0].strip(" .!")
        name = name if len(name.split()) <= 2 else None
    first = next(iter((name or "").split()), "").strip("\"'")
    if not first.replace("-", "").replace("'", "").isalpha() or len(first) > _LONGEST_NAME:
        return False
    if any(ear.pattern(act).search(plain(first)) for act in ("no_value", "greet")):
        return False
    talk.memory.user_name = first[:1].upper() + first[1:]
    talk.speech.must("nice_to_meet", name=talk.memory.user_name)
    return True


def recall(talk: Talk) -> None:
    heard, memory, speech = talk.heard, talk.memory, talk.speech
    wanted = talk.ear.telling(heard.plain)
    same = {_same_label(talk, word) for word in heard.plain.split()}
    fitting = [
        label
        for label, value in memory.opinions.items()
        if label in same or wanted & stems(f"{label} {value}")
    ]
    if memory.user_name and (heard.does("my_name") or not wanted):
        speech.must("your_name", name=memory.user_name)
    for label in fitting if wanted else list(memory.opinions)[-3:]:
        speech.must("your_opinion", label=label, value=memory.opinions[label])
    liked = [n for n, likes in memory.likes.items() if likes and n not in memory.opinions.values()]
    if liked and not wanted:
        speech.must("you_like", name=", ".join(liked[-3:]))
    if not speech.lines:
        speech.must("not_told")


def _same_label(talk: Talk, label: str) -> str:
    """A "favorite movie" is the `favourite film` that a question asks for."""
    wanted = label.split()[-1]
    for name, topic in talk.settings.catalog.items():
        names = any_word((talk.settings.label_of(name).removesuffix("s"), *topic.names))
        for asked, expects in ((q.remember, q.expects) for q in topic.questions if q.remember):
            kind = asked.split()[-1]
            typed = wanted in topic.types and wanted in expects[:1]
            if kind == wanted or typed or (names.fullmatch(kind) and names.fullmatch(wanted)):
                return asked
    return label
