import time

from rasa_sdk import Action


class Count(Action):
    def name(self):
        return "action_count"

    def run(self, dispatcher, tracker, domain):
        for number in range(1, 6):
            dispatcher.utter_message(text=str(number))
        return []


class Slow(Action):
    def name(self):
        return "action_slow"

    def run(self, dispatcher, tracker, domain):
        time.sleep(4)
        dispatcher.utter_message(text="Done at last.")
        return []


class Show(Action):
    """Sends the replies that the message describes."""

    def name(self):
        return "action_show"

    def run(self, dispatcher, tracker, domain):
        for reply in tracker.get_latest_entity_values("reply"):
            dispatcher.utter_message(**reply)
        return []
