"""SMS and WhatsApp, through Twilio."""

import json
import re
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from aiohttp import ClientError
from pydantic import Field
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute
from twilio.base.exceptions import TwilioRestException, TwilioServiceException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.request_validator import RequestValidator
from twilio.rest import Client

from duologue.agent.channels.messenger import Messenger, Secret, Url, failure, unreachable
from duologue.agent.channels.rendering import Bubble, as_text, bubbles
from duologue.agent.core.channels import Delivery, Incoming, Refused, Undeliverable
from duologue.agent.core.plugins import PluginSettings

MAX_TEXT = 1600
WHATSAPP = "whatsapp:"

_NATIVE_KEYS = ("body", "media_url", "content_sid")
_METADATA = re.compile(r"To|ProfileName|Latitude|Longitude|Media(Url|ContentType)\d")
_GARBLED_AT = re.compile(r"(?<=\w)¡(?=[\w-]+\.\w)")
"""Some carriers turn the @ of an email address into ¡."""


class TwilioSettings(PluginSettings):
    account_sid: Secret
    auth_token: Secret = Field(repr=False)
    twilio_number: str
    """Speaks first. A reply comes from whichever number the person wrote to."""
    webhook_url: Url | None = None
    """As Twilio calls it, if a proxy changes the host or the path."""
    api_url: Url = "https://api.twilio.com"


class Twilio(Messenger):
    Settings = TwilioSettings
    name = "twilio"
    numbered = True
    settings: TwilioSettings

    async def start(self) -> None:
        settings = self.settings
        self._http = AsyncTwilioHttpClient()
        client = Client(settings.account_sid, settings.auth_token, http_client=self._http)
        client.api.base_url = settings.api_url
        self._messages = client.messages
        self._validator = RequestValidator(settings.auth_token)

    def routes(self) -> list[BaseRoute]:
        return self.webhook(self._posted)

    async def stop(self) -> None:
        await self._http.close()

    async def _posted(self, request: Request) -> Response:
        fields = parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True)
        if not self._is_signed(request, FormData(list(fields))):
            raise Refused("the signature is wrong. Behind a proxy, set webhook_url.", 403)
        await self.accept(self._incoming(dict(fields)))
        return Response("<Response/>", media_type="text/xml")

    def _is_signed(self, request: Request, form: FormData) -> bool:
        signature = request.headers.get("X-Twilio-Signature", "")
        try:
            if self.settings.webhook_url:
                public = urlsplit(self.settings.webhook_url)
                urls = [public._replace(query=request.url.query, fragment="").geturl()]
            else:
                # A proxy or a tunnel usually ends the TLS, and keeps the rest.
                urls = [str(request.url.replace(scheme=scheme)) for scheme in ("https", "http")]
            return any(self._validator.validate(url, form, signature) for url in urls)
        except ValueError:  # A Host that makes no URL.
            return False

    def _incoming(self, form: dict[str, str]) -> Incoming | None:
        sender, to = form.get("From"), form.get("To")
        is_our_own = form.get("SmsStatus", "received") != "received"
        if is_our_own or not sender or not to or sender in (to, self.settings.twilio_number):
            return None
        text = form.get("ButtonPayload") or _GARBLED_AT.sub("@", form.get("Body", ""))
        if form.get("Latitude") and form.get("Longitude"):
            text = "/locationData" + json.dumps({k: form[k] for k in ("Latitude", "Longitude")})
        metadata = {key: value for key, value in form.items() if _METADATA.fullmatch(key)}
        return Incoming(sender, text, form.get("MessageSid"), metadata, {"from_": to})

    def parts(self, delivery: Delivery) -> list[Bubble]:
        shown = bubbles(delivery.replies, _NATIVE_KEYS)
        return as_text(shown, MAX_TEXT, images=delivery.sender.startswith(WHATSAPP))

    async def send(self, delivery: Delivery, key: str, part: Bubble) -> None:
        number = self.settings.twilio_number.removeprefix(WHATSAPP)
        ours = WHATSAPP + number if delivery.sender.startswith(WHATSAPP) else number
        content: dict[str, Any] = {"media_url": [part.image]} if part.image else {"body": part.text}
        message = {"to": delivery.sender, "from_": ours, **delivery.address}
        try:
            sending = self._messages.create_async(**message | dict(part.native or content))
        except TypeError:
            raise Undeliverable("a reply's custom has a key that Twilio doesn't know.") from None
        try:
            await sending
        except (TwilioRestException, TwilioServiceException) as error:
            # Twilio's own wording quotes the phone number.
            raise failure("Twilio", error.status, f"error {error.code}", None) from None
        except (ClientError, TimeoutError) as error:
            raise unreachable("Twilio", error) from None
