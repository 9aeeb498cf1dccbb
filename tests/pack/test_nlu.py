import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duologue.agent.core.data import Example, LoggedTurn, Synonym
from duologue.agent.core.errors import PackError, Where
from duologue.agent.core.messages import Entity
from duologue.agent.pack.annotations import read_annotated
from duologue.agent.pack.logs import read_dialogues
from duologue.agent.pack.nodes import Report


@pytest.mark.parametrize(
    ("source", "text", "entities"),
    [
        ("🎉 in [Malmö](city)", "🎉 in Malmö", [Entity("city", "Malmö", 5, 10)]),
        ("[six](time:18:00)", "six", [Entity("time", "18:00", 0, 3)]),
        (
            '[NY]{"entity": "city", "value": "New York", "role": "to", "group": 1}',
            "NY",
            [Entity("city", "New York", 0, 2, role="to", group="1")],
        ),
        (
            '[it][{"entity": "a"}, {"entity": "b"}] [x](c)',
            "it x",
            [Entity("a", "it", 0, 2), Entity("b", "it", 0, 2), Entity("c", "x", 3, 4)],
        ),
        ("[sic] (really)", "[sic] (really)", []),
    ],
)
def test_annotations(read, source, text, entities):
    pack = read(domain="", data=f"nlu:\n- intent: a\n  examples: |\n    - {source}")
    assert pack.nlu.examples == (Example(text, "a", tuple(entities)),)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text("a 🎉é)"), st.text("b 大:(", min_size=1))))
def test_offsets_point_at_the_marked_text(pieces):
    source = "".join(f"{before}[{marked}](e)" for before, marked in pieces)
    text, entities = read_annotated(source, Where(), Report())
    assert text == "".join(before + marked for before, marked in pieces)
    assert [text[each.start : each.end] for each in entities] == [marked for _, marked in pieces]


def test_every_kind_of_item(read):
    pack = read(
        domain="intents: [greet, faq]\nentities: [state]",
        data=r"""
        nlu:
        - intent: greet
          metadata: {a: b}
          examples:
          - text: |
              hello
            metadata: {sentiment: neutral}
        - intent: faq/hours
          examples: |
            - when: today? # or not
        - {synonym: California, entity: state, examples: [CA]}
        - regex: code
          examples: |
            - [A-Z]{2}\d+
        - lookup: state
          examples: |
            - Ohio
            - 007
        - {lookup: state, examples: [Ohio, Utah]}
        responses:
          utter_faq/hours: [text: Always]
        rules: [{rule: r, steps: [intent: faq, action: utter_faq]}]
        """,
    )
    assert pack.nlu.examples == (
        Example("hello", "greet"),
        Example("when: today? # or not", "faq/hours"),
    )
    assert pack.nlu.synonyms == (Synonym("California", ("CA",), "state"),)
    assert pack.nlu.regexes == {"code": (r"[A-Z]{2}\d+",)}
    assert pack.nlu.lookups == {"state": ("Ohio", "007", "Utah")}
    assert list(pack.domain.intents) == ["greet", "faq"]
    assert pack.warnings == ()


def test_names_missing_from_the_domain_are_added_with_a_warning(read):
    pack = read(
        domain="", data="nlu:\n- intent: go\n  examples: |\n    oops\n    - to [Rome](city)"
    )
    assert (list(pack.domain.intents), list(pack.domain.entities)) == (["go"], ["city"])
    assert [warning.where.line for warning in pack.warnings] == [2, 4, 5]


def test_faults_inside_a_block_get_their_own_lines(errors):
    found = errors(
        domain="",
        data="""
        nlu:
        - intent: a
          examples: |
            - fine

            - [x]{entity: y}
        - regex: b
          examples: |
            - (unclosed
        - intnet: c
        """,
    )
    assert [error.split(":")[1] for error in found] == ["6", "9", "10"]


def test_the_older_json_format(read):
    city = {"entity": "city", "value": "Rome", "start": 3, "end": 7}
    data = {
        "common_examples": [{"text": "to Rome", "intent": "go", "entities": [city]}],
        "entity_synonyms": [{"value": "Rome", "synonyms": ["Roma"]}],
        "regex_features": [{"name": "zip", "pattern": "[0-9]{5}"}],
        "lookup_tables": [{"name": "city", "elements": "cities.txt"}],
    }
    files = {"data/nlu.json": json.dumps({"rasa_nlu_data": data}), "cities.txt": "Oslo\n\nRome\n"}
    nlu = read(files, domain="").nlu
    assert nlu.examples == (Example("to Rome", "go", (Entity(**city),)),)
    assert nlu.synonyms == (Synonym("Rome", ("Roma",)),)
    assert (nlu.regexes, nlu.lookups) == ({"zip": ("[0-9]{5}",)}, {"city": ("Oslo", "Rome")})


def test_a_pack_of_logs_alone_keeps_no_gold_labels(read):
    entity = {"entity": "area", "value": "east", "confidence": 0.5, "correct": False}
    turns = [
        {"speaker": "user", "text": "a\u2028b", "entities": [entity], "gold_intent": "x"},
        {"speaker": "agent", "text": "Where?", "action": "ask"},
    ]
    line = json.dumps({"id": 7, "task": "t", "turns": turns}, ensure_ascii=False)
    pack = read(
        {"data/calls/a.jsonl": f"\ufeff{line}\r\n\r\n".encode()},
        data="rules: [{rule: r, steps: [intent: restart, action: ask]}]",
    )
    (dialogue,) = pack.logs
    assert dialogue.id == "7"
    assert dialogue.turns == (
        LoggedTurn("user", "a\u2028b"),
        LoggedTurn("agent", "Where?", "ask"),
    )


def test_each_faulty_log_line_is_named(write):
    write({"a.jsonl": '{"turns": []}\n{"turns": [{"speaker": "bot"}]}\n{"turns'})
    with pytest.raises(PackError) as raised:
        read_dialogues("a.jsonl")
    assert [problem.where.line for problem in raised.value.problems] == [2, 3]
    assert "'agent'" in raised.value.problems[0].message
