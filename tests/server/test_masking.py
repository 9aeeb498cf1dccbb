import json
from dataclasses import replace

import pytest

from duologue.agent.core import events as ev
from duologue.agent.core.commands import Fill, Reject, Unheard
from duologue.agent.core.domain import Domain
from duologue.agent.core.masking import Mask
from duologue.agent.core.messages import Entity, Parse, Reply
from duologue.agent.store.codec import encode

DOMAIN = Domain.model_validate(
    {
        "slots": {
            "born": {"sensitive": True, "mappings": [{"type": "from_entity", "entity": "date"}]},
            "pin": {"sensitive": True},
            "note": {},
        }
    }
)


def masked(*events):
    return Mask(DOMAIN, events)(events)


def test_an_exchange_hides_the_slot_while_the_agent_keeps_it(load_agent, desk, desk_model):
    agent = load_agent(desk, model=desk_model)
    agent.send("/unlock_card")
    agent.send("Ada")
    exchange = agent.send("x4711")
    shown = exchange.as_json()
    del shown["replies"]
    assert "4711" not in json.dumps(shown)
    assert (exchange.slots["holder"], exchange.slots["pin"]) == ("Ada", "***")
    assert "4711" in agent.state().slots["pin"]


@pytest.mark.parametrize(
    "lead_up",
    [
        [ev.UserUttered("on the 3rd of May 1990"), ev.SlotSet("born", "1990-05-03")],
        [ev.SlotSet("requested_slot", "born"), ev.UserUttered("the 33rd of May 1990")],
        [ev.UserUttered("not May 1990", Parse(entities=(Entity("date", "1990-05", 4, 12),)))],
    ],
    ids=["filled it", "was refused", "only named it"],
)
def test_the_words_that_gave_a_secret_are_hidden(lead_up):
    assert "1990" not in encode(masked(*lead_up))


def test_a_secret_is_picked_out_wherever_it_is_repeated():
    _, read_back, note, other = masked(
        ev.SlotSet("born", "1990-05-03"),
        ev.BotUttered(Reply("Thursday 3 May, is that right?")),
        ev.SlotSet("note", {"lines": ["born 1990-05-03"]}),
        ev.UserUttered("thank you"),
    )
    assert read_back.reply.text == "***, is that right?"
    assert note.value == {"lines": ["born ***"]}
    assert other.text == "thank you"


@pytest.mark.parametrize("given", ["4711", "47 11", "it is 4-7-1-1", 4711.0])
@pytest.mark.parametrize("said", ["4711", "47  11", "pin4711", "4.7.1.1", "47114711"])
def test_a_secret_is_found_earlier_and_later_however_it_is_spaced(given, said):
    message = ev.UserUttered(f"{said} for 25", Parse(entities=(Entity("number", 47, 0, 4),)))
    events = (message, ev.SlotSet("note", 4711), ev.UserUttered("ok"), ev.SlotSet("pin", given))
    shown = masked(*events, replace(message, timestamp=9))
    assert not {"4", "7"} & set(encode(shown).replace('"end":4', ""))
    assert shown[0].text.endswith("*** for 25")


def test_a_secret_in_words_is_known_by_its_value_and_other_entities_stay():
    entities = (Entity("number", 4711, 0, 18), Entity("number", 25, 23, 25))
    early = ev.UserUttered("four seven one one for 25", Parse(entities=entities))
    shown, *_ = masked(early, ev.UserUttered("4711"), ev.SlotSet("pin", "4711"))
    assert shown.text == "*** for 25"
    assert [entity.value for entity in shown.parse.entities] == ["***", 25]


def test_commands_are_masked():
    mask = Mask(DOMAIN, [ev.SlotSet("requested_slot", "pin"), ev.UserUttered("47 12")])
    shown = mask(
        (
            Fill("pin", 9876, reason="'nine eight seven six' is 9876", span=(0, 4)),
            Reject("pin", "abc", reason="not abc"),
            Fill("note", "about 4712"),
            Unheard(reason="nothing fits 4712"),
        )
    )
    assert shown == (
        Fill("pin", "***", reason="*** is ***", span=(0, 4)),
        Reject("pin", "***", reason="not ***"),
        Fill("note", "about ***"),
        Unheard(reason="nothing fits ***"),
    )


def test_a_repeated_secret_is_no_entity_of_a_later_exchange(load_agent, desk, desk_model):
    agent = load_agent(desk, model=desk_model)
    for text in ("/unlock_card", "Ada", "47 11"):
        agent.send(text)
    (entity,) = agent.send('/set_alarm{"seconds": 4711}').entities
    assert entity.value == "***"
