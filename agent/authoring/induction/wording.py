"""How questions and closed answers are worded. In other languages only the question mark counts."""

import re

ROLE_NAMES = {"from": "origin", "to": "destination"}
ARTICLES = frozenset({"a", "an", "the", "my", "some", "any", "which", "what", "your"})
FILLERS = frozenset(
    "want need like help find looking look search get know let tell sure okay ok yes yeah thanks "
    "thank great good fine nice hi hello hey right sounds perfect prefer preference preferred "
    "specific particular mind interested interesting wanted wish type kind check".split()
)
"""Common in requests of every kind, so no use as a name."""

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")
_ASKS = re.compile(
    r"[?？؟]|(?:^|[.!,] )(?:wh(?:at|en|ere|ich|o)|how (?:many|much)"
    r"|(?:please )?(?:tell me|give me|provide|specify|enter))\b",
    re.I,
)
_NOT_FOR_A_VALUE = re.compile(
    r"\b(?:(?:any|some)thing (?:else|more)|what else|further|(?:can|may) i (?:help|assist|do))\b",
    re.I,
)
_CLOSED_ANSWER = re.compile(
    r"\W*(?:y(?:es|eah|ep|up)|no(?:pe|t)?|nah|sure|ok(?:ay)?|thanks?|that|sounds|great|perfect)\b",
    re.I,
)
_GREETING = re.compile(r"\W*(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: there)?\W*", re.I)
_FAREWELL = re.compile(r"\b(?:thanks?|bye|goodbye|that(?:'s| is| will be) all)\b", re.I)
_PARTING = re.compile(r"\b(?:bye|goodbye|welcome|pleasure|have a \w+ (?:day|one))\b", re.I)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(" ".join(text.split())) if sentence]


def asks(text: str) -> bool:
    return bool(_ASKS.search(text)) and not _NOT_FOR_A_VALUE.search(text)


def is_closed_answer(text: str) -> bool:
    return bool(_CLOSED_ANSWER.match(text))


def is_greeting(text: str) -> bool:
    return bool(_GREETING.fullmatch(text))


def is_farewell(text: str) -> bool:
    return bool(_FAREWELL.search(text))


def is_parting(text: str) -> bool:
    """An agent's goodbye."""
    return bool(_PARTING.search(text)) and "?" not in text
