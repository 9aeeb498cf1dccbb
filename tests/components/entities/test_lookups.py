import pytest

from duologue.agent.core.errors import DuologueError

DOMAIN = """
intents: [inform]
entities: [city, stop, state, country, order_id, size, language, number, time, ordinal]
slots:
  size: {type: categorical, values: [small, large], mappings: [{type: from_entity, entity: size}]}
  state: {type: text, mappings: [{type: from_entity, entity: state}]}
"""


def lookup(name, *names):
    return f"- lookup: {name}\n  examples: |\n" + "".join(f"    - {n}\n" for n in names)


def spans(text, entities):
    return [(entity.entity, text[entity.start : entity.end], entity.value) for entity in entities]


@pytest.fixture(scope="module")
def find(finder):
    return finder(
        DOMAIN,
        lookup("city", "Zürich", "Tromsø", "大阪", "Paris", "York", "New York", "Manchester")
        + lookup("stop", "22nd St Caltrain", "Sheridan St C222", "St John's (North)", "Mill Lane")
        + lookup("language", "C", "C++", "C#")
        + "- synonym: large\n  examples: |\n    - big\n"
        + "- regex: order_id\n  examples: |\n    - [A-Z]{2}-\\d{4}\n"
        + "- regex: not_an_entity\n  examples: |\n    - \\w+\n",
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("🎉 to ZÜRICH!", ("city", "ZÜRICH", "Zürich")),
        ("to zu\u0308rich", ("city", "zu\u0308rich", "Zürich")),
        ("tromso", ("city", "tromso", "Tromsø")),
        ("来週大阪へ行きます", ("city", "大阪", "大阪")),
        ("in new  york", ("city", "new  york", "New York")),
        ("Manchester's weather", ("city", "Manchester", "Manchester")),
        ("st. johns north", ("stop", "st. johns north", "St John's (North)")),
        ("at St John’s (North).", ("stop", "St John’s (North)", "St John's (North)")),
        ("on the 22nd St Caltrain", ("stop", "22nd St Caltrain", "22nd St Caltrain")),
        ("Sheridan St C222", ("stop", "Sheridan St C222", "Sheridan St C222")),
        ("I write c++", ("language", "c++", "C++")),
        ("a BIG pizza", ("size", "BIG", "large")),
        ("Small", ("size", "Small", "small")),
        ("order ab-1234", ("order_id", "ab-1234", "ab-1234")),
    ],
)
def test_exact_names(find, text, expected):
    assert spans(text, find(text)) == [expected]
    assert find(text)[0].confidence == 1


@pytest.mark.parametrize(
    ("text", "value", "sure"),
    [
        ("to manchestr", "Manchester", True),
        ("to nanchester", "Manchester", True),
        ("to zurch", "Zürich", False),
        ("to milllane", "Mill Lane", True),
        ("sheriden st c222", "Sheridan St C222", True),
    ],
)
def test_misspelt_names(find, text, value, sure):
    [found] = find(text)
    assert found.value == value
    assert found.confidence < 1
    assert (found.confidence >= 0.7) == sure


@pytest.mark.parametrize(
    "text", ["spare parts", "pairs of socks", "Yorkshire", "work", "Sheridan St C223", "XAB-12345"]
)
def test_other_words_are_not_names(find, text):
    assert find(text) == ()


def test_a_hundred_thousand_names(finder):
    names = (f"Place {number:x}" for number in range(100_000))
    find = finder(DOMAIN, lookup("city", *names, "Zürich"))
    assert [entity.value for entity in find("ZÜRICH or place 1869f")] == ["Zürich", "Place 1869f"]


def test_an_inline_synonym_belongs_to_its_entity(finder):
    find = finder(
        DOMAIN,
        """
- intent: inform
  examples: |
    - I live in the state of [CA]{"entity": "state", "value": "California"}
    - my state is [Texas](state)
    - ship it to the country [CA]{"entity": "country", "value": "Canada"}
    - my country is [Peru](country)
""",
    )
    for text, asked, expected in [
        ("I live in the state of ca", None, ("state", "ca", "California")),
        ("ship it to the country CA", None, ("country", "CA", "Canada")),
        ("CA", "state", ("state", "CA", "California")),
    ]:
        assert spans(text, find(text, asked)) == [expected]


def test_a_catastrophic_regex_is_given_up(finder, caplog):
    find = finder(DOMAIN, "- regex: order_id\n  examples: |\n    - (a|aa)+$\n")
    assert find("a" * 200 + "!") == ()
    assert "'order_id' was too slow" in caplog.text


def test_a_broken_regex_is_reported(finder):
    with pytest.raises(DuologueError, match="literal"):
        finder(DOMAIN, "- regex: order_id\n  examples: |\n    - (unclosed\n")
