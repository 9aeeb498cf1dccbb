"""What an answer says in so many words: names, aliases, positions, numbers, yes and no."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from duologue.components.options import frequencies, ranges
from duologue.components.options.questions import Question, Reading
from duologue.components.options.wording import WORD, Wording, wording_of

NAMED = 0.97
"""The confidence in a name or a number within a plain sentence."""
_WORDS_BESIDE_NAMES = 2
_SHORTEST_TYPO = 4


@dataclass(frozen=True)
class Literal:
    named: frozenset[str] = frozenset()
    refused: frozenset[str] = frozenset()
    negates: bool = False
    gibberish: bool = False
    """It has no word that the encoder or the question knows."""
    reading: Reading | None = None
    """Set where the words leave nothing for a model to judge."""


@dataclass(frozen=True)
class _Mention:
    option: str
    start: int
    end: int


def read(question: Question, answer: str, wording: Wording, rare: frozenset[str]) -> Literal:
    """`rare` are the answer's words that may be typos."""
    text = wording.plain(answer)
    if (picked := _outright(question, answer, text, wording)) is not None:
        return Literal(frozenset(picked), reading=Reading.certain(question, picked))
    if pole := _leading_pole(question, text, wording):
        return Literal(frozenset([pole]), reading=Reading.certain(question, {pole}, NAMED))
    often = frequencies.options_hit(question, text, wording)
    hits = [often] if often else ranges.options_hit(question, text, wording)
    mentions = [] if often else _mentions(question, text, wording, rare)
    rest = text
    for mention in mentions:
        rest = rest[: mention.start] + "_" * (mention.end - mention.start) + rest[mention.end :]
    rest = re.sub(rf"\b(?:{wording.not_negators})\b", lambda found: " " * len(found[0]), rest)
    refused = {m.option for m in mentions if _is_refused(m, rest, wording)}
    named = ({m.option for m in mentions} - refused).union(*hits)
    negates = re.search(rf"\b(?:{wording.negators})\b", rest) is not None
    beside = [word for word in WORD.findall(rest) if word not in wording.minor_words]

    # Part of another option's name: "hot summers and cold winters" is not simply "Cold".
    stems = set(wording.stems(beside))
    echoed = {
        option
        for option in set(question.options) - named
        if len(parts := _parts(option, wording.language)) > 1
        and any(stem in stems for _, stem in parts)
    }

    reading = None
    if refused and not named and (others := _all_but(question, rest, refused, wording)):
        reading = Reading.certain(question, others, NAMED)
    elif negates or not named:
        pass
    elif question.multiple:
        listed = len(beside) <= _WORDS_BESIDE_NAMES and not _has_unnamed_item(rest, wording)
        reading = Reading.certain(question, named, NAMED) if listed else None
    elif len(named) == 1 and (hits or not (echoed or re.search(wording.contrasts, rest))):
        reading = Reading.certain(question, named, NAMED)
    elif len(hits) == 1 and named == hits[0]:
        shares = {option: (option in named) * NAMED / len(named) for option in question.options}
        reading = Reading.of_scores(question, shares)
    gibberish = not (named or refused) and rare.issuperset(beside)
    refused |= _implying(question, refused, wording)
    return Literal(frozenset(named), frozenset(refused - named), negates, gibberish, reading)


def _outright(question: Question, answer: str, text: str, wording: Wording) -> set[str] | None:
    """The answer is nothing but a name, some positions, "all of them" or "none"."""
    for option in question.options:
        if answer.strip().casefold() == option.casefold():
            return {option}
    for option in question.options:
        if text and text in map(wording.plain, _names_of(option, question, wording)):
            return {option}
    if text == "∅" or (not question.poles and re.fullmatch(wording.nothing, text)):
        return set()
    if question.multiple and re.fullmatch(wording.everything, text):
        return set(question.options)
    if question.multiple and re.fullmatch(wording.no, text):
        return set()
    positions = _positions(question, answer, wording)
    if positions and (question.multiple or len(positions) == 1):
        return {question.options[position - 1] for position in positions}
    return None


def _positions(question: Question, answer: str, wording: Wording) -> set[int]:
    count = len(question.options)
    numeric = any(character.isdigit() for option in question.options for character in option)
    said = answer.casefold()
    # A bare number is a position only where it can't be an amount.
    marked = re.search(rf"#|\b(?:{wording.position_marks})\b", said) is not None
    positions = set()
    for word in WORD.findall(re.sub(rf"\b(?:{wording.position_words})\b", " ", said)):
        if word in wording.positions:
            positions.add(wording.positions.index(word) + 1)
        elif word == wording.last:
            positions.add(count)
        elif found := re.fullmatch(r"([0-9]{1,2})(st|nd|rd|th)?", word):
            bare = not found[2] and not marked
            positions.add(0 if bare and (numeric or not question.multiple) else int(found[1]))
        else:
            return set()
    return positions if all(1 <= position <= count for position in positions) else set()


