"""`duologue test`."""

from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest

from duologue.agent.authoring.testing.suite import Suite
from duologue.agent.core.errors import PackError
from duologue.agent.training.plan import trained


@pytest.fixture
def run(workshop, tmp_path):
    def run(text):
        (tmp_path / "test.yml").write_text(text, encoding="utf-8")
        suite = Suite.read(workshop.pack, [tmp_path / "test.yml"])
        return list(suite.run(trained, datetime.now(UTC)))

    return run


def test_the_current_folder_is_tested(duologue, workshop):
    done = duologue("test", cwd=workshop.pack.folder)
    assert done.returncode == 0
    assert done.stdout.endswith("\n2 of 2 stories and 3 of 3 conversations passed.\n")


def test_a_failure_shows_its_place_and_goes_into_junit(duologue, workshop, tmp_path):
    path, report = tmp_path / "mine.yml", tmp_path / "out" / "junit.xml"
    path.write_text(
        "stories:\n"
        "- {story: right, steps: [intent: price, action: utter_price]}\n"
        "- story: wrong <&>\n"
        "  steps:\n"
        "  - intent: price\n"
        "  - action: utter_show\n"
    )
    done = duologue("test", workshop.pack.folder, "--stories", path, "--junit", report)
    assert done.returncode == 1
    assert (
        f"{path}:6: the next action\n  expected: utter_show\n  found:    utter_price" in done.stdout
    )
    cases = ElementTree.parse(report).findall("testsuite/testcase")
    assert [(case.get("name"), len(case)) for case in cases] == [("right", 0), ("wrong <&>", 1)]


STORIES = {
    "{intent: greet, user: goodbye}, action: utter_welcome": ("greet", "goodbye"),
    "{intent: faq/hours, user: where can I park}, action: utter_faq": ("faq/hours", "faq/parking"),
    "{intent: greet, user: '[hello](part)'}, action: utter_welcome": ("part='hello'", "none"),
    "intent: price, action: utter_price, action: utter_show": ("utter_show", "action_listen"),
    "intent: price, intent: price, action: utter_price": ("action_listen", "utter_price"),
    "intent: price": ("action_listen", "utter_price"),
    "intent: book, action: repair_form, active_loop: repair_form, action: action_book": (
        "action_book",
        "action_listen",
    ),
}
STEPS = {
    "{user: hello, intent: goodbye}": "the intent",
    "{user: /price, bot: 30}": "the reply",
    "{user: /price, bot: ['20', costs]}": "the reply",
    "{user: /price, not_bot: utter_price}": "the reply",
    "{user: /price, actions: []}": "the actions",
    "{user: /price, slots: {visits: null}}": "the slot visits",
    "{user: /crash}": "the actions",
}


def test_stories_fail_where_they_differ(run):
    results = run("stories:\n" + "".join(f"- {{story: s, steps: [{s}]}}\n" for s in STORIES))
    found = [(d.expected, d.found.split()[0]) for result in results for d in result.differences]
    assert found == list(STORIES.values())


def test_conversations_fail_where_they_differ(run):
    results = run("conversations:\n" + "".join(f"- steps: [{step}]\n" for step in STEPS))
    assert [d.about for result in results for d in result.differences] == list(STEPS.values())


def test_a_file_can_stub_every_action_and_name_the_channel(run):
    steps = "[{user: /crash, actions: [action_crash]}, {user: /price, bot: '*20*'}]"
    [result] = run(f"\ufeffstubs: true\r\nchannel: slack\r\nconversations: [steps: {steps}]\r\n")
    assert result.passed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("conversation: []", "Did you mean 'conversations'"),
        ("conversations: [steps: [{user: hi, bots: x}]]", "Did you mean 'bot'"),
        ("conversations: [steps: [{user: hi, slots: {bkie: x}}]]", "Did you mean 'bike'"),
        ("conversations: [steps: [user: hi, bot: x]]", "with no dash"),
        ("conversations: [{now: noon, steps: [user: hi]}]", "takes a time"),
        ("conversations: [{stubs: {action_bok: }, steps: [user: hi]}]", "'action_book'"),
        ("conversations: [conversation: empty]", "no steps"),
    ],
)
def test_a_mistake_in_a_test_file_is_named(text, message, run):
    with pytest.raises(PackError, match=f"test.yml:1: error: .*{message}"):
        run(text)


def test_the_bundled_pack_passes_its_own_tests(duologue):
    done = duologue("test", "bus_info")
    assert done.returncode == 0, done.stdout
    assert "conversations passed" in done.stdout
