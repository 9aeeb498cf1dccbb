import pytest

SLOTS = {
    "name": "format: name",
    "phone": "format: phone",
    "price": "format: money",
    "length": "format: duration",
    "stay": "format: date_range",
    "postcode": "format: postcode",
    "address": "format: address",
    "site": "format: url",
    "code": "format: digits",
    "ticket": "pattern: '[A-Z]{2}-\\d{3}'",
    "born": "format: date, tense: past",
    "day": "format: date",
}


@pytest.fixture(scope="module")
def desk(write_pack, load_agent):
    lines = {
        "intents": [f"give_{slot}:" for slot in SLOTS],
        "slots": [f"{slot}: {{{keys}}}" for slot, keys in SLOTS.items()],
        "forms": [
            f"{s}_form: {{triggers: give_{s}, required_slots: {s}, submit: utter_{s}}}"
            for s in SLOTS
        ],
        "responses": [f'utter_{slot}: [{{text: "{{{slot}:written}}"}}]' for slot in SLOTS],
    }
    domain = "".join(f"{key}:\n  " + "\n  ".join(each) + "\n" for key, each in lines.items())
    config = "language: en_GB\nengine: {simulated_dialogues: 0}"
    return load_agent(write_pack({"domain.yml": domain, "config.yml": config}))


@pytest.mark.parametrize(
    ("slot", "answer", "value", "written"),
    [
        ("name", "bo jensen", "Bo Jensen", "Bo Jensen"),
        ("phone", "it's 020 7946 0958", "02079460958", "020 7946 0958"),
        ("price", "1,250", {"value": 1250, "currency": "GBP"}, "£1,250.00"),
        ("price", "about 40 euros", {"value": 40, "currency": "EUR"}, "€40.00"),
        ("length", "an hour and a half", 5400, "1 hour 30 minutes"),
        (
            "stay",
            "June 14-16",
            {"from": "2030-06-14", "to": "2030-06-16"},
            "Friday 14 June – Sunday 16 June",
        ),
        ("postcode", "it's sw1a 2aa", "SW1A 2AA", "SW1A 2AA"),
        ("address", "25 Mill Lane, Leeds", "25 Mill Lane, Leeds", "25 Mill Lane, Leeds"),
        ("site", "see example.com/a", "example.com/a", "example.com/a"),
        ("code", "four four two, 19", "44219", "4 4 2 1 9"),
        ("code", "007", "007", "0 0 7"),
        ("ticket", "my ticket is ab-123", "AB-123", "AB-123"),
        ("born", "23/11/58", "1958-11-23", "23 November 1958"),
        ("day", "3/7", "2030-07-03", "Wednesday 3 July"),
    ],
)
def test_a_value_is_taken_in_its_format(desk, chat_with, slot, answer, value, written):
    chat = chat_with(desk)
    chat.say(f"/give_{slot}")
    assert chat.say(answer) == written
    assert chat.slots[slot] == value


@pytest.mark.parametrize(
    ("slot", "answer"), [("ticket", "AB-12"), ("postcode", "London"), ("born", "1 May 2040")]
)
def test_a_value_outside_its_format_is_refused(desk, chat_with, slot, answer):
    chat = chat_with(desk)
    chat.say(f"/give_{slot}")
    assert chat.say(answer).startswith("Sorry")
    assert slot not in chat.slots
