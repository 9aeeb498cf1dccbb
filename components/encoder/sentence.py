"""Encodes one text at a time with onnxruntime, so serving needs no torch."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from duologue.agent.core.languages import language_code
from duologue.agent.core.messages import Encoding
from duologue.agent.core.plugins import PluginSettings
from duologue.components.encoder.graph import Graph

ENGLISH_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class SentenceEncoder:
    class Settings(PluginSettings):
        model: str | None = None
        """A sentence-transformers model's hub name or folder. By default, the language's."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    @classmethod
    def prepare(
        cls, settings: Settings, language: str, folder: Path, progress: Callable[[str], None]
    ) -> None:
        from duologue.components.encoder.cache import copy_exported

        english = language_code(language) == "en"
        model = settings.model or (ENGLISH_MODEL if english else MULTILINGUAL_MODEL)
        copy_exported(model, "sentences", folder, progress)

    @classmethod
    def load(cls, settings: Settings, folder: Path) -> Self:
        return cls(Graph.load(folder))

    def encode(self, text: str) -> Encoding:
        pieces, (tokens, sentence) = self._graph.run(text)
        offsets = pieces.offsets
        words = [i for i, added in enumerate(pieces.special_tokens_mask) if not added]
        return Encoding(sentence[0], tokens[0, words], tuple(offsets[i] for i in words))
