"""Rasa's endpoints for the model, and for driving a conversation one step at a time."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Literal

import yaml
from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response

from duologue.agent.channels.http import body_of, check_length
from duologue.agent.core.channels import Refused
from duologue.agent.core.errors import DuologueError
from duologue.agent.engine import engine
from duologue.agent.engine.acting import decide, perform
from duologue.agent.engine.actions.defaults import exists
from duologue.agent.engine.actions.wire import domain_json
from duologue.agent.engine.interpret import interpret
from duologue.agent.engine.turn import Turn, because
from duologue.agent.server.operator import Json, Operator, detail_in, named_in
from duologue.agent.training.plan import home_name

LEFT_OUT = {
    (
        "POST",
        "/model/train",
    ): "a server trains nothing. Run `duologue train --out`, and PUT /model.",
    ("POST", "/model/test/stories"): "a server tests nothing. Run `duologue test`.",
    ("POST", "/model/test/intents"): "a server tests nothing. Run `duologue evaluate intents`.",
    ("POST", "/model/predict"): "PUT the events in a conversation, and POST to its /predict.",
    ("DELETE", "/model"): "a server always has a model. PUT /model replaces it.",
}


class ModelFile(BaseModel):
    model_file: str


class Action(BaseModel):
    name: str


class Logged(BaseModel):
    text: str
    sender: Literal["user"]


def refusal_for(reason: str) -> Callable[[Request], Awaitable[None]]:
    async def refuse(_: Request) -> None:
        """Not offered. The answer, 501, says what to do instead."""
        raise Refused(reason, 501)

    return refuse


class RasaApi(Operator):
    async def status(self, _: Request) -> Json:
        """Which model is running."""
        source = self._hub.models.source if self._hub.models else None
        name = home_name(self._hub.agent.pack)
        file = source.name if source else name
        return {"model_file": file, "model_id": name, "num_active_training_jobs": 0}

    async def domain(self, request: Request) -> Json | Response:
        """The domain, as JSON or, if Accept asks for it, as YAML."""
        data = domain_json(self._hub.agent.pack)
        return (
            _as_yaml(data) if request.headers.get("accept", "").endswith(("yaml", "yml")) else data
        )

    async def replace_model(self, request: Request) -> Response:
        """Reads the pack again, and serves the model at this path on the server."""
        body = await body_of(request, ModelFile)
        if self._hub.models is None:
            raise Refused("with several workers, name a `models` server in endpoints.yml.", 409)
        try:
            await self._hub.slowly(self._hub.models.load, Path(body.model_file))
        except DuologueError as error:
            raise Refused(str(error)) from None
        return Response(status_code=204)

    async def story(self, request: Request) -> Response:
        """The latest session as a test story, or every one with all_sessions=true."""
        stored = await self._stored(named_in(request), request)
        if not stored.events:
            raise Refused("there is no such conversation. GET /conversations lists them.", 404)
        sessions = stored.stories()
        whole = request.query_params.get("all_sessions", "").lower() == "true"
        return _as_yaml({"version": "3.1", "stories": sessions if whole else sessions[-1:]})

    async def execute(self, request: Request) -> Json:
        """Runs one action, and no more."""
        name, conversation = (await body_of(request, Action)).name, named_in(request)
        wanted = detail_in(request)
        if not exists(await self._hub.slowly(self._unsaved, conversation), name):
            raise Refused(f"there is no action {name[:100]!r}.", 404)

        def run(turn: Turn) -> None:
            engine.greet(turn, {})
            perform(turn, because(name, "it was asked for through the API"))

        return await self._act(request, run, wanted)

    async def predict(self, request: Request) -> Json:
        """The action that would run next. Nothing is stored."""
        turn = await self._hub.slowly(self._unsaved, named_in(request))
        decision = await self._hub.slowly(decide, turn)
        scores = {each.action: each.score for each in decision.n_best}
        others = [
            {"action": name, "score": scores[name]} for name in scores if name != decision.name
        ]
        return {
            "scores": [{"action": decision.name, "score": decision.confidence}, *others],
            "policy": decision.policy,
            "confidence": decision.confidence,
            "tracker": await self.tracker(request),
        }

    async def log_message(self, request: Request) -> Json:
        """Adds a user's message and the slots that it fills. No action follows."""
        text = (await body_of(request, Logged)).text.encode(errors="replace").decode()
        check_length(text)
        detail_in(request)
        hear = partial(engine.note, message=engine.Message(text))
        await self._hub.step(named_in(request), hear, await self._post_for(request, returned=False))
        return await self.tracker(request)

    def _unsaved(self, sender: str) -> Turn:
        """A turn that stands where the conversation does, with its latest message in hand."""
        agent, conversation = self._hub.agent, self._store.load(sender).conversation
        turn = Turn(agent.setup, conversation, agent.now(), Random(0))
        state = turn.state
        if state.message:
            heard = replace(turn.request, message=state.message)
            turn.marks.append(replace(turn.marks[0], request=heard, before=state))
            turn.commands += interpret(turn.outline, state, state.message.parse)
        return turn


def _as_yaml(data: Any) -> Response:
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True)
    return Response(text, media_type="application/x-yaml")
