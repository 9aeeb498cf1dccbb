"""The Socket.IO protocol of Rasa's web widgets, with Rasa's keys in credentials.yml.

Rasa lets a client name any conversation. Here a session id is a ticket that the server issued,
and any other id is answered with a new one, which widgets adopt from `session_confirm`.
"""

import asyncio
import hashlib
import json
import logging
import re
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import jwt
import socketio
from pydantic import Field
from starlette.routing import BaseRoute, Route, WebSocketRoute

from duologue.agent.core.channels import Channel, Host, Incoming, Refused
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.messages import Reply
from duologue.agent.core.plugins import PluginSettings

logger = logging.getLogger("duologue")

_RANDOM_UUID = re.compile(r"(?i)[\da-f]{8}-?[\da-f]{4}-?4[\da-f]{3}-?[89ab][\da-f]{3}-?[\da-f]{12}")
_RETRY_SECONDS = 1


class SocketIOSettings(PluginSettings):
    user_message_evt: str = "user_uttered"
    bot_message_evt: str = "bot_uttered"
    namespace: str | None = None
    session_persistence: bool = False
    socketio_path: str = "/socket.io"
    jwt_key: str | None = Field(default=None, min_length=1, repr=False)
    jwt_method: str = "HS256"
    metadata_key: str = "metadata"
    client_session_ids: bool = False
    """Also take a random UUID as a session id, for widgets that make their own."""


@dataclass(frozen=True)
class _Session:
    asked: str | None
    """The id that the client sent, which some go on sending whatever is confirmed."""
    id: str
    sender: str
    relay: asyncio.Task[None]


class SocketIO(Channel):
    Settings = SocketIOSettings
    settings: SocketIOSettings

    def __init__(self, settings: SocketIOSettings, host: Host) -> None:
        super().__init__(settings, host)
        self._namespace = "/" + (settings.namespace or "").lstrip("/")
        self._sessions: dict[str, _Session] = {}
        self._addresses: dict[str, str] = {}
        # The server checks origins for every channel. Without async handlers, order is kept.
        self._server = socketio.AsyncServer(
            async_mode="asgi", cors_allowed_origins=[], async_handlers=False
        )
        for event, handler in (
            ("connect", self._connect),
            ("disconnect", self._disconnect),
            ("session_request", self._session_request),
            (settings.user_message_evt, self._user_message),
        ):
            self._server.on(event, handler, self._namespace)

    def routes(self) -> Sequence[BaseRoute]:
        app = socketio.ASGIApp(self._server, socketio_path=None)
        path = "/" + self.settings.socketio_path.strip("/")
        return [
            route(each, app) for route in (Route, WebSocketRoute) for each in (path, f"{path}/")
        ]

    async def start(self) -> None:
        if self.settings.jwt_key is None:
            return
        try:
            jwt.get_algorithm_by_name(self.settings.jwt_method).prepare_key(self.settings.jwt_key)
        except (NotImplementedError, jwt.PyJWTError, ValueError):
            raise DuologueError(
                f"socketio: jwt_key is no key for the jwt_method {self.settings.jwt_method!r}. "
                "Use a secret with HS256, or a PEM public key with RS256 or ES256."
            ) from None

    async def stop(self) -> None:
        for session in self._sessions.values():
            session.relay.cancel()
        await self._server.shutdown()

    async def _connect(self, sid: str, environ: Mapping[str, Any], auth: Any = None) -> None:
        if self.settings.jwt_key is not None:
            token = str(_fields(auth).get("token")).removeprefix("Bearer ")
            try:
                jwt.decode(token, self.settings.jwt_key, [self.settings.jwt_method])
            except (jwt.PyJWTError, ValueError):
                raise socketio.exceptions.ConnectionRefusedError(
                    "send a valid JWT as auth.token."
                ) from None
        self._addresses[sid] = (environ["asgi.scope"].get("client") or ("",))[0]

    async def _disconnect(self, sid: str, _reason: str) -> None:
        self._addresses.pop(sid, None)
        if session := self._sessions.pop(sid, None):
            session.relay.cancel()

    async def _session_request(self, sid: str, data: Any = None, *_: Any) -> dict[str, Any]:
        try:
            self.host.throttle(self._addresses.get(sid, sid))
            session = await self._join(sid, _fields(data).get("session_id"), confirm=True)
            metadata = _metadata(_fields(data).get(self.settings.metadata_key))
            await self.host.open(session.sender, metadata=metadata)
        except DuologueError as error:
            return await self._refuse(sid, error)
        return {"session_id": session.id}

    async def _user_message(self, sid: str, data: Any = None, *_: Any) -> dict[str, Any]:
        """What it returns is the acknowledgement, for a client that asks for one."""
        try:
            self.host.throttle(self._addresses.get(sid, sid))
            text = _fields(data).get("message")
            if not isinstance(text, str):
                raise Refused('send an object with a text "message".')
            metadata = _metadata(data.get(self.settings.metadata_key))
            given = metadata.get("message_id")
            session = await self._join(sid, data.get("session_id"), confirm=False)
            message = Incoming(session.sender, text, str(given) if given else None, metadata)
            return {"new": await self.host.accept(message)}
        except DuologueError as error:
            return await self._refuse(sid, error)

    async def _refuse(self, sid: str, error: DuologueError) -> dict[str, Any]:
        answer = {"error": str(error)}
        await self._emit(sid, "error", answer)
        return answer

    async def _join(self, sid: str, asked: Any, confirm: bool) -> _Session:
        """The socket's session. It changes only when the client asks for another."""
        asked = asked if isinstance(asked, str) and asked else None
        current = self._sessions.get(sid)
        if current and self._stays(current, asked, confirm):
            if confirm:
                await self._emit(sid, "session_confirm", current.id)
            return current
        session_id, sender = await self._identify(asked)
        if current and not confirm and session_id != asked:
            return current
        if current:
            current.relay.cancel()
        if confirm or (self.settings.session_persistence and session_id != asked):
            await self._emit(sid, "session_confirm", session_id)
        session = _Session(asked, session_id, sender, asyncio.create_task(self._relay(sid, sender)))
        if sid in self._addresses:
            self._sessions[sid] = session
        else:  # It disconnected meanwhile.
            session.relay.cancel()
        return session

    def _stays(self, session: _Session, asked: str | None, confirm: bool) -> bool:
        if not self.settings.session_persistence:
            return True
        return asked in (session.id, session.asked) if asked else not confirm

    async def _identify(self, asked: str | None) -> tuple[str, str]:
        """The session id to confirm, and the sender that it stands for."""
        if not self.settings.session_persistence:
            # The id opens nothing, so the client may as well keep its own.
            return asked or uuid.uuid4().hex, uuid.uuid4().hex
        if asked and self.settings.client_session_ids and _RANDOM_UUID.fullmatch(asked):
            return asked, hashlib.sha256(asked.encode()).hexdigest()[:32]
        if asked and (sender := await self.host.sender_of(asked)):
            return asked, sender
        return await self._identify(await self.host.new_ticket())

    async def _relay(self, sid: str, sender: str) -> None:
        """Sends what the agent says, starting with what it said while no socket was there."""
        key = f"told:{sender}"
        told: int | None = None
        while True:
            try:
                told = told or await self.host.recall(key) or 0
                async for lines in self.host.follow(sender, told):
                    for line in lines:
                        if line.speaker != "user":
                            for message in _as_rasa(line.content):
                                await self._emit(sid, self.settings.bot_message_evt, message)
                        told = line.position
                    if self.settings.session_persistence:
                        # Shielded, or a client that leaves at once would hear these again.
                        await asyncio.shield(self.host.remember(key, told, sender))
                break
            except DuologueError as error:
                logger.warning("socketio: replies are held up: %s", error)
                await asyncio.sleep(_RETRY_SECONDS)
        # The server is shutting down, and would wait for a polling client's open request.
        with suppress(KeyError):  # It has left already.
            if self._server.transport(sid, self._namespace) == "polling":
                connection = self._server.manager.eio_sid_from_sid(sid, self._namespace)
                await asyncio.shield(self._server.eio.disconnect(connection))

    async def _emit(self, sid: str, event: str, data: Any) -> None:
        await self._server.emit(event, data, to=sid, namespace=self._namespace)


