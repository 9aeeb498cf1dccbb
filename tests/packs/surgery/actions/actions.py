from collections import defaultdict

from rasa_sdk import Action, FormValidationAction

KEYS, NOTICES = defaultdict(set), defaultdict(int)


class Book(Action):
    def name(self):
        return "action_book"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message("Booked.")
        return []


class Notify(Action):
    def name(self):
        return "action_notify"

    def run(self, dispatcher, tracker, domain):
        NOTICES[tracker.sender_id] += 1
        return []


class Pay(Action):
    """A transfer of 13 goes through, and then its first answer is lost."""

    def name(self):
        return "action_pay"

    def run(self, dispatcher, tracker, domain):
        keys, key = KEYS[tracker.sender_id], tracker.latest_message["idempotency_key"]
        is_new = key not in keys
        keys.add(key)
        if is_new and tracker.get_slot("amount") == 13:
            raise TimeoutError
        dispatcher.utter_message(f"{len(keys)} transfer, {NOTICES[tracker.sender_id]} notice.")
        return []


class ValidateLogin(FormValidationAction):
    def name(self):
        return "validate_login"

    def validate_pin(self, value, dispatcher, tracker, domain):
        return {"pin": None, "attempts": (tracker.get_slot("attempts") or 0) + 1}
