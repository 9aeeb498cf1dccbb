"""Facebook Messenger and WhatsApp's Cloud API, which share Meta's webhooks and Graph API."""

import hmac
import json
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace
from http import HTTPStatus
from typing import Any

import httpx
from pydantic import Field
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from duologue.agent.channels.http import json_of
from duologue.agent.channels.messenger import (
    REQUEST_SECONDS,
    Messenger,
    Secret,
    Url,
    failure,
    unreachable,
)
from duologue.agent.channels.rendering import Bubble, Button, bubbles, with_buttons
from duologue.agent.core.channels import Delivery, Incoming, Refused
from duologue.agent.core.plugins import PluginSettings

Json = dict[str, Any]

# The Graph API answers 400 to nearly everything, and says what it means in a code.
_STATUS_OF = {
    190: HTTPStatus.UNAUTHORIZED,
    **dict.fromkeys((4, 17, 32, 613, 80007, 130429, 131056), HTTPStatus.TOO_MANY_REQUESTS),
    **dict.fromkeys((1, 2, 1200, 131000, 131016), HTTPStatus.SERVICE_UNAVAILABLE),
}
_BUTTON_TITLE = 20
_REPLY_BUTTONS, _ROW_TITLE, _ROW_DESCRIPTION = 3, 24, 72
"""WhatsApp's limits."""


class MetaSettings(PluginSettings):
    verify: Secret = Field(repr=False)
    """The verify token that you typed when you set up the webhook."""
    secret: Secret = Field(repr=False)
    """The app's secret, with which Meta signs."""
    api_url: Url = "https://graph.facebook.com/v24.0"


class FacebookSettings(MetaSettings):
    page_access_token: Secret = Field(alias="page-access-token", repr=False)


class WhatsAppSettings(MetaSettings):
    access_token: Secret = Field(repr=False)
    phone_number_id: str


class _Meta(Messenger):
    settings: MetaSettings

    @abstractmethod
    def messages_in(self, entry: Json) -> Iterator[Incoming]: ...

    async def start(self) -> None:
        self._http = httpx.AsyncClient(base_url=self.settings.api_url, timeout=REQUEST_SECONDS)

    async def stop(self) -> None:
        await self._http.aclose()

    def routes(self) -> list[BaseRoute]:
        check = Route(f"/webhooks/{self.name}/webhook", self._verified, methods=["GET"])
        return [*self.webhook(self._posted), check]

    async def _verified(self, request: Request) -> Response:
        given = request.query_params.get("hub.verify_token", "")
        if not hmac.compare_digest(given.encode(), self.settings.verify.encode()):
            raise Refused("the verify token is wrong.", 403)
        return PlainTextResponse(request.query_params.get("hub.challenge", ""))

    async def _posted(self, request: Request) -> Response:
        digest = hmac.digest(self.settings.secret.encode(), await request.body(), "sha256")
        given = request.headers.get("X-Hub-Signature-256", "")
        if not hmac.compare_digest(given.encode(), f"sha256={digest.hex()}".encode()):
            raise Refused("the signature is wrong. Check the app's secret.", 403)
        body = await json_of(request)
        try:
            messages = [found for entry in body["entry"] for found in self.messages_in(entry)]
        except (KeyError, TypeError, AttributeError):
            raise Refused("this is not one of Meta's notifications.") from None
        for message in messages:
            if (text := await self.expanded(message.text)) is not None:
                await self.accept(replace(message, text=text))
        return PlainTextResponse("success")

    async def call(self, path: str, token: str, body: Json) -> None:
        try:
            answer = await self._http.post(
                path, json=body, headers={"Authorization": f"Bearer {token}"}
            )
        except httpx.HTTPError as error:
            raise unreachable("Meta", error) from None
        if not answer.is_success:
            try:
                code = answer.json()["error"]["code"]
            except (ValueError, KeyError, TypeError):
                code = answer.status_code
            raise failure("Meta", _STATUS_OF.get(code, answer.status_code), f"error {code}", None)

    async def carried(self, button: Button, most_bytes: int, delivery: Delivery) -> str:
        return await self.shortened(button.payload, most_bytes, delivery.sender)


