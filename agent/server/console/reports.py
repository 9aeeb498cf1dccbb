"""Search, counts over time, and the messages that weren't understood."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, Field

from duologue.agent.core.messages import Vector
from duologue.agent.server.console.digesting import searchable, storable
from duologue.agent.server.hub import Hub
from duologue.agent.store.digests import HOUR, Kind

Json = dict[str, Any]
PAGE = 50
LEFT_AFTER = 30 * 60
"""Seconds of silence in a task, after which it counts as dropped until the person returns."""
LATEST_MESSAGES, CLUSTERED = 5000, 200
"""Of the latest misunderstood messages, the commonest are clustered: each costs an encoding."""
ALIKE = 0.4
"""How far from unrelated to identical two messages must be to share a cluster. It is relative,
since encoders differ widely in what they give unrelated texts."""
_YARDSTICKS = 12


class Search(BaseModel):
    text: str = Field(default="", max_length=200)
    channel: str = ""
    task: str = ""
    outcome: Kind | Literal[""] = ""
    offset: int = Field(default=0, ge=0, lt=2**31)


class Period(BaseModel):
    days: int = Field(default=7, ge=1, le=366)


class Reports:
    """`complete` is false in an answer while some conversations are still to be digested."""

    def __init__(self, hub: Hub) -> None:
        self._agent, self._digests, self._upkeep = hub.agent, hub.store.digests, hub.upkeep
        self._vectors: tuple[object, Callable[[str], Vector]] | None = None

    def search(self, search: Search) -> Json:
        complete = self._upkeep.catch_up()
        words, left = searchable(search.text).split(), self._now() - LEFT_AFTER
        filters = (storable(search.channel), storable(search.task), search.outcome)
        rows = self._digests.search(words, *filters, left, PAGE + 1, search.offset)
        for row in rows:
            del row["pause"]
            row["left"] = row["updated_at"] < left
        return {"complete": complete, "conversations": rows[:PAGE], "more": len(rows) > PAGE}

    def figures(self, period: Period) -> Json:
        complete, now, since = self._upkeep.catch_up(), self._now(), self._since(period)
        hours: dict[str, Counter[int]] = defaultdict(Counter)
        for kind, hour, count in self._digests.hourly(since, now - LEFT_AFTER):
            hours["dropped" if kind == "open" else kind][hour * HOUR] += count
        ends: dict[str, Counter[str | None]] = defaultdict(Counter)
        for task, question, count in self._digests.by_task(since, now - LEFT_AFTER):
            ends[task][question] = count
        tasks = [
            {"task": task, "completed": counts.pop(None, 0), "left_at": counts.most_common()}
            for task, counts in sorted(ends.items(), key=lambda each: -each[1].total())
        ]
        return {"complete": complete, "since": since, "now": now, "hours": hours, "tasks": tasks}

    def misunderstood(self, period: Period) -> Json:
        self._upkeep.catch_up()
        found: dict[str, Json] = {}
        for text, sender in self._digests.misunderstood(self._since(period), LATEST_MESSAGES):
            first = {"text": text, "id": sender, "count": 0}
            found.setdefault(" ".join(text.casefold().split()), first)["count"] += 1
        messages = sorted(found.values(), key=lambda each: -each["count"])[:CLUSTERED]
        return {"clusters": list(self._clusters(messages)) if messages else []}

    def _clusters(self, messages: list[Json]) -> Iterator[list[Json]]:
        """Each time, the message with the most others near it takes them, and comes first."""
        vectors = np.stack([self._vector(each["text"]) for each in messages])
        # What the pack understands is, by and large, unrelated to what it didn't.
        known = list(self._agent.setup.outline.sample_requests.values())[:_YARDSTICKS]
        unrelated = np.median([vectors @ self._vector(text) for text in known]) if known else 0
        near = vectors @ vectors.T >= unrelated + ALIKE * (1 - unrelated)
        np.fill_diagonal(near, True)
        remaining = np.array([each["count"] for each in messages])
        while remaining.any():
            centre = int(np.argmax((near @ remaining) * (remaining > 0)))
            members = np.flatnonzero(near[centre] & (remaining > 0))
            remaining[members] = 0
            yield [messages[centre], *(messages[n] for n in members if n != centre)]

    def _vector(self, text: str) -> Vector:
        encode = self._agent.setup.encode
        if self._vectors is None or self._vectors[0] is not encode:  # The model may be replaced.
            self._vectors = encode, lru_cache(10 * CLUSTERED)(lambda each: encode(each).sentence)
        return self._vectors[1](text)

    def _now(self) -> float:
        return self._agent.now().timestamp()

    def _since(self, period: Period) -> float:
        return (self._now() // HOUR + 1 - 24 * period.days) * HOUR
