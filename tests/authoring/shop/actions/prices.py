from rasa_sdk import Action


class Price(Action):
    def name(self):
        return "action_price"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message("Five pounds.")
        return []
