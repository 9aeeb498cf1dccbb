"""Telegram, by long polling or by webhook."""

import hmac
import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from aiogram import Bot, exceptions, methods, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from pydantic import Field, ValidationError, field_validator
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute

from duologue.agent.channels.http import json_of
from duologue.agent.channels.messenger import (
    REQUEST_SECONDS,
    Messenger,
    Secret,
    Url,
    failure,
    unreachable,
)
from duologue.agent.channels.rendering import Bubble, bubbles, with_buttons
from duologue.agent.core.channels import Delivery, Host, Incoming, Refused, Undeliverable
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.plugins import PluginSettings

Result = TypeVar("Result")

MAX_TEXT, MAX_BUTTONS, MAX_CALLBACK_BYTES = 4096, 100, 64
POLL_SECONDS = 25
ROW_CHARACTERS = 28
"""Buttons share a row only if a phone can show all their titles."""

_UPDATES = ["message", "callback_query"]
_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>[A-Za-z]\w*))?(?:\s+(?P<rest>.*))?", re.S)
_MEDIA = ("photo", "voice", "audio", "video", "video_note", "document", "sticker", "animation")
_STATUSES = {
    exceptions.TelegramBadRequest: 400,
    exceptions.TelegramUnauthorizedError: 401,
    exceptions.TelegramNotFound: 401,  # The answer to a token of the wrong shape.
    exceptions.TelegramForbiddenError: 403,
    exceptions.TelegramEntityTooLarge: 413,
    exceptions.TelegramRetryAfter: 429,
}
_SCHEMES = ("http://", "https://", "tg://")
_METHODS: dict[str, type[methods.TelegramMethod[Any]]] = {
    "photo": methods.SendPhoto,
    "audio": methods.SendAudio,
    "document": methods.SendDocument,
    "sticker": methods.SendSticker,
    "video": methods.SendVideo,
    "video_note": methods.SendVideoNote,
    "animation": methods.SendAnimation,
    "voice": methods.SendVoice,
    "media": methods.SendMediaGroup,
    "address": methods.SendVenue,
    "latitude": methods.SendLocation,
    "phone_number": methods.SendContact,
    "game_short_name": methods.SendGame,
    "prices": methods.SendInvoice,
    "action": methods.SendChatAction,
    "text": methods.SendMessage,
}
"""The first of these keys in a `custom` picks the method."""


class TelegramSettings(PluginSettings):
    access_token: Secret = Field(repr=False)
    verify: str | None = None
    """The bot's username, as a check that the token is the right one."""
    webhook_url: Url | None = None
    api_url: Url = "https://api.telegram.org"

    @field_validator("access_token")
    @classmethod
    def _is_token(cls, token: str) -> str:
        if not re.fullmatch(r"[0-9]+:[\w-]+", token):
            raise ValueError("it must be the token that BotFather gave, like 123456:ABC-def")
        return token


