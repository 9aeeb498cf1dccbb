"""Exports a cross-encoder through the shared encoder's exporter, by giving it the same shape."""

from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from duologue.agent.core.errors import DuologueError
from duologue.components.encoder import export
from duologue.components.encoder.sentence import GRAPH, TOKENIZER
from duologue.policies.pretrained import fetch, hushed


class _AsEncoder(torch.nn.Module):  # type: ignore[misc]
    """Reads a pair as one text. Its "sentence vector" points along (logit, 1)."""

    max_seq_length = 128

    def __init__(self, model: Any, tokenizer: Any) -> None:
        super().__init__()
        self.model, self.tokenizer = model, tokenizer

    def forward(self, inputs: dict[str, Any]) -> dict[str, Any]:
        ids = inputs["input_ids"]
        if "token_type_ids" in self.tokenizer.model_input_names:
            ends = (ids == self.tokenizer.sep_token_id).long()
            inputs = {**inputs, "token_type_ids": (ends.cumsum(1) > ends).long()}
        logit = self.model(**inputs).logits
        return {
            "token_embeddings": ids[..., None].float(),
            "sentence_embedding": torch.cat([logit, torch.ones_like(logit)], dim=1),
        }


@lru_cache(maxsize=1)
def exported(name: str) -> tuple[dict[str, bytes], str]:
    """The encoder's files, kept for the next fold, and what goes between a pair's two texts."""
    load = partial(AutoModelForSequenceClassification.from_pretrained, attn_implementation="eager")
    with hushed(), TemporaryDirectory() as scratch:
        model, tokenizer = fetch(load, name), fetch(AutoTokenizer.from_pretrained, name)
        if model.config.num_labels != 1 or tokenizer.sep_token is None:
            raise DuologueError(
                f"{name!r} doesn't give a pair of texts one score. Choose a cross-encoder that "
                "was trained on sentence similarity."
            )
        encoder = _AsEncoder(model.float(), tokenizer)
        separators = tokenizer("a", "b")["input_ids"].count(tokenizer.sep_token_id) - 1
        export._write_tokenizer(encoder, Path(scratch, TOKENIZER))
        export._write_graph(encoder, Path(scratch, GRAPH))
        files = {file: Path(scratch, file).read_bytes() for file in (TOKENIZER, GRAPH)}
    return files, tokenizer.sep_token * separators