class Facebook(_Meta):
    Settings = FacebookSettings
    name = "facebook"
    settings: FacebookSettings

    def messages_in(self, entry: Json) -> Iterator[Incoming]:
        for event in entry.get("messaging", ()):
            said = event.get("message") or event.get("postback")
            if said and not said.get("is_echo"):
                text = said.get("quick_reply", said).get("payload") or said.get("text", "")
                media = {key: said[key] for key in ("attachments", "referral") if key in said}
                once = said.get("mid") or f"at {event['timestamp']}"
                yield Incoming(str(event["sender"]["id"]), text, once, media)

    def parts(self, delivery: Delivery) -> list[Bubble]:
        shown = bubbles(delivery.replies, ("attachment", "quick_replies"))
        # A button template holds 3 buttons and 640 characters, and a text 2,000.
        return [
            part for one in shown for part in with_buttons([one], 640 if one.buttons else 2000, 3)
        ]

    async def send(self, delivery: Delivery, key: str, part: Bubble) -> None:
        message: Mapping[str, Any] = part.native or {"text": part.text}
        if part.image:
            message = {"attachment": {"type": "image", "payload": {"url": part.image}}}
        elif part.buttons:
            buttons = [await self._button(button, delivery) for button in part.buttons]
            template = {"template_type": "button", "text": part.text, "buttons": buttons}
            message = {"attachment": {"type": "template", "payload": template}}
        body = {"recipient": {"id": delivery.sender}, "messaging_type": "RESPONSE"}
        await self.call("me/messages", self.settings.page_access_token, body | {"message": message})

    async def _button(self, button: Button, delivery: Delivery) -> Json:
        title, url = {"title": _cut(button.title, _BUTTON_TITLE)}, button.url
        if url and url.lower().startswith("tel:"):
            return title | {"type": "phone_number", "payload": url.partition(":")[2]}
        if url:
            return title | {"type": "web_url", "url": url}
        return title | {"type": "postback", "payload": await self.carried(button, 1000, delivery)}


class WhatsApp(_Meta):
    Settings = WhatsAppSettings
    name = "whatsapp"
    settings: WhatsAppSettings

    def messages_in(self, entry: Json) -> Iterator[Incoming]:
        for change in entry.get("changes", ()):
            value = change["value"]
            if value.get("metadata", {}).get("phone_number_id") != self.settings.phone_number_id:
                continue  # One app may serve several numbers.
            for said in value.get("messages", ()):
                kind = said["type"]
                if kind not in ("reaction", "system"):
                    content = said.get(kind) if isinstance(said.get(kind), dict) else {}
                    media = {kind: content} if "id" in content else {}
                    yield Incoming(said["from"], _text_of(kind, content), said["id"], media)

    def parts(self, delivery: Delivery) -> list[Bubble]:
        shown = map(_with_links_as_text, bubbles(delivery.replies, ("template", "interactive")))
        # A list holds 10 rows under 1,024 characters, and a text 4,096.
        return [
            part for one in shown for part in with_buttons([one], 1024 if one.buttons else 4096, 10)
        ]

    async def send(self, delivery: Delivery, key: str, part: Bubble) -> None:
        content: Mapping[str, Any] = part.native or {"text": {"body": part.text}}
        if part.image:
            content = {"image": {"link": part.image}}
        elif part.buttons:
            content = {"interactive": await self._choice(part, delivery)}
        kind = next(key for key in ("template", "interactive", "image", "text") if key in content)
        body = {**content, "messaging_product": "whatsapp", "to": delivery.sender, "type": kind}
        path = f"{self.settings.phone_number_id}/messages"
        await self.call(path, self.settings.access_token, body)

    async def _choice(self, part: Bubble, delivery: Delivery) -> Json:
        """Up to three short titles are buttons, and anything else a list."""
        titles = {await self.carried(each, 200, delivery): each.title for each in part.buttons}
        body = {"body": {"text": part.text}}
        distinct = len(set(titles.values())) == len(titles)
        if (
            distinct
            and len(titles) <= _REPLY_BUTTONS
            and max(map(len, titles.values())) <= _BUTTON_TITLE
        ):
            buttons = [{"type": "reply", "reply": {"id": i, "title": titles[i]}} for i in titles]
            return body | {"type": "button", "action": {"buttons": buttons}}
        rows = [
            {"id": carried, "title": _cut(title, _ROW_TITLE)}
            | ({"description": _cut(title, _ROW_DESCRIPTION)} if len(title) > _ROW_TITLE else {})
            for carried, title in titles.items()
        ]
        return body | {"type": "list", "action": {"button": "☰", "sections": [{"rows": rows}]}}


def _text_of(kind: str, content: Json) -> str:
    if kind == "interactive":
        return str(content.get(content["type"], {}).get("id", ""))
    if kind == "location":
        place = {"Latitude": content["latitude"], "Longitude": content["longitude"]}
        return "/locationData" + json.dumps(place)
    return str(content.get("body") or content.get("payload") or content.get("caption") or "")


def _with_links_as_text(bubble: Bubble) -> Bubble:
    links = (f"{button.title}: {button.url}" for button in bubble.buttons if button.url)
    buttons = tuple(button for button in bubble.buttons if not button.url)
    return replace(bubble, text="\n".join(filter(None, (bubble.text, *links))), buttons=buttons)


def _cut(title: str, most: int) -> str:
    return title if len(title) <= most else f"{title[: most - 1]}…"
