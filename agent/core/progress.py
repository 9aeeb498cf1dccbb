"""Tells how far long work has come, through the callback that names its steps."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")
_REPORTS = 25


class Count(str):
    """A step's line, with the numbers for whoever draws a bar."""

    done: int
    total: int


def counted(items: Collection[T], step: str, progress: Callable[[str], None]) -> Iterator[T]:
    progress(step)
    for done, item in enumerate(items, 1):
        yield item
        if done % max(len(items) // _REPORTS, _REPORTS // 5) == 0:
            count = Count(f"{step}: {done / len(items):.0%}")
            count.done, count.total = done, len(items)
            progress(count)
