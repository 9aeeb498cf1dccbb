"""Slack, by Socket Mode or by the Events API."""

import asyncio
import html
import json
import re
from collections.abc import Awaitable, Mapping
from dataclasses import replace
from http import HTTPStatus
from typing import Any, Literal, Self, TypeVar
from urllib.parse import parse_qs

import emoji
from aiohttp import ClientError
from pydantic import BaseModel, Field, ValidationError, model_validator
from slack_sdk.errors import SlackApiError
from slack_sdk.signature import SignatureVerifier
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.web.async_client import AsyncWebClient
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute

from duologue.agent.channels.http import json_of
from duologue.agent.channels.messenger import (
    REQUEST_SECONDS,
    Messenger,
    Secret,
    Unavailable,
    Url,
    failure,
    unreachable,
)
from duologue.agent.channels.rendering import Bubble, bubbles, split, utf16_length, with_buttons
from duologue.agent.core.channels import Delivery, Host, Incoming, Refused
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.messages import Reply
from duologue.agent.core.plugins import PluginSettings

Result = TypeVar("Result")

MAX_TEXT, MAX_BUTTONS, MAX_TITLE = 3000, 25, 75
MAX_VALUE_BYTES = 200
"""Slack allows 2,000, but only about 13,000 characters in all of a message's blocks."""

_NATIVE_KEYS = ("text", "blocks", "attachments")
_SPOKEN = (None, "file_share", "thread_broadcast", "me_message")
_SKIN_TONE = re.compile(r":skin-tone-\d:")
_LINK = re.compile(r"<(?![@#!])([^<>|]+)(?:\|([^<>]*))?>")
_STATUSES = {
    **dict.fromkeys(("invalid_auth", "not_authed", "account_inactive", "missing_scope"), 401),
    **dict.fromkeys(("token_revoked", "token_expired", "not_allowed_token_type"), 401),
    **dict.fromkeys(("ratelimited", "rate_limited"), 429),
    **dict.fromkeys(("internal_error", "fatal_error", "service_unavailable"), 503),
    "request_timeout": 408,
}
"""Slack reports most errors with status 200."""


class SlackSettings(PluginSettings):
    slack_token: Secret = Field(repr=False)
    slack_signing_secret: Secret | None = Field(None, repr=False)
    slack_app_token: Secret | None = Field(None, repr=False)
    slack_channel: str | None = None
    """The id of a channel in which the bot answers without being mentioned."""
    use_threads: bool = False
    conversation_granularity: Literal["sender", "channel", "thread"] = "sender"
    proxy: Url | None = Field(None, repr=False)
    api_url: Url = "https://slack.com/api/"
    # Rasa drops Slack's retries by these. Here a retry counts unless its first copy was stored.
    slack_retry_reason_header: Any = None
    slack_retry_number_header: Any = None
    errors_ignore_retry: Any = None

    @model_validator(mode="after")
    def _can_receive(self) -> Self:
        if not (self.slack_signing_secret or self.slack_app_token):
            raise ValueError(
                "give slack_app_token for Socket Mode, or slack_signing_secret for the Events API"
            )
        return self


class _Message(BaseModel):
    ts: str
    thread_ts: str | None = None


class _Event(_Message):
    type: Literal["message", "app_mention"]
    user: str
    channel: str
    text: str = ""
    subtype: str | None = None
    bot_id: str | None = None
    channel_type: str | None = None


class _Named(BaseModel):
    id: str


class _Press(BaseModel):
    type: Literal["block_actions", "interactive_message"]
    user: _Named
    channel: _Named | None = None
    message: _Message | None = None
    action_ts: str | None = None
    actions: list[dict[str, Any]] = Field(min_length=1)