class _GetRawUpdates(methods.TelegramMethod[list[dict[str, Any]]]):
    """aiogram's own fails on a whole batch for one odd update, which would stop the bot."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int = POLL_SECONDS
    allowed_updates: list[str] = _UPDATES


class Telegram(Messenger):
    Settings = TelegramSettings
    name = "telegram"
    settings: TelegramSettings

    def __init__(self, settings: TelegramSettings, host: Host) -> None:
        super().__init__(settings, host)
        server = TelegramAPIServer.from_base(settings.api_url)
        self._bot = Bot(settings.access_token, AiohttpSession(api=server))
        # Derived from the token, so that all workers agree on it with nothing more to set.
        self._secret = hmac.digest(settings.access_token.encode(), b"webhook", "sha256").hex()
        self._username: str | None = None

    def routes(self) -> list[BaseRoute]:
        return self.webhook(self._posted) if self.settings.webhook_url else []

    async def identify(self) -> str:
        if self._username is None:
            found, wanted = (await self._call(methods.GetMe())).username or "", self.settings.verify
            if wanted and wanted.lstrip("@").lower() != found.lower():
                raise DuologueError(
                    f"Telegram's access_token belongs to {found!r}, but verify says {wanted!r}. "
                    "Correct one of them."
                )
            self._username = found
        return self._username

    async def stop(self) -> None:
        await self._bot.session.close()

    async def receive(self) -> None:
        if url := self.settings.webhook_url:
            hook = methods.SetWebhook(url=url, secret_token=self._secret, allowed_updates=_UPDATES)
            await self._call(hook)
            return
        await self._call(methods.DeleteWebhook())
        offset = None
        while True:
            batch = await self._call(_GetRawUpdates(offset=offset), POLL_SECONDS)
            for update in batch:
                await self._answer_press(await self._store(update))
            # An offset confirms the updates before it, and is not kept: ids may start afresh.
            offset = batch[-1]["update_id"] + 1 if batch else None

    async def _posted(self, request: Request) -> Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(), self._secret.encode()):
            raise Refused("the secret token is wrong.", 403)
        press = await self._store(await json_of(request))
        return PlainTextResponse("success", background=BackgroundTask(self._answer_press, press))

    async def _store(self, data: Any) -> types.CallbackQuery | None:
        """Gives the button press, if the update is one."""
        try:
            update = types.Update.model_validate(data)
        except (ValidationError, TypeError, AttributeError):
            self.warn("an update that can't be read is skipped")
            return None
        message: types.Message | types.InaccessibleMessage | None = update.message
        if press := update.callback_query:
            user: types.User | None = press.from_user
            message, text = press.message, await self.expanded(press.data) if press.data else None
        elif update.message:
            user, text = update.message.from_user, await self._text_of(update.message)
        else:
            return None
        if user and not user.is_bot and text is not None:
            await self.accept(_incoming(update, user, message, text))
        return press

    async def _answer_press(self, press: types.CallbackQuery | None) -> None:
        """Stops the button's spinner. It fails for an old press, which still counts."""
        if press:
            with suppress(DuologueError):
                await self._call(methods.AnswerCallbackQuery(callback_query_id=press.id))

    async def _text_of(self, message: types.Message) -> str | None:
        if place := message.location:
            return json.dumps({"lng": place.longitude, "lat": place.latitude})
        if message.contact:
            return message.contact.phone_number
        text = message.text or message.caption
        if text is None:
            return "" if message.chat.type == "private" and message.content_type in _MEDIA else None
        me = await self.identify()
        command = _COMMAND.fullmatch(text)
        if command is None:
            return re.sub(rf"(?<!\w)@{re.escape(me)}\b[,:]? ?", "", text, flags=re.I).strip()
        if (command["bot"] or me).lower() != me.lower():
            return None
        if command["name"] == "start":
            return self._first_message()
        rest = command["rest"] or ""
        return rest if command["name"] == "bot" else f"/{command['name']} {rest}".strip()

    def _first_message(self) -> str:
        """What the Start button means, which Telegram shows before anyone can type."""
        domain = self.host.pack.domain
        if "start" in domain.intents:
            return "/start"
        if domain.opening:
            return "/session_start"
        return "/greet" if "greet" in domain.intents else "/help"

    def parts(self, delivery: Delivery) -> list[Bubble]:
        shown = [_with_links_it_takes(bubble) for bubble in bubbles(delivery.replies, _METHODS)]
        return with_buttons(shown, MAX_TEXT, MAX_BUTTONS)

    async def send(self, delivery: Delivery, key: str, part: Bubble) -> None:
        if part.native:
            content = dict(part.native)
            if isinstance(markup := content.get("reply_markup"), str):
                with suppress(ValueError):  # Then the method refuses it, by name.
                    content["reply_markup"] = json.loads(markup)
        elif part.image:
            content = {"photo": part.image}
        else:
            # With no parse_mode, nothing in the text is markup.
            content = {"text": part.text, "reply_markup": await self._keyboard(part, delivery)}
        method = next(method for name, method in _METHODS.items() if name in content)
        to = {} if "chat_id" in content else delivery.address or {"chat_id": delivery.sender}
        try:
            call = method(**{**to, **content})
        except ValidationError:
            raise Undeliverable(f"a reply's custom doesn't fit {method.__name__}.") from None
        await self._call(call)

    async def _keyboard(self, part: Bubble, delivery: Delivery) -> dict[str, Any] | None:
        if part.button_type == "reply" and not any(button.url for button in part.buttons):
            rows = [[{"text": button.title}] for button in part.buttons]
            return {"keyboard": rows, "one_time_keyboard": True, "resize_keyboard": True}
        keys = []
        for button in part.buttons:
            if button.url:
                keys.append({"text": button.title, "url": button.url})
            else:
                data = await self.shortened(button.payload, MAX_CALLBACK_BYTES, delivery.sender)
                keys.append({"text": button.title, "callback_data": data})
        if not keys:
            return None
        in_a_row = len(keys) * max(4, *(len(key["text"]) for key in keys)) <= ROW_CHARACTERS
        in_a_row = {"inline": True, "vertical": False}.get(part.button_type or "", in_a_row)
        return {"inline_keyboard": [keys] if in_a_row else [[key] for key in keys]}

    async def _call(self, method: methods.TelegramMethod[Result], waits: int = 0) -> Result:
        try:
            return await self._bot(method, request_timeout=REQUEST_SECONDS + waits)
        except exceptions.TelegramMigrateToChat as moved:
            return await self._call(method.model_copy(update={"chat_id": moved.migrate_to_chat_id}))
        except exceptions.AiogramError as error:
            raise _failure(error) from None


