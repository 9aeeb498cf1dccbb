"""A subtask's slots: what its agents ask for, and what its users offer unasked."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from statistics import median

from duologue.agent.authoring.induction import names, wording
from duologue.agent.authoring.induction.corpus import BUILT_IN, Line, Mention, Reader
from duologue.agent.authoring.induction.episodes import Episode, Kind
from duologue.agent.authoring.induction.privacy import PRIVATE
from duologue.agent.authoring.induction.questions import (
    Question,
    by_kind,
    kinds_of,
    questions_in,
    told_apart,
)

YES_OR_NO, TEXT = Kind("yes or no"), Kind("text")
_NEVER_OFFERED = (YES_OR_NO.concept, TEXT.concept, *PRIVATE)
_DESCRIPTION = 12
"""Words. A longer answer is wanted whole, whatever values it holds."""
# Shares of a subtask's episodes.
_BY_CHANCE = 0.03
_LEAST = 0.15
_REQUIRED_IF_ASKED = 0.35
_REQUIRED_IF_KNOWN = 0.6
_REQUIRED_UNASKED = 0.7
_PAIRED = 0.2
_ROOTS_ENOUGH = 1.3
"""Times the root of the episodes' number: in a large log, chance explains fewer than this."""
_MINORITY = 1 / 3
"""Less than this share of a slot's questions is an exception, and changes nothing."""
_POLAR_WEIGHT = 1 / 3
"""Of a question put for a yes or a no, beside getting one: "Do you have a day in mind?" is open."""


@dataclass(eq=False)
class Slot:
    kind: Kind
    questions: list[Question]
    values: list[tuple[Episode, Line, Mention]] = field(default_factory=list)
    """Wherever a user gave it."""
    name: str = ""
    required: bool = True

    @property
    def asked(self) -> int:
        return len({question.episode for question in self.questions})

    @property
    def known(self) -> int:
        """The episodes in which it is asked for or offered."""
        return len({*(q.episode for q in self.questions), *(e for e, _, _ in self.values)})


def find_slots(episodes: Sequence[Episode], reader: Reader) -> list[Slot]:
    """In the order in which agents ask."""
    paired = _paired(episodes)
    least = max(
        min(2, len(episodes)), min(_LEAST * len(episodes), _ROOTS_ENOUGH * len(episodes) ** 0.5)
    )
    slots = _distinct(
        _asked_for(questions_in(episodes, reader.embed), paired, len(episodes), reader)
    )
    # In many episodes, any question gets any kind of answer now and then.
    slots = [slot for slot in slots if slot.asked >= _BY_CHANCE * len(episodes)]
    offered = defaultdict(list)
    for episode in episodes:
        for line, mention in episode.offered():
            for kind in kinds_of(line, mention, episode, paired):
                offered[kind].append((episode, line, mention))
    unasked = [kind for kind in offered if all(slot.kind != kind for slot in slots)]
    # A number that nobody asked for could be anything.
    slots += [Slot(kind, []) for kind in unasked if kind.concept not in ("number", "duration")]
    _give_values(slots, offered, paired)
    slots = [slot for slot in slots if slot.known >= least * (1 if slot.questions else 2)]
    for slot in slots:
        often_asked = slot.asked >= _REQUIRED_IF_ASKED * len(episodes)
        needed = _REQUIRED_IF_KNOWN if slot.questions or slot.kind.role else _REQUIRED_UNASKED
        slot.required = often_asked or slot.known >= needed * len(episodes)
    slots = _in_order([s for s in slots if s.required or s.kind.concept not in _NEVER_OFFERED])
    _name(slots, reader)
    return slots


def _paired(episodes: Sequence[Episode]) -> set[str]:
    """The concepts of which people often say both "from" and "to"."""
    both: Counter[str] = Counter()
    for episode in episodes:
        roles = {(concept, role) for (concept, _), role in episode.roles.items()}
        both.update(c for c, count in Counter(c for c, _ in roles).items() if count > 1)
    return {concept for concept, count in both.items() if count >= _PAIRED * len(episodes)}


def _asked_for(
    questions: Sequence[Question], paired: Collection[str], episodes: int, reader: Reader
) -> Iterator[Slot]:
    for kind, own in by_kind(questions, paired).items():
        if kind and kind.role:
            yield Slot(kind, own)
        elif kind and median(len(q.answer.plain_words()) for q in own) <= _DESCRIPTION:
            first, *others = (Slot(kind, group) for group in told_apart(own, same_kind=True))
            yield first
            yield from (
                s for s in others if s.asked >= max(2, _LEAST * episodes, _MINORITY * first.asked)
            )
        else:
            for group in told_apart(own, same_kind=False):
                closed = sum(reader.is_closed_answer(q.answer.text) for q in group)
                polar = sum(wording.is_polar(q.sentence.text) for q in group) if closed else 0
                if closed + _POLAR_WEIGHT * polar < len(group) / 2:
                    yield Slot(_partly_listed(group, paired), group)
                elif sum(bool(q.episode.lines[q.turn].mentions) for q in group) < _MINORITY * len(
                    group
                ):
                    yield Slot(YES_OR_NO, group)  # It isn't about a result that came with it.