class Slack(Messenger):
    Settings = SlackSettings
    name = "slack"
    settings: SlackSettings

    def __init__(self, settings: SlackSettings, host: Host) -> None:
        super().__init__(settings, host)
        # No retry handlers: the outbox retries.
        self._web = AsyncWebClient(
            settings.slack_token,
            settings.api_url,
            REQUEST_SECONDS,
            proxy=settings.proxy,
            retry_handlers=[],
        )
        self._user_id: str | None = None

    def routes(self) -> list[BaseRoute]:
        return self.webhook(self._posted) if self.settings.slack_signing_secret else []

    async def identify(self) -> str:
        if self._user_id is None:
            self._user_id = str((await _call(self._web.auth_test()))["user_id"])
        return self._user_id

    async def receive(self) -> None:
        if not (token := self.settings.slack_app_token):
            return
        # The client runs its listeners all at once, so a queue keeps the messages in order.
        requests: asyncio.Queue[SocketModeRequest] = asyncio.Queue()
        url = (await _call(self._web.apps_connections_open(app_token=token)))["url"]
        socket = SocketModeClient(token, web_client=self._web, proxy=self.settings.proxy)
        socket.wss_uri = url
        socket.socket_mode_request_listeners.append(lambda _, request: requests.put(request))
        try:
            # Left alone, a client that fails to connect tries the same expired URL for ever.
            await _call(asyncio.wait_for(socket.connect(), REQUEST_SECONDS))  # type: ignore[no-untyped-call]
            while True:
                try:
                    async with asyncio.timeout(REQUEST_SECONDS):
                        request = await requests.get()
                except TimeoutError:
                    if not await socket.is_connected():
                        raise Unavailable("the connection to Slack is lost.") from None
                    continue
                await self._store(request.payload)
                await socket.send_socket_mode_response({"envelope_id": request.envelope_id})
        finally:
            await socket.close()  # type: ignore[no-untyped-call]

    async def _posted(self, request: Request) -> Response:
        body = await request.body()
        verifier = SignatureVerifier(self.settings.slack_signing_secret or "")
        if not verifier.is_valid_request(body, request.headers):
            raise Refused("the signature is wrong, or more than five minutes old.", 403)
        if "json" in request.headers.get("content-type", ""):
            payload = await json_of(request)
        else:
            try:
                payload = json.loads(parse_qs(body.decode()).get("payload", ["{}"])[0])
            except ValueError:
                raise Refused("the payload must be JSON.") from None
        if not isinstance(payload, dict):
            raise Refused("the payload must be a JSON object.")
        if payload.get("type") == "url_verification":
            return JSONResponse({"challenge": payload.get("challenge")})
        await self._store(payload)
        return Response()

    async def _store(self, payload: Mapping[str, Any]) -> None:
        try:
            if "event" in payload:
                message = await self._said(_Event.model_validate(payload["event"]))
            else:
                message = await self._pressed(_Press.model_validate(payload))
        except ValidationError:
            return  # One of the many kinds of event that nobody said.
        await self.accept(message)

    async def _said(self, event: _Event) -> Incoming | None:
        me = await self.identify()
        if event.bot_id or event.user in (me, "USLACKBOT") or event.subtype not in _SPOKEN:
            return None
        text, mentions = re.subn(rf"<@{me}(?:\|[^<>]*)?>[,:]? ?", "", event.text)
        listening = event.channel_type == "im" or event.channel == self.settings.slack_channel
        if not (listening or mentions or event.type == "app_mention"):
            return None
        text = _LINK.sub(lambda link: link[2] or link[1].removeprefix("mailto:"), text)
        text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
        text = emoji.emojize(_SKIN_TONE.sub("", text), language="alias")
        # A mention comes twice, as `message` and as `app_mention`, with the same `ts`.
        return await self._incoming(event.user, event.channel, event, text.strip(), event.ts)

    async def _pressed(self, press: _Press) -> Incoming | None:
        action, user = press.actions[0], press.user.id
        value = _chosen(action)
        if not isinstance(value, str) or (text := await self.expanded(value)) is None:
            return None
        channel = press.channel.id if press.channel else user
        moment = action.get("action_ts") or press.action_ts
        return await self._incoming(user, channel, press.message, text, f"press {moment}")

    async def _incoming(
        self, user: str, channel: str, message: _Message | None, text: str, moment: str
    ) -> Incoming:
        """The sender ids and the metadata are Rasa's."""
        thread = (message.thread_ts or message.ts) if message else None
        depth = {"sender": 1, "channel": 2, "thread": 3}[self.settings.conversation_granularity]
        sender = "_".join(filter(None, (user, channel, thread)[:depth]))
        address = {"channel": channel}
        by_thread = self.settings.use_threads or self.settings.conversation_granularity == "thread"
        if message and thread and (by_thread or message.thread_ts):
            address["thread_ts"] = thread
        metadata = {"out_channel": channel, "thread_id": thread, "users": [await self.identify()]}
        return Incoming(sender, text, f"{channel} {moment}", metadata, address)

    def parts(self, delivery: Delivery) -> list[Bubble]:
        replies = [part for reply in delivery.replies for part in _attached(reply)]
        return with_buttons(bubbles(replies, _NATIVE_KEYS), MAX_TEXT, MAX_BUTTONS, _escaped_length)

    async def send(self, delivery: Delivery, key: str, part: Bubble) -> None:
        content: dict[str, Any] = {"text": _escaped(part.text), "unfurl_links": False}
        if part.native:
            content = dict(part.native)
        elif part.image:
            image = {"type": "image", "image_url": part.image, "alt_text": "image"}
            content |= {"text": _escaped(part.image), "blocks": [image]}
        elif part.buttons:
            # Unless verbatim, a block turns a plain "@here" into a call to everyone.
            text = {"type": "mrkdwn", "text": content["text"], "verbatim": True}
            content["blocks"] = [
                {"type": "section", "text": text},
                {"type": "actions", "elements": await self._buttons(part, delivery.sender)},
            ]
        to = delivery.address or {"channel": delivery.sender.partition("_")[0]}
        await _call(self._web.chat_postMessage(**({} if "channel" in content else to), **content))

    async def _buttons(self, part: Bubble, sender: str) -> list[dict[str, Any]]:
        elements = []
        for index, button in enumerate(part.buttons):
            title, *cut = split(button.title, MAX_TITLE - 1, _escaped_length)
            label = {"type": "plain_text", "text": _escaped(title) + ("…" if cut else "")}
            element = {"type": "button", "action_id": f"button_{index}", "text": label}
            if button.url:
                element["url"] = button.url
            else:
                element["value"] = await self.shortened(button.payload, MAX_VALUE_BYTES, sender)
            elements.append(element)
        return elements


