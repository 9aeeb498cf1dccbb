import json
from random import Random

HOTELS = ["Seaview", "Old Mill", "Parkside"]
LOOKUP = """
    from rasa_sdk import Action
    from rasa_sdk.events import SlotSet

    class Query(Action):
        def name(self):
            return "query"

        def run(self, dispatcher, tracker, domain):
            return [SlotSet("lookup_result", "rooms: status=free")]
"""


def logs():
    random = Random(0)
    for number in range(40):
        hotel, name = random.choice(HOTELS), f"Guest{number}"
        turns = [
            ("user", random.choice(["I need a room", "can I book a hotel", "a room please"]), None),
            ("agent", "May I have your name?", "ask_name"),
            ("user", f"I'm {name}", None),
            ("agent", f"Lovely to meet you, {name}", "chat"),
            ("agent", "Which hotel would you like?", "ask_hotel"),
            ("user", f"the {hotel}", None),
            ("agent", f"rooms: hotel={hotel}", "query"),
            ("system", "rooms: status=free", None),
            ("agent", f"The {hotel} has a room, shall I book it for you?", "offer"),
        ]
        keys = ("speaker", "text", "action")
        yield {"id": str(number), "turns": [dict(zip(keys, turn, strict=True)) for turn in turns]}


LOGS = {"data/logs.jsonl": "\n".join(map(json.dumps, logs()))}


def test_logs_alone_hold_a_conversation_without_anyone_elses_values(
    write_pack, load_agent, chat_with
):
    chat = chat_with(load_agent(write_pack(LOGS)))
    assert chat.say("hello, I'd like a hotel room") == "May I have your name?"
    assert chat.say("I'm Ada") == "Which hotel would you like?"
    assert "I'd have to look that up" in chat.say("the Harbour Inn")


def test_a_real_lookup_lets_the_agent_report(write_pack, load_agent, chat_with):
    pack = write_pack({**LOGS, "domain.yml": "actions: [query]", "actions/query.py": LOOKUP})
    chat = chat_with(load_agent(pack))
    for text in ("I need a room", "I'm Ada"):
        chat.say(text)
    assert chat.say("the Harbour Inn") == "Shall I book it for you?"
    assert chat.actions == ["query", "offer"]
