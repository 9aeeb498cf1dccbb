from collections import defaultdict

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

KEYS = defaultdict(set)


class CheckPrice(Action):
    def name(self):
        return "action_check_price"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("price", 2 * tracker.get_slot("weight"))]


class Reserve(Action):
    def name(self):
        return "action_reserve"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message("Reserved.")
        return []


class Send(Action):
    """A parcel of 13 is sent, and then the first answer is lost."""

    def name(self):
        return "action_send"

    def run(self, dispatcher, tracker, domain):
        keys, key = KEYS[tracker.sender_id], tracker.latest_message["idempotency_key"]
        is_new = key not in keys
        keys.add(key)
        if is_new and tracker.get_slot("weight") == 13:
            raise TimeoutError
        dispatcher.utter_message(f"Sent {len(keys)}.")
        return []


class Track(Action):
    def name(self):
        return "track"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(f"{tracker.get_slot('parcel')} is near.")
        return []
