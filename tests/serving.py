"""Fixtures that start real servers on loopback: `duologue run`, and PostgreSQL."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import suppress
from pathlib import Path
from textwrap import dedent

import httpx
import pytest

PACKS = Path(__file__).parent / "packs"
TOKEN = "the-operators-token"


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _eventually(look, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.03)
    return found


def _missing(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


class Server:
    """A `duologue run` process. `http` is a plain client, and `operator` one with the token."""

    def __init__(self, arguments, environment, folder, store, port):
        self.store, self.port = store, port
        self.url = f"http://127.0.0.1:{port}"
        options = {"base_url": self.url, "timeout": 60, "trust_env": False, "verify": False}
        self.http = httpx.Client(**options)
        self.operator = httpx.Client(headers={"Authorization": f"Bearer {TOKEN}"}, **options)
        self._command = [sys.executable, "-m", "duologue", "run", *map(str, arguments)]
        self._command += ["--store", store, "--port", str(port)]
        self._environment, self._log = environment, folder / "log"

    @property
    def log(self):
        return self._log.read_text()

    def start(self, wait=True):
        """Also starts it again, on the same port and store."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log, process_group=0
            )
        if wait:
            self.wait()

    def wait(self):
        _eventually(self._is_ready, seconds=900)

    def stop(self):
        """Asks it to drain, and gives its exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        """`kill -9`, for it and its workers."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def say(self, text, sender, **metadata):
        """The texts of the REST channel's replies."""
        body = {"sender": sender, "message": text, "metadata": metadata}
        answer = self.operator.post("/webhooks/rest/webhook", json=body).raise_for_status()
        return [message.get("text") for message in answer.json()]

    def entries(self):
        return [json.loads(line) for line in self.log.splitlines() if line.startswith("{")]

    def _is_ready(self):
        assert self.process.poll() is None, f"the server ended:\n{self.log}"
        with suppress(httpx.TransportError):
            return self.http.get("/health").is_success


@pytest.fixture(scope="module")
def serve(private_folders, tmp_path_factory):
    """Starts `duologue run PACK OPTIONS...`, to be ended with the module.

    `credentials` is the text of a credentials.yml. Each server has a new SQLite file, unless
    `store` is given, and the operator's token, unless `env` sets DUOLOGUE_TOKEN to "".
    """
    servers = []

    def start(pack, *options, credentials=None, store=None, env=None, port=None, wait=True):
        folder = tmp_path_factory.mktemp("server")
        arguments = [PACKS / pack if (PACKS / pack).is_dir() else pack, *options]
        if credentials is not None:
            (folder / "credentials.yml").write_text(dedent(credentials), encoding="utf-8")
            arguments += ["--credentials", folder / "credentials.yml"]
        environment = {**os.environ, "DUOLOGUE_TOKEN": TOKEN, **(env or {})}
        store = store or f"sqlite:///{folder}/chats.db"
        servers.append(Server(arguments, environment, folder, store, port or _free_port()))
        servers[-1].start(wait)
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        server.http.close()
        server.operator.close()


class Postgres:
    """A private cluster in a temporary folder."""

    def __init__(self, programs, folder):
        self._programs, self._folder, self._port = programs, folder, _free_port()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--auth=trust", "--username=duologue", "--encoding=UTF8", "--no-sync")

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", options)

    def stop(self):
        """As a crash would: it recovers from its journal at the next start."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        """The URL of an empty database."""
        import psycopg

        name, server = f"d{uuid.uuid4().hex}", f"postgresql://duologue@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self._folder / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )


@pytest.fixture(scope="session")
def postgres():
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not found:
        _missing("PostgreSQL is missing: apt-get install postgresql")
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        cluster = Postgres(found[-1].parent, Path(folder))
        cluster.start()
        yield cluster
        cluster.stop()


@pytest.fixture(scope="session")
def eventually():
    """Calls a function until it gives something true, and returns that."""
    return _eventually


@pytest.fixture(scope="session")
def free_port():
    return _free_port


@pytest.fixture(scope="session")
def missing_program():
    """Skips the test with this reason, or in CI fails it."""
    return _missing
