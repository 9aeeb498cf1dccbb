import csv
from random import Random

import pytest
from spacy.lang.en.stop_words import STOP_WORDS

from duologue.agent.authoring.induction.people import People
from duologue.agent.authoring.induction.privacy import asks_secret, scrubbed
from duologue.agent.authoring.induction.transcripts import read_logs
from duologue.agent.core.data import LoggedTurn
from duologue.agent.core.errors import DuologueError
from tests.induction import garage

CALLS = garage.calls(6)
EXPECTED = [[(turn["speaker"], turn["text"]) for turn in turns] for turns in CALLS]


def read(path, *agents):
    return [[(turn.speaker, turn.text) for turn in d.turns] for d in read_logs(path, agents)]


@pytest.mark.parametrize("seed", range(40))
def test_a_transcript_reads_the_same_however_it_is_laid_out(seed, tmp_path):
    random = Random(seed)
    names = random.choice(
        [("Customer", "Agent"), ("USER", "SYSTEM"), ("Caller", "Sam"), ("A", "B")]
    )
    shape = random.choice(["{}: {}", "[10:04:31] {}: {}", "**{}:** {}", "{} (10:04): {}"])
    after_turn = random.choice(["\n", "\n\n"])
    between = random.choice(["\n", "-----\n", "Conversation 17\n", "=== Call 2 ===\n"])
    text = between.join(
        "".join(shape.format(names[who == "agent"], said) + after_turn for who, said in turns)
        for turns in EXPECTED
    )
    path = tmp_path / "calls.txt"
    path.write_text(
        text, random.choice(["utf-8", "utf-8-sig"]), newline=random.choice(["\n", "\r\n"])
    )
    assert read(path) == EXPECTED


@pytest.mark.parametrize("seed", range(12))
def test_a_table_reads_the_same_under_any_usual_names_and_in_any_order(seed, tmp_path):
    random = Random(seed)
    header = [
        random.choice(["conversation_id", "Ticket ID", "session"]),
        "turn",
        random.choice(["Speaker", "role", "author"]),
        random.choice(["text", "Message", "utterance"]),
    ]
    rows = [(n, at, *turn) for n, turns in enumerate(EXPECTED) for at, turn in enumerate(turns)]
    random.shuffle(rows)
    with (tmp_path / "calls.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=random.choice(",;\t")).writerows([header, *rows])
    assert sorted(read(tmp_path / "calls.csv")) == sorted(EXPECTED)


def test_a_folder_has_a_conversation_in_each_file_and_lines_may_wrap(tmp_path):
    (tmp_path / "1.txt").write_text("Date: 3 May\nUser: I need\na tow\nAgent: Where to?")
    (tmp_path / "2.txt").write_text("User: Hi\nAgent: Hello")
    assert read(tmp_path) == [
        [("user", "I need a tow"), ("agent", "Where to?")],
        [("user", "Hi"), ("agent", "Hello")],
    ]


def test_messages_in_a_row_are_one_turn(tmp_path):
    (tmp_path / "chat.txt").write_text("User: hi\nUser: a tow, please\nAgent: Where to?")
    assert read(tmp_path / "chat.txt") == [[("user", "hi. a tow, please"), ("agent", "Where to?")]]


def test_where_the_sides_are_unclear_the_author_names_the_agent(tmp_path):
    path = tmp_path / "calls.txt"
    path.write_text("Ann: Hello\nBo: Hi")
    with pytest.raises(DuologueError, match=r"calls\.txt:1.*--agent NAME"):
        read(path)
    assert read(path, "Bo") == [[("user", "Hello"), ("agent", "Hi")]]


def test_a_missing_column_is_named(tmp_path):
    (tmp_path / "calls.csv").write_text("call,side,text\n1,user,hi")
    with pytest.raises(DuologueError, match="no column names the speaker"):
        read(tmp_path / "calls.csv")


@pytest.mark.parametrize(
    ("question", "text", "kept"),
    [
        ("", "Write to a.b+c@mail.example.", "Write to <email>."),
        ("", "bo at example dot com", "<email>"),
        ("", "tel:+44 (0)20 7946 0958, thanks", "tel:<phone>, thanks"),
        ("", "it's oh seven seven double oh nine one two", "it's <phone>"),
        ("", "4111-1111-1111-1112 or the one ending in 4242", "<card> or the one ending in <card>"),
        ("", "My PIN is 7402", "My PIN is <secret>"),
        ("What's your password?", "It's swordfish", "It's <secret>"),
        ("", "On 2024-05-01 at 10:30, for 12", "On 2024-05-01 at 10:30, for 12"),
    ],
)
def test_private_values_are_taken_out(question, text, kept):
    assert scrubbed(LoggedTurn("user", text), (), asks_secret(question)).text == kept


@pytest.fixture(scope="module")
def without_people():
    people = People("en", STOP_WORDS)

    def clean(*conversations):
        talks = [
            [LoggedTurn(("agent", "user")[n % 2], text) for n, text in enumerate(texts)]
            for texts in conversations
        ]
        pairs = zip(talks[-1], people.spans(talks)[-1], strict=True)
        return [scrubbed(turn, (), False, spans).text for turn, spans in pairs]

    return clean


@pytest.mark.parametrize("case", [str, str.lower])
def test_names_and_addresses_are_taken_out_in_any_case(without_people, case):
    said = [
        "Good afternoon, who am I talking to?",
        "Priyanka Oyelaran, and the parcel should have gone to 14 Juniper Close",
        "Let me look into that for you Priyanka. Was it 2 boxes?",
        "Yes, my neighbour is at 220 West Alder Street if I'm out",
    ]
    kept = [
        said[0],
        "<name>, and the parcel should have gone to <address>",
        "Let me look into that for you <name>. Was it 2 boxes?",
        "Yes, my neighbour is at <address> if I'm out",
    ]
    assert without_people([*map(case, said)]) == [*map(case, kept)]


def test_the_businesss_own_address_stays(without_people):
    greeting = "You can find us at 3 Station Road."
    assert without_people(*[[greeting, "Thanks"]] * 5)[0] == greeting
    assert without_people([greeting, "Thanks"])[0] == "You can find us at <address>."
