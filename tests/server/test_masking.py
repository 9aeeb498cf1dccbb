import json

import pytest

from duologue.agent.core import events as ev
from duologue.agent.core.domain import Domain
from duologue.agent.core.masking import Mask
from duologue.agent.core.messages import Entity, Parse, Reply
from duologue.agent.store.codec import encode

DOMAIN = Domain.model_validate(
    {
        "slots": {
            "born": {"sensitive": True, "mappings": [{"type": "from_entity", "entity": "date"}]},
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
