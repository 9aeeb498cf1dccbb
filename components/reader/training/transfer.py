"""Starts the multilingual reader from the English one, by least squares between the encoders."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
import torch

from duologue.agent.core.messages import Encoding
from duologue.components.reader.inputs import WIDTH, Encode
from duologue.components.reader.training.network import Network

RIDGE = 0.02
"""As a share of the inputs' mean variance."""


def transfer(
    network: Network,
    translations: Iterable[Sequence[tuple[str, str]]],
    english: Encode,
    multilingual: Encode,
) -> None:
    """A translation is a text's pieces, each in English and in another language."""
    states, sentences = [], []
    for pieces in translations:
        sides = list(zip(*pieces, strict=True))
        target, source = english("".join(sides[0])), multilingual("".join(sides[1]))
        sentences.append((source.sentence, target.sentence))
        for own, theirs in zip(_rows(source, sides[1]), _rows(target, sides[0]), strict=True):
            if len(theirs):
                states += [
                    (row, theirs[at * len(theirs) // len(own)]) for at, row in enumerate(own)
                ]
    with torch.no_grad():
        network.adapter.weight.copy_(_least_squares(states))
        to_english = _least_squares(sentences)
        for layer in (network.gist, network.describe):
            layer.weight.copy_((layer.weight.unflatten(1, (-1, WIDTH)) @ to_english).flatten(1))


def _rows(encoding: Encoding, pieces: Sequence[str]) -> Iterator[Any]:
    """The states of each added token, and of each piece's tokens."""
    assert encoding.middle is not None
    yield from (encoding.middle[:1], encoding.middle[-1:])
    starts = np.array([start for start, _ in encoding.offsets])
    for start, end in pairwise(accumulate(map(len, pieces), initial=0)):
        yield encoding.middle[1:-1][(start <= starts) & (starts < end)]


def _least_squares(pairs: Sequence[tuple[Any, Any]]) -> Any:
    given, wanted = (torch.tensor(np.array(side)).float() for side in zip(*pairs, strict=True))
    gram = given.T @ given
    gram += RIDGE * gram.diag().mean() * torch.eye(len(gram))
    return torch.linalg.solve(gram, given.T @ wanted).T
