import os
import time
from datetime import datetime, timedelta
from pathlib import Path

from rasa_sdk import Action
from rasa_sdk.events import ReminderScheduled, SlotSet


def seconds_in(tracker):
    return next(tracker.get_latest_entity_values("seconds"), 0)


class Count(Action):
    def name(self):
        return "action_count"

    def run(self, dispatcher, tracker, domain):
        counted = tracker.get_slot("counted") + 1
        dispatcher.utter_message(text=str(counted))
        return [SlotSet("counted", counted)]


class Dawdle(Count):
    """Notes each run's idempotency key in the file that DESK_RUNS names."""

    def name(self):
        return "action_dawdle"

    def run(self, dispatcher, tracker, domain):
        with Path(os.environ["DESK_RUNS"]).open("a") as runs:
            print(
                tracker.latest_message["conversation_id"],
                tracker.latest_message["idempotency_key"],
                file=runs,
            )
        time.sleep(seconds_in(tracker))
        return super().run(dispatcher, tracker, domain)


class Crash(Action):
    def name(self):
        return "action_crash"

    def run(self, dispatcher, tracker, domain):
        raise ValueError(f"can't use {tracker.latest_message['text']}")


class SetAlarm(Action):
    def name(self):
        return "action_set_alarm"

    def run(self, dispatcher, tracker, domain):
        now = datetime.fromisoformat(tracker.latest_message["received_at"])
        due = now + timedelta(seconds=seconds_in(tracker))
        dispatcher.utter_message(text="Alarm set.")
        return [ReminderScheduled("ring", due, name="alarm", kill_on_user_message=False)]
