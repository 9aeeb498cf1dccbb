"""Trains the network, scores it, and finds the temperature that calibrates it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from random import Random
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss
from torch.nn.functional import cross_entropy

from duologue.components.reader.inputs import FLAGS, Arrays
from duologue.components.reader.training.lessons import NO_SPAN, Lesson
from duologue.components.reader.training.network import INPUTS, NEVER, Network

BATCH, BATCHES_A_STEP = 11, 3
"""A batch's rows are alike in size, so a step takes several."""
POOL = 2000
LAYER_RATE, HEAD_RATE, WARM_UP = 3e-4, 8e-4, 100
REPORT_EVERY = 100


def fit(
    network: Network, lessons: Iterator[Lesson], steps: range, report: Callable[[int, float], None]
) -> None:
    heads = [p for n, p in network.named_parameters() if not n.startswith(("layers", "adapter"))]
    layers = [*network.layers.parameters(), *network.adapter.parameters()]
    groups = [{"params": layers, "lr": LAYER_RATE}, {"params": heads}]
    optimizer = torch.optim.AdamW(groups, HEAD_RATE, (0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda n: min((n + 1) / WARM_UP, 1, 1.4 * (len(steps) - n) / steps.stop)
    )
    batches, losses = _shuffled(lessons), []
    for step in steps:
        network.train()
        for batch in islice(batches, BATCHES_A_STEP):
            inputs, targets = stacked(batch)
            loss = _loss(network(*inputs), targets) / (BATCH * BATCHES_A_STEP)
            loss.backward()
            losses.append(loss.item() * BATCHES_A_STEP)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        if step % REPORT_EVERY == 0:
            report(step, fmean(losses[-REPORT_EVERY * BATCHES_A_STEP :]))


class Results:
    """The network's logits on some lessons."""

    def __init__(self, network: Network, lessons: Sequence[Lesson]) -> None:
        self._count = len(lessons)
        network.eval()
        with torch.no_grad():
            self._batches = [(network(*i), t) for i, t in map(stacked, _batches(lessons))]

    def loss(self, temperature: float) -> float:
        cooled = (([logits / temperature for logits in o], t) for o, t in self._batches)
        return sum(_loss(outputs, targets).item() for outputs, targets in cooled)

    def shares_right(self) -> tuple[float, float]:
        """Of messages with every slot right, and with every act."""
        slots = acts = 0
        for outputs, targets in self._batches:
            logits, truth = _choices(outputs, targets)
            slots += (logits.argmax(-1) == truth).flatten(1).all(1).sum().item()
            acts += (
                (((outputs[3] > 0) != targets["acts"]) * targets["known"] == 0).all(1).sum().item()
            )
        return slots / self._count, acts / self._count


def stacked(batch: Sequence[Lesson]) -> tuple[tuple[Any, ...], dict[str, Any]]:
    def padded(rows: Sequence[Arrays], key: str) -> Any:
        shape = np.max([row[key].shape for row in rows], axis=0).astype(int)
        whole = np.zeros((len(rows), *shape), rows[0][key].dtype)
        for at, row in enumerate(rows):
            whole[at : at + 1][(slice(None), *(slice(n) for n in row[key].shape))] = row[key]
        return torch.from_numpy(whole)

    inputs, targets = [each.inputs for each in batch], [each.targets for each in batch]
    return tuple(padded(inputs, k) for k in INPUTS), {k: padded(targets, k) for k in targets[0]}


def _choices(outputs: Sequence[Any], targets: dict[str, Any]) -> tuple[Any, Any]:
    """For a slot's value and its refused value, the logits of each flag and span, and the truth."""
    starts, ends, flags = outputs[:3]
    length = starts.shape[-1]
    backwards = torch.full((length, length), NEVER).tril(-1)
    spans = (starts.unsqueeze(-1) + ends.unsqueeze(-2) + backwards).flatten(-2)
    only_none = torch.tensor([0, *[NEVER] * (len(FLAGS) - 1)]).expand_as(flags)
    logits = torch.cat([torch.stack([flags, only_none], 1), spans], -1)
    first, last = targets["spans"].unbind(-1)
    flagged = torch.stack([targets["flags"], torch.zeros_like(targets["flags"])], 1)
    return logits, torch.where(first == NO_SPAN, flagged, len(FLAGS) + first * length + last)


def _loss(outputs: Sequence[Any], targets: dict[str, Any]) -> Any:
    logits, truth = _choices(outputs, targets)
    slots = cross_entropy(logits.flatten(0, -2), truth.flatten(), reduction="sum")
    acts = binary_loss(outputs[3], targets["acts"], targets["known"], reduction="sum")
    refusals = binary_loss(outputs[4], targets["refusals"], reduction="none").mean(1).sum()
    return slots + acts + 2 * refusals


def _batches(lessons: Iterable[Lesson]) -> Iterator[list[Lesson]]:
    by_size = sorted(lessons, key=lambda each: (len(each.slots), len(each.inputs["states"])))
    for _, alike in groupby(by_size, key=lambda each: len(each.slots)):
        rows = list(alike)
        yield from (rows[at : at + BATCH] for at in range(0, len(rows), BATCH))


def _shuffled(lessons: Iterator[Lesson]) -> Iterator[list[Lesson]]:
    random = Random(0)
    while True:
        batches = list(_batches(islice(lessons, POOL)))
        yield from random.sample(batches, len(batches))
