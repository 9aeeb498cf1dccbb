import re
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest

from duologue.agent.core.data import Example, NluData
from duologue.agent.core.domain import Domain, Form, Slot
from duologue.agent.core.messages import Entity, Parse, Utterance
from duologue.agent.core.pack import Config, Pack, PluginSpec
from duologue.agent.training.parts import load_pipeline, train_pipeline
from duologue.components.encoder import SentenceEncoder

NOW = datetime(2030, 6, 11, 8, tzinfo=UTC)

SHOP = {
    "book": [
        "book a table",
        "I'd like to reserve a table for [2](number)",
        "can I get a table [tomorrow](date)",
        "make a reservation",
    ],
    "faq/hours": ["when do you open", "what time do you close", "are you open on Sundays"],
    "faq/parking": ["is there a car park", "where can I leave my car", "do you have parking"],
    "order": [
        "I want a [tea](drink)",
        "a [large](size) pizza with [olives](topping)",
        "order food",
    ],
    "cancel_order": ["cancel my order", "I want to cancel an order", "call off my delivery"],
    "reset": ["reset my password", "I forgot my password", "I can't log in"],
    "email": ["my email isn't working", "the mail program is broken", "I can't send mail"],
    "thanks": ["thanks", "thank you", "🙌"],
    "nope": ["no", "no thanks", "not really", "I don't want that"],
    "inform": [
        "[Friday](date)",
        "from [Oak St](stop)",
        "[Main Street](stop)",
        "from [Oak St](stop) to [Hill Road](stop) at [9](number)",
    ],
}
SLOTS = {"customer_name": Slot(), "email": Slot(), "date": Slot(aliases=("day",))}
DOMAIN = Domain(slots=SLOTS, forms={"booking": Form(required_slots=tuple(SLOTS))})


def annotated(marked):
    """The text and entities of "from [Oak St](stop)"."""
    text, entities = "", []
    for plain, value, kind in re.findall(r"([^[]*)(?:\[(.*?)\]\((\w+)\))?", marked):
        text += plain
        if value:
            entities.append(Entity(kind, value, len(text), len(text) + len(value)))
            text += value
    return text, tuple(entities)


@pytest.fixture(scope="session")
def encode(tmp_path_factory):
    folder, settings = tmp_path_factory.mktemp("encoder"), SentenceEncoder.Settings()
    SentenceEncoder.prepare(settings, "en", folder, print)
    return cache(SentenceEncoder.load(settings, folder).encode)


@pytest.fixture(scope="session")
def train(encode, tmp_path_factory):
    """Trains the components named, with their settings. Entities are marked in the message."""

    def train(examples=SHOP, domain=DOMAIN, language="en", **components):
        specs = tuple(PluginSpec(name, settings) for name, settings in components.items())
        rows = tuple(
            Example(text, intent, entities)
            for intent, texts in examples.items()
            for text, entities in map(annotated, texts)
        )
        config = Config(language, PluginSpec("sentence_encoder"), specs, ())
        pack, folder = (
            Pack("test", Path(), config, domain, NluData(rows)),
            tmp_path_factory.mktemp("m"),
        )
        train_pipeline(pack, folder, encode)
        pipeline = load_pipeline(pack, folder, encode)

        def understand(marked):
            text, entities = annotated(marked)
            parse = Parse(entities=entities)
            for component in pipeline.components:
                parse = component.understand(Utterance(text, encode(text), NOW), parse)
            return parse

        return understand

    return train


@pytest.fixture(scope="session")
def shop(train):
    return train(intent_classifier={}, repair_cues={}, negation={})
