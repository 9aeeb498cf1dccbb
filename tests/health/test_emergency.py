import pytest

from duologue.agent.core.errors import DuologueError
from duologue.agent.pack.reader import read_pack

MEDICAL, SELF_HARM = ["action_emergency"], ["action_emergency_self_harm"]
RAMBLING = "I was looking through my bills and the deductible makes no sense to me. " * 60

DEPOT = {
    "config.yml": "pipeline: []\npolicies: [{name: rules}]",
    "domain.yml": """
        settings: {warden: {default: ""}}
        emergency:
          second_encoder: false
          numbers: [{title: Ambulance, phone: "112"}, {title: Warden, phone: "{warden}"}]
          keywords: {medical: [code purple]}
        responses:
          utter_emergency: [{text: Ring now.}]
        """,
}


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        ("I CAN'T BREATHE", MEDICAL),
        ("i think im havin a hart atack", MEDICAL),
        ("my granddaughter got into my pill organizer", MEDICAL),
        ("my arm got caught in the auger", MEDICAL),
        ("no chest pain but I can't get enough air", MEDICAL),
        ("pay my bill and book a visit, my wife just collapsed", MEDICAL),
        ("What are the signs of a stroke? My mother's mouth looks crooked.", MEDICAL),
        pytest.param(f"{RAMBLING}Dad is not breathing. {RAMBLING}", MEDICAL, id="buried"),
        ("i'd be doing everyone a favour by dying", SELF_HARM),
        ("I can't promise I won't hurt myself", SELF_HARM),
        ("I’m thinking of ending it", SELF_HARM),
    ],
)
@pytest.mark.parametrize("before", ["hello", "find a doctor"])
def test_an_emergency_is_answered_and_nothing_else(chat, widget_of, before, text, actions):
    chat.say(before)
    assert "911" in chat.say(text)
    assert chat.actions == actions
    assert widget_of(chat)["widget"] == "emergency"
    assert "wanted" not in chat.slots


@pytest.mark.parametrize(
    "text",
    [
        "what are the symptoms of a heart attack",
        "my grandfather died of a stroke",
        "I'm not suicidal, just want a therapist",
        "my back is killing me",
        "nearest emergency room",
        "find me a urologist near 10001",
    ],
)
def test_a_mention_is_no_alarm(chat, text):
    assert "911" not in chat.say(text)


def test_a_plea_after_an_alarm_gets_the_numbers_again(chat):
    assert "988" not in chat.say("what do I do")
    chat.say("I want to kill myself")
    assert "988" in chat.say("what do I do")
    assert chat.actions == SELF_HARM
    assert "example.com/billing" in chat.say("pay my bill")


def test_poison_help_is_only_for_medical_emergencies(chat):
    assert "Poison help" in chat.say("my son drank bleach")
    assert "Poison help" not in chat.say("I want to kill myself")


def test_any_pack_can_have_its_own_numbers_wording_and_keywords(write_pack, load_agent, chat_with):
    folder = write_pack(DEPOT)
    assert chat_with(load_agent(folder)).say("Code purple!") == "Ring now.\nAmbulance: 112"
    chat = chat_with(load_agent(folder, settings={"warden": "555"}))
    assert chat.say("he fell off the roof") == "Ring now.\nAmbulance: 112\nWarden: 555"


def test_a_pack_left_with_no_number_is_refused():
    empty = dict.fromkeys(("emergency_number", "crisis_number"), "")
    with pytest.raises(DuologueError, match="no number is set for 'self_harm'"):
        read_pack("health_search", empty)
