import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duologue import PackError
from duologue.agent.core.conditions import fault_in, holds
from duologue.agent.pack.reader import read_pack

SLOTS = {"age": 20, "text": "120", "name": "Bo", "pets": ["cat"], "none": None, "is_new": True}


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("slots.age >= 18 and not slots.none", True),
        ("slots.text > 99", True),
        ("slots.age < '3'", False),
        ("slots.none < 3 or slots.none >= 3", False),
        ("slots.name is 'Bo' and slots.name is not \"bo\"", True),
        ("slots.none = null and slots.is_new == True", True),
        ("slots.pets contains 'cat' and {'Bo' 'Al'} contains slots.name", True),
        ('not (slots.text matches "^[0-9]+$")', False),
        ("slots.name matches /^b/i", True),
        ("slots.pets is empty", False),
        ("true or false and false", True),
        ("slots.name.__class__", False),
    ],
)
def test_conditions(condition, expected):
    assert holds(condition, SLOTS) is expected


PIECES = ["slots.age", "slots.pets", "slots.none", "not", "and", "or", "(", ")", "<", "=", "is"]
PIECES += ["contains", "matches", "'('", "3", "empty", "{", "}", "/a/"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=7).map(" ".join))
def test_whatever_can_be_read_has_a_value(condition):
    if fault_in(condition) is None:
        assert holds(f"not ({condition})", SLOTS) is not holds(condition, SLOTS)


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("[{collect: age}]", "nothing asks for 'age'"),
        ("[{action: utter_hi, next: nowhere}]", "no step 'nowhere'"),
        ("[{id: a, action: utter_hi, next: a}]", "loops for ever"),
        ("[{call: one}]", "one calls one"),
        ("[{noop: true, next: [{if: slots.age >, then: END}, {else: END}]}]", "ends too soon"),
        ("[{noop: true, next: [{if: slots.aeg, then: END}, {else: END}]}]", "unknown slot 'aeg'"),
        ("[{noop: true, next: [{if: age, then: END}, {else: END}]}]", "Write 'slots.age'"),
        ("[{noop: true, next: [{if: slots.age, then: END}]}]", "nowhere to go"),
        ("[{colect: age}]", "Did you mean 'collect'"),
        ("[{action: utter_hi, next: END}, {link: two}]", "no path leads to this step"),
    ],
)
def test_a_faulty_flow_is_reported_with_its_line(write_pack, steps, message):
    files = {
        "domain.yml": "slots: {age: {type: float}}\nresponses: {utter_hi: [{text: Hi}]}",
        "data/flows.yml": f"flows:\n  one:\n    description: first\n    steps: {steps}",
    }
    with pytest.raises(PackError) as raised:
        read_pack(write_pack(files))
    assert any("flows.yml:4" in line and message in line for line in str(raised.value).splitlines())
