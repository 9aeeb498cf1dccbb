"""GaLT's network, and GNN-LT's. Imported only when training: it is served as ONNX."""

from typing import Any

import torch
from torch import Tensor, nn

from duologue.policies.galt.features import FADING, WINDOW
from duologue.policies.learned import Array

_VECTOR_SCALE = 4.0
"""A unit-length vector's coordinates are too small to learn from at the other weights' rate."""
_VECTOR_DROPOUT, _DROPOUT = 0.15, 0.25


class Network(nn.Module):  # type: ignore[misc]
    def __init__(
        self, sizes: tuple[int, int], width: int, keys: int, priors: Array, edges: Array | None
    ) -> None:
        """`sizes` are the sentence vector's and the gist's. With `edges` it is GNN-LT."""
        super().__init__()
        self.table = torch.zeros(keys, width)
        """The keys' embeddings. A step touches few of them, so `Fitting` updates those alone."""
        self.priors = torch.from_numpy(priors)
        self.reading = nn.Linear(sizes[0], width)
        self.recalling = nn.Linear(sizes[1], width, bias=False) if sizes[1] else None
        self.attention = None if edges is None else Attention(edges, width)
        self.graph_bias = nn.Parameter(torch.full((width,), 0.5))
        self.mixing = nn.Sequential(
            nn.Linear(3 * width, 2 * width), nn.GELU(), _Thin(_DROPOUT), nn.Linear(2 * width, width)
        )
        self.output = nn.Linear(width, 2 * priors.shape[1])
        self.thin_vector, self.thin = _Thin(_VECTOR_DROPOUT), _Thin(_DROPOUT)
        # Both sides start above zero, or their product would give neither a gradient.
        nn.init.normal_(self.reading.weight, std=0.075)
        nn.init.constant_(self.reading.bias, 0.3)

    def forward(
        self, sentences: Tensor, gists: Tensor, sums: Tensor, nodes: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The logits of the next action, and of the one after it, which is only for training.

        `sums` has, for each situation and side, its keys' embeddings added up.
        """
        language = self.reading(self.thin_vector(sentences) * _VECTOR_SCALE) + sums[:, 0]
        graph = self.graph_bias + sums[:, 1]
        if self.recalling:
            graph = graph + self.recalling(gists * _VECTOR_SCALE)
        if self.attention:
            graph = graph + self.attention(nodes)
        language, graph = language.relu(), graph.relu()
        fused = self.thin(language * graph)
        fused = fused + self.mixing(torch.cat([fused, language, graph], dim=1))
        following, later = self.output(fused).chunk(2, dim=1)
        return following + self.priors[nodes[:, 0]], later


class Attention(nn.Module):  # type: ignore[misc]
    """Each earlier action attends to its neighbours in the dialogue and in the action graph."""

    def __init__(self, edges: Array, width: int) -> None:
        super().__init__()
        self.edges = torch.from_numpy(edges)
        self.nodes = nn.Parameter(0.15 * torch.randn(len(edges), width))
        self.ages = nn.Parameter(1 + 0.5 * torch.randn(WINDOW, width))
        self.ends = nn.Linear(width, 2, bias=False)

    def forward(self, nodes: Tensor) -> Any:
        ages, present, nodes = torch.arange(WINDOW), nodes >= 0, nodes.clamp(min=0)
        apart = (ages[:, None] - ages).abs()
        linked = self.edges[nodes[:, :, None], nodes[:, None, :]] | (apart == 1)
        linked = (linked & present[:, None, :]) | (apart == 0)
        states = nn.functional.embedding(nodes, self.nodes) * self.ages
        ends = self.ends(states)
        scores = nn.functional.leaky_relu(ends[:, :, None, 0] + ends[:, None, :, 1], 0.2)
        shares = scores.masked_fill(~linked, -torch.inf).softmax(dim=2)
        return ((states + shares @ states).tanh() * (present * FADING**ages)[:, :, None]).sum(1)


class _Thin(nn.Dropout):  # type: ignore[misc]
    """Dropout. On a CPU, torch draws uniform numbers several times as fast as its own mask."""

    def forward(self, values: Tensor) -> Any:
        if not self.training:
            return values
        return values * (torch.rand_like(values) > self.p) / (1 - self.p)
