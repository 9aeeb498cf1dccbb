"""For scripts: a message on each line of standard input, a JSON line out for each."""

import json
import os
import sys

from duologue.agent.core.channels import Channel, Incoming
from duologue.agent.core.plugins import PluginSettings
from duologue.agent.core.senders import TERMINAL


class JsonLinesSettings(PluginSettings):
    sender: str


class JsonLines(Channel):
    Settings = JsonLinesSettings
    name = TERMINAL
    numbered = True
    public = False

    async def receive(self) -> None:
        with os.fdopen(os.dup(1), "w", encoding="utf-8") as out:
            # Whatever an action prints goes to standard error, so that the output stays JSON.
            os.dup2(2, 1)
            for line in sys.stdin.buffer:
                text = line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
                exchange = await self.host.ask(Incoming(self.settings.sender, text))
                print(json.dumps(exchange.as_json()), file=out, flush=True)
