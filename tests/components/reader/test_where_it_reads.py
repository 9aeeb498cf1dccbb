import pytest

from tests.conftest import Chat

DOMAIN = """
    intents: [{enrol: {label: enrol}}]
    slots: {name: %s}
    forms: {enrolling: {triggers: [enrol], required_slots: [name], submit: [utter_hello]}}
    responses: {utter_ask_name: [{text: "Your name?"}], utter_hello: [{text: "Hello, {name}"}]}
"""
ENGLISH_ENCODER = "encoder: {name: sentence_encoder, model: sentence-transformers/all-MiniLM-L6-v2}"


@pytest.mark.parametrize(
    ("slot", "config", "name"),
    [
        ("{}", "language: en", "Bo"),
        ("{read: false}", "language: en", "my name is Bo"),
        ("{mappings: [{type: from_text}]}", "language: en", "my name is Bo"),
        ("{mappings: [{type: from_text}], read: true}", "language: en", "Bo"),
        ("{}", f"language: de\n{ENGLISH_ENCODER}", "my name is Bo"),
    ],
)
def test_only_english_slots_without_mappings_are_read(load_agent, write_pack, slot, config, name):
    chat = Chat(load_agent(write_pack({"domain.yml": DOMAIN % slot, "config.yml": config})))
    chat.say("/enrol")
    assert chat.say("my name is Bo") == f"Hello, {name}"
