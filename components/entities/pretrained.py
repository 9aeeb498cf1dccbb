"""Entities from a pretrained spaCy pipeline: people, places, organisations."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from typing import Any, Self

from duologue.agent.core.messages import Entity, Parse, Utterance
from duologue.agent.core.plugins import Component, PluginSettings, Workbench
from duologue.components.entities.merging import SPACY, merge

_CONFIDENCE = 0.85
"""spaCy gives no probabilities, so its findings count as sure, but less so than a match."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SpacyEntities:
    nlp: Any
    """None if the model is not installed."""
    dimensions: tuple[str, ...] | None

    class Settings(PluginSettings):
        model: str = "en_core_web_md"
        """An installed package, or a folder, which may be relative to the pack."""
        dimensions: tuple[str, ...] | None = None

    @classmethod
    def train(cls, settings: Settings, bench: Workbench, earlier: Sequence[Component]) -> None:
        """It is pretrained. Training loads it too, and so says if it is missing."""

    @classmethod
    def load(cls, settings: Settings, bench: Workbench) -> Self:
        if (model := _locate(settings, bench)) is None:
            _say_what_is_lost(settings)
            return cls(None, settings.dimensions)
        import spacy

        return cls(spacy.load(model), settings.dimensions)

    def understand(self, utterance: Utterance, parse: Parse) -> Parse:
        if self.nlp is None:
            return parse
        found = [
            Entity(e.label_, e.text, e.start_char, e.end_char, _CONFIDENCE, extractor=SPACY)
            for e in self.nlp(utterance.text.encode(errors="replace").decode()).ents
            if not self.dimensions or e.label_ in self.dimensions
        ]
        return merge(parse, found)


def _locate(settings: SpacyEntities.Settings, bench: Workbench) -> str | None:
    """Looks without importing spaCy, which takes seconds."""
    if find_spec("spacy") is None:
        return None
    if (folder := bench.pack.folder / settings.model).joinpath("config.cfg").is_file():
        return str(folder)
    return settings.model if settings.model.isidentifier() and find_spec(settings.model) else None


@cache
def _say_what_is_lost(settings: SpacyEntities.Settings) -> None:
    kinds = ", ".join(settings.dimensions or ()) or "its"
    log.warning(
        f"The spaCy model {settings.model!r} is not installed, so {kinds} entities are found only "
        "as far as the pack's own examples teach them. To install it: "
        f"pip install spacy && python -m spacy download {settings.model}"
    )
