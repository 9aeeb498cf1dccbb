"""docs/channels.md, and mistakes in credentials.yml."""

import re
import sys
from pathlib import Path

import pytest
from aiohttp import web

from duologue.agent.core.errors import PackError
from duologue.agent.pack.credentials import read_credentials
from tests.channels.standins import StandIn

MANUAL = (Path(__file__).parents[2] / "docs" / "channels.md").read_text(encoding="utf-8")


def example(language, start):
    return re.search(rf"```{language}\n(?:# \S+\n)?({re.escape(start)}.*?)```", MANUAL, re.S)[1]


def read(folder, text):
    (folder / "credentials.yml").write_text(text, encoding="utf-8")
    return read_credentials(folder)


class Gateway(StandIn):
    def routes(self):
        return [web.post("/", self._page)]

    async def _page(self, request):
        page = await request.json()
        self.sent[page["number"]].append(page)
        return web.Response()


def test_the_example_channel_works(serve, tmp_path):
    (tmp_path / "pager.py").write_text(example("python", "import httpx"), encoding="utf-8")
    with Gateway() as gateway:
        env = {"PYTHONPATH": str(tmp_path), "PAGER_URL": gateway.url, "PAGER_TOKEN": "made-up"}
        server = serve("parrot", credentials=example("yaml", "pager.Pager:"), env=env)

        def page(number, text, token="made-up"):
            body = {"id": str(number), "number": "7", "text": text}
            headers = {"Authorization": f"Bearer {token}"}
            return server.http.post("/webhooks/pager/webhook", json=body, headers=headers)

        assert page(1, "/count", token="wrong").status_code == 401
        for number, text in ((2, "/menu"), (2, "/menu"), (3, "1")):
            page(number, text).raise_for_status()
        menu, picked = gateway.texts(7, 2)
        assert (menu.splitlines()[1], picked) == ("1. Tea", "tea")


@pytest.mark.parametrize("name", ["slack", "twilio", "matrix"])
def test_the_example_settings_are_valid_and_their_tokens_are_secret(name, tmp_path, monkeypatch):
    text = example("yaml", f"{name}:")
    variables = re.findall(r"\$\{(\w+)\}", text)
    for variable in variables:
        monkeypatch.setenv(variable, variable)
    credentials = read(tmp_path, text)
    assert name in [channel.name for channel in credentials.channels]
    assert credentials.secrets == {v for v in variables if v.endswith("TOKEN")}


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("slack: {slack_token: xoxb-1}", "slack_signing_secret for the Events API"),
        ("slack: {slack_token: xoxb-1, slack_signing_secret: ' '}", "can't be empty"),
        ("matrix: {homeserver: example.org, access_token: a}", "must start with https://"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, remedy, tmp_path):
    with pytest.raises(PackError, match=f"credentials.yml:1: .*{remedy}"):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("name", "library"),
    [("telegram", "aiogram"), ("slack", "aiohttp"), ("twilio", "aiohttp"), ("matrix", "nio")],
)
def test_a_missing_library_gives_the_install_command(name, library, tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, f"duologue.agent.channels.{name}", raising=False)
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(PackError, match=re.escape(f"pip install 'duologue[{name}]'")):
        read(tmp_path, f"{name}:\n")
