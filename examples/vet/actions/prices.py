from rasa_sdk import Action

PRICES = {"flea drops": 14, "worming tablets": 9, "painkillers": 21, "insulin": 38}
POSTAGE = 4


class PriceRefill(Action):
    def name(self):
        return "action_price_refill"

    def run(self, dispatcher, tracker, domain):
        price = PRICES[tracker.get_slot("medicine")] * tracker.get_slot("packs")
        if tracker.get_slot("handover") == "post":
            price += POSTAGE
        dispatcher.utter_message(response="utter_refill_ordered", price=price)
        return []
