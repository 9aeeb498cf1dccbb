from rasa_sdk import Action


class AskBranch(Action):
    def name(self):
        return "action_ask_branch"

    def run(self, dispatcher, tracker, domain):
        branches = {"Harbour (open late)": "B1", "Old Town (closed Mondays)": "B2"}
        buttons = [{"title": title, "payload": code} for title, code in branches.items()]
        dispatcher.utter_message("Which branch?", buttons=buttons)
        return []
