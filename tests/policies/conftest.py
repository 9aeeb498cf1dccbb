"""Real policies on the real encoder. The dialogues in these tests are model-written."""

from dataclasses import replace
from functools import cache

import pytest

from duologue.agent.core.decisions import Lesson, Situation
from duologue.agent.core.pack import Pack, PluginSpec
from duologue.agent.pack.config import default_config
from duologue.agent.training.parts import prepare_encoder, train_policies


class School:
    def __init__(self, folders):
        self.folders = folders
        self.pack = Pack("test", folders.mktemp("pack"), default_config())
        self.encode = cache(prepare_encoder(self.pack, folders.mktemp("encoder")).encode)

    def situation(self, text="", history=(), admissible=None, **register):
        keys = {key.replace("_", ":", 1): value for key, value in register.items()}
        return Situation(keys, tuple(history), text, self.encode(text).sentence, admissible)

    def lesson(self, action, dialogue, text="", history=(), weight=1.0, **rest):
        return Lesson(self.situation(text, history, **rest), action, str(dialogue), weight)

    def train(self, name, lessons, **settings):
        self.folder = self.folders.mktemp("model")
        config = replace(self.pack.config, policies=(PluginSpec(name, settings),))
        pack = replace(self.pack, config=config)
        return train_policies(pack, self.folder, self.encode, lessons)[0]

    def worded(self, dialogues=30):
        """Lessons that only the words tell apart."""
        said = {
            "give_weather": ["will it rain today", "is it sunny outside", "how cold is it outside"],
            "play_music": ["play some jazz", "put on a rock song", "play my favourite album"],
        }
        return [
            self.lesson(action, number, texts[number % 3], ["greet"])
            for number in range(dialogues)
            for action, texts in said.items()
        ]


@pytest.fixture(scope="session")
def school(tmp_path_factory):
    return School(tmp_path_factory)
