"""Chat in the terminal."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console
from rich.padding import Padding

from duologue.agent.channels.cards import card, plain
from duologue.agent.core.channels import Channel, Host, Incoming
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.exchange import Exchange
from duologue.agent.core.messages import Reply
from duologue.agent.core.plugins import PluginSettings
from duologue.agent.core.senders import TERMINAL
from duologue.agent.engine.payloads import can_be_numbered

_QUIT = ("/stop", "/quit", "/exit")
_POLL_SECONDS = 0.5
"""A reminder that is no later than this seems on time."""


class TerminalSettings(PluginSettings):
    sender: str
    explain: bool = False
    commands: Mapping[str, Callable[[str], str]] = {}
    """By a first word such as `/save`, what answers the rest of the line in the agent's place."""


class Terminal(Channel):
    Settings = TerminalSettings
    name = TERMINAL
    numbered = True
    public = False
    settings: TerminalSettings

    def __init__(self, settings: TerminalSettings, host: Host) -> None:
        super().__init__(settings, host)
        self._console = Console(highlight=False)

    async def receive(self) -> None:
        sender = self.settings.sender
        if sys.stdin.isatty():
            teach = " /teach corrects a turn." if "/teach" in self.settings.commands else ""
            self._note(f"Type a message.{teach} Ctrl-D ends the chat.")
        opening = await self.host.open(sender)
        if not opening.replies and (earlier := (await self.host.state(sender)).replies):
            self._note("Carrying on from:")
            self._say(earlier)
        else:
            self._say((await self.host.collect(sender)).replies)
        async for text in self._messages():
            if text.strip() in _QUIT:
                return
            if self._commanded(text):
                continue
            exchange = await self.host.ask(Incoming(sender, text))
            self._show(exchange)
            if exchange.paused:
                self._note(
                    "The agent is paused for a person to take over. /restart brings it back."
                )

    def _commanded(self, text: str) -> bool:
        """A pack's own intent of the same name comes first."""
        name, _, rest = text.strip().partition(" ")
        if name not in self.settings.commands or name[1:] in self.host.pack.domain.intents:
            return False
        try:
            self._note(self.settings.commands[name](rest.strip()))
        except DuologueError as error:
            self._print(str(error), "red")
        return True

    async def _messages(self) -> AsyncIterator[str]:
        if not sys.stdin.isatty():
            for line in sys.stdin.buffer:
                yield line.decode(errors="replace").rstrip("\r\n")
            return
        session: PromptSession[str] = PromptSession([("bold ansicyan", "you> ")])
        while True:
            typed = asyncio.Event()
            with patch_stdout(raw=True):
                showing = asyncio.create_task(self._show_others_until(typed))
                try:
                    text = await session.prompt_async()
                except (EOFError, KeyboardInterrupt):
                    return
                finally:
                    typed.set()
                    await showing
            yield text

    async def _show_others_until(self, typed: asyncio.Event) -> None:
        """Reminders, and an operator's replies."""
        while not typed.is_set():
            try:
                await asyncio.wait_for(typed.wait(), _POLL_SECONDS)
            except TimeoutError:
                self._show(await self.host.collect(self.settings.sender))

    def _show(self, exchange: Exchange) -> None:
        if self.settings.explain and exchange.decisions:
            for line in _explanation(exchange):
                self._note(line)
        self._say(exchange.replies)

    def _say(self, replies: Sequence[Reply]) -> None:
        buttons = [button for reply in replies for button in reply.buttons]
        numbers = iter(range(1, len(buttons) + 1))
        for reply in replies:
            drawn = card(reply) if self._console.is_terminal else None
            if drawn:
                self._console.print(Padding(drawn, (0, 0, 0, 2), expand=False))
            elif reply.text:
                self._print(reply.text, "")
            if reply.image:
                self._print(f"Image: {reply.image}", "dim")
            for part in (reply.attachment, *reply.elements, *reply.quick_replies):
                if part:
                    self._print(str(part), "dim")
            if reply.custom and not reply.text and not drawn:
                self._print(str(reply.custom), "dim")
            for button in reply.buttons:
                mark = f"{next(numbers)}." if can_be_numbered(buttons) else "-"
                self._print(f"{mark} {button.get('title', '')}", "green", indent=4)

    def _note(self, text: str) -> None:
        self._print(text, "dim")

    def _print(self, text: str, style: str, indent: int = 2) -> None:
        if self._console.is_terminal:
            self._console.print(Padding(plain(text, style), (0, 0, 0, indent), expand=False))
        else:
            self._console.print(plain(text, style), soft_wrap=True)


def _explanation(exchange: Exchange) -> Iterator[str]:
    yield f"intent  {exchange.intent.name} ({exchange.intent.confidence:.2f})"
    for entity in exchange.entities:
        role = f" as {entity.role}" if entity.role else ""
        yield f"entity  {entity.entity}{role} = {entity.value} ({entity.confidence:.2f})"
    chosen = ((f"choose  {kind}:", move) for kind, move in exchange.choices)
    for lead, decision in (*chosen, *(("decide ", each) for each in exchange.decisions)):
        chooser = f"{decision.policy}, {decision.confidence:.2f}"
        yield f"{lead} {decision.name} ({chooser}): {decision.reason}"
        if decision.n_best and decision.tier != "scripts":
            yield "        n-best: " + ", ".join(
                f"{p.action} {p.score:.2f}" for p in decision.n_best
            )
