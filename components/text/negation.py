"""What a negation reaches. Each value is read as one sign, so "No Name Lane" negates nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from duologue.agent.core.messages import Entity
from duologue.components.text.plain import Words
from duologue.components.text.wording import TextWording, any_of, phrase

VALUE = "§"


class NegationScope:
    def __init__(self, wording: TextWording) -> None:
        bridge = f"(?: {any_of(wording.bridges)}){{0,6}}"
        negator = any_of((*wording.negators, *wording.refusals))
        self._before = phrase([f"{negator}{bridge} {VALUE}$"])
        self._bare = phrase([f"{any_of(wording.bare_negators)} {VALUE}$"])
        self._replaced = phrase([f"{any_of(wording.replacers)} {VALUE}$"])
        self._listed = phrase([f"{VALUE} {any_of(wording.list_joiners)}{bridge} {VALUE}$"])
        self._list_end = phrase([f"(?:{VALUE} )?{any_of(wording.list_ends)}{bridge} {VALUE}"])
        self._after = phrase(wording.rejections)
        self._far = phrase((*wording.far_negators, *wording.negators))
        self._false = phrase(wording.false_negators)
        self._far_after = phrase(wording.far_rejections)
        self._end = phrase(wording.scope_ends)

    def reached(self, words: Words) -> list[Words]:
        """The words after each negator, to the end of its clause. There may be none."""
        return [
            Words(part.items[first:stop])
            for part in words.parts()
            for first, stop in self._scopes(self._without_false(part.line))
        ]

    def mark(
        self, words: Words, entities: Sequence[Entity], *, far: bool = False
    ) -> tuple[Entity, ...]:
        """A negator reaches a value over small words alone: "I can't find the airport" refuses no
        airport. In an answer to a question it reaches `far`: "I don't think it is dry"."""
        negated: set[int] = set()
        items: list[int] | None = None  # Those since a negated value, while they may be a list.
        for part in words.parts() if entities else ():
            signs, values = with_signs(part, entities)
            line, numbers = " ".join(signs), [n for each in values.values() for n in each]
            negated.update(self._negated(signs, values, entities, far))
            if items is not None and self._list_end.match(line):
                negated.update(items, numbers)
            if items is not None and line == VALUE:
                items += numbers
            else:
                items = [] if signs[-1] == VALUE and numbers[-1] in negated else None
        # In "I can't leave until 5" the "not" has gone into the bound.
        return tuple(
            replace(e, negated=True) if i in negated and not _is_bound(e) else e
            for i, e in enumerate(entities)
        )

    def _negated(
        self, signs: list[str], values: dict[int, list[int]], entities: Sequence[Entity], far: bool
    ) -> Iterator[int]:
        line = self._without_false(" ".join(signs))
        signs, scopes = line.split(), list(self._scopes(line)) if far else []
        previous = False
        for position, numbers in values.items():
            before, after = " ".join(signs[: position + 1]), " ".join(signs[position + 1 :])
            entity = entities[numbers[0]]
            later = [entities[each[0]] for at, each in values.items() if at > position]
            if far:
                reached = any(first <= position < stop for first, stop in scopes)
                previous = bool(reached or self._far_after.fullmatch(after))
            else:
                previous = bool(
                    self._before.search(before)
                    or (previous and self._listed.search(before))
                    or (self._bare.search(before) and _is_common_noun(entity))
                )
            previous |= bool(self._after.match(after)) or (
                bool(self._replaced.search(before))
                and any((e.entity, e.role) == (entity.entity, entity.role) for e in later)
            )
            yield from numbers if previous else ()

    def _without_false(self, line: str) -> str:
        return self._false.sub(lambda found: " ".join("_" for _ in found[0].split()), line)

    def _scopes(self, line: str) -> Iterator[tuple[int, int]]:
        """By word, the stop exclusive. A negator inside a scope opens none of its own."""
        column = passed = 0
        while negator := self._far.search(line, column):
            end = self._end.search(line, negator.end())
            stop = end.start() if end else len(line)
            first = passed + len(line[column : negator.end()].split())
            passed, column = first + len(line[negator.end() : stop].split()), stop
            yield first, passed


def with_signs(words: Words, entities: Sequence[Entity]) -> tuple[list[str], dict[int, list[int]]]:
    """The words with a sign for each value, and which entities the sign at a position is."""
    signs: list[str] = []
    values: dict[int, list[int]] = {}
    held = words.holding(entities)
    for word in words.items:
        numbers = [number for number, entity in held.items() if word.is_in(entity)]
        current = values.get(len(signs) - 1, [])
        if set(numbers) & set(current):
            current += [number for number in numbers if number not in current]
            continue
        if numbers:
            values[len(signs)] = numbers
        signs.append(VALUE if numbers else word.plain)
    return signs, values


def _is_bound(entity: Entity) -> bool:
    return ("from" in entity.details) != ("to" in entity.details)


def _is_common_noun(entity: Entity) -> bool:
    """For "no olives". Before a name, a date or a number, "no" has only lost its comma."""
    value = entity.value
    return isinstance(value, str) and value == value.lower() and not any(map(str.isdigit, value))
