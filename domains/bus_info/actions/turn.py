"""What every action of the pack starts from: the timetable, the clock and the conversation."""

import json
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Any, ClassVar, TypeAlias

from rasa_sdk import Action, Tracker
from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from .language import spoken, tr
from .live import Live
from .news import News, latest, sources_in
from .planner import Planner
from .tables import FeedError
from .timetable import Timetable, timetable_for
from .wording import Wording

Slots: TypeAlias = dict[str, Any]

FORM = "trip_form"
FOLLOW_UP = "followup"
"""Among the slots that an action returns, the action to run next."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Turn:
    dispatcher: CollectingDispatcher
    tracker: Tracker
    timetable: Timetable
    settings: Mapping[str, Any]

    @property
    def slots(self) -> Slots:
        return dict(self.tracker.current_slot_values())

    @cached_property
    def news(self) -> tuple[News, ...]:
        """From the live sources that answer and are up to date."""
        fetched = (latest(source, self.settings.get("realtime_header")) for source in self.sources)
        return tuple(news for news in fetched if news and news.is_fresh(self.now))

    @property
    def sources(self) -> list[str]:
        return sources_in(self.settings.get("realtime"))

    def news_caveat(self, day: date) -> list[str]:
        lacking = len(self.news) < len(self.sources) and day <= self.today
        return [tr("I have no live news just now, so these times are the timetable's.")] * lacking

    @property
    def live(self) -> Live:
        return self.timetable.following(self.news)[0]

    @property
    def planner(self) -> Planner:
        return self.timetable.following(self.news)[1] if self.news else self.timetable.planner

    @property
    def operator(self) -> str:
        feed = self.timetable.feed
        return (feed.agency or tr("the operator")) + (f" ({feed.contact})" if feed.contact else "")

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

    def refused(self, *names: str) -> list[dict[str, Any]]:
        """Entities of these kinds, or of any, that the message rules out: "not the 12"."""
        negated = self.tracker.latest_message.get("negated_entities", [])
        return [entity for entity in negated if not names or entity["entity"] in names]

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
        spoken.set(tracker.slots.get("language") or "en")
        try:
            slots = self.respond(Turn(dispatcher, tracker, timetable_for(settings), settings))
        except FeedError as error:
            logger.error("The GTFS feed %s is broken: %s", settings["gtfs"], error)
            self.without_timetable(dispatcher, error)
            return []
        return [
            FollowupAction(value) if name == FOLLOW_UP else SlotSet(name, value)
            for name, value in slots.items()
        ]

    @abstractmethod
    def respond(self, turn: Turn) -> Slots:
        """Replies, and returns the slots to set."""

    def without_timetable(self, dispatcher: CollectingDispatcher, error: FeedError) -> None:
        dispatcher.utter_message(response="utter_broken_feed", fault=str(error))
