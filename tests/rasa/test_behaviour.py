"""What the parity scripts can't show: other domains, long conversations, and conflicts."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from duologue.agent.core.errors import PackError
from duologue.agent.core.timeline import Conversation
from duologue.agent.engine import engine
from duologue.agent.engine.turn import Turn
from duologue.agent.pack.reader import read_pack


def test_slots_stay_behind_without_carry_over(workshop, workshop_with, chat_with):
    domain = workshop.pack.domain
    session = domain.session_config.model_copy(update={"carry_over_slots_to_new_session": False})
    pack = replace(workshop.pack, domain=domain.model_copy(update={"session_config": session}))
    now = datetime.now(UTC)
    chat = chat_with(workshop_with(clock=lambda: now, pack=pack))
    chat.say('/greet{"name": "bo"}')
    now += timedelta(minutes=11)
    assert chat.say("/greet") == "Welcome to the workshop."
    assert "name" not in chat.slots


def test_lookups_regexes_and_synonyms_give_entities(workshop):
    found = workshop.send("the tire on ticket WS-9876", "entities").entities
    assert {(e.entity, e.value) for e in found} == {("part", "tyre"), ("ticket", "WS-9876")}


def test_requests_stay_bounded(workshop):
    class Measuring:
        sizes = []

        def run(self, request):
            if request["next_action"] == "action_peek":
                self.sizes.append(len(json.dumps(request)))
            return {"events": [{"event": "slot", "name": "visits", "value": 1}]}

    domain = workshop.pack.domain
    plain = domain.model_copy(
        update={"actions": ("action_peek",), "slots": {"visits": domain.slots["visits"]}}
    )
    config = workshop.pack.config
    config = replace(config, engine=replace(config.engine, action_events=20))
    pack = replace(workshop.pack, domain=plain, config=config)
    setup = replace(workshop.setup, pack=pack, custom_actions=Measuring())
    conversation, now = Conversation("long"), datetime.now(UTC)
    for _ in range(2000):
        turn = Turn(setup, conversation, now, Random(0))
        engine.respond(turn, engine.Message("/peek"))
        conversation = turn.conversation
    assert Measuring.sizes[1999] < 1.01 * Measuring.sizes[100]


def test_stories_generalise_to_other_orders(write_pack, load_agent, chat_with):
    files = {
        "domain.yml": """
            intents: [greet, weather, time, thanks]
            responses:
              {utter_hi: [text: Hi.], utter_wait: [text: Wait.], utter_sun: [text: Sun.],
               utter_noon: [text: Noon.], utter_sure: [text: Sure.], utter_bye: [text: Bye.]}
        """,
        "data/stories.yml": """
            stories:
              - story: weather
                steps: [intent: greet, action: utter_hi, intent: weather, action: utter_wait,
                        action: utter_sun, intent: thanks, action: utter_sure]
              - story: time
                steps: [intent: greet, action: utter_hi, intent: time, action: utter_wait,
                        action: utter_noon, intent: thanks, action: utter_bye]
        """,
    }
    chat = chat_with(load_agent(write_pack(files)))
    replies = [chat.say(text) for text in ("/time", "/weather", "/time")]
    assert replies == ["Wait.\nNoon.", "Wait.\nSun.", "Wait.\nNoon."]


def conflicting(write_pack, rule, story, config=""):
    return write_pack(
        {
            "config.yml": config,
            "domain.yml": """
                intents: [thanks]
                entities: [a, b]
                responses: {utter_a: [text: A], utter_b: [text: B]}
            """,
            "data/rules.yml": f"rules: [{{rule: polite, steps: [{rule}, action: utter_a]}}]",
            "data/stories.yml": f"stories: [{{story: curt, steps: [{story}, action: utter_b]}}]",
        }
    )


def test_a_conflict_names_the_rule_and_the_story(write_pack):
    with pytest.raises(PackError, match=r"stories.yml:1.*'curt'.*'polite' \(.*rules.yml:1\)"):
        read_pack(conflicting(write_pack, "intent: thanks", "intent: thanks"))


@pytest.mark.parametrize(
    ("rule", "story", "config"),
    [
        ("{intent: thanks, entities: [a]}", "{intent: thanks, entities: [a, b]}", ""),
        ("intent: thanks", "intent: thanks", "policies: [name: MemoizationPolicy]"),
        (
            "intent: thanks",
            "intent: thanks",
            "policies: [{name: RulePolicy, check_for_contradictions: false}]",
        ),
    ],
)
def test_a_conflict_that_rasa_trains_on_is_a_warning(rule, story, config, write_pack):
    [warning] = read_pack(conflicting(write_pack, rule, story, config)).warnings
    assert "'polite'" in warning.message


def test_a_slot_class_is_reported(workshop):
    [warning] = workshop.pack.warnings
    assert "addons.slots.BadgeSlot isn't run" in warning.message
