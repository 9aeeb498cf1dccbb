"""The least that a durable server with our encoder could do: encode, and commit one row.

At /parse it finds nothing, which stands in for Duckling beside Rasa.
"""

import asyncio
import json
import sqlite3
import sys
from pathlib import Path
from threading import Lock

import uvicorn
from starlette.types import Receive, Scope, Send

from duologue.components.encoder.graph import Graph


class Floor:
    def __init__(self, encoder: Path, file: Path) -> None:
        self._graph, self._writing = Graph.load(encoder), Lock()
        self._database = sqlite3.connect(file, check_same_thread=False)
        self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
            "CREATE TABLE messages (sender, message)"
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = (await receive())["body"]
        if scope["path"] != "/parse":
            await asyncio.to_thread(self._turn, json.loads(body))
        headers = [(b"content-type", b"application/json"), (b"content-length", b"2")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": b"[]"})

    def _turn(self, message: dict[str, str]) -> None:
        self._graph.run(message["message"])
        with self._writing, self._database:
            self._database.execute("INSERT INTO messages VALUES (:sender, :message)", message)


if __name__ == "__main__":
    encoder, file, _, port = sys.argv[1:]
    uvicorn.run(Floor(Path(encoder), Path(file)), port=int(port), lifespan="off", access_log=False)
