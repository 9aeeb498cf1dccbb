from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duologue.agent.core.errors import DuologueError

DOMAIN = """
entities: [time, number, ordinal, duration, email, url, phone-number, amount-of-money,
  distance, volume, temperature, quantity, credit-card-number]
slots:
  hour: {type: text, format: time, mappings: [{type: from_entity, entity: time}]}
  day: {type: text, format: date, mappings: [{type: from_entity, entity: time}]}
  guests: {type: float, format: integer, mappings: [{type: from_entity, entity: number}]}
"""


@pytest.fixture(scope="module")
def find(finder):
    return finder(DOMAIN)


def at(moment):
    return f"{moment if moment[4] == '-' else '2014-' + moment}:00.000+10:00"


def values(entities):
    return [(entity.entity, entity.value) for entity in entities]


@pytest.mark.parametrize(
    ("text", "moment", "grain", "stated"),
    [
        ("the 17th of this month", "06-17T00:00", "day", "date"),
        ("3rd of next month", "07-03T00:00", "day", "date"),
        ("tomrrow", "06-11T00:00", "day", "date"),
        ("17 Augst", "08-17T00:00", "day", "date"),
        ("at seven", "06-10T19:00", "hour", "time?"),
        ("at 7", "06-10T19:00", "hour", "time?"),
        ("at 9", "06-10T09:00", "hour", "time?"),
        ("7pm", "06-10T19:00", "hour", "time"),
        ("7.30pm", "06-10T19:30", "minute", "time"),
        ("19:30", "06-10T19:30", "minute", "time"),
        ("0730", "06-11T07:30", "minute", "time"),
        ("08:05", "06-10T08:05", "minute", "time"),
        ("half past six", "06-10T18:30", "minute", "time?"),
        ("quarter to 9", "06-10T08:45", "minute", "time?"),
        ("seven oh five", "06-10T19:05", "minute", "time?"),
        ("noon", "06-10T12:00", "hour", "time"),
        ("midnight", "06-11T00:00", "hour", "time"),
        ("7 in the morning", "06-11T07:00", "hour", "time"),
        ("8 tonight", "06-10T20:00", "hour", "date time"),
        ("tomorrow at 3", "06-11T15:00", "hour", "date time?"),
        ("tomorrow at 9:15 am", "06-11T09:15", "minute", "date time"),
        ("9am tomorrow", "06-11T09:00", "hour", "date time"),
        ("on Friday", "06-13T00:00", "day", "date"),
        ("next Friday", "06-20T00:00", "day", "date"),
        ("last Friday", "06-06T00:00", "day", "date"),
        ("on Tuesday", "06-17T00:00", "day", "date"),
        ("Tuesday at 9am", "06-10T09:00", "hour", "date time"),
        ("sat 9am", "06-14T09:00", "hour", "date time"),
        ("June 14th", "06-14T00:00", "day", "date"),
        ("the third of May", "2015-05-03T00:00", "day", "date"),
        ("Feb 29", "2016-02-29T00:00", "day", "date"),
        ("14 June 2014 at 17:05", "06-14T17:05", "minute", "date time"),
        ("June 14 10 am", "06-14T10:00", "hour", "date time"),
        ("2014-06-14", "06-14T00:00", "day", "date"),
        ("2014-06-14 09:30", "06-14T09:30", "minute", "date time"),
        ("2014-06-14T09:30Z", "06-14T19:30", "minute", "date time"),
        ("14/06/2014", "06-14T00:00", "day", "date"),
        ("in 20 minutes", "06-10T08:20", "second", "date time"),
        ("in an hour and a half", "06-10T09:30", "second", "date time"),
        ("3 days ago", "06-07T00:00", "day", "date"),
        ("now", "06-10T08:00", "second", "date time"),
        ("asap", "06-10T08:00", "second", "date time"),
        ("last month", "05-01T00:00", "month", "date"),
        ("in January 2019", "2019-01-01T00:00", "month", "date"),
    ],
)
def test_times(find, text, moment, grain, stated):
    [time] = find(text)
    shape = {"type": "value", "value": at(moment), "grain": grain}
    assert (time.entity, time.value) == ("time", at(moment))
    assert time.extractor == "DucklingEntityExtractor"
    assert time.details == {
        **shape,
        "values": [shape],
        "has_date": "date" in stated,
        "has_time": "time" in stated,
        **({"ambiguous_hour": True} if "?" in stated else {}),
    }


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("tonight", "06-10T18:00", "06-11T00:00"),
        ("tomorrow morning", "06-11T04:00", "06-11T12:00"),
        ("between 3 and 5", "06-10T15:00", "06-10T18:00"),
        ("tomorrow from 9 to 5pm", "06-11T09:00", "06-11T18:00"),
        ("June 14-16", "06-14T00:00", "06-17T00:00"),
        ("after 5pm", "06-10T17:00", None),
        ("since January", "01-01T00:00", None),
        ("no later than noon", None, "06-10T12:00"),
    ],
)
def test_intervals(find, text, first, last):
    [time] = find(text)
    assert time.value == {"from": first and at(first), "to": last and at(last)}
    assert time.details["type"] == "interval"
    assert ("from" in time.details, "to" in time.details) == (bool(first), bool(last))


def test_a_day_and_an_hour_stated_apart(find):
    day, hour = find("on Saturday from A to B at 9am")
    assert (day.value, day.details["has_time"]) == (at("06-14T00:00"), False)
    assert (hour.value, hour.details["has_date"]) == (at("06-14T09:00"), False)


def test_a_refused_day_is_not_joined_to_an_hour(find):
    assert values(find("not tomorrow, at 5pm")) == [
        ("time", at("06-11T00:00")),
        ("time", at("06-10T17:00")),
    ]


