"""What a server needs: `python -m benchmarks.sizing PACK MESSAGE...`. Reads Linux's /proc."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import typer


def converse(port: int, messages: list[str], conversations: int) -> list[float]:
    seconds = []
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for _ in range(conversations):
            sender = uuid.uuid4().hex
            for message in messages:
                body, began = json.dumps({"sender": sender, "message": message}), time.monotonic()
                connection.request("POST", "/webhooks/rest/webhook", body.encode())
                if not isinstance(json.load(connection.getresponse()), list):
                    raise RuntimeError("the server refused a message")
                seconds.append(time.monotonic() - began)
    return seconds


def usage(pid: int) -> tuple[float, float]:
    """Processor seconds, and resident megabytes."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure(pid: int, port: int, messages: list[str], turns: int) -> int:
    """Prints the figures, and gives the number of turns taken."""
    taken = len(converse(port, messages[:1], 1))
    print(f"launch to first reply: {usage(pid)[0]:.1f} processor s")
    taken += len(converse(port, messages, 3))
    for senders in (1, 16):
        each, began, used = turns // senders // len(messages) + 1, time.monotonic(), usage(pid)[0]
        with ThreadPoolExecutor(senders) as pool:
            runs = [pool.submit(converse, port, messages, each) for _ in range(senders)]
        seconds = [turn for run in runs for turn in run.result()]
        taken += len(seconds)
        print(
            f"{senders} at once: {1000 * (usage(pid)[0] - used) / len(seconds):.1f} processor ms "
            f"a turn, median {1000 * statistics.median(seconds):.1f} ms, "
            f"{len(seconds) / (time.monotonic() - began):.0f} turns a second, "
            f"{usage(pid)[1]:.0f} MB"
        )
    return taken


def main(
    pack: str, messages: list[str], store: str = "", model: str = "", turns: int = 500
) -> None:
    """Loads one worker with the messages, as one conversation after another. Train first."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "chats.db"
        command = [sys.executable, "-m", "duologue", "run", pack, "--port", "0"]
        command += ["--store", store or f"sqlite:///{file}", *(["--model", model] if model else [])]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                ready = next(line for line in server.stderr or () if '"ready"' in line)
                port = int(json.loads(ready)["url"].rpartition(":")[2])
                taken = measure(server.pid, port, messages, turns)
            finally:
                server.terminate()
        if not store:
            print(f"store: {file.stat().st_size / taken / 1000:.1f} kB a turn")


if __name__ == "__main__":
    typer.run(main)
