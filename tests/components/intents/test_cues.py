import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duologue.agent.core.domain import Domain, IntentSpec
from duologue.agent.core.errors import PackError


def wholes(parse):
    return [cue.name for cue in parse.cues if cue.whole]


@pytest.mark.parametrize(
    ("text", "cue"),
    [
        ("yessss", "affirm"),
        ("👍", "affirm"),
        ("yep that's the one", "affirm"),
        ("yeah, no", "deny"),
        ("cancle", "cancel"),
        ("ugh never mind, forget it pls", "cancel"),
        ("[never mind](name)", "cancel"),
        ("sorry what was that?", "repeat"),
        ("gimme a sec", "hold_on"),
        ("[one](number) moment", "hold_on"),
        ("what do you need that for", "why"),
        ("can I talk to a real human", "handoff"),
        ("could I possibly speak with an employee", "handoff"),
        ("I don’t know", "dont_know"),
        ("I'd rather not say", "skip"),
        ("go back", "undo"),
        ("what can I say", "help"),
        ("ok I'm back", "resume"),
        ("let's start again", "start_over"),
        ("actually make it [large](size)", "correct"),
        ("sorry, I meant [Friday](date)", "correct"),
        ("not [tea](drink), [coffee](drink)", "correct"),
        ("add [olives](topping) too", "add"),
        ("take the [olives](topping) off", "remove"),
    ],
)
def test_whole_cues(shop, text, cue):
    assert wholes(shop(text)) == [cue]


@pytest.mark.parametrize(
    "text",
    [
        "I can't cancel my subscription from the app",
        "the help button is broken",
        "actually my laptop battery is low",
        "actually my email is not working",
        "the date is wrong on my invoice",
        "I don't know, it just stopped working",
        "no sound from the speakers",
        "I don't want to cancel",
        "Zorblat",
        "Sura",
        "cancel " * 100 + "is what the screen is full of",
    ],
)
def test_free_text_has_no_whole_cue(shop, text):
    assert wholes(shop(text)) == []


@pytest.mark.parametrize("text", ["cancel my order", "help me reset my password"])
def test_a_packs_own_request_is_no_cue(shop, text):
    assert shop(text).cues == ()


def test_without_such_an_intent_cancelling_an_order_is_a_cue(train):
    assert wholes(train({}, repair_cues={})("cancel my order")) == ["cancel"]


def test_several_cues(shop):
    assert {cue.name for cue in shop("no, make it [four](number)").cues} == {"deny", "correct"}
    assert not shop("yes please, and to [Oak St](stop)").cue("affirm").whole


@pytest.mark.parametrize("text", ["ok never mind", "yes, wait", "right, what does it cost?"])
def test_a_lead_in_confirms_nothing(shop, text):
    assert shop(text).cue("affirm") is None


@pytest.mark.parametrize(
    ("text", "slot", "value"),
    [
        ("change my email", "email", None),
        ("the day is wrong", "date", None),
        ("change the name to Bo O'Neil please", "customer_name", "Bo O'Neil"),
        ("actually my name is Bo, not Bob", "customer_name", "Bo"),
        ("my email should be bo@example.org.", "email", "bo@example.org"),
    ],
)
def test_a_correction_names_its_slot_and_value(shop, text, slot, value):
    cue = shop(text).cue("correct")
    assert (cue.whole, cue.slot, cue.value) == (True, slot, value)


def test_own_intents_are_found_from_their_examples(shop):
    assert shop("nah").cue("deny").own_intents == ("nope",)
    assert shop("cancel").cue("cancel").own_intents == ()


def test_another_language_has_only_the_packs_cues(train):
    understand = train(
        {"affirm": ["ja", "genau"], "schluss": ["abbrechen", "vergiss es"], "tisch": ["ein Tisch"]},
        Domain(intents={"schluss": IntentSpec(means="cancel")}),
        "de",
        intent_classifier={},
        repair_cues={},
        negation={"extend": {"negators": ["nicht"], "bridges": ["am"]}},
    )
    assert wholes(understand("Genau!")) == ["affirm"]
    assert understand("vergiss es").cue("cancel").own_intents == ("schluss",)
    assert understand("start over").cues == ()
    assert understand("nicht am [Freitag](date)").entities[0].negated


def test_a_pack_extends_and_replaces_the_wording(train):
    understand = train(
        repair_cues={
            "extend": {"cues": {"handoff": {"patterns": ["concierge"]}}},
            "replace": {"cues": {"undo": {"patterns": ["oopsie"], "examples": []}}},
        }
    )
    assert wholes(understand("concierge please")) == wholes(understand("a human")) == ["handoff"]
    assert wholes(understand("oopsie")) == ["undo"]
    assert understand("undo").cue("undo") is None


def test_a_bad_pattern_is_named(train):
    with pytest.raises(PackError, match="not a regular expression"):
        train(repair_cues={"extend": {"fillers": ["(oops"]}})


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        (
            "book a table and also what time do you close",
            ("book a table", "what time do you close"),
        ),
        ("Book a table. When do you open?", ("Book a table.", "When do you open?")),
        ("a table for me and my wife", ()),
        ("a table for Dr. Okafor tonight", ()),
        ("tickets for [Stop! And Then Go](show) tonight", ()),
        ("yes please. Book a table", ()),
    ],
)
def test_clauses(shop, text, clauses):
    assert shop(text).clauses == clauses


PIECES = [
    "no",
    "not",
    "and",
    "change my",
    "name",
    "to",
    "[x y](stop)",
    ",",
    ". ",
    "İ",
    "'",
    "don't",
]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=8).map(" ".join))
def test_any_message_is_read_and_only_quoted(shop, marked):
    parse = shop(marked)
    text = marked.replace("[x y](stop)", "x y").replace("[", "")
    quoted = [*parse.clauses, *(cue.value for cue in parse.cues if cue.value)]
    assert all(piece and piece.replace("[", "") in text for piece in quoted)
    assert len({cue.name for cue in parse.cues}) == len(parse.cues)


def test_a_lone_cue_does_not_claim_every_short_message(train):
    understand = train({"affirm": ["ja", "precies"]}, language="nl", repair_cues={})
    assert understand("Zorblat").cues == ()