def _with_links_it_takes(bubble: Bubble) -> Bubble:
    """Telegram refuses a whole message over a `tel:` button, so such a link becomes text."""
    refused = [b for b in bubble.buttons if b.url and not b.url.lower().startswith(_SCHEMES)]
    lines = (f"{b.title}: {(b.url or '').partition(':')[2]}" for b in refused)
    text = "\n".join(filter(None, (bubble.text, *lines)))
    return replace(bubble, text=text, buttons=tuple(b for b in bubble.buttons if b not in refused))


def _failure(error: exceptions.AiogramError) -> DuologueError:
    status = _STATUSES.get(type(error))
    if isinstance(error, exceptions.TelegramConflictError):
        return DuologueError("another program is using this Telegram bot. Stop it.")
    if status is None or not isinstance(error, exceptions.TelegramAPIError):
        return unreachable("Telegram", error)
    return failure("Telegram", status, error.message, getattr(error, "retry_after", None))


def _incoming(
    update: types.Update,
    user: types.User,
    message: types.Message | types.InaccessibleMessage | None,
    text: str,
) -> Incoming:
    """In a group, each person has a conversation of their own in each topic."""
    chat = message.chat.id if message else user.id
    address: dict[str, Any] = {"chat_id": chat}
    if isinstance(message, types.Message) and message.is_topic_message:
        address["message_thread_id"] = message.message_thread_id
    sender = str(chat)
    if chat != user.id:
        sender = f"{chat}:{address.get('message_thread_id', 0)}:{user.id}"
        if update.message:
            quoted = {"message_id": update.message.message_id, "allow_sending_without_reply": True}
            address["reply_parameters"] = quoted
    metadata = {
        "chat_id": chat,
        "language": user.language_code,
        "user": user.model_dump(include={"id", "first_name", "username", "language_code"}),
    }
    command = _COMMAND.fullmatch(update.message.text or "") if update.message else None
    if command and command["name"] == "start" and command["rest"]:
        metadata["start_parameter"] = command["rest"].strip()
    return Incoming(sender, text, str(update.update_id), metadata, address)
