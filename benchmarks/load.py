"""Starts a server on loopback and loads its REST channel. Reads Linux's /proc."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

DUOLOGUE = (sys.executable, "-m", "duologue")
Command = Sequence[str | Path]
Conversations = Iterator[Sequence[str]]
"""Endless, and safe to share between threads."""


@dataclass(frozen=True)
class Load:
    turns: int
    median_ms: float
    turns_a_second: float


@dataclass(frozen=True)
class Server:
    pid: int
    port: int
    launch_seconds: float
    """From the command to the end of the first reply."""

    @property
    def megabytes(self) -> float:
        return sum(map(_resident_bytes, _family(self.pid))) / 1e6

    def converse(self, messages: Sequence[str], sender: str | None = None) -> list[float]:
        """The seconds that each turn took."""
        sender, seconds = sender or uuid.uuid4().hex, []
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            for message in messages:
                body = json.dumps({"sender": sender, "message": message}).encode()
                began = time.perf_counter()
                connection.request(
                    "POST", "/webhooks/rest/webhook", body, {"Content-Type": "application/json"}
                )
                replies = json.load(connection.getresponse())
                seconds.append(time.perf_counter() - began)
                if not isinstance(replies, list):
                    raise RuntimeError(f"the server refused a message: {replies}")
        return seconds

    def load(self, conversations: Conversations, senders: int, seconds: float) -> Load:
        """Each sender waits for its reply, and then goes on to a new conversation."""
        began = time.perf_counter()

        def keep_talking(_: int) -> list[float]:
            turns: list[float] = []
            while time.perf_counter() < began + seconds:
                turns += self.converse(next(conversations))
            return turns

        with ThreadPoolExecutor(senders) as pool:
            turns = [turn for each in pool.map(keep_talking, range(senders)) for turn in each]
        return Load(len(turns), 1000 * median(turns), len(turns) / (time.perf_counter() - began))


@contextmanager
def serving(
    command: Command, folder: Path | None = None, variables: Mapping[str, str] | None = None
) -> Iterator[Server]:
    """The command is given `--port`."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    began = time.perf_counter()
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(
            [*command, "--port", str(port)],
            cwd=folder,
            env={**os.environ, **(variables or {})},
            stdout=log,
            stderr=log,
        ) as process,
    ):
        try:
            while not _answers(Server(process.pid, port, 0)):
                if process.poll() is not None:
                    log.seek(0)
                    raise RuntimeError(f"{command[0]} stopped:\n{log.read()}")
                time.sleep(0.02)
            yield Server(process.pid, port, time.perf_counter() - began)
        finally:
            process.terminate()


def seconds_to_run(
    command: Command, folder: Path | None = None, variables: Mapping[str, str] | None = None
) -> float:
    """Of processor time."""
    began, environment = _children_seconds(), {**os.environ, **(variables or {})}
    finished = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if finished.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{finished.stderr}")
    return _children_seconds() - began


def _children_seconds() -> float:
    return os.times().children_user + os.times().children_system


def _answers(server: Server) -> bool:
    try:
        server.converse(["hello"])
    except ConnectionError:
        return False
    return True


def _family(pid: int) -> list[int]:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *(member for child in children for member in _family(int(child)))]


def _resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