def _fields(data: Any) -> Mapping[str, Any]:
    return data if isinstance(data, Mapping) else {}


def _metadata(given: Any) -> Mapping[str, Any]:
    try:
        # Writing it out finds binary parts, which Socket.IO carries and the store can't.
        return _fields(json.loads(given or "{}" if isinstance(given, str) else json.dumps(given)))
    except (ValueError, TypeError, RecursionError):
        raise Refused("the metadata must be JSON.") from None


def _as_rasa(reply: Reply) -> Iterator[Any]:
    """One message for each paragraph, image and card, in Rasa's shapes and order."""
    paragraphs = (reply.text or "").strip().split("\n\n")
    if buttons := reply.quick_replies or reply.buttons:
        yield from ({"text": text, "quick_replies": []} for text in paragraphs[:-1])
        yield {"text": paragraphs[-1], "quick_replies": [_quick_reply(each) for each in buttons]}
    elif reply.text:
        yield from ({"text": text} for text in paragraphs)
    if reply.custom:
        # Rasa passes the payload to `emit` as its arguments, so `data` is what clients get.
        yield _fields(reply.custom).get("data", {"custom": reply.custom})
    if reply.image:
        yield {"attachment": {"type": "image", "payload": {"src": reply.image}}}
    if reply.attachment:
        yield {"attachment": reply.attachment}
    for element in reply.elements:
        template = {"template_type": "generic", "elements": element}
        yield {"attachment": {"type": "template", "payload": template}}


def _quick_reply(button: Any) -> dict[str, Any]:
    fields = button if isinstance(button, Mapping) else {"title": button}
    title = fields.get("title")
    link = {"type": "web_url", "url": fields["url"]} if "url" in fields else {}
    return {"content_type": "text", "title": title, "payload": fields.get("payload", title), **link}
