"""The shared encoder: a sentence-transformers model served as int8 ONNX."""

from duologue.components.encoder.sentence import SentenceEncoder

__all__ = ["SentenceEncoder"]
