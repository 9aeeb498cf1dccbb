import json
import uuid
from collections import defaultdict
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

DESK = Path(__file__).parents[1] / "packs" / "desk"


@pytest.fixture(scope="session")
def desk():
    return DESK


@pytest.fixture(scope="session")
def desk_model(duologue, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    training = duologue("train", DESK, "--out", folder)
    assert training.returncode == 0, training.stderr
    return folder


@pytest.fixture(scope="session")
def runs(tmp_path_factory):
    """Gives the idempotency key of each time that the slow action has begun for a sender."""
    path = tmp_path_factory.mktemp("runs") / "runs"
    path.touch()

    def keys(sender):
        lines = (line.split() for line in path.read_text().splitlines())
        return [key for who, key in lines if who == sender]

    keys.path = path
    return keys


@pytest.fixture(scope="module")
def serve_desk(serve, desk_model, runs):
    def start(*options, env=None, **more):
        env = {"DESK_RUNS": str(runs.path), **(env or {})}
        return serve(DESK, "--model", desk_model, *options, env=env, **more)

    return start


@pytest.fixture
def sender():
    return uuid.uuid4().hex


class Receiver(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, service, *arguments):
        self.service = service
        super().__init__(*arguments)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if len(body) < int(self.headers["Content-Length"]):
            return
        message = json.loads(body)
        status, headers = self.service.take(message, self.headers["Idempotency-Key"])
        self.send_response(status)
        for name, value in {"Content-Length": "0", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Service(ThreadingHTTPServer):
    """What the callback channel posts replies to. `answers` scripts its next ones for a sender."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), partial(Receiver, self))
        self.answers, self.attempts = defaultdict(list), defaultdict(list)
        self.taken = defaultdict(dict)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.credentials = f"callback: {{url: '{self.url}'}}\n"

    def take(self, message, key):
        sender, content = message["recipient_id"], message.get("text") or message["image"]
        answer = self.answers[sender].pop(0) if self.answers[sender] else (200, {})
        self.attempts[sender].append(content)
        if answer[0] == 200:
            self.taken[sender].setdefault(key, content)
        return answer

    def texts(self, sender):
        return list(self.taken[sender].values())

    def handle_error(self, *_):
        """Killed servers leave connections broken."""

    @staticmethod
    def post(server, text, sender, message_id=None):
        body = {"sender": sender, "message": text, "metadata": {"message_id": message_id}}
        server.operator.post("/webhooks/callback/webhook", json=body).raise_for_status()


@pytest.fixture(scope="session")
def service():
    with Service() as started:
        Thread(target=started.serve_forever, daemon=True).start()
        yield started
        started.shutdown()


@pytest.fixture(scope="module")
def server(serve_desk, service):
    return serve_desk(credentials=service.credentials)
