import re
from concurrent.futures import ThreadPoolExecutor

import pytest

TRIPS = """
from <o Mill Lane> to <d the harbour>
from <o Central> to <d Zoo> by <a 9am>
to <d Airport> from <o Town Hall>
I need to get to <d Museum> from <o the library> by <a 17:30>
<o Stadium> to <d Market Square> at <l 8pm>
leaving <o Zoo> at <l 10:15> for <d Central>
how do I get from <o Museum> to <d Airport> at <l noon>
I'm at <o Town Hall> and going to <d Mill Lane>
take the [12](route) from <o Airport> to <d Stadium>
is route [7B](route) running
[Central](stop)
[Zoo](stop) please
hello there
thanks a lot
what does a ticket cost
"""
ROLES = {"o": "origin", "d": "destination", "a": "arrive_by", "l": "leave_at"}
STOPS = [
    "Palo Alto Caltrain",
    "22nd St Caltrain",
    "Sunnyvale Caltrain",
    "James Cook University - N242",
    "The Pier Cairns - Terminus Stop A",
    "Sheridan St C222 (Tobruk Pool)",
    "Road to Nowhere at Bridge",
    "Keem St - Hail and Ride Location",
]


def block(key, lines):
    return f"- {key}\n  examples: |\n" + "".join(f"    - {line}\n" for line in lines)


def annotated(mark):
    entity = "stop" if mark[1] in "od" else "time"
    return f'[{mark[2]}]{{"entity": "{entity}", "role": "{ROLES[mark[1]]}"}}'


def read(find, text):
    return [(text[e.start : e.end], e.role or e.entity) for e in find(text)]


@pytest.fixture(scope="module")
def trips(finder):
    return finder(
        "intents: [inform]\nentities:\n- stop: {roles: [origin, destination]}\n"
        "- time: {roles: [arrive_by, leave_at]}\n- route\n- number\n"
        "slots: {hour: {format: time, mappings: [{type: from_entity, entity: time}]}}",
        block("intent: inform", re.sub(r"<(\w) (.*?)>", annotated, TRIPS).strip().splitlines())
        + block("lookup: stop", STOPS)
        + block("lookup: route", ["110", "123E"]),
    )


NAMES = [*STOPS, "palo alto", "james cook uni", "22nd st", "sunyvale", "tobruk pool"]


@pytest.mark.parametrize(("one", "other"), list(zip(NAMES, NAMES[3:] + NAMES[:3], strict=True)))
def test_names_that_no_example_has_get_their_roles(trips, one, other):
    assert read(trips, f"from {one} to {other} by 9am") == [
        (one, "origin"),
        (other, "destination"),
        ("9am", "arrive_by"),
    ]
    assert read(trips, f"to {one} from {other}") == [(one, "destination"), (other, "origin")]


def test_a_match_keeps_its_value_and_a_part_of_a_name_its_text(trips):
    found = trips("take the 110 from palo alto to SUNNYVALE CALTRAIN at 9pm")
    assert [entity.value for entity in found] == [
        "110",
        "palo alto",
        "Sunnyvale Caltrain",
        "2014-06-10T21:00:00.000+10:00",
    ]
    assert (found[3].role, found[3].extractor) == ("leave_at", "DucklingEntityExtractor")


@pytest.mark.parametrize("name", ["palo alto", "Road to Nowhere at Bridge"])
def test_a_bare_name_has_no_role(trips, name):
    assert read(trips, name) == [(name, "stop")]


@pytest.mark.parametrize("text", ["yes", "never mind", "how tall is a giraffe", "", "🙏"])
def test_new_words_are_not_names(trips, text):
    assert trips(text) == ()


def test_many_threads_get_their_own_answers(trips):
    texts = [f"from {one} to {other}" for one in NAMES[:6] for other in NAMES[6:]]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(trips, texts)) == list(map(trips, texts))


def test_the_longest_message(trips):
    assert trips(("at 9, " * 1660) + "Palo Alto Caltrain")[-1].value == "Palo Alto Caltrain"


@pytest.fixture(scope="module")
def shop(finder):
    examples = [
        "🎉 a table in [Malmö](city)",
        "a table in [Oslo](city)",
        "order [AB-1234](order_id)",
        "where is order [ZZ-9001](order_id)",
        "pay my [minimum balance](amount-of-money)",
        "pay the [current balance](amount-of-money) please",
        'what is my [balance]{"entity": "amount-of-money", "value": "current balance"}',
        "pay [$20](amount-of-money)",
        'a [ham]{"entity": "topping", "group": "1"} pizza and a [corn]{"entity": "topping", '
        '"group": "2"} pizza',
        'a [corn]{"entity": "topping", "group": "1"} pizza and a [ham]{"entity": "topping", '
        '"group": "2"} pizza',
    ]
    return finder(
        "intents: [inform]\nentities: [city, order_id, amount-of-money, topping]",
        block("intent: inform", examples)
        + block("regex: order_id", [r"[A-Z]{2}-\d{4}"])
        + block("lookup: city", ["Tromsø", "Bergen"]),
        "pipeline:\n- name: DIETClassifier\n"
        "- {name: DucklingEntityExtractor, dimensions: [amount-of-money]}",
    )


def test_offsets_are_code_points(shop):
    [city] = shop("🎉 a table in Malmö")
    assert (city.start, city.end, city.value) == (13, 18, "Malmö")


def test_a_name_in_a_lookup_but_in_no_example(shop):
    assert [entity.value for entity in shop("is it cold in Tromsø")] == ["Tromsø"]


def test_a_regex_and_the_tagger_give_one_entity(shop):
    assert [(e.entity, e.value) for e in shop("order AB-1234")] == [("order_id", "AB-1234")]


def test_a_built_in_entity_may_also_be_annotated(shop):
    assert [e.value for e in shop("pay my minimum balance")] == ["minimum balance"]
    assert [(e.value, e.details["unit"]) for e in shop("pay 30 euros")] == [(30, "EUR")]


def test_groups(shop):
    found = shop("a ham pizza and a corn pizza")
    assert [(e.value, e.group) for e in found] == [("ham", "1"), ("corn", "2")]


def test_token_vectors_tell_new_words_apart(finder):
    kinds = {
        "food": "pizza pasta soup rice bread salad",
        "city": "paris rome oslo berlin lima cairo",
    }
    examples = [f"tell me about [{w}]({kind})" for kind in kinds for w in kinds[kind].split()]
    find = finder(
        "intents: [inform]\nentities: [food, city]",
        block("intent: inform", examples),
        "pipeline:\n- {name: crf_entities, token_vectors: true}",
        encoder=True,
    )
    assert read(find, "tell me about noodles") == [("noodles", "food")]
    assert read(find, "tell me about madrid") == [("madrid", "city")]
