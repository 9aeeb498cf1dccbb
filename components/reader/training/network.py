"""The reader's network: a tuned copy of the encoder's upper layers, with a token for each slot."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from torch import nn
from transformers import AutoModel

from duologue.components import networks
from duologue.components.encoder.export import quantize
from duologue.components.encoder.graph import SHARED_LAYERS
from duologue.components.encoder.pretrained import fetch
from duologue.components.encoder.sentence import ENGLISH_MODEL
from duologue.components.reader.inputs import (
    ACTS,
    FLAGS,
    MATCHES,
    SHAPES,
    SLOT_KINDS,
    TURN_KINDS,
    VIEWS,
    WIDTH,
)

POINTER = 64
DROPOUT = 0.1
NEVER = -1e4
_UNIT_TO_STATE = 10.0
"""Brings a vector of unit length to about the length of a hidden state."""

_AXES = {
    "states": {1: "tokens"},
    "shapes": {1: "tokens"},
    "edges": {2: "tokens"},
    "sentence": {},
    "turn": {},
    "views": {1: "slots"},
    "kinds": {1: "slots"},
    "standings": {1: "slots"},
    "matches": {1: "tokens", 2: "slots"},
}
INPUTS, OUTPUTS = tuple(_AXES), ("starts", "ends", "flags", "acts", "refusals")


class Network(nn.Module):  # type: ignore[misc]
    """A span's logit is its start's plus its end's, for a slot's value and for one refused."""

    def __init__(self, width: int = WIDTH) -> None:
        """`width` is that of the encoder's states."""
        super().__init__()
        self.adapter = nn.Identity() if width == WIDTH else nn.Linear(width, WIDTH, bias=False)
        plain = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}
        encoder = fetch(
            lambda name: AutoModel.from_pretrained(name, attn_implementation="eager", **plain),
            ENGLISH_MODEL,
        )
        self.layers = encoder.encoder.layer[SHARED_LAYERS:]
        self.shape = nn.Embedding(SHAPES, WIDTH)
        self.turn = nn.Embedding(len(TURN_KINDS), WIDTH)
        self.kind = nn.Embedding(len(SLOT_KINDS), WIDTH)
        self.standing = nn.Embedding(4, WIDTH)
        self.describe = nn.Linear(VIEWS * WIDTH, WIDTH)
        self.gist = nn.Linear(WIDTH, WIDTH)
        # A token that is like a slot's words takes on some of that slot's vector.
        self.match_gate = nn.Parameter(torch.full((MATCHES, 1, WIDTH), 0.2))
        self.match_mark = nn.Parameter(torch.randn(MATCHES, 1, WIDTH) * 0.15)
        self.asked_gate = nn.Parameter(torch.full((WIDTH,), 0.1))
        self.match_bias = nn.Linear(MATCHES, 6)
        self.queries = nn.Linear(WIDTH, 6 * POINTER)
        self.keys = nn.Linear(WIDTH, 6 * POINTER)
        self.flags = nn.Linear(WIDTH, len(FLAGS))
        self.acts = nn.Sequential(
            nn.Linear(2 * WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, len(ACTS))
        )
        self.refusals = nn.Linear(WIDTH, 1)
        self.drop = nn.Dropout(DROPOUT)
        for table, spread in ((self.shape, 0.03), (self.turn, 0.03), (self.describe, 0.005)):
            nn.init.normal_(table.weight, std=spread)
        for table, spread in ((self.kind, 0.15), (self.standing, 0.25), (self.gist, 0.005)):
            nn.init.normal_(table.weight, std=spread)
        # To begin with, words that are like a slot's values are likelier to be its value.
        nn.init.zeros_(self.match_bias.weight)
        nn.init.constant_(self.match_bias.weight[:4, 1::3], 0.3)
        nn.init.constant_(self.acts[-1].bias, -3)
        nn.init.constant_(self.refusals.bias, -4)

    def forward(self, *inputs: Any) -> tuple[Any, ...]:
        """A batch's rows all have as many slots. Shorter texts are padded with zeros."""
        states, shapes, edges, sentence, turn, views, kinds, standings, matches = inputs
        real = (states.abs().sum(-1) > 0).float()
        states, views = self.adapter(states), self.drop(views)
        described = self.describe(views[:, :, -VIEWS * WIDTH :] * _UNIT_TO_STATE)
        label = self.adapter(views[:, :, : -VIEWS * WIDTH])
        slots = label + described + self.kind(kinds) + self.standing(standings)
        asked = (slots * (standings > 1).unsqueeze(-1)).sum(1, keepdim=True)
        marks = slots.unsqueeze(1) * self.match_gate + self.match_mark
        shares = matches.permute(0, 3, 1, 2)
        marked = (shares / shares.abs().sum(-1, keepdim=True).clamp(min=1) @ marks).sum(1)
        tokens = self.drop(states) + self.shape(shapes) + self.turn(turn).unsqueeze(1)
        tokens = tokens + marked + asked * self.asked_gate
        first = tokens[:, :1] + self.gist(self.drop(sentence) * _UNIT_TO_STATE).unsqueeze(1)

        hidden = torch.cat([first, tokens[:, 1:], slots], 1)
        mask = (1 - torch.cat([real, torch.ones_like(slots[:, :, 0])], 1))[:, None, None] * NEVER
        for layer in self.layers:
            hidden = layer(hidden, mask)
        tokens, slots = hidden[:, : states.shape[1]], hidden[:, states.shape[1] :]

        queries = self.queries(slots).unflatten(2, (6, POINTER)).permute(0, 2, 1, 3)
        keys = self.keys(tokens).unflatten(2, (6, POINTER)).permute(0, 2, 3, 1)
        scores = queries @ keys / POINTER**0.5 + self.match_bias(4 * matches).transpose(1, 3)
        # Every token within a span counts too, as a difference of running sums.
        inside = scores[:, 4:]
        so_far = inside.cumsum(-1)
        barred = ((1 - edges) * NEVER)[:, :, None, None]
        starts = scores[:, :2] - so_far + inside + barred[:, 0]
        ends = scores[:, 2:4] + so_far + barred[:, 1]
        pooled = (tokens * real.unsqueeze(-1)).sum(1) / real.sum(1, keepdim=True)
        acts = self.acts(torch.cat([tokens[:, 0], pooled], -1))
        return starts, ends, self.flags(slots), acts, self.refusals(tokens)[:, :, 0]


def export(network: Network, example: tuple[Any, ...], temperature: float, target: Path) -> None:
    """As int8 ONNX, with the logits divided by `temperature`."""

    def cooled(*inputs: Any) -> tuple[Any, ...]:
        return tuple(logits / temperature for logits in network(*inputs))

    with TemporaryDirectory() as scratch:
        exact = Path(scratch) / target.name
        networks.export(network, cooled, example, exact, (*INPUTS, *OUTPUTS), _AXES)
        quantize(exact, target)
