from itertools import product

from tests.conftest import Chat

FRAMES = ("it is for {}", "put down {} please", "{}", "the name is {}")
FIRST = ("Ann", "Bo", "Cem", "Dara", "Eli", "Fay", "Gus", "Hal")
LAST = ("Lind", "Okoro", "Marsh", "Diaz", "Novak", "Reed", "Sato", "Khan")


def test_many_marked_values_teach_the_tagger_through_the_reader(load_agent, write_pack):
    said = (frame.format(f"[{a} {b}](guest)") for frame, a, b in product(FRAMES, FIRST, LAST))
    files = {
        "domain.yml": """
            intents: [{enrol: {label: enrol}}, inform]
            slots: {guest: {label: name of the guest}}
            forms: {enrolling: {triggers: [enrol], required_slots: [guest], submit: [utter_done]}}
            responses: {utter_ask_guest: [{text: "Who?"}], utter_done: [{text: Done.}]}
        """,
        "data/nlu.yml": f"nlu: [{{intent: inform, examples: {list(said)}}}]",
        "config.yml": "policies: [rules]\nengine: {simulated_dialogues: 0}",
    }
    chat = Chat(load_agent(write_pack(files)))
    chat.say("/enrol")
    chat.say("my cousin odile marchetti will be coming")
    tagged = [(e["entity"], e["value"]) for e in chat.last.as_json()["entities"]]
    assert tagged == [("guest", "odile marchetti")]
