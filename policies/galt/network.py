"""GaLT's network, in numpy for training too: importing torch would take longer than fitting it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from duologue.policies.galt.attention import attend
from duologue.policies.learned import Array, Arrays


@dataclass(frozen=True)
class Bags:
    """For each situation, how much of each of these rows of an embedding table it takes."""

    rows: Array
    amounts: Any
    """A matrix, dense or sparse."""


@dataclass(frozen=True)
class Batch:
    sentences: Array
    bags: Mapping[str, Bags]
    nodes: Array


def forward(
    weights: Arrays, batch: Batch, keep: Array | float = 1.0
) -> tuple[Array, Callable[[Array], Arrays]]:
    """The logits, and the function from their gradient to those of the weights and `sentences`.

    `keep` is dropout's mask. A table's gradient covers only the rows in its `Bags`.
    """
    sums = {name: bags.amounts @ weights[name][bags.rows] for name, bags in batch.bags.items()}
    language = batch.sentences @ weights["reading"] + sums["utterance"] + weights["language_bias"]
    if "attention" in weights:
        past, through_attention = attend(weights, batch.nodes)
    else:
        past, through_attention = sums["history"], None
    graph = past + sums["topic"] + weights["graph_bias"]
    language_on, graph_on = np.maximum(language, 0), np.maximum(graph, 0)
    fused = language_on * graph_on * keep
    logits = fused @ weights["output"] + weights["priors"][batch.nodes[:, 0]]

    def backward(gradient: Array) -> Arrays:
        d_fused = (gradient @ weights["output"].T) * keep
        d_language = d_fused * graph_on * (language > 0)
        d_graph = d_fused * language_on * (graph > 0)
        return {
            "output": fused.T @ gradient,
            "reading": batch.sentences.T @ d_language,
            "language_bias": d_language.sum(0),
            "graph_bias": d_graph.sum(0),
            "sentences": d_language @ weights["reading"].T,
            **{
                name: bags.amounts.T @ (d_language if name == "utterance" else d_graph)
                for name, bags in batch.bags.items()
            },
            **(through_attention(d_graph) if through_attention else {}),
        }

    return logits, backward
