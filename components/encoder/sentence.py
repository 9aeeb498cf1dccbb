"""Encodes one text at a time with onnxruntime, so serving needs no torch."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Self

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from duologue.agent.core.errors import DuologueError
from duologue.agent.core.messages import Encoding
from duologue.agent.core.plugins import PluginSettings

ENGLISH_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
GRAPH, TOKENIZER = "encoder.onnx", "tokenizer.json"

# JSON can carry half a surrogate pair, which the tokenizer refuses.
_SURROGATE = re.compile("[\ud800-\udfff]")


class SentenceEncoder:
    class Settings(PluginSettings):
        model: str | None = None
        """A sentence-transformers model's hub name or folder. By default, the language's."""

    def __init__(self, tokenizer: Tokenizer, session: onnxruntime.InferenceSession) -> None:
        self._tokenizer = tokenizer
        self._session = session

    @classmethod
    def prepare(
        cls, settings: Settings, language: str, folder: Path, progress: Callable[[str], None]
    ) -> None:
        from duologue.components.encoder.cache import copy_exported

        english = re.split("[-_]", language.lower())[0] == "en"
        model = settings.model or (ENGLISH_MODEL if english else MULTILINGUAL_MODEL)
        copy_exported(model, folder, progress)

    @classmethod
    def load(cls, settings: Settings, folder: Path) -> Self:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 3
        try:
            session = onnxruntime.InferenceSession(
                str(folder / GRAPH), options, providers=["CPUExecutionProvider"]
            )
            return cls(Tokenizer.from_file(str(folder / TOKENIZER)), session)
        except Exception as error:  # Neither library has a narrower base class.
            raise DuologueError(
                f"{folder}: the encoder can't be loaded ({error}). Train the model again."
            ) from error

    def encode(self, text: str) -> Encoding:
        pieces = self._tokenizer.encode(_SURROGATE.sub(" ", text))
        tokens, sentence = self._session.run(None, {"ids": np.array([pieces.ids], np.int64)})
        offsets = pieces.offsets
        words = [i for i, added in enumerate(pieces.special_tokens_mask) if not added]
        return Encoding(sentence[0], tokens[0, words], tuple(offsets[i] for i in words))
