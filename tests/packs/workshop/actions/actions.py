from datetime import datetime, timedelta

from rasa_sdk import Action, FormValidationAction, ValidationAction, events
from rasa_sdk.interfaces import ActionExecutionRejection


class ValidateRepairForm(FormValidationAction):
    def name(self):
        return "validate_repair_form"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        return ["battery", *domain_slots] if tracker.slots["bike"] == "electric" else domain_slots

    def validate_gears(self, value, dispatcher, tracker, domain):
        if value == 13:
            raise RuntimeError("unlucky")
        if value == 99:
            return {"gears": None, "requested_slot": None}
        if value > 30:
            dispatcher.utter_message(text="That is too many gears.")
            return {"gears": None}
        return {"gears": value}

    def validate_bike(self, value, dispatcher, tracker, domain):
        return {"bike": value, "gears": 0} if value == "city" else {"bike": value}


class TidyName(ValidationAction):
    def validate_name(self, value, dispatcher, tracker, domain):
        return {"name": value.title()}


class AskGears(Action):
    def name(self):
        return "action_ask_gears"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"How many gears has the {tracker.slots['bike']} bike?")
        return []


class AskDestination(Action):
    def name(self):
        return "action_ask_delivery_form_destination"

    async def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"From {tracker.slots['origin']} to where?")
        return []


class MapShouted(Action):
    def name(self):
        return "action_map_shouted"

    def run(self, dispatcher, tracker, domain):
        return [events.SlotSet("shouted", True)] if "!" in tracker.latest_message["text"] else []


class Book(Action):
    def name(self):
        return "action_book"

    def run(self, dispatcher, tracker, domain):
        if tracker.slots["gears"] is None:
            dispatcher.utter_message(text="Nothing was booked.")
            return []
        again = {"title": "Again", "payload": "/book"}
        dispatcher.utter_message(response="utter_booked", job=7, buttons=[again])
        return [events.SlotSet("visits", tracker.slots["visits"] + 1)]


class CheckStock(Action):
    def name(self):
        return "action_check_stock"

    def run(self, dispatcher, tracker, domain):
        return [events.SlotSet("in_stock", tracker.slots["name"] is None)]


class Emit(Action):
    def name(self):
        return "action_emit"

    def run(self, dispatcher, tracker, domain):
        event = next(tracker.get_latest_entity_values("event"))
        dispatcher.utter_message(text=f"Sending {event}.")
        soon = datetime.now().astimezone() + timedelta(seconds=5)
        listen = events.ActionExecuted("action_listen")
        price = {"intent": {"name": "price", "confidence": 1.0}, "entities": []}
        reminder = {"entities": {"name": "ada"}, "name": "collect"}
        return {
            "slot": [events.SlotSet("visits", 5)],
            "reset_slots": [events.AllSlotsReset()],
            "restart": [events.Restarted()],
            "session_started": [events.SessionStarted(), listen],
            "user": [listen, events.UserUttered("/price", price)],
            "bot": [events.BotUttered("Said by an event.")],
            "agent": [events.AgentUttered("Said by a person.")],
            "export": [{"event": "export", "path": "/dev/null"}],
            "followup": [events.FollowupAction("utter_price")],
            "followup_form": [events.FollowupAction("delivery_form")],
            "followup_listen": [events.FollowupAction("action_listen")],
            "rewind": [events.SlotSet("visits", 9), events.UserUtteranceReverted()],
            "undo": [
                events.SlotSet("visits", 9),
                events.ActionReverted(),
                events.FollowupAction("utter_price"),
            ],
            "pause": [events.ConversationPaused()],
            "resume": [events.ConversationPaused(), events.ConversationResumed()],
            "active_loop": [events.ActiveLoop("delivery_form")],
            "end_loop": [events.ActiveLoop(None), events.SlotSet("requested_slot", None)],
            "loop_interrupted": [events.LoopInterrupted(True)],
            "rejected": [events.ActionExecutionRejected("action_emit")],
            "reminder": [events.ReminderScheduled("ring", soon, **reminder)],
            "lasting_reminder": [
                events.ReminderScheduled("ring", soon, kill_on_user_message=False, **reminder)
            ],
            "cancel_reminder": [events.ReminderCancelled(name="collect")],
        }[event]


class Peek(Action):
    """Says what an action can see."""

    def name(self):
        return "action_peek"

    def run(self, dispatcher, tracker, domain):
        seen = {
            "intent": tracker.get_intent_of_latest_message(),
            "towns": list(tracker.get_latest_entity_values("town", entity_role="origin")),
            "channel": tracker.get_latest_input_channel(),
            "action": tracker.latest_action_name,
            "loop": tracker.active_loop_name,
            "said": [e["text"] for e in tracker.events_after_latest_restart() if "text" in e],
            "last_slot": (tracker.get_last_event_for("slot") or {}).get("name"),
            "required": domain["forms"]["repair_form"]["required_slots"],
            "goodbye": domain["responses"]["utter_goodbye"],
        }
        dispatcher.utter_message(json_message=seen)
        dispatcher.utter_message(image="https://example.org/a.png", attachment="a.pdf")
        return []


class Picky(Action):
    def name(self):
        return "action_picky"

    def run(self, dispatcher, tracker, domain):
        raise ActionExecutionRejection(self.name())


class Crash(Action):
    def name(self):
        return "action_crash"

    def run(self, dispatcher, tracker, domain):
        raise RuntimeError("the till is jammed")


class AskAffirmation(Action):
    def name(self):
        return "action_default_ask_affirmation"

    def run(self, dispatcher, tracker, domain):
        buttons = [
            {"title": "Price", "payload": "/price"},
            {"title": "No", "payload": "/out_of_scope"},
        ]
        dispatcher.utter_message(text="Is it about the price?", buttons=buttons)
        return []
