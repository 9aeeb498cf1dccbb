"""The endpoints that read and steer conversations. Each needs the operator's token."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from starlette.requests import Request

from duologue.agent.channels.http import body_of, check_length, checked, json_of
from duologue.agent.channels.rest import rest_messages
from duologue.agent.core import events as ev
from duologue.agent.core.channels import Refused
from duologue.agent.core.errors import suggest
from duologue.agent.core.messages import Reply
from duologue.agent.core.names import DEFAULT_INTENTS, OPERATOR
from duologue.agent.engine import engine
from duologue.agent.engine.actions.wire import event_from
from duologue.agent.engine.forms.questions import put
from duologue.agent.engine.turn import Turn
from duologue.agent.server.host import check_size
from duologue.agent.server.hub import Hub
from duologue.agent.server.trackers import Stored, Verbosity
from duologue.agent.store import codec
from duologue.agent.store.senders import checked_id, parts_of

Json = dict[str, Any]


class Listing(BaseModel):
    paused: bool | None = Field(default=None, description="True for those waiting for a person.")
    limit: int = Field(default=100, ge=1, le=1000)
    offset: int = Field(default=0, ge=0, lt=2**31)


class After(BaseModel):
    after: int = Field(default=0, ge=0, lt=2**31, description="The last position already read.")


class Detail(BaseModel):
    include_events: Verbosity = "AFTER_RESTART"


class Output(BaseModel):
    output_channel: str | None = Field(
        default=None, description="Any value also keeps the replies for a REST client."
    )


class Trigger(BaseModel):
    name: str
    entities: dict[str, Any] | None = None


class OperatorReply(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str | None = None
    buttons: tuple[dict[str, Any], ...] = ()
    image: str | None = None
    message_id: str | None = Field(default=None, description="With one, it is sent only once.")


class Operator:
    """Each method's docstring is its summary in the OpenAPI document."""

    def __init__(self, hub: Hub) -> None:
        self._hub, self._store = hub, hub.store

    async def conversations(self, request: Request) -> list[Json]:
        """Lists conversations, the latest to change first."""
        asked = checked(dict(request.query_params), Listing)
        rows = await self._hub.chore(self._store.listing, asked.paused, asked.limit, asked.offset)
        return [{"id": row.pop("sender"), **row} for row in rows]

    async def tracker(self, request: Request) -> Json:
        """The conversation's slots and events, as Rasa's tracker."""
        wanted, stored = _detail_in(request), await self._stored(_named_in(request))
        return await self._hub.slowly(stored.tracker, wanted)

    async def messages(self, request: Request) -> list[Json]:
        """What the person, the agent and operators have said."""
        after = checked(dict(request.query_params), After).after
        await self._channel_of(_named_in(request))
        return [
            {"position": line.position, "speaker": line.speaker, "timestamp": line.timestamp}
            | line.content.as_json()
            for line in await self._hub.transcripts.read(_named_in(request), after)
        ]

    async def reply(self, request: Request) -> Json:
        """Says something as an operator, through the conversation's channel."""
        body = await body_of(request, OperatorReply)
        check_length(body.text or "")
        check_size({"buttons": list(body.buttons), "image": body.image}, "the reply")
        if not (body.text or body.image):
            raise Refused("give 'text' or 'image'.")
        said = ev.BotUttered(Reply(body.text, body.buttons, body.image), OPERATOR)
        once = body.message_id and f"{OPERATOR} {checked_id(body.message_id, 'a message id')}"
        return await self._steer(request, lambda turn: turn.add(said), once or None)

    async def pause(self, request: Request) -> Json:
        """Takes the conversation over: the agent stores messages, and answers none."""
        return await self._steer(request, _pause)

    async def resume(self, request: Request) -> Json:
        """Hands the conversation back. The agent asks its open question again."""
        return await self._steer(request, _resume)

    async def trigger_intent(self, request: Request) -> Json:
        """Has the agent act on an intent, as in Rasa."""
        body, conversation = await body_of(request, Trigger), _named_in(request)
        wanted = _detail_in(request)
        known = (*self._hub.agent.pack.domain.intents, *DEFAULT_INTENTS)
        if body.name not in known:
            name = body.name[:100]
            raise Refused(f"there is no intent {name!r}. {suggest(name, known, '')}".strip(), 404)
        check_size(body.entities or {}, "'entities'")

        def trigger(turn: Turn) -> None:
            engine.greet(turn, {})
            engine.trigger(turn, body.name, body.entities or {})

        post = self._hub.post(await self._channel_of(conversation, may_be_new=True))
        if post.replies == "kept" and "output_channel" not in request.query_params:
            post = replace(post, replies="returned")
        exchange = await self._hub.step(conversation, trigger, post)
        stored = await self._stored(conversation)
        return {
            "tracker": await self._hub.slowly(stored.tracker, wanted),
            "messages": rest_messages(conversation, stored.mask(exchange.replies)),
        }

    async def add_events(self, request: Request) -> Json:
        """Appends one of Rasa's events, or a list of them."""
        data = await json_of(request)
        _detail_in(request)
        check_size({"events": data}, "the events")
        try:
            events = [event_from(each) for each in (data if isinstance(data, list) else [data])]
            for event in events:
                codec.decode_event(codec.encode(event))
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise Refused(f"an event is malformed: {type(error).__name__}.") from None

        def append(turn: Turn) -> None:
            if turn.state.action is None:
                engine.greet(turn, {})
            turn.add(*events)

        conversation = _named_in(request)
        post = self._hub.post(await self._channel_of(conversation, may_be_new=True))
        await self._hub.step(conversation, append, post)
        return await self.tracker(request)

    async def forget(self, request: Request) -> Json:
        """Erases all that is stored about the person."""
        return {"erased": await self._hub.forget(_named_in(request))}

    async def _steer(
        self, request: Request, step: Callable[[Turn], None], message_id: str | None = None
    ) -> Json:
        conversation = _named_in(request)
        post = self._hub.post(await self._channel_of(conversation), message_id=message_id)
        await self._hub.step(conversation, step, post)
        state = await self._hub.chore(self._hub.agent.state, conversation)
        return {"id": conversation, "paused": state.paused}

    async def _channel_of(self, conversation: str, may_be_new: bool = False) -> str:
        record = await self._hub.chore(self._store.load, conversation)
        namespace = parts_of(conversation)[0]
        if not record.conversation.version and not (may_be_new and namespace in self._hub.channels):
            raise Refused("there is no such conversation. GET /conversations lists them.", 404)
        return record.channel or namespace

    async def _stored(self, conversation: str) -> Stored:
        return await self._hub.slowly(Stored, self._store, self._hub.agent.pack, conversation)


def _named_in(request: Request) -> str:
    conversation: str = request.path_params["conversation_id"]
    parts_of(conversation)
    return conversation


def _detail_in(request: Request) -> Verbosity:
    query = {key: value.upper() for key, value in request.query_params.items()}
    return checked(query, Detail).include_events


def _pause(turn: Turn) -> None:
    if not turn.state.paused:
        turn.add(ev.Paused())


def _resume(turn: Turn) -> None:
    if turn.state.paused:
        turn.add(ev.Resumed(), ev.Misunderstood(0))
        if turn.state.form and turn.state.question:
            put(turn, turn.state.question)
