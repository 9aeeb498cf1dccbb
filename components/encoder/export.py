"""Exports a model as int8 ONNX: `python -m ...export sentences|pairs MODEL FOLDER`.

On failure, the last line of standard error says what to do.
"""

import hashlib
import json
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from duologue.agent.core.errors import DuologueError
from duologue.components.encoder.graph import GRAPH, LABELS, PROMPT, SHARED_LAYERS, TOKENIZER
from duologue.components.encoder.pretrained import fetch, first_line
from duologue.components.encoder.sentence import ENGLISH_MODEL
from duologue.components.networks import export

PAIR_TOKENS = 128
PLAIN_BERTS = {
    ("sentences", ENGLISH_MODEL): 256,
    ("pairs", "cross-encoder/ms-marco-MiniLM-L6-v2"): PAIR_TOKENS,
}
"""The models that `bert.py` writes, and how many tokens each reads."""
_READ_LAYERS = {"47ffe86c7c28d783": [SHARED_LAYERS], "fdbe9d0c09ff241c": [4, 8, 12]}
"""Those that the reader takes from each default encoder, by a digest of these weights."""
_DIGESTED = "layer.2.output.dense.weight"
_TRACEABLE = {"attn_implementation": "eager", "dtype": "float32"}


def sentences(source: str, folder: Path) -> None:
    """A whole sentence-transformers model, its pooling and dense layers too."""
    import torch
    from sentence_transformers import SentenceTransformer

    model = fetch(partial(SentenceTransformer, device="cpu", model_kwargs=_TRACEABLE), source)

    # Models with prompts, as E5 has, read texts that are compared with each other as queries.
    prompt = model.prompts.get(model.default_prompt_name or "query") or ""
    (folder / PROMPT).write_text(prompt, encoding="utf-8")
    skipped = {"prompt_length": len(model.tokenizer(prompt)["input_ids"]) - 1} if prompt else {}

    read, middle = [] if prompt else _read_layers(model), list[Any]()
    outputs = ["tokens", "sentence", *["middle"] * bool(read)]
    for number in read:
        layer = model[0].auto_model.encoder.layer[number - 1]
        layer.register_forward_hook(lambda _layer, _inputs, states: middle.append(states))

    def forward(ids: Any) -> tuple[Any, ...]:
        output = model({"input_ids": ids, "attention_mask": torch.ones_like(ids), **skipped})
        sentence = output["sentence_embedding"][:, : model.truncate_dim]
        sentence = torch.nn.functional.normalize(sentence, dim=-1)
        states = [torch.cat(middle[-len(read) :], -1)] if read else []
        return output["token_embeddings"], sentence, *states

    _write(model, model.tokenizer, model.max_seq_length, forward, outputs, folder)


def _read_layers(model: Any) -> list[int]:
    """A model is known by its weights, since a copy in a folder may have any name."""
    known = (w.numpy().tobytes() for n, w in model.state_dict().items() if n.endswith(_DIGESTED))
    return _READ_LAYERS.get(hashlib.sha256(next(known, b"")).hexdigest()[:16], [])


def pairs(source: str, folder: Path) -> None:
    """A cross-encoder, with what each layer made of the pair for others to learn from."""
    import torch

    model, tokenizer = pair_model(source)

    def forward(ids: Any) -> tuple[Any, Any]:
        inputs = {"input_ids": ids, "attention_mask": torch.ones_like(ids)}
        if "token_type_ids" in tokenizer.model_input_names:
            ends = (ids == tokenizer.sep_token_id).long()
            inputs["token_type_ids"] = (ends.cumsum(1) > ends).long()
        output = model(**inputs, output_hidden_states=True)
        return output.logits, torch.cat([state.mean(1) for state in output.hidden_states[1:]])

    _write(model, tokenizer, PAIR_TOKENS, forward, ["logits", "states"], folder)
    labels = [name for _, name in sorted(model.config.id2label.items())]
    (folder / LABELS).write_text(json.dumps(labels), encoding="utf-8")


def pair_model(source: str) -> tuple[Any, Any]:
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    load = partial(AutoModelForSequenceClassification.from_pretrained, **_TRACEABLE)
    return fetch(load, source), fetch(AutoTokenizer.from_pretrained, source)


def _write(
    model: Any,
    tokenizer: Any,
    length: int,
    forward: Callable[[Any], tuple[Any, ...]],
    outputs: list[str],
    folder: Path,
) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        exact = Path(scratch) / GRAPH
        try:
            ids = tokenizer("a text to trace with", return_tensors="pt")["input_ids"]
            tokenizer.backend_tokenizer.no_padding()
            tokenizer.backend_tokenizer.enable_truncation(length)
            tokenizer.backend_tokenizer.save(str(folder / TOKENIZER))
            export(model, forward, ids, exact, ["ids", *outputs], ("ids", "tokens", "middle"))
        except Exception as error:  # Whatever the model's own code raises when traced.
            raise DuologueError(
                "It can't be exported to ONNX. Choose a transformer model that has a fast "
                f"tokenizer. The cause: {first_line(error)}"
            ) from error
        quantize(exact, folder / GRAPH)


def quantize(exact: Path, target: Path) -> None:
    """Seven-bit weights can't overflow on processors without VNNI, so a model gives the same
    answers wherever it is served. A scale for each channel makes up for the bit."""
    from onnxruntime.quantization import QuantType, quantize_dynamic

    quantize_dynamic(
        exact, target, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
    )


if __name__ == "__main__":
    kind, source, target = sys.argv[1:]
    try:
        if length := PLAIN_BERTS.get((kind, source)):
            from duologue.components.encoder import bert

            getattr(bert, kind)(source, length, Path(target))
        else:
            {"sentences": sentences, "pairs": pairs}[kind](source, Path(target))
    except ImportError as missing:
        sys.exit(
            f"Training needs {missing.name}: install all of Duologue's requirements, "
            "or serve a trained folder with --model."
        )
    except DuologueError as failure:
        sys.exit(str(failure))
