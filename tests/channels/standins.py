"""Local stand-ins for the messaging services, which refuse what the real ones document."""

import asyncio
import json
import math
import re
import time
from collections import defaultdict
from threading import Thread

from aiohttp import BasicAuth, web

BURST = 4
"""Messages that a chat may get at once. After those, one a second."""


def units(text):
    return len(text.encode("utf-16-le")) // 2


class StandIn:
    text_key = "text"

    def __init__(self):
        self.sent = defaultdict(list)
        """The messages accepted for each recipient."""
        self.faults = defaultdict(list)
        """For each recipient, what to answer next in place of success. None lets one through."""
        self.crowded = set()
        """Recipients whose next message meets the rate limit, however slow the machine is."""
        self.too_early = []
        self._allowance, self._barred_until = {}, defaultdict(float)
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        app = web.Application()
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        self.run(self._runner.setup())
        self.run(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    def __exit__(self, *_):
        self.run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def wait_for(self, recipient, count=1):
        """The recipient's messages, once there are at least so many."""
        deadline = time.monotonic() + 60
        while len(self.sent[str(recipient)]) < count:
            assert time.monotonic() < deadline, f"only {self.sent[str(recipient)]} came"
            time.sleep(0.02)
        return self.sent[str(recipient)]

    def texts(self, recipient, count=1):
        return [message.get(self.text_key) for message in self.wait_for(recipient, count)]

    def _fault(self, recipient):
        return self.faults[recipient].pop(0) if self.faults[recipient] else None

    def _seconds_to_wait(self, recipient):
        now = time.monotonic()
        if now < self._barred_until[recipient]:
            self.too_early.append(recipient)
        left, then = self._allowance.get(recipient, (BURST, now))
        left = min(BURST, left + now - then)
        if recipient in self.crowded:
            self.crowded.remove(recipient)
            left = 0
        if left >= 1:
            self._allowance[recipient] = (left - 1, now)
            return 0
        self._allowance[recipient] = (left + 1, now)
        self._barred_until[recipient] = now + math.ceil(1 - left)
        return math.ceil(1 - left)


class Telegram(StandIn):
    TOKEN, USERNAME = "4242:a-made-up-telegram-token", "parrot_bot"

    def __init__(self):
        super().__init__()
        self.webhook, self.updates, self.answered = None, [], []

    def routes(self):
        return [web.post("/bot{token}/{method}", self._call)]

    async def _call(self, request):
        form = dict(await request.post())
        if request.match_info["token"] != self.TOKEN:
            return self.error(401, "Unauthorized")
        match request.match_info["method"]:
            case "getMe":
                me = {"id": 4242, "is_bot": True, "first_name": "Parrot"}
                return self._ok({**me, "username": self.USERNAME})
            case "setWebhook":
                if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", form["secret_token"]):
                    return self.error(400, "Bad Request: secret token contains illegal characters")
                self.webhook = form
            case "deleteWebhook":
                self.webhook = None
            case "getUpdates":
                return await self._get_updates(int(form.get("offset", 0)), int(form["timeout"]))
            case "answerCallbackQuery":
                if form["callback_query_id"] == "old":
                    return self.error(400, "Bad Request: query is too old")
                self.answered.append(form["callback_query_id"])
            case method:
                return self._send(method, form)
        return self._ok(True)

    async def _get_updates(self, offset, seconds):
        if self.webhook:
            return self.error(409, "Conflict: can't use getUpdates method while webhook is active")
        while self.updates and self.updates[0]["update_id"] < offset:
            self.updates.pop(0)
        deadline = time.monotonic() + seconds
        while not self.updates and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        return self._ok(self.updates[:100])

    def _send(self, method, form):
        chat = form["chat_id"]
        rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
        keys = [key for row in rows for key in row]
        if method == "sendMessage" and not 1 <= units(form.get("text", "").strip()) <= 4096:
            return self.error(400, "Bad Request: message is too long")
        if len(keys) > 100:
            return self.error(400, "Bad Request: reply markup is too long")
        if not all("url" in key or 1 <= len(key["callback_data"].encode()) <= 64 for key in keys):
            return self.error(400, "Bad Request: BUTTON_DATA_INVALID")
        if wait := self._seconds_to_wait(chat):
            return self.error(429, "Too Many Requests", retry_after=wait)
        if (fault := self._fault(chat)) is not None:
            return fault
        self.sent[chat].append({**form, "method": method, "keys": keys})
        return self._ok({"message_id": 1, "date": 1, "chat": {"id": int(chat), "type": "private"}})

    def _ok(self, result):
        return web.json_response({"ok": True, "result": result})

    def error(self, status, description, **parameters):
        body = {"ok": False, "error_code": status, "description": description}
        return web.json_response({**body, "parameters": parameters}, status=status)


class Slack(StandIn):
    TOKEN, APP_TOKEN, BOT = "xoxb-made-up-token", "xapp-made-up-token", "UBOT"

    def __init__(self):
        super().__init__()
        self.sockets, self.acknowledged = [], []

    def routes(self):
        return [web.post("/api/{method}", self._call), web.get("/socket", self._connect)]

    def push(self, envelope):
        self.run(self.sockets[-1].send_json(envelope))

    async def _connect(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self.sockets.append(socket)
        async for message in socket:
            self.acknowledged.append(message.json()["envelope_id"])
        return socket

    async def _call(self, request):
        method = request.match_info["method"]
        token = self.APP_TOKEN if method == "apps.connections.open" else self.TOKEN
        if request.headers.get("Authorization") != f"Bearer {token}":
            return self.error("invalid_auth")
        if method == "auth.test":
            return web.json_response({"ok": True, "user_id": self.BOT, "bot_id": "BBOT"})
        if method == "apps.connections.open":
            return web.json_response({"ok": True, "url": f"ws{self.url[4:]}/socket"})
        message = await request.json()
        channel, blocks = message["channel"], message.get("blocks", [])
        if not (message.get("text") or blocks or message.get("attachments")):
            return self.error("no_text")
        if len(message.get("text", "")) > 4000:
            return self.error("msg_too_long")
        if len(blocks) > 50 or not all(map(self._is_valid, blocks)):
            return self.error("invalid_blocks")
        if len(json.dumps(blocks, ensure_ascii=False)) > 13_000:
            return self.error("msg_blocks_too_long")
        if wait := self._seconds_to_wait(channel):
            return self.error("ratelimited", status=429, headers={"Retry-After": str(wait)})
        if (fault := self._fault(channel)) is not None:
            return fault
        self.sent[channel].append(message)
        return web.json_response({"ok": True, "channel": channel, "ts": "1.1"})

    def _is_valid(self, block):
        if block["type"] == "section":
            return 1 <= len(block["text"]["text"]) <= 3000
        buttons = block.get("elements", [])
        fit = (len(b["text"]["text"]) <= 75 and len(b.get("value", "")) <= 2000 for b in buttons)
        return all(fit) and len({b["action_id"] for b in buttons}) == len(buttons) <= 25

    def error(self, code, **options):
        return web.json_response({"ok": False, "error": code}, **options)


class Twilio(StandIn):
    SID, TOKEN, NUMBER = "AC" + "0" * 32, "a-made-up-twilio-token", "+15005550006"
    text_key = "Body"

    def routes(self):
        return [web.post(f"/2010-04-01/Accounts/{self.SID}/Messages.json", self._create)]

    async def _create(self, request):
        form = dict(await request.post())
        if BasicAuth.decode(request.headers["Authorization"]).password != self.TOKEN:
            return self.error(401, 20003, "Authenticate")
        if form["To"].startswith("whatsapp:") != form["From"].startswith("whatsapp:"):
            return self.error(400, 21910, "Invalid From and To pair")
        if not (form.get("Body") or "MediaUrl" in form or "ContentSid" in form):
            return self.error(400, 21602, "Message body is required")
        if units(form.get("Body", "")) > 1600:
            return self.error(400, 21617, "The message body exceeds the 1600 character limit")
        if (fault := self._fault(form["To"])) is not None:
            return fault
        self.sent[form["To"]].append(form)
        return web.json_response({"sid": "SM" + "1" * 32, "status": "queued"}, status=201)

    def error(self, status, code, message):
        return web.json_response({"code": code, "message": message}, status=status)


class Meta(StandIn):
    TOKEN = "a-made-up-meta-token"

    def routes(self):
        return [web.post("/{node}/messages", self._send)]

    async def _send(self, request):
        body = await request.json()
        recipient = body.get("to") or body["recipient"]["id"]
        known = request.headers["Authorization"] == f"Bearer {self.TOKEN}"
        if code := self._fault(recipient) if known else 190:
            return web.json_response({"error": {"code": code}}, status=400)
        self.sent[recipient].append(body.get("message", body))
        return web.json_response({})
