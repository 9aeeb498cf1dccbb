from datetime import date

from rasa_sdk import Action, FormValidationAction


class Book(Action):
    def name(self):
        return "action_book"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_booked")
        return []


class ValidateBooking(FormValidationAction):
    def name(self):
        return "validate_booking_form"

    def validate_date(self, value, dispatcher, tracker, domain):
        if date.fromisoformat(value).weekday() == 0:
            dispatcher.utter_message(response="utter_closed_on_monday")
            return {"date": None}
        return {"date": value}
