"""For scripts: a message on each line of standard input, a JSON line out for each."""

import json
import os
import sys

from duologue.agent.core.channels import Responder
from duologue.agent.core.plugins import PluginSettings

CHANNEL = "cmdline"


class JsonLinesSettings(PluginSettings):
    sender: str


class JsonLines:
    Settings = JsonLinesSettings

    @classmethod
    def serve(cls, settings: JsonLinesSettings, agent: Responder) -> None:
        with os.fdopen(os.dup(1), "w", encoding="utf-8") as out:
            # Whatever an action prints goes to standard error, so that the output stays JSON.
            os.dup2(2, 1)
            for line in sys.stdin.buffer:
                text = line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
                exchange = agent.send(text, settings.sender, channel=CHANNEL, numbered=True)
                print(json.dumps(exchange.as_json()), file=out, flush=True)
