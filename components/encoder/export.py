"""Exports a sentence-transformers model as int8 ONNX: `python -m ...export MODEL FOLDER`.

On failure, the last line of standard error says what to do.
"""

import sys
import tempfile
from pathlib import Path
from typing import Any

from duologue.components.encoder.sentence import GRAPH, TOKENIZER


def main(source: str, folder: Path) -> None:
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        sys.exit(
            f"Training needs {error.name}: install all of Duologue's requirements, "
            "or serve a trained folder with --model."
        )
    try:
        model = SentenceTransformer(
            source, device="cpu", model_kwargs={"attn_implementation": "eager", "dtype": "float32"}
        )
    except Exception as error:  # The hub, its HTTP client and transformers each have their own.
        sys.exit(
            "It is neither a model's folder nor a model that could be downloaded. Check the name "
            "and the network (it is needed once), or set the encoder's `model` in config.yml to "
            f"a folder copied from another machine. The cause: {_first_line(error)}"
        )
    try:
        _write_tokenizer(model, folder / TOKENIZER)
        _write_graph(model, folder / GRAPH)
    except Exception as error:  # Whatever the model's own code raises when traced.
        sys.exit(
            "It can't be exported to ONNX. Choose a transformer model that has a fast tokenizer. "
            f"The cause: {_first_line(error)}"
        )


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _write_tokenizer(model: Any, path: Path) -> None:
    tokenizer = model.tokenizer.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(model.max_seq_length)
    tokenizer.save(str(path))


def _write_graph(model: Any, path: Path) -> None:
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic

    class OneText(torch.nn.Module):  # type: ignore[misc]
        """The whole model, its pooling and dense layers too, for one text with no padding."""

        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, ids: Any) -> tuple[Any, Any]:
            output = self.model({"input_ids": ids, "attention_mask": torch.ones_like(ids)})
            sentence = torch.nn.functional.normalize(output["sentence_embedding"], dim=-1)
            return output["token_embeddings"], sentence

    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        exact = Path(scratch) / GRAPH
        torch.onnx.export(
            OneText().eval(),
            (model.tokenizer("a text to trace with", return_tensors="pt")["input_ids"],),
            str(exact),
            input_names=["ids"],
            output_names=["tokens", "sentence"],
            dynamic_axes={"ids": {1: "length"}, "tokens": {1: "length"}},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights can't overflow on processors without VNNI, so a model folder gives
        # the same answers wherever it is served. A scale for each channel makes up for the bit.
        quantize_dynamic(
            exact, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
        )


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
