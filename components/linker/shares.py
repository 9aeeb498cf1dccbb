"""Estimates from a corpus how often an ambiguous name means each of its types (PMI-EL)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from duologue.agent.core.words import key
from duologue.components.linker.base import KnowledgeBase


def estimate_shares(
    base: KnowledgeBase, documents: Iterable[str], type_words: Mapping[str, Sequence[str]]
) -> dict[str, dict[str, float]]:
    """A type's share follows the number of documents that hold both the name and the type's.

    A name that never stands with any of its types is left out, and so keeps equal shares.
    """
    signs = {
        kind: [f" {key(word)}{s} " for word in (kind, *type_words.get(kind, ())) for s in ("", "s")]
        for kind in base.types
    }
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for document in documents:
        ambiguous = {
            key(document[mention.start : mention.end]): mention.types
            for mention in base.link(document)
            if len(mention.types) > 1
        }
        plain = f" {key(document)} " if ambiguous else ""
        for name, types in ambiguous.items():
            # The "city" of "Sex and the City" says nothing of its type.
            rest = plain.replace(f" {name} ", " ")
            for kind in types:
                together[name][kind] += any(sign in rest for sign in signs[kind])
    return {
        name: {kind: round(count / counts.total(), 3) for kind, count in counts.most_common()}
        for name, counts in sorted(together.items())
        if counts.total()
    }
