from random import Random

import pytest

from duologue.agent.authoring.teaching.edits import Edits
from duologue.agent.authoring.teaching.examples import Lesson, teach_examples
from duologue.agent.authoring.teaching.tutor import Tutor
from duologue.agent.core.errors import DuologueError
from duologue.agent.pack.reader import read_pack


def test_a_taught_intent_adds_one_line_and_counts_at_once(shop, chat, commands):
    nlu = shop / "data/nlu.yml"
    nlu.write_bytes(b"\xef\xbb\xbf" + nlu.read_bytes().replace(b"\n", b"\r\n"))
    before = nlu.read_bytes()

    assert chat.say("is the drawbridge down") != "Nine to five."
    assert commands["/teach"]("intent ask_hours").endswith("nlu.yml:16.")

    added = b"opening hours\r\n      - is the drawbridge down\r\n"
    assert nlu.read_bytes() == before.replace(b"opening hours\r\n", added)
    assert chat.say("is the drawbridge down") == "Nine to five."


def test_a_wrongly_filed_example_moves(shop, chat, commands):
    chat.say("Tell me the price")
    commands["/teach"]("intent ask_hours")

    assert (shop / "data/nlu.yml").read_text().casefold().count("tell me the price") == 1
    assert chat.say("tell me the price") == "Nine to five."


def test_a_group_is_taught_whole_or_not_at_all(shop, chat, reloader):
    nlu, teach = shop / "data/nlu.yml", Tutor(reloader).examples
    before, group = nlu.read_text(), ["my cactus has fleas", "", "tell me the price", "it wilted"]
    for unfit, why in (("/order", "names its intent"), ("my pin is ***", "made-up value")):
        with pytest.raises(DuologueError, match=why):
            teach([*group, unfit], "complain")
    assert nlu.read_text() == before

    assert teach([*group, "It wilted."], "complain").startswith("Taught.")
    taught = nlu.read_text()
    assert "- my [cactus](plant) has fleas" in taught
    assert (taught.count("wilted"), taught.count("tell me the price")) == (1, 1)
    assert chat.say("tell me the price") == "We're sorry."
    assert "already taught" in teach(group[:3], "complain")


def test_one_correction_builds_on_another(shop, chat, commands):
    chat.say("get me 4 of those spiky things")
    commands["/teach"]("intent order")
    commands["/teach"]("entity spiky things = plant as cactus")
    commands["/teach"]("entity 4 = count")

    [taught] = [e for e in read_pack(shop).nlu.examples if "spiky" in e.text]
    marks = [(entity.entity, entity.role) for entity in taught.entities]
    assert (taught.intent, marks) == ("order", [("number", "count"), ("plant", None)])
    chat.say("/restart")
    chat.say("get me 4 of those spiky things")
    assert "cactus" in [entity.value for entity in chat.last.entities]


def test_a_taught_action_becomes_a_story(shop, chat, commands, chat_with):
    def complain_twice(chat):
        assert chat.say("my plant arrived dead") == "We're sorry."
        return chat.say("this is terrible service")

    assert complain_twice(chat) == "We're sorry."
    assert "taught_stories.yml" in commands["/teach"]("action utter_refund")
    assert complain_twice(chat_with(chat.agent)) == "Here is your money back."


@pytest.mark.parametrize(
    "words, complaint",
    [
        ("intent ask_huors", "Did you mean 'ask_hours'"),
        ("entity Sunday = plant", "doesn't have the words"),
        ("action utter_sorry", "the rule 'answer ask_hours' calls for utter_hours"),
    ],
)
def test_a_correction_that_cannot_hold_changes_nothing(shop, chat, commands, words, complaint):
    before = {path: path.read_bytes() for path in shop.rglob("*.yml")}
    chat.say("when are you open")

    with pytest.raises(DuologueError, match=complaint):
        commands["/teach"](words)
    assert {path: path.read_bytes() for path in shop.rglob("*.yml")} == before


def test_a_secret_is_never_written_down(shop, reloader, chat, commands, rewrite):
    rewrite(shop / "domain.yml", "max: 9}", "max: 9999, sensitive: true}")
    reloader.reload()
    chat.say("can I buy a fern")
    chat.say("make it 4711")

    with pytest.raises(DuologueError, match="holds a secret"):
        commands["/teach"]("intent order")
    commands["/save"]("an order")
    assert "4711" not in (shop / "tests/test_saved.yml").read_text()


def test_any_text_is_taught_as_text(shop):
    pieces = ["[a]", "(plant)", '{"entity": "x"}', "#", ": ", "- ", "\n", "\\u0041", "é", "${HOME}"]
    pieces += ["\u2028", "\x85", "\t", "'", '"', "|", "😀", " ", "[", "]"]
    random, count = Random(0), len(read_pack(shop).nlu.examples)
    for number in range(30):
        text = f"{''.join(random.choices(pieces, k=6))}n{number}"
        teach_examples(Edits(), lambda: read_pack(shop), "complain", [Lesson(text)])

    examples = read_pack(shop).nlu.examples
    assert len(examples) == count + 30
    assert not any(example.entities for example in examples if example.intent == "complain")


def test_the_shell_saves_a_conversation_that_then_passes_with_its_coverage(shop, duologue):
    says = ["can I buy a fern", "how much is it", "3", "/save an order: with 'quotes'"]
    assert "test_saved.yml:3" in duologue("shell", shop, says=says).stdout

    assert duologue("test", shop).stdout.splitlines() == [
        "Coverage",
        "  forms      1 of 1",
        "  responses  2 of 6; not reached: utter_hours, utter_ask_plant, utter_sorry, utter_refund",
        "  actions    1 of 1",
        "1 of 1 conversations passed.",
    ]
