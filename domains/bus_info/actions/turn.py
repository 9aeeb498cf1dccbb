"""What every action of the pack starts from: the timetable, the clock and the conversation."""

import json
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, ClassVar, TypeAlias

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from .feed import Feed, read_feed
from .names import StopNames
from .planner import Planner
from .tables import FeedError
from .wording import Wording

Slots: TypeAlias = dict[str, Any]

logger = logging.getLogger(__name__)
_loading = Lock()


@dataclass(frozen=True)
class Timetable:
    feed: Feed
    planner: Planner
    names: StopNames


@lru_cache(maxsize=4)
def _timetable(path: str, change_minutes: float) -> Timetable:
    feed = read_feed(Path(path))
    return Timetable(feed, Planner(feed, round(change_minutes * 60)), StopNames(feed))


@dataclass(frozen=True)
class Turn:
    dispatcher: CollectingDispatcher
    tracker: Tracker
    timetable: Timetable

    @cached_property
    def now(self) -> int:
        return int(datetime.fromisoformat(self.tracker.latest_message["received_at"]).timestamp())

    @property
    def today(self) -> date:
        return self.timetable.feed.local(self.now).date()

    @property
    def wording(self) -> Wording:
        return Wording(self.timetable.feed, self.now)

    @property
    def intent(self) -> str | None:
        name: str | None = self.tracker.latest_message["intent"].get("name")
        return name

    def entities(self, name: str) -> list[dict[str, Any]]:
        return [e for e in self.tracker.latest_message.get("entities", []) if e["entity"] == name]

    def say(self, text: str, custom: dict[str, Any] | None = None) -> None:
        self.dispatcher.utter_message(text=text, json_message=custom)

    def offer(self, question: str, intent: str, key: str, titles: Iterable[str]) -> None:
        buttons = [
            {"title": title, "payload": f"/{intent}{json.dumps({key: title}, ensure_ascii=False)}"}
            for title in titles
        ]
        self.dispatcher.utter_message(text=question, buttons=buttons)


class TimetableAction(Action, ABC):  # type: ignore[misc]  # rasa-sdk ships no types
    action_name: ClassVar[str]

    def name(self) -> str:
        return self.action_name

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Mapping[str, Any]
    ) -> list[dict[str, Any]]:
        settings = domain["settings"]
        try:
            with _loading:
                timetable = _timetable(str(settings["gtfs"]), settings["change_minutes"])
        except FeedError as error:
            logger.error("The GTFS feed %s is broken: %s", settings["gtfs"], error)
            self.without_timetable(dispatcher, error)
            return []
        slots = self.respond(Turn(dispatcher, tracker, timetable))
        return [SlotSet(name, value) for name, value in slots.items()]

    @abstractmethod
    def respond(self, turn: Turn) -> Slots:
        """Replies, and returns the slots to set."""

    def without_timetable(self, dispatcher: CollectingDispatcher, error: FeedError) -> None:
        dispatcher.utter_message(response="utter_broken_feed", fault=str(error))
