"""Dates, amounts and phone numbers that are easy to get silently wrong."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

import pytest

FRIDAY = datetime(2026, 5, 1, 8, tzinfo=ZoneInfo("Europe/Berlin"))
DOMAIN = """
entities: [time, number, amount-of-money, phone-number, duration]
slots:
  born: {format: date, tense: past, mappings: [{type: from_entity, entity: time}]}
"""


@pytest.fixture(scope="module")
def read(finder):
    finder_for = cache(lambda language: finder(DOMAIN, config=f"language: {language}"))
    return lambda language, text, asked=None: finder_for(language)(text, asked, FRIDAY)[-1]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "am 3.7. um 10 Uhr", "2026-07-03T10:00"),
        ("de", "heute Morgen um 9", "2026-05-01T09:00"),
        ("de", "übermorgen um halb drei", "2026-05-03T14:30"),
        ("de", "Guten Morgen, nächsten Dienstag bitte", "2026-05-05T00:00"),
        ("es", "el 3/7", "2026-07-03T00:00"),
        ("es", "mañana a las 5 de la tarde", "2026-05-02T17:00"),
        ("es", "pasado mañana", "2026-05-03T00:00"),
        ("es", "el martes de la próxima semana", "2026-05-05T00:00"),
        ("fr", "le 1er septembre 2028", "2028-09-01T00:00"),
        ("fr", "après-demain à 14h30", "2026-05-03T14:30"),
        ("fr", "dans deux heures", "2026-05-01T10:00"),
        ("pt", "depois de amanhã às 3 da tarde", "2026-05-03T15:00"),
        ("pt", "na próxima segunda-feira às 9h30", "2026-05-04T09:30"),
        ("pt", "12 de março de 1984", "1984-03-12T00:00"),
        ("en_GB", "3/7", "2026-07-03T00:00"),
        ("en_US", "3/7", "2027-03-07T00:00"),
        ("en", "05-Aug-2016", "2016-08-05T00:00"),
        ("en", "july 4th of 1995", "1995-07-04T00:00"),
        ("en", "bo jensen 25 july 1991", "1991-07-25T00:00"),
        ("en", "June second nineteen seventy five", "1975-06-02T00:00"),
        ("en", "three weeks from tomorrow", "2026-05-23T00:00"),
        ("en", "a week on Monday", "2026-05-11T00:00"),
        ("en", "2 days before Christmas", "2026-12-23T00:00"),
        ("en", "Wed 13th", "2026-05-13T00:00"),
        ("en", "3pm ET", "2026-05-01T21:00"),
        ("en", "23/11/58", "1958-11-23T00:00"),
        ("en", "good friday 2027", "2027-03-26T00:00"),
    ],
)
def test_a_sure_time(read, language, text, expected):
    found = read(language, text)
    assert (found.value[:16], found.confidence) == (expected, 1)


def test_a_part_of_today_in_another_language(read):
    assert read("de", "heute Morgen").value["from"].startswith("2026-05-01T04")


@pytest.mark.parametrize(
    "text", ["Wed 15th", "Monday 3 June", "the week after Friday", "3pm Lagos time", "end of June"]
)
def test_a_time_that_other_words_may_change_is_unsure(read, text):
    assert read("en", text).confidence < 0.7


@pytest.mark.parametrize(("text", "day"), [("1/1/30", "1930-01-01"), ("3 June", "2025-06-03")])
def test_a_slot_can_want_the_past(read, text, day):
    assert read("en", text, "born").value[:10] == day


@pytest.mark.parametrize(
    ("language", "text", "amount", "currency"),
    [
        ("en", "$2.3M", 2_300_000, "USD"),
        ("en", "4 lakh rupees", 400_000, "INR"),
        ("en", "half a million pounds", 500_000, "GBP"),
        ("en", "€1 500", 1500, "EUR"),
        ("en_AU", "20 dollars", 20, "AUD"),
        ("de", "1.500,50 €", 1500.5, "EUR"),
        ("fr", "1 500 euros", 1500, "EUR"),
        ("pt", "R$ 30", 30, "BRL"),
    ],
)
def test_the_whole_amount_with_its_currency(read, language, text, amount, currency):
    found = read(language, text)
    assert (found.value, found.details["currency"]) == (amount, currency)


@pytest.mark.parametrize(
    ("text", "number"),
    [("+44 (0)20 7946 0958", "+442079460958"), ("555 0134 ext. 12", "5550134 ext. 12")],
)
def test_a_phone_number(read, text, number):
    assert read("en", text).value == number
