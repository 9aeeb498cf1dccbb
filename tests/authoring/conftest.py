import shutil
from pathlib import Path

import pytest

from duologue.agent.authoring.reloading import Reloader
from duologue.agent.authoring.teaching.tutor import Tutor
from duologue.agent.pack.reader import read_pack


@pytest.fixture
def shop(request):
    """A fresh copy to edit. Each test file's is always in one place, so its models are reused."""
    folder = request.config.cache.mkdir(request.path.stem) / "shop"
    shutil.rmtree(folder, ignore_errors=True)
    return shutil.copytree(Path(__file__).parent / "shop", folder)


@pytest.fixture
def rewrite():
    def replace(path, old, new):
        text = path.read_text()
        assert old in text
        path.write_text(text.replace(old, new))

    return replace


@pytest.fixture
def reports():
    return []


@pytest.fixture
def reloader(shop, load_agent, reports):
    with Reloader(load_agent(shop), lambda: read_pack(shop), reports.append) as reloader:
        yield reloader


@pytest.fixture
def chat(reloader, chat_with):
    return chat_with(reloader.agent)


@pytest.fixture
def commands(reloader, chat):
    return Tutor(reloader).commands(chat.sender)
