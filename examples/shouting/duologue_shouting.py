"""A component that notices shouting, a policy that answers it, and a plain-text channel."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from duologue.agent.core.channels import Channel, Incoming
from duologue.agent.core.decisions import Lesson, Proposal, Situation
from duologue.agent.core.messages import Entity, Parse, Utterance
from duologue.agent.core.plugins import Component, PluginSettings, Workbench


@dataclass(frozen=True)
class Shouting:
    class Settings(PluginSettings):
        shortest: int = 5

    shortest: int
    acronyms: frozenset[str]

    @classmethod
    def train(cls, settings: Settings, bench: Workbench, earlier: Sequence[Component]) -> None:
        """What the pack's own examples write in capitals isn't shouting."""
        words = {word for example in bench.pack.nlu.examples for word in example.text.split()}
        (bench.folder / "acronyms.json").write_text(json.dumps(sorted(filter(str.isupper, words))))

    @classmethod
    def load(cls, settings: Settings, bench: Workbench) -> Self:
        acronyms = json.loads((bench.folder / "acronyms.json").read_text())
        return cls(settings.shortest, frozenset(acronyms))

    def understand(self, utterance: Utterance, parse: Parse) -> Parse:
        text = "".join(word for word in utterance.text.split() if word not in self.acronyms)
        if len(text) < self.shortest or not text.isupper():
            return parse
        return replace(parse, entities=(*parse.entities, Entity("mood", "angry")))


@dataclass(frozen=True)
class Soothing:
    class Settings(PluginSettings):
        response: str = "utter_calm"

    response: str

    @classmethod
    def train(cls, settings: Settings, bench: Workbench, lessons: Sequence[Lesson]) -> None:
        """Each lesson is a situation and the right choice in it. This policy needs none."""

    @classmethod
    def load(cls, settings: Settings, bench: Workbench) -> Self:
        return cls(settings.response)

    def propose(self, situation: Situation) -> Sequence[Proposal]:
        entities = situation.state.moment.entities if situation.state else ()
        if any(name == "mood" for name, _, _ in entities):
            return [Proposal(self.response, 1.0, "the user is shouting", "soothing")]
        return []


class Plain(Channel):
    """POST a message as the body of /webhooks/plain/SENDER, and get the replies as text."""

    name = "plain"
    Settings = PluginSettings

    def routes(self) -> list[Route]:
        return [Route("/webhooks/plain/{sender}", self._answer, methods=["POST"])]

    async def _answer(self, request: Request) -> PlainTextResponse:
        self.host.require_token(request)
        text = (await request.body()).decode(errors="replace")
        exchange = await self.host.ask(Incoming(request.path_params["sender"], text))
        return PlainTextResponse(exchange.text)