def _attached(reply: Reply) -> list[Reply]:
    """As in Rasa, an attachment that is a mapping is in Slack's own format."""
    if not isinstance(reply.attachment, Mapping):
        return [reply]
    return [replace(reply, attachment=None), Reply(custom={"attachments": [reply.attachment]})]


def _chosen(action: Mapping[str, Any]) -> Any:
    """The value of a button, a menu or a picker. A link button has none."""
    for option in (action.get("selected_option"), *(action.get("selected_options") or ())):
        if option:
            return option.get("value")
    kinds = ("date", "time", "user", "channel", "conversation")
    keys = ("value", *(f"selected_{kind}" for kind in kinds))
    return next((action[key] for key in keys if action.get(key)), None)


def _escaped(text: str) -> str:
    return html.escape(text, quote=False)


def _escaped_length(text: str) -> int:
    return utf16_length(_escaped(text))


async def _call(request: Awaitable[Result]) -> Result:
    try:
        return await request
    except SlackApiError as error:
        raise _failure(error.response) from None
    except (ClientError, TimeoutError) as error:
        raise unreachable("Slack", error) from None


def _failure(response: Any) -> DuologueError:
    # For a body that is not JSON, the SDK hands over aiohttp's response in place of its own.
    data = getattr(response, "data", None)
    code = data.get("error") if isinstance(data, dict) else None
    given = getattr(response, "status_code", 502)
    status = given if given != HTTPStatus.OK else _STATUSES.get(code, 400) if code else 502
    wait = response.headers.get("Retry-After", "")
    return failure("Slack", status, code or f"status {status}", int(wait) if wait.isdigit() else 0)
