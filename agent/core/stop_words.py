"""A language's small words. Apart from `languages`, so that the encoder depends on no list."""

from functools import cache

from duologue.agent.core.languages import language_data


@cache
def stop_words(language: str) -> frozenset[str]:
    return frozenset(language_data(language, "search.yml").get("stop_words", "").split())
