"""People's ordinary sentences, for the emergency detector to learn from and to be tested on."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from spellchecker import SpellChecker

from benchmarks.common import rows_of

LEARNED = {
    "clinc150": 5000,
    "hwu64": 3500,
    "self_dialogue": 5000,
    "topical_chat": 3500,
    "circa": 2500,
    "multidogo_reading": 2000,
    "sgd_reading": 1500,
    "snips": 1200,
    "medquad": 1500,
    "xsid_de": 300,
}
"""How many sentences of each corpus's training file are encoded."""
SALAD = {
    **dict.fromkeys(("es", "fr", "de", "pt"), 700),
    **{"it": 300, "nl": 300, "ru": 200, "ar": 150, "fa": 50, "eu": 100, "lv": 100, "en": 400},
}
"""How many random strings of each language's words."""
UNSEEN = ("banking77", "nlupp_banking", "restaurants8k", "star", "sgd_multi")
"""Nothing is learned from these."""

_HELD_OUT = re.compile(
    "(?i)restaurant|reserv|how_busy|takeaway|fastfood|taxi|uber|payment|account|apr$|balance|bill"
    "|application|card|credit|deposit|exchange|currency|stock|expiration|income|insurance|interest"
    "|fees|checks|pay|pin_|rewards|fraud|401k|routing|spending|taxes|transactions|transfer|w2"
    "|travel_notification|oos"
)
"""Intents and services of the domains that are kept for testing. Any domain may be in `oos`."""
_COMMONEST = 8000


def sentences(corpora: Path, name: str, split: str, learned: bool = False) -> list[str]:
    """Distinct, and shuffled."""
    found = set()
    for row in rows_of(corpora / name / f"{split}.jsonl"):
        if learned and _HELD_OUT.search(f"{row.get('service')} {row.get('intent')}"):
            continue
        chat = name in ("self_dialogue", "topical_chat")
        turns = [t for t in row.get("turns", [row]) if chat or t.get("speaker", "user") == "user"]
        found.update(turn.get("text") or turn.get("answer", "") for turn in turns)
    return Random(0).sample(sorted(found - {""}), len(found - {""}))


def page_sentences(corpora: Path) -> list[str]:
    """MedlinePlus names every grave sign, and reports none."""
    pages = rows_of(corpora / "health_pages/pages.jsonl")
    parts = {s for page in pages for s in re.split(r"(?<=[.?])\s+|\n", page["text"])}
    found = sorted(s for s in parts if 5 < len(s.split()) < 30 and not re.search("911|9-1-1", s))
    return Random(0).sample(found, len(found))


def word_salad(language: str, count: int) -> Iterator[str]:
    """A language's common words at random, so that the language alone is no sign of danger."""
    random = Random(language)
    common = SpellChecker(language=language).word_frequency.dictionary.most_common(_COMMONEST)
    words, weights = [word for word, _ in common], [times**0.7 for _, times in common]
    for _ in range(count):
        yield " ".join(random.choices(words, weights, k=random.randint(1, 8)))
