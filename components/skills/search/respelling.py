"""Mends a question's slips toward the words of the pages."""

from collections.abc import Callable

from duologue.agent.core.words import fold, words
from duologue.components.text.spelling import WORDS_RESPELT, Speller

_SHORTEST_HALVES = 4, 3
"""Letters, of a name that was typed as two words: "chicken pox"."""


def mended(
    text: str, speller: Speller, rarity: Callable[[str], float | None]
) -> tuple[str, dict[str, str]]:
    """The text, and what was put for each word that was changed."""

    def joined(pair: str) -> str | None:
        halves = fold(pair).partition(" ")[::2]
        if any(len(half) < least for half, least in zip(halves, _SHORTEST_HALVES, strict=True)):
            return None
        whole = "".join(speller.meant(half, rarity) or half for half in halves)
        return whole if whole in speller.by_ear else None

    changes: dict[str, str] = {}
    typed = words(text)[:WORDS_RESPELT]
    while typed:
        last = first = typed.pop()
        if typed and (better := joined(text[typed[-1].start : last.end])):
            first = typed.pop()
        else:
            better = speller.meant(text[last.start : last.end], rarity)
        if better:
            changes = {text[first.start : last.end]: better, **changes}
            text = text[: first.start] + better + text[last.end :]
    return text, changes
