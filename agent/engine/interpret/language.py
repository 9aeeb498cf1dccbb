"""Which of a pack's languages the user wants: by request, by the message, or by the channel."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from duologue.agent.core.domain import REQUESTED_SLOT
from duologue.agent.core.languages import closest_language, language_code
from duologue.agent.core.locales import locale_of
from duologue.agent.core.names import LANGUAGE
from duologue.agent.core.state import State
from duologue.agent.core.stop_words import stop_words
from duologue.agent.core.words import key, words
from duologue.agent.engine.language import identified, words_of
from duologue.agent.engine.setup import Outline

FEWEST_WORDS = 3
"""With fewer, a message is as likely a name: "el paso"."""
LONGER_THAN_NAMES = 7
"""Words. A shorter answer to a question may be all name: "maria de los angeles garcia"."""
PLAIN_LEAD = 2
"""In small words."""
READ_CHARACTERS = 400


def asked_for(outline: Outline, state: State, text: str) -> str | None:
    """The language that a message asks for and says nothing else: "en español, por favor"."""
    languages, said = outline.pack.config.languages, set(key(text[:READ_CHARACTERS]).split())
    asking = {word for one in languages for word in words_of(one).language_request.split()}
    slot = outline.pack.domain.slots.get(state.slots.get(REQUESTED_SLOT) or "")
    # Bare, or as one of the open question's options, the name is an answer: "Spanish" food.
    options = map(key, (*slot.values, *slot.titles.values())) if slot else ()
    if slot and (said.isdisjoint(asking) or not said.isdisjoint(options)):
        return None
    named = said - asking
    return next((one for one in languages if named and named <= _names(one, languages)), None)


@cache
def _names(language: str, languages: tuple[str, ...]) -> set[str]:
    """What each of the languages, and English, calls it."""
    locale = locale_of(language_code(language))
    known = (*languages, "en") if locale.language == language_code(language) else ()
    return {key(locale.get_language_name(locale_of(one)) or "") for one in known}


def wanted(outline: Outline, state: State, text: str, metadata: Mapping[str, Any]) -> str | None:
    """None where nothing speaks for a change."""
    languages = outline.pack.config.languages
    channel = _named_in(metadata, languages)
    # A channel says the same with each message, which mustn't undo what the user chose since.
    earlier = _named_in(state.message.metadata, languages) if state.message else None
    is_open = LANGUAGE not in state.slots
    if not is_open and earlier in (None, channel):
        channel = None
    current = channel or outline.pack.config.language
    first = is_open and not channel and state.message is None
    return (
        asked_for(outline, state, text)
        or _written_in(text[:READ_CHARACTERS], current, languages, state, first)
        or channel
    )


def _named_in(metadata: Mapping[str, Any], languages: tuple[str, ...]) -> str | None:
    return closest_language(metadata.get(LANGUAGE), languages)


def _written_in(
    text: str, current: str, languages: tuple[str, ...], state: State, first: bool
) -> str | None:
    tokens = [] if text.startswith("/") else words(text)
    # Names and numbers belong to no language.
    plain = [
        token
        for token in tokens
        if token.folded.isalpha()
        and (token is tokens[0] or text.isupper() or not text[token.start].isupper())
    ]
    said = [token.folded for token in plain]
    greeted = [one for one in languages if " ".join(said) in words_of(one).greetings]
    if first and len(greeted) == 1:
        return greeted[0]
    if len(said) < FEWEST_WORDS - first:
        return None
    # The small words carry a sentence's language: "to plaza mayor" is English.
    small = {one: sum(word in stop_words(one) for word in said) for one in languages}
    ours = small[closest_language(current, languages) or languages[0]]
    rivals = [one for one in languages if small[one] > ours or not (ours or stop_words(one))]
    typed = " ".join(text[token.start : token.end] for token in plain)
    # Names in another language, as in "quiero ir de church street al zoo", mislead the identifier.
    plainly = len(rivals) == 1 and small[rivals[0]] >= ours + PLAIN_LEAD
    found = rivals[0] if plainly else identified(typed, languages) if rivals else None
    if found is None or found not in rivals or language_code(found) == language_code(current):
        return None
    is_answer = state.slots.get(REQUESTED_SLOT) and not words_of(found).is_request(text)
    return None if is_answer and len(said) < LONGER_THAN_NAMES else found
