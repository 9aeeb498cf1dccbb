"""Stands in for a practice's own records. The patients are invented."""

from datetime import datetime, timedelta

from rasa_sdk import Action
from rasa_sdk.events import ReminderCancelled, ReminderScheduled, SlotSet

PATIENTS = {("ada lind", "1984-03-12"), ("bo jensen", "1970-11-02")}


class Verify(Action):
    def name(self):
        return "action_verify"

    def run(self, dispatcher, tracker, domain):
        known = (tracker.get_slot("name").casefold(), tracker.get_slot("born")) in PATIENTS
        attempts = tracker.get_slot("attempts") + (not known)
        return [SlotSet("verified", known), SlotSet("attempts", attempts)]


class FindTimes(Action):
    def name(self):
        return "action_find_times"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("free_times", ["Monday 9:00", "Tuesday 14:30", "Friday 11:00"])]


class Book(Action):
    def name(self):
        return "action_book"

    def run(self, dispatcher, tracker, domain):
        due = datetime.fromisoformat(tracker.latest_message["received_at"]) + timedelta(days=1)
        return [ReminderScheduled("EXTERNAL_remind", due, name="visit", kill_on_user_message=False)]


class Cancel(Action):
    def name(self):
        return "action_cancel"

    def run(self, dispatcher, tracker, domain):
        return [ReminderCancelled("visit")]
