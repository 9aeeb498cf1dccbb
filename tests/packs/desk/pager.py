"""A whole channel in a few lines: it reads pages from one file, and writes to another."""

import asyncio
import os
from pathlib import Path

from duologue.agent.core.channels import Channel, Incoming
from duologue.agent.core.plugins import PluginSettings


class PagerSettings(PluginSettings):
    folder: Path


class Pager(Channel):
    Settings = PagerSettings
    name = "pager"
    numbered = True
    public = False

    async def receive(self):
        self._append("receivers", os.getpid())
        while True:
            read = await self.host.recall("read") or 0
            pages = (self.settings.folder / "in").read_text().splitlines()
            for number, text in enumerate(pages[read:], read + 1):
                await self.host.accept(Incoming("7", text, id=str(number)))
                await self.host.remember("read", number)
            await asyncio.sleep(0.05)

    async def deliver(self, delivery):
        async for _, reply in delivery.remaining(delivery.replies):
            self._append("out", reply.text)

    def _append(self, name, line):
        with (self.settings.folder / name).open("a") as file:
            print(line, file=file)
