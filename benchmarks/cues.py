"""Repair cues and negation, on messages that their wording was not tuned on."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from benchmarks.common import table
from duologue.agent.core.data import Example, NluData
from duologue.agent.core.domain import Domain, Slot
from duologue.agent.core.errors import Where
from duologue.agent.core.messages import Entity, Parse, Utterance
from duologue.agent.core.pack import Config, Pack, PluginSpec
from duologue.agent.pack.annotations import read_annotated
from duologue.agent.pack.nodes import Report
from duologue.agent.training.parts import prepare_encoder, train_pipeline

MESSAGES = Path(__file__).with_name("cue_messages.yml")
PIPELINE = ("intent_classifier", "reader", "repair_cues", "negation")


def annotated(marked: str) -> tuple[str, tuple[Entity, ...]]:
    return read_annotated(marked, Where(), Report())


def trained(data: Any, folder: Path) -> Callable[[str], Parse]:
    examples = tuple(
        Example(text, intent, entities)
        for intent, each in data["intents"].items()
        for text, entities in map(annotated, each)
    )
    specs = tuple(map(PluginSpec, PIPELINE))
    config = Config("en", PluginSpec("sentence_encoder"), specs, ())
    domain = Domain(slots=dict.fromkeys(data["slots"], Slot()))
    pack = Pack("cues", folder, config, domain, NluData(examples))
    pipeline = train_pipeline(pack, folder, prepare_encoder(pack, folder / "encoder").encode)

    def understand(marked: str) -> Parse:
        text, entities = annotated(marked)
        utterance = Utterance(text, pipeline.encode(text), datetime.now(UTC))
        parse = Parse(entities=entities)
        for component in pipeline.components:
            parse = component.understand(utterance, parse)
        return parse

    return understand


def run(corpora: Path) -> str:
    data = yaml.load(MESSAGES.read_bytes(), yaml.BaseLoader)
    with TemporaryDirectory() as folder:
        understand = trained(data, Path(folder))
    cues = [understand(text).cue(name) for name, each in data["cues"].items() for text in each]
    results: dict[str, Sequence[bool]] = {
        "The cue is found": [cue is not None for cue in cues],
        "The cue is found, and whole": [cue is not None and cue.whole for cue in cues],
        "A free-text answer has no whole cue": [
            not any(cue.whole for cue in understand(text).cues) for text in data["free_text"]
        ],
        "Exactly the refused values are negated": [
            [entity.value for entity in understand(text).entities if entity.negated] == values
            for text, values in data["negated_values"]
        ],
        "A refused intent is negated": [understand(text).negated for text in data["refused"]],
        "A request put negatively is not": [
            not understand(text).negated for text in data["not_refused"]
        ],
    }
    rows = [(name, f"{sum(right)} of {len(right)}") for name, right in results.items()]
    return (
        f"## Repair cues and negation\n\n{table(('Measure', 'Messages'), rows)}\n\n"
        "The messages of `benchmarks/cue_messages.yml`, with their entities given. The model that "
        "wrote the built-in wording also wrote and labelled them, after tuning, so people's own "
        "wordings may score lower."
    )
