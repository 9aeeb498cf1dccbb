"""Batches whose sequences are all of one length, and so need no padding."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def shuffled_batches(groups: Iterable[list[Item]], size: int, random: Random) -> list[list[Item]]:
    """One epoch's. Each group holds the sequences of one length, and is shuffled in place."""
    batches = []
    for group in groups:
        random.shuffle(group)
        batches += [group[at : at + size] for at in range(0, len(group), size)]
    random.shuffle(batches)
    return batches