@pytest.mark.parametrize("text", ["7", "seven"])
def test_the_question_decides_what_a_bare_number_is(find, text):
    assert values(find(text)) == values(find(text, "guests")) == [("number", 7)]
    assert values(find(text, "hour")) == [("time", at("06-10T19:00"))]
    assert values(find(text, "day")) == [("time", at("07-07T00:00"))]


def test_a_count_beside_a_time(find):
    assert values(find("a table for two at seven")) == [("number", 2), ("time", at("06-10T19:00"))]
    assert values(find("for 2 tomorrow")) == [("number", 2), ("time", at("06-11T00:00"))]
    assert values(find("2 people", "hour")) == [("number", 2)]


@pytest.mark.parametrize(
    "text", ["may I", "sat down", "a second", "the one", "good night", "", "🙏"]
)
def test_words_that_only_look_like_values(finder, text):
    assert finder("entities: [time, number, ordinal]")(text) == ()


@pytest.mark.parametrize(
    "text", ["book it in 900000 years", "June 31st", "9999-12-31", "at 7 Main Street", "25:00"]
)
def test_no_date(find, text):
    assert "time" not in dict(values(find(text)))


def test_daylight_saving(find):
    eve = datetime(2024, 3, 30, 23, tzinfo=ZoneInfo("Europe/Oslo"))
    assert find("tomorrow at 9am", now=eve)[0].value == "2024-03-31T09:00:00.000+02:00"
    assert find("in 4 hours", now=eve)[0].value == "2024-03-31T04:00:00.000+02:00"
    assert find("tomorrow at 2:30 am", now=eve)[0].value == "2024-03-31T03:30:00.000+02:00"


def test_a_date_that_reads_either_way_is_unsure(find):
    [date] = find("on 3/4/2015")
    assert (date.value, date.confidence < 0.7) == (at("2015-04-03T00:00"), True)


@pytest.mark.parametrize(
    ("text", "entity", "value", "details"),
    [
        ("a hundred and five", "number", 105, {"type": "value"}),
        ("1,250.5", "number", 1250.5, {}),
        ("1.5 million", "number", 1_500_000, {}),
        ("minus 4", "number", -4, {}),
        ("the third option", "ordinal", 3, {}),
        (
            "for 2 hours",
            "duration",
            2,
            {"hour": 2, "normalized": {"value": 7200, "unit": "second"}},
        ),
        ("pay $1,200.50", "amount-of-money", 1200.5, {"unit": "$"}),
        ("twenty euros", "amount-of-money", 20, {"unit": "EUR"}),
        ("it's One.Two@Example.com.", "email", "One.Two@Example.com", {}),
        ("see www.example.com/a?b=1.", "url", "www.example.com/a?b=1", {"domain": "example.com"}),
        ("call +47 123 45 678", "phone-number", "+4712345678", {}),
        ("4111 1111 1111 1111", "credit-card-number", "4111111111111111", {"issuer": "visa"}),
        ("5km", "distance", 5, {"unit": "kilometre"}),
        ("two litres", "volume", 2, {"unit": "litre"}),
        ("20°C", "temperature", 20, {"unit": "celsius"}),
        ("2 kg", "quantity", 2000, {"unit": "gram"}),
    ],
)
def test_other_dimensions(find, text, entity, value, details):
    [found] = find(text)
    assert (found.entity, found.value, found.details["value"]) == (entity, value, value)
    assert details.items() <= found.details.items()


def test_only_the_dimensions_that_the_domain_uses(finder):
    assert values(finder("entities: [number]")("2 for a@b.org tomorrow")) == [("number", 2)]


def test_settings(finder):
    config = "pipeline:\n- {name: builtin_entities, dimensions: [%s], timezone: %s}"
    find = finder("entities: [number]", config=config % ("time", "Europe/Oslo"))
    assert values(find("2 at 9am")) == [("time", "2014-06-10T09:00:00.000+02:00")]
    with pytest.raises(DuologueError, match="Did you mean 'time'"):
        finder("entities: [number]", config=config % ("tiem", "Europe/Oslo"))
    with pytest.raises(DuologueError, match="Did you mean 'Europe/Oslo'"):
        finder("entities: [number]", config=config % ("time", "Europe/Olso"))


def test_another_language(finder):
    find = finder("entities: [time, number]", config="language: de")
    assert values(find("morgen um 19:30 für zwei")) == [("time", at("06-11T19:30")), ("number", 2)]
    assert values(find("am 14. Juni einen Tisch"))[0] == ("time", at("06-14T00:00"))


WORDS = (
    "at to from between and in the of on next last since half past quarter am pm noon midnight "
    "tonight tomorrow morning friday sat may feb week years hours a one twenty second million "
    "0 5 12 24 29 31st 0730 19:30 2014 9999 2014-06-14 29/2 1.5 - , $ . : İ ٣ ² 🎉"
)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join) | st.text(max_size=30),
    st.sampled_from([None, "hour", "day", "guests"]),
)
def test_any_text_gives_spans_that_are_equal_or_apart(find, text, asked):
    spans = sorted({(entity.start, entity.end) for entity in find(text, asked)})
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    assert edges == sorted(edges)
    assert all(start < end for start, end in spans)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.datetimes(datetime.fromisoformat("1990-01-01"), datetime.fromisoformat("2090-01-01")),
    st.sampled_from(["%d %B %Y at %H:%M", "%a, %b %d, %Y %I:%M %p", "%H:%M on %Y-%m-%d"]),
)
def test_a_written_moment_is_read_back(find, moment, layout):
    [time] = find(moment.strftime(layout))
    assert time.value[:16] == moment.isoformat()[:16]
