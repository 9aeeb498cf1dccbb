"""Spells out or-steps and checkpoints as straight paths."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from duologue.agent.core.data import SlotStep, Step
from duologue.agent.pack.nodes import Node

MOST_PATHS = 2000
"""Beyond one for each story. Past this, more are added only so that every step is on some path."""
_MOST_VISITS = 2
"""A loop of checkpoints is gone round once more than it must be."""


@dataclass(eq=False)
class Block:
    """A run of steps with no branch. One with no `entries` opens a conversation."""

    story: Node
    entries: dict[object, tuple[SlotStep, ...]] = field(default_factory=dict)
    """The checkpoints that lead here, each with the slots that it asks for."""
    steps: list[Step] = field(default_factory=list)
    exits: list[object] = field(default_factory=list)


Route: TypeAlias = tuple[Block, ...]


def routes(blocks: Sequence[Block]) -> list[Route]:
    graph = _Graph(blocks)
    openings = [block for block in blocks if not block.entries]
    taken: dict[Block, list[Route]] = {opening: [] for opening in openings}
    # Taking turns means that only the stories with the most paths lose any.
    turns = deque((opening, graph.routes_from(opening)) for opening in openings)
    room = MOST_PATHS + len(openings)
    while turns:
        opening, remaining = turns.popleft()
        if (route := next(remaining, None)) and room:
            room -= 1
            taken[opening].append(route)
            turns.append((opening, remaining))
        elif route:
            opening.story.warn(
                f"the stories branch into over {MOST_PATHS:,} paths, so only some combinations of "
                "this one's or-steps and checkpoints are used. Split it, or branch less."
            )
    found = [route for own in taken.values() for route in own]
    if not room:
        used = {block for route in found for block in route}
        found += graph.routes_through_rest(openings, used)
    reached = {id(block.story) for route in found for block in route}
    for block in blocks:
        if id(block.story) not in reached:
            reached.add(id(block.story))
            names = ", ".join(repr(name) for name in block.entries)
            block.story.warn(f"no story leads to the checkpoint {names}, so this one is left out.")
    return found


class _Graph:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self._entered: dict[object, list[Block]] = defaultdict(list)
        for block in blocks:
            for checkpoint in block.entries:
                self._entered[checkpoint].append(block)

    def _after(self, route: Sequence[Block]) -> list[Block]:
        following = (
            block
            for checkpoint in route[-1].exits
            for block in self._entered[checkpoint]
            if all(_holds(wanted, route) for wanted in block.entries[checkpoint])
        )
        return list(dict.fromkeys(following))

    def routes_from(self, opening: Block) -> Iterator[Route]:
        route: list[Block] = []
        visits: Counter[Block] = Counter()
        pending = [(opening, 0)]
        while pending:
            block, depth = pending.pop()
            visits.subtract(route[depth:])
            route[depth:] = [block]
            visits[block] += 1
            following = [block for block in self._after(route) if visits[block] < _MOST_VISITS]
            pending += [(block, depth + 1) for block in reversed(following)]
            if not following:
                yield tuple(route)

    def routes_through_rest(self, openings: list[Block], used: set[Block]) -> Iterator[Route]:
        """For each block that the cap left out, the shortest way to it and then on to an end."""
        seen = set(openings)
        queue: deque[Route] = deque((opening,) for opening in openings if opening.exits)
        while queue:
            route = queue.popleft()
            fresh = [block for block in self._after(route) if block not in seen]
            seen.update(fresh)
            queue += [(*route, block) for block in fresh]
            if route[-1] not in used:
                whole, visited = list(route), set(route)
                while following := [block for block in self._after(whole) if block not in visited]:
                    whole.append(min(following, key=used.__contains__))
                    visited.add(whole[-1])
                used.update(whole)
                yield tuple(whole)


def _holds(wanted: SlotStep, route: Sequence[Block]) -> bool:
    for block in reversed(route):
        for step in reversed(block.steps):
            if isinstance(step, SlotStep) and step.name == wanted.name:
                if wanted.any_value:
                    return step.any_value or step.value is not None
                return bool(step.value == wanted.value) and not step.any_value
    return wanted.value is None and not wanted.any_value
