"""The built-in examples: lines of text, in which (a|b) is a choice of words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import prod
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

FOLDER = Path(__file__).with_name("examples")
LANGUAGES = ("en", "es", "fr", "de", "pt")
ORDINARY = "ordinary"
KINDS = ("medical", "self_harm")
_CHOICE = re.compile(r"\(([^()]*)\)")


class Example(NamedTuple):
    text: str
    kind: str
    line: str = ""
    """What it was made from, if it is built in."""


@cache
def lines_of(name: str) -> Mapping[str, Sequence[str]]:
    blocks = yaml.load((FOLDER / f"{name}.yml").read_bytes(), yaml.CBaseLoader)
    return {kind: block.splitlines() for kind, block in blocks.items()}


def wordings(line: str, most: int) -> list[str]:
    """Up to `most` of a line's wordings, or as many as it takes to use every choice."""
    random, pieces = Random(line), _CHOICE.split(line)
    groups = [piece.split("|") if i % 2 else [piece] for i, piece in enumerate(pieces)]
    count = min(prod(map(len, groups)), max(most, *map(len, groups)))
    columns = [[c for _ in range(count) for c in random.sample(g, len(g))][:count] for g in groups]
    rows = (" ".join("".join(row).split()).replace(" ,", ",") for row in zip(*columns, strict=True))
    return list(dict.fromkeys(rows))


def examples_in(name: str, kinds: Iterable[str], most: int) -> Iterator[Example]:
    for kind in kinds:
        for line in lines_of(name)[kind]:
            yield from (Example(text, kind, line) for text in wordings(line, most))
