from textwrap import dedent

import pytest

from duologue.agent.core.errors import PackError
from duologue.agent.pack.reader import read_pack

_PATHS = {"domain": "domain.yml", "config": "config.yml", "data": "data/data.yml"}


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files into the current folder, by path or as `domain=`, `config=` and `data=`."""
    monkeypatch.chdir(tmp_path)

    def write(files=(), **named):
        for name, content in {**dict(files), **named}.items():
            path = tmp_path / _PATHS.get(name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            path.write_bytes(dedent(content).lstrip("\n").encode() if is_text else content)

    return write


@pytest.fixture
def read(write):
    def read(files=(), settings=None, **named):
        write(files, **named)
        return read_pack(".", settings)

    return read


@pytest.fixture
def errors(read):
    """Each error of a pack that must be refused, as printed."""

    def errors(files=(), settings=None, **named):
        with pytest.raises(PackError) as raised:
            read(files, settings, **named)
        return [str(problem) for problem in raised.value.problems if problem.severity == "error"]

    return errors
