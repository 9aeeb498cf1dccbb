"""Writes a plain BERT as int8 ONNX straight from its weights, as `export.py` would by tracing.

That takes a second and no torch, where tracing takes fifteen and a gigabyte, so the default
models go this way. The two ways give the same outputs.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from onnx import helper, numpy_helper
from safetensors import safe_open
from tokenizers import Tokenizer

from duologue.components.encoder.graph import GRAPH, LABELS, PROMPT, SHARED_LAYERS, TOKENIZER
from duologue.components.encoder.pretrained import fetch

_LARGEST_WEIGHT = 64
"""Seven bits, for the reason that `export.quantize` gives."""
_RUNTIME = "com.microsoft"


def sentences(source: str, length: int, folder: Path) -> None:
    bert = _Bert(source, length, folder)
    states = bert.layers(bert.op("Mul", "ids", 0))
    sentence = bert.op("LpNormalization", bert.mean(states[-1]))
    bert.save(tokens=states[-1], sentence=sentence, middle=states[SHARED_LAYERS - 1])
    (folder / PROMPT).touch()


def pairs(source: str, length: int, folder: Path) -> None:
    bert = _Bert(source, length, folder)
    op, whole = bert.op, onnx.TensorProto.INT64
    ends = op("Cast", op("Equal", "ids", bert.tokenizer.token_to_id("[SEP]")), to=whole)
    states = bert.layers(op("Cast", op("Greater", op("CumSum", ends, 1), ends), to=whole))
    pooled = op("Tanh", bert.linear(op("Gather", states[-1], 0, axis=1), "pooler.dense"))
    means = op("Concat", *map(bert.mean, states), axis=0)
    bert.save(logits=bert.linear(pooled, "classifier"), states=means)
    (folder / LABELS).write_text(json.dumps([*bert.config["id2label"].values()]), encoding="utf-8")


class _Bert:
    """A graph in the making. Its values go by their names, and its input is `ids`."""

    def __init__(self, source: str, length: int, folder: Path) -> None:
        config, tokenizer, weights = fetch(
            lambda name: [
                hf_hub_download(name, file)
                for file in ("config.json", TOKENIZER, "model.safetensors")
            ],
            source,
        )
        self.config, self._folder = json.loads(Path(config).read_bytes()), folder
        self.tokenizer = Tokenizer.from_file(tokenizer)
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(length)
        self._file: Any = safe_open(weights, "numpy")
        names = self._file.keys()  # type: ignore[no-untyped-call]
        self._names = {name.removeprefix("bert."): name for name in names}
        self._graph = onnx.GraphProto(name=source)

    def layers(self, segments: str) -> list[str]:
        op, heads = self.op, self.config["num_attention_heads"]
        places = op("Range", 0, op("Size", "ids"), 1)
        state = op("Add", self._rows("word", "ids"), self._rows("token_type", segments))
        states = [self._normed(state, self._rows("position", places), "embeddings")]
        scale = np.float32((self.config["hidden_size"] / heads) ** -0.5)
        for number in range(self.config["num_hidden_layers"]):
            state, at = states[-1], f"encoder.layer.{number}"
            parts = (f"{at}.attention.self.{part}" for part in ("query", "key", "value"))
            joined = op("Reshape", self.linear(state, *parts), [0, 0, 3, heads, -1])
            joined = op("Transpose", joined, perm=[2, 0, 3, 1, 4])
            query, key, value = (op("Gather", joined, part) for part in range(3))
            scores = op("Mul", op("MatMul", query, op("Transpose", key, perm=[0, 1, 3, 2])), scale)
            mixed = op("Transpose", op("MatMul", op("Softmax", scores), value), perm=[0, 2, 1, 3])
            mixed = self.linear(op("Reshape", mixed, [0, 0, -1]), f"{at}.attention.output.dense")
            state = self._normed(mixed, state, f"{at}.attention.output")
            wide = op("Gelu", self.linear(state, f"{at}.intermediate.dense"), domain=_RUNTIME)
            narrow = self.linear(wide, f"{at}.output.dense")
            states.append(self._normed(narrow, state, f"{at}.output", fused=True))
        return states[1:]

    def linear(self, rows: str, *names: str) -> str:
        weights, bias = (
            np.concatenate([self._weights(f"{name}.{part}") for name in names])
            for part in ("weight", "bias")
        )
        scales = np.abs(weights).max(axis=1) / _LARGEST_WEIGHT
        whole, zeros = (weights.T / scales).round().astype(np.int8), np.zeros(len(scales), np.int8)
        return self.op("DynamicQuantizeMatMul", rows, whole, scales, zeros, bias, domain=_RUNTIME)

    def mean(self, states: str) -> str:
        return self.op("ReduceMean", states, axes=[1], keepdims=0)

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        graph, names = self._graph, []
        for value in inputs:
            if not isinstance(value, str):
                name = f"constant{len(graph.initializer)}"
                graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
                value = name
            names.append(value)
        graph.node.append(helper.make_node(kind, names, [f"value{len(graph.node)}"], **attributes))
        return str(graph.node[-1].output[0])

    def save(self, **outputs: str) -> None:
        graph, kinds = self._graph, onnx.TensorProto
        graph.input.append(helper.make_tensor_value_info("ids", kinds.INT64, [1, "length"]))
        for name, value in outputs.items():
            graph.node.append(helper.make_node("Identity", [value], [name]))
            graph.output.append(helper.make_tensor_value_info(name, kinds.FLOAT, None))
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        onnx.save(model, self._folder / GRAPH)
        self.tokenizer.save(str(self._folder / TOKENIZER))

    def _rows(self, table: str, numbers: str) -> str:
        weights = self._weights(f"embeddings.{table}_embeddings.weight")
        scale = np.float32((float(weights.max()) - float(weights.min())) / 255)
        zero = np.round(-weights.min() / scale)
        whole = ((weights / scale).round() + zero).clip(0, 255).astype(np.uint8)
        return self.op("DequantizeLinear", self.op("Gather", whole, numbers), scale, np.uint8(zero))

    def _normed(self, one: str, other: str, name: str, fused: bool = False) -> str:
        """The two ways round differently. Each is used where the runtime uses it in a trace."""
        weights = (self._weights(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = self.config["layer_norm_eps"]
        if fused:
            kind = "SkipLayerNormalization"
            return self.op(kind, one, other, *weights, epsilon=epsilon, domain=_RUNTIME)
        return self.op("LayerNormalization", self.op("Add", one, other), *weights, epsilon=epsilon)

    def _weights(self, name: str) -> Any:
        return self._file.get_tensor(self._names[name])
