"""Trains the default entity components on a pack that a test writes."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from duologue.agent.core.messages import Encoding
from duologue.agent.pack.reader import read_pack
from duologue.agent.training import parts

TUESDAY_MORNING = datetime(2014, 6, 10, 8, tzinfo=ZoneInfo("Australia/Brisbane"))
UNREAD = Encoding(np.zeros(1, np.float32), np.zeros((0, 1), np.float32), ())


@pytest.fixture(scope="session")
def finder(tmp_path_factory):
    """Returns a function from a pack's files to a function from a text to its entities."""

    def build(domain, nlu="", config="", encoder=False, progress=parts.quietly):
        folder, model = tmp_path_factory.mktemp("pack"), tmp_path_factory.mktemp("model")
        (folder / "data").mkdir()
        files = {"domain.yml": domain, "data/nlu.yml": nlu and f"nlu:\n{nlu}", "config.yml": config}
        for name, text in files.items():
            if text:
                (folder / name).write_text(text, encoding="utf-8")
        pack = read_pack(folder)
        ours = tuple(s for s in pack.config.pipeline if s.name.endswith(("_entities", "synonyms")))
        pack = replace(pack, config=replace(pack.config, pipeline=ours))
        encode = parts.prepare_encoder(pack, model / "e").encode if encoder else lambda _: UNREAD
        parts.train_pipeline(pack, model, encode, progress)
        pipeline = parts.load_pipeline(pack, model, encode)

        def find(text, asked=None, now=TUESDAY_MORNING):
            return pipeline.understand(text, now, (asked,) if asked else ())[0].entities

        return find

    return build
