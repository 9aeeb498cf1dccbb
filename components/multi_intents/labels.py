"""A text that is an example of several intents has them all."""

from collections.abc import Iterable

from duologue.agent.core.data import Example
from duologue.components.intents.features import has_words


def intents_by_text(examples: Iterable[Example]) -> dict[str, set[str]]:
    labels: dict[str, set[str]] = {}
    for example in examples:
        if has_words(example.text):
            labels.setdefault(example.text, set()).update(filter(None, [example.intent]))
    return labels