def _distinct(slots: Iterable[Slot]) -> list[Slot]:
    """Where one question got answers of two kinds, the commoner kind has it."""
    kept: list[tuple[Slot, Counter[tuple[str, ...]]]] = []
    for slot in sorted(slots, key=lambda slot: -slot.asked):
        own = Counter(question.sentence.words for question in slot.questions)
        same = (s for s, theirs in kept if 2 * sum(own[w] for w in own if theirs[w]) >= own.total())
        if not slot.kind.role and (other := next(same, None)):
            other.questions += slot.questions
        else:
            kept.append((slot, own))
    return [slot for slot, _ in kept]


def _partly_listed(questions: Sequence[Question], paired: Collection[str]) -> Kind:
    """Short answers may be a concept's, though many of its values were too rare to be found."""
    short = (q.answer for q in questions if len(q.answer.words) <= _DESCRIPTION / 2)
    concepts = Counter(mention.concept for answer in short for mention in answer.mentions)
    for concept, count in concepts.most_common(1):
        if concept not in {*BUILT_IN, *paired} and count >= _LEAST * len(questions):
            return Kind(concept)
    return TEXT


def _give_values(
    slots: Sequence[Slot],
    offered: Mapping[Kind, Sequence[tuple[Episode, Line, Mention]]],
    paired: Collection[str],
) -> None:
    """An answer's value goes to the slot asked for, and any other to the only slot of its kind."""
    answers = set()
    for slot in slots:
        for question in slot.questions:
            episode, line = question.episode, question.answer
            for mention in line.mentions:
                kinds = kinds_of(line, mention, episode, paired)
                if slot.kind in kinds or (not kinds and mention.concept == slot.kind.concept):
                    slot.values.append((episode, line, mention))
                    answers.add((line, mention, slot.kind))
                    break
    rivals = Counter(slot.kind for slot in slots)
    for slot in slots:
        if rivals[slot.kind] == 1:
            own = offered.get(slot.kind, ())
            slot.values += [value for value in own if (*value[1:], slot.kind) not in answers]


def _in_order(slots: Sequence[Slot]) -> list[Slot]:
    """Each pair is compared in the episodes that ask both. What is never asked comes last."""
    places = {slot: {q.episode: q.place for q in reversed(slot.questions)} for slot in slots}
    lateness = {slot: 0.0 if slot.questions else len(slots) for slot in slots}
    for one, other in permutations(slots, 2):
        both = places[one].keys() & places[other].keys()
        later = sum(places[one][episode] > places[other][episode] for episode in both)
        # Within chance, agents have no order.
        clear = abs(2 * later - len(both)) >= min(len(both), 2 * len(both) ** 0.5) > 0
        lateness[one] += 2 * later > len(both) if clear else 0.5
    roles = [*wording.ROLE_NAMES.values(), None]
    return sorted(slots, key=lambda slot: (lateness[slot], roles.index(slot.kind.role)))


def _name(slots: Sequence[Slot], reader: Reader) -> None:
    taken: set[str] = set()
    wordings = [[[question.sentence] for question in slot.questions] for slot in slots]
    telling = dict(zip(slots, names.telling_words(wordings, reader.stop_words), strict=True))
    for slot in sorted(slots, key=lambda slot: (slot.kind.role is None, -slot.known)):
        concept, words = slot.kind.concept, telling[slot]
        phrase = names.asked_about([q.sentence for q in slot.questions], reader.stop_words)
        rivals = sum(other.kind == slot.kind for other in slots) > 1
        if slot.kind.role:
            best = slot.kind.role
        elif concept in ("date", "time") and not (phrase and f"{concept}_of" in phrase):
            which = next((word for word in words if word not in (concept, "day")), None)
            best = f"{which}_{concept}" if rivals and which else concept
        elif slot.kind in (TEXT, YES_OR_NO) or concept == "number" or rivals:
            best = phrase or next(iter(words), "answer")
        elif reader.labelled and concept not in BUILT_IN:
            best = concept
        else:
            best = phrase or concept
        slot.name = names.fresh([best, *words], taken)