def _leading_pole(question: Question, text: str, wording: Wording) -> str | None:
    """ "Yes, every day". With more options than yes and no, the rest of the answer matters."""
    if question.poles is None:
        return None
    text = re.sub(rf"^(?:(?:{wording.interjections})\b\W*)+", "", text)
    openings = [
        (found.end(), pole)
        for pole, pattern in zip(question.poles, (wording.yes, wording.no), strict=True)
        if (found := re.match(rf"(?:{pattern})(?=$|[,.!]| -| (?:{wording.after_poles})\b)", text))
    ]
    end, pole = max(openings, default=(0, None))
    rest = text[end:].strip(" ,.!")
    turns = re.search(wording.contrasts, rest) or re.match(rf"(?:{wording.no})$", rest)
    # "No, with subtitles" may be a no to something else. What it repeats shows that.
    topic = {stem for _, stem in _parts(question.text, wording.language) if len(stem) > 3}
    repeats = not topic.isdisjoint(wording.stems(WORD.findall(rest)))
    if (
        pole == question.poles[1]
        and repeats
        and not re.search(rf"\b(?:{wording.negators})\b", rest)
    ):
        return None
    return None if rest and (turns or len(question.options) > 2) else pole


def _mentions(
    question: Question, text: str, wording: Wording, rare: frozenset[str]
) -> list[_Mention]:
    """Where names overlap, the longest counts: "eye cream" is not "cream"."""
    words = [word for word in WORD.finditer(text) if word[0] not in wording.minor_words]
    stems = wording.stems([word[0] for word in words])

    def is_word(at: int, word: str, stem: str) -> bool:
        typed = words[at][0]
        mistyped = typed in rare and len(word) >= _SHORTEST_TYPO and OSA.distance(typed, word) == 1
        return stems[at] == stem or mistyped

    found = [
        _Mention(option, words[at].start(), words[at + len(name) - 1].end())
        for option, name in _names(question, wording)
        for at in range(len(words) - len(name) + 1)
        if all(is_word(at + offset, *part) for offset, part in enumerate(name))
    ]
    if not question.multiple:
        # "Check my savings" has "savings" as written, and "checking" only by its stem.
        typed = {word[0] for word in words}
        exact = {o for o, name in _names(question, wording) if all(w in typed for w, _ in name)}
        found = [mention for mention in found if mention.option in exact] or found
    # A script without spaces has no words to compare.
    found += [
        _Mention(option, start, start + len(option))
        for option in question.options
        if option >= "\u0e00" and (start := text.find(option.lower())) >= 0
    ]
    kept: list[_Mention] = []
    for mention in sorted(found, key=lambda one: one.start - one.end):
        if all(
            mention.end <= other.start
            or other.end <= mention.start
            or (mention.start, mention.end) == (other.start, other.end)
            for other in kept
        ):
            kept.append(mention)
    return kept


def _names_of(option: str, question: Question, wording: Wording) -> list[str]:
    usual = wording.usual_aliases.get(option.lower(), ())
    taken = {name.lower() for other in question.options for name in question.names_of(other)}
    return [*question.names_of(option), *(name for name in usual if name not in taken)]


def _names(question: Question, wording: Wording) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    for option in question.options:
        for name in _names_of(option, question, wording):
            parts = _parts(name, wording.language)
            # Yes, no and bare numbers turn up in sentences that mean something else.
            if name not in (question.poles or ()) and not all(w.isdecimal() for w, _ in parts):
                yield option, parts


@lru_cache(maxsize=4096)
def _parts(name: str, language: str) -> list[tuple[str, str]]:
    wording = wording_of(language)
    words = [word for word in WORD.findall(wording.plain(name)) if word not in wording.minor_words]
    return list(zip(words, wording.stems(words), strict=True))


def _is_refused(mention: _Mention, rest: str, wording: Wording) -> bool:
    before = rest[: mention.start]
    negators = list(re.finditer(rf"\b(?:{wording.negators})\b", before))
    if negators:
        # "Not tea, coffee or juice" refuses all three; "not tea, coffee" only the first.
        scope = before[negators[-1].end() :]
        rest_of_list = rf"[_, ]*\b(?:{wording.list_ends}) _"
        in_a_list = re.match(rest_of_list, rest[negators[-1].end() :])
        if not re.search(wording.clause_ends, scope.replace("_,", "_") if in_a_list else scope):
            return True
    rejected = rf",? (?:{wording.rejections})\s*(?:$|[,.;!])"
    return re.match(rejected, rest[mention.end :]) is not None


def _implying(question: Question, refused: set[str], wording: Wording) -> set[str]:
    """ "Not dry" also rules out "Very dry", and whatever means "both oily and dry"."""

    def stems(text: str) -> set[str]:
        return {stem for _, stem in _parts(text, wording.language)}

    return {
        option
        for option in question.options
        for text in (option, question.meaning_of(option) or "")
        if not re.search(rf"\b(?:{wording.negators})\b", text.lower())
        and any(stems(other) <= stems(text) for other in refused if stems(other))
    }


def _all_but(question: Question, rest: str, refused: set[str], wording: Wording) -> set[str]:
    """ "Anything but oily" settles a multiple choice, or a choice of two."""
    others = set(question.options) - refused
    if not question.multiple:
        return others if len(others) == 1 and len(WORD.findall(rest)) <= 3 else set()
    everything = rf"(?:{wording.everything}),? (?:{wording.exceptions})\b"
    return others if re.match(everything, rest) else set()


def _has_unnamed_item(rest: str, wording: Wording) -> bool:
    items = re.split(f"{wording.joiners}|\\b(?:{wording.list_ends})\\b", rest)
    return any("_" not in item and set(WORD.findall(item)) - wording.minor_words for item in items)
