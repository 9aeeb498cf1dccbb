import re
from pathlib import Path

import pytest

from duologue.agent.core.data import ActionStep, LoopStep, UserStep
from duologue.agent.core.errors import Where

BASE = """
intents: [book]
slots: {size: {type: float}, day: {type: text}}
actions: [action_book]
responses: {utter_ask_size: [text: Size], utter_ask_day: [text: Day]}
"""


def test_a_folder_of_domain_files_is_merged(read):
    pack = read(
        {
            "domain/a.yml": """
                version: "3.1"
                config: {store_entities_as_slots: true}
                intents: [greet, inform, deny: {use_entities: null}]
                entities: [name, city: {roles: [from, to]}]
                actions: [action_a, action_b: {send_domain: true}]
                """,
            "domain/more/b.yaml": """
                intents: [greet, inform: {use_entities: [city]}]
                session_config: {session_expiration_time: 0}
                """,
            "domain/notes.yml": "- nothing of ours",
        }
    )
    intents = {name: spec.use_entities for name, spec in pack.domain.intents.items()}
    assert intents == {"greet": True, "inform": ("city",), "deny": False}
    assert pack.domain.entities["city"].roles == ("from", "to")
    assert pack.domain.actions == ("action_a", "action_b")
    assert pack.domain.session_config.session_expiration_time == 0
    assert pack.warnings == ()


def test_slots(read):
    slots = read(
        domain="""
        slots:
          anything: {type: any}
          named: {type: rasa.shared.core.slots.BooleanSlot, mappings: []}
          own: {type: addons.Budget, currency: EUR}
          note:
            type: text
            mappings: [{type: from_text, not_intent: restart, conditions: [active_loop: null]}]
        """
    ).domain.slots
    assert not slots["anything"].influence_conversation
    assert (slots["named"].type, slots["own"].type) == ("bool", "addons.Budget")
    assert slots["named"].mappings == slots["own"].mappings == ()
    (mapping,) = slots["note"].mappings
    assert mapping.not_intent == ("restart",)
    assert mapping.conditions[0].model_fields_set == {"active_loop"}


def test_triggers_submit_and_actions_become_rules(read):
    pack = read(
        domain="""
        intents: [book, thanks: {actions: utter_done}]
        responses: {utter_done: [text: Done]}
        forms:
          plain: {required_slots: []}
          booking:
            triggers: [book]
            submit: [utter_done]
        """
    )
    start, submit, answer = pack.rules
    at = Where("domain.yml", 6)
    assert start.steps == (
        UserStep("book", where=at), ActionStep("booking", at), LoopStep("booking", at)
    )  # fmt: skip
    at = Where("domain.yml", 7)
    assert submit.condition == (LoopStep("booking", at),)
    assert submit.steps == (
        ActionStep("booking", at), LoopStep(None, at), ActionStep("utter_done", at)
    )  # fmt: skip
    assert (answer.steps[0].intent, answer.steps[1].name) == ("thanks", "utter_done")
    assert [form.defaults for form in pack.domain.forms.values()] == ["rasa", "duologue"]


def test_included_forms_put_their_slots_first(read):
    forms = read(
        domain="""
        slots: {a: {}, b: {}, c: {}, d: {}}
        forms:
          outer: {includes: middle, required_slots: [c, a]}
          middle: {includes: inner, required_slots: [b], ask_when: {b: {a: [01, 02]}}}
          inner: {required_slots: [a], optional_slots: [c, d]}
        """
    ).domain.forms
    assert forms["outer"].required_slots == ("a", "b", "c")
    assert forms["outer"].optional_slots == ("d",)
    assert forms["outer"].ask_when == {"b": {"a": ["01", "02"]}}


@pytest.mark.parametrize(
    ("addition", "words"),
    [
        ("forms: {f: {triggers: [bok]}}", "Did you mean 'book'"),
        ("forms: {f: {triggers: [book]}, g: {triggers: [book]}}", "already leads to 'f'"),
        ("forms: {f: {submit: [action_bok]}}", "Did you mean 'action_book'"),
        ("forms: {f: {required_slots: [siez]}}", "Did you mean 'size'"),
        ("forms: {f: {required_slots: [day], ask_when: {day: {siez: 1}}}}", "Did you mean 'size'"),
        ("forms: {f: {ask_when: {day: {size: 1}}}}", "isn't among the form's"),
        ("forms: {f: {includes: [g]}, g: {includes: [f]}}", "include each other"),
        ("forms: {f: {includes: [g]}}", "unknown form 'g'"),
        ("forms: {f: {confirm: maybe}}", "'confirm' should be a valid boolean"),
        ("opening: utter_hi", "Add it under 'responses'"),
        ("stubs: {action_bok: {}}", "Did you mean 'action_book'"),
        ("stubs: {action_book: {slots: {dya: 1}}}", "Did you mean 'day'"),
        ("stubs: {action_book: {responses: [utter_ask_dya]}}", "Did you mean 'utter_ask_day'"),
        ("repair: {cancle: false}", "Did you mean 'cancel'"),
        ("repair: {cancel: off}", "write 'cancel: false'"),
        ("repair: {handoff: action_bok}", "Did you mean 'action_book'"),
        ("timezone: Europe/Olso", "Did you mean 'Europe/Oslo'"),
        ("entities: [{city: null, roles: [to]}]", "Indent it further"),
    ],
)
def test_our_keys_are_checked(errors, addition, words):
    (error,) = errors(domain=BASE + addition)
    assert error.startswith("domain.yml:5: ")
    assert words in error


@pytest.mark.parametrize(
    ("slot", "words"),
    [
        ("{type: txet}", "Did you mean 'text'"),
        ("{min: 5, max: 1}", "Swap them"),
        ("{mappings: [type: from_entity]}", "needs an 'entity'"),
        ("{mappings: [type: from_intent]}", "needs a 'value'"),
        ("{mappings: [entity: a]}", "'type' is missing"),
        ("{format: colour}", "'postcode', not 'colour'"),
    ],
)
def test_faulty_slots(errors, slot, words):
    (error,) = errors(domain=f"slots:\n  a: {slot}")
    assert error.startswith("domain.yml:2: ")
    assert words in error


def test_only_a_slot_with_no_question_is_warned_of(read):
    pack = read(
        domain="""
        slots: {a: {}, b: {}, c: {}}
        actions: [action_ask_f_a]
        responses: {utter_ask_b: [text: B]}
        forms: {f: {required_slots: [a, b, c]}}
        """
    )
    assert ["utter_ask_c" in warning.message for warning in pack.warnings] == [True]


def test_repairs_are_turned_off_or_handed_over(read):
    pack = read(domain=BASE + "repair: {undo: false, help: action_book, skip: true}")
    assert pack.domain.repair == {"undo": False, "help": "action_book"}


def test_the_example_in_the_manual_is_a_clean_pack(read):
    page = (Path(__file__).parents[2] / "docs/packs.md").read_text(encoding="utf-8")
    pack = read(re.findall(r"```yaml\n# (\S+\.yml)\n(.*?)```", page, re.DOTALL))
    assert pack.warnings == ()
    assert len(pack.rules) == 3


def test_the_engine_fills_the_placeholders_of_its_own_wording(read):
    assert read(domain="responses:\n  utter_repair_ask:\n  - text: Your {label}?").warnings == ()
