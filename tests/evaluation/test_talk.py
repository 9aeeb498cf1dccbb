import json

import pytest

from benchmarks.talk import measure


def line(text, **values):
    return {"text": text, "values": {k: {"said": v, "value": v} for k, v in values.items()}}


@pytest.fixture(scope="module")
def pack(write_pack):
    domain = """
        intents: [order]
        slots: {drink: {type: categorical, values: [tea, coffee]}}
        forms:
          order_form:
            {triggers: [order], required_slots: [drink], confirm: true, submit: [utter_done_order]}
        responses: {utter_ask_drink: [{text: "Which drink?"}], utter_done_order: [{text: Done.}]}
    """
    return write_pack({"domain.yml": domain, "config.yml": "policies: [rules]"})


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (line("tea", drink="tea"), {"right", "first_time"}),
        (line("", drink="tea"), {"right"}),
        (line("coffee", drink="tea"), {"misheard"}),
        (line("", drink=""), {"unfinished"}),
    ],
)
def test_each_outcome_is_told_apart(pack, tmp_path, answer, expected):
    form = {"label": "order", "slots": ["drink"], "openers": [line("/order")], "corrections": []}
    forms = {"order": {**form, "answers": {"drink": [answer]}}}
    cast = {"now": "2030-06-11T08:00+00:00", "yes": ["yes"], "forms": forms}
    (tmp_path / "people.json").write_text(json.dumps(cast))

    figures = measure(tmp_path, pack, people=2)

    assert figures == {name: float(name in expected) for name in figures}
