"""Finds the agents' questions, and groups those that ask for the same thing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from duologue.agent.authoring.induction import wording
from duologue.agent.authoring.induction.corpus import BUILT_IN, Line, Mention
from duologue.agent.authoring.induction.episodes import Episode, Kind, role_of
from duologue.agent.authoring.induction.word_clusters import Array
from duologue.agent.core.messages import Vector

_NEIGHBOURS = 1000
_SHARPNESS = 15
_ANSWERED_WITH = 0.35
"""The share of like questions' answers that must hold a kind of value, for it to be asked for."""
_BUILT_IN_WITH = 0.55
"""Dates and numbers are seldom missed, and often said in passing."""
_WORDINGS = 250
_SAME_QUESTION = 0.5
_SAME_KIND = 0.25
"""Questions that get the same kind of answer need be less alike."""
_ASKED_TOGETHER = 0.4
_SAME_OPTIONS = 0.1


@dataclass(frozen=True, eq=False)
class Question:
    episode: Episode
    turn: int
    place: int
    """Among the episode's questions."""
    sentence: Line
    vector: Vector
    answer: Line


def questions_in(episodes: Sequence[Episode], embed: Callable[[str], Vector]) -> list[Question]:
    """Those that were answered, without offers of results and read-backs."""
    found = [question for episode in episodes for question in _questions(episode, embed)]
    options = [frozenset(map(q.sentence.value, q.sentence.mentions)) for q in found]
    # Options are the same for everyone, and results aren't.
    uses, least = Counter(options), max(2, _SAME_OPTIONS * len(episodes))
    return [q for q, own in zip(found, options, strict=True) if not own or uses[own] >= least]


def _questions(episode: Episode, embed: Callable[[str], Vector]) -> Iterator[Question]:
    lines, place = episode.lines, 0
    for turn in range(episode.opens_at + 1, len(lines) - 1):
        line, answer = lines[turn : turn + 2]
        if (line.speaker, answer.speaker) != ("agent", "user"):
            continue
        for sentence in line.sentences():
            if wording.is_open(sentence.text) and _is_general(sentence):
                place += 1
                yield Question(episode, turn, place, sentence, embed(sentence.text), answer)


def _is_general(sentence: Line) -> bool:
    """It holds no values, or else lists the options: "Small, medium or large?"."""
    concepts = {mention.concept for mention in sentence.mentions}
    listed = "or" in sentence.words and not concepts & BUILT_IN
    return listed or not concepts


def kinds_of(
    line: Line, mention: Mention, episode: Episode, paired: Collection[str]
) -> tuple[Kind, ...]:
    """`paired` are the concepts that have an origin and a destination."""
    if mention.concept == "datetime":
        return Kind("date"), Kind("time")
    if mention.concept not in paired:
        return (Kind(mention.concept),)
    role = role_of(line, mention) or episode.roles.get((mention.concept, line.value(mention)))
    others = {role_of(line, other) for other in line.mentions if other.concept == mention.concept}
    if len(left := {*wording.ROLE_NAMES.values()} - others) == 1:
        role = role or left.pop()  # "Leaving York to go to Leeds."
    return (Kind(mention.concept, role),) if role else ()


def by_kind(
    questions: Sequence[Question], paired: Collection[str]
) -> dict[Kind | None, list[Question]]:
    """What each asks for, going by the answers to it and to questions like it."""
    held = [
        [k for m in q.answer.mentions for k in kinds_of(q.answer, m, q.episode, paired)]
        for q in questions
    ]
    kinds = list(dict.fromkeys(kind for own in held for kind in own))
    if not kinds:
        return {None: list(questions)} if questions else {}
    has = np.array([[kind in own for kind in kinds] for own in held], np.float32)
    vectors = np.array([question.vector for question in questions])
    step = -(-len(questions) // _NEIGHBOURS)
    weights = np.exp(_SHARPNESS * (vectors @ vectors[::step].T - 1))
    shares = weights @ has[::step] / weights.sum(1, keepdims=True)
    # A bare "Leeds" has no role, and takes that of the other answers to such a question.
    concepts = [{mention.concept for mention in q.answer.mentions} for q in questions]
    named = np.array([[kind.concept in own for kind in kinds] for own in concepts], np.float32)
    support = np.maximum(shares, weights @ named[::step] / weights.sum(1, keepdims=True))
    enough = support >= [_BUILT_IN_WITH if k.concept in BUILT_IN else _ANSWERED_WITH for k in kinds]
    best = (shares * (1 + has) * enough).argmax(1)
    groups: dict[Kind | None, list[Question]] = defaultdict(list)
    for question, column, own in zip(questions, best, enough, strict=True):
        groups[kinds[column] if own[column] else None].append(question)
    return groups


def told_apart(questions: Sequence[Question], same_kind: bool) -> list[list[Question]]:
    """Average linkage of the wordings. Two that are put in the same episodes are never joined.

    That is what parts "When do you arrive?" from "When do you leave?".
    """
    counts = Counter(question.sentence.words for question in questions)
    vector_of = {question.sentence.words: question.vector for question in questions}
    common = counts.most_common(_WORDINGS)
    vectors = np.array([vector_of[words] for words, _ in common])
    nearest = (np.array([question.vector for question in questions]) @ vectors.T).argmax(1)
    turns: dict[Episode, dict[int, int]] = defaultdict(dict)
    for question, row in zip(questions, nearest, strict=True):
        turns[question.episode].setdefault(row, question.turn)
    together = np.zeros((len(common), len(common)))
    for own in turns.values():
        rows, when = list(own), np.array(list(own.values()))
        together[np.ix_(rows, rows)] += when[:, None] != when
    sizes = np.bincount(nearest, minlength=len(common)).clip(1).astype(float)
    least = _SAME_KIND if same_kind else _SAME_QUESTION
    joined = _linked(vectors @ vectors.T, together, sizes, least)
    groups = defaultdict(list)
    for question, row in zip(questions, nearest, strict=True):
        groups[joined[row]].append(question)
    return sorted(groups.values(), key=len, reverse=True)


def _linked(likeness: Array, together: Array, sizes: Array, least: float) -> Array:
    groups = np.arange(len(sizes))
    closed = np.eye(len(sizes), dtype=bool)
    while True:
        apart = closed | (together >= _ASKED_TOGETHER * np.minimum.outer(sizes, sizes))
        options = np.where(apart, -np.inf, likeness)
        one, other = divmod(int(options.argmax()), len(sizes))
        if options[one, other] < least:
            return groups
        pair = [one, other]
        likeness[one] = likeness[:, one] = sizes[pair] @ likeness[pair] / sizes[pair].sum()
        together[one] = together[:, one] = together[pair].sum(0)
        sizes[one] += sizes[other]
        closed[other] = closed[:, other] = True
        groups[groups == other] = one
