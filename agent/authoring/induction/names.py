"""Readable names for what was found."""

from collections.abc import Collection, Sequence
from itertools import chain, count

from duologue.agent.authoring.induction.wording import FILLERS


def fit(word: str, stop_words: Collection[str]) -> bool:
    """Whether a word could name something."""
    usable = word.isalpha() and len(word) > 1 + word.isascii() and word not in FILLERS
    return usable and (word == "name" or word not in stop_words)


def fresh(words: Sequence[str], otherwise: str, taken: set[str]) -> str:
    """The best word, with a second one if need be. The name is added to `taken`."""
    best = words[0] if words else otherwise
    pairs = (f"{word}_{best}" for word in words[1:4] if word[:4] != best[:4])
    options = chain([best], pairs, (f"{best}_{number}" for number in count(2)))
    name = next(option for option in options if option not in taken)
    taken.add(name)
    return name


def spoken(name: str) -> str:
    return name.replace("_", " ")
