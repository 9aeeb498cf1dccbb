"""One client for each way of talking to an agent. Each waits for the first reply to a message."""

import json
import subprocess
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from queue import Queue
from threading import Thread
from typing import Any

import socketio

from benchmarks.load import DUOLOGUE, Server
from duologue import Agent
from duologue.agent.channels.web import TICKET_HEADER
from duologue.agent.channels.web.page import PREFIX

Say = Callable[[str], object]
Client = Callable[[], Iterator[Say]]
"""Holds one conversation, as a generator that yields once."""
PATIENCE = 60
_LATER_REPLIES = 0.05


def in_python(agent: Agent) -> Iterator[Say]:
    sender = uuid.uuid4().hex
    agent.open(sender)
    yield lambda text: agent.send(text, sender)


def in_shell(pack: str, store: str) -> Iterator[Say]:
    command = [*DUOLOGUE, "shell", pack, "--json", "--store", store, "--sender", uuid.uuid4().hex]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True) as shell:

        def say(text: str) -> str:
            assert shell.stdin and shell.stdout
            print(text, file=shell.stdin, flush=True)
            return str(shell.stdout.readline())

        say("/session_start")
        yield say


def over_rest(server: Server) -> Iterator[Say]:
    sender = uuid.uuid4().hex
    server.converse(["/session_start"], sender)
    yield lambda text: server.converse([text], sender)


def in_web_chat(server: Server) -> Iterator[Say]:
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        headers, heard = {"Content-Type": "application/json"}, 0

        def call(method: str, path: str, body: object = None) -> Any:
            connection.request(method, PREFIX + path, json.dumps(body).encode(), headers)
            return json.load(connection.getresponse())

        def poll(wait: bool) -> bool:
            nonlocal heard
            lines = call("GET", f"/messages?after={heard}&wait={wait}")["lines"]
            heard = lines[-1]["position"] if lines else heard
            return bool(lines)

        def say(text: str) -> None:
            call("POST", "/messages", {"id": uuid.uuid4().hex, "text": text})
            poll(wait=True)

        headers[TICKET_HEADER] = call("POST", "/session")["ticket"]
        poll(wait=False)
        yield say


def over_socketio(server: Server) -> Iterator[Say]:
    replies: Queue[object] = Queue()
    client = socketio.Client(handle_sigint=False)
    client.on("bot_uttered", replies.put)
    client.connect(f"http://127.0.0.1:{server.port}", transports=["websocket"])
    client.call("session_request", {})
    time.sleep(_LATER_REPLIES)
    yield lambda text: _first(replies, lambda: client.emit("user_uttered", {"message": text}))
    client.disconnect()


class Telegram(ThreadingHTTPServer):
    """Stands in for the Bot API, which the agent polls."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _BotApi)
        self.updates: Queue[dict[str, Any]] = Queue()
        self.replies: Queue[object] = Queue()
        self._numbers = count(1)

    def chat(self) -> Iterator[Say]:
        user = next(self._numbers)
        who = {"from": {"id": user, "is_bot": False, "first_name": "Ada"}}

        def say(text: str) -> None:
            update = {"update_id": next(self._numbers), "message": _message(user, text) | who}
            _first(self.replies, lambda: self.updates.put(update))

        say("/start")
        yield say

    def handle_error(self, *_: object) -> None:
        """An agent that stops leaves its poll unanswered."""


@contextmanager
def telegram_stand_in() -> Iterator[Telegram]:
    with Telegram() as stand_in:
        Thread(target=stand_in.serve_forever, daemon=True).start()
        yield stand_in
        stand_in.shutdown()


class _BotApi(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True
    server: Telegram

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        method, result = self.path.rpartition("/")[2], object()
        if method == "getUpdates":
            result = [self.server.updates.get()]
        elif method == "getMe":
            result = {"id": 1, "is_bot": True, "first_name": "Bot", "username": "the_bot"}
        elif method.startswith("send"):
            self.server.replies.put(method)
            result = _message(1, "sent")
        else:
            result = True
        body = json.dumps({"ok": True, "result": result}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


def _message(chat: int, text: str) -> dict[str, Any]:
    return {"message_id": 1, "date": 1, "chat": {"id": chat, "type": "private"}, "text": text}


def _first(replies: Queue[object], send: Callable[[], object]) -> None:
    while not replies.empty():
        replies.get()
    send()
    replies.get(timeout=PATIENCE)


def timed(client: Client, messages: list[str]) -> list[float]:
    """Milliseconds. Between messages, a turn's later replies are given time to arrive."""
    times = []
    for say in client():
        for text in messages:
            time.sleep(_LATER_REPLIES)
            began = time.perf_counter()
            say(text)
            times.append(1000 * (time.perf_counter() - began))
    return times
