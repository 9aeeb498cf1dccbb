import json
import re
import shutil

import pytest

from duologue.agent.authoring.induction.inducing import induce
from duologue.agent.authoring.induction.methods import Methods
from duologue.agent.core.errors import DuologueError
from duologue.agent.pack.reader import read_pack
from tests.induction import garage


@pytest.fixture(scope="module")
def agent(drafted, write_pack, load_agent):
    names = ("domain.yml", "data/nlu.yml", "data/lookups.yml", "data/logs.jsonl")
    files = {name: (drafted / name).read_text("utf-8") for name in names}
    return load_agent(write_pack({**files, "config.yml": "engine: {simulated_dialogues: 40}"}))


@pytest.fixture
def chat(agent, chat_with):
    return chat_with(agent)


@pytest.fixture
def folder(drafted, tmp_path):
    return shutil.copytree(drafted, tmp_path / "garage")


def forms(folder):
    return {name: form.required_slots for name, form in read_pack(folder).domain.forms.items()}


def written(path, conversations):
    path.write_text(garage.transcript(conversations), encoding="utf-8")
    return path


def test_each_task_is_a_form_with_its_slots_in_the_order_asked(drafted):
    assert forms(drafted) == {
        "book_service_form": ("make", "date", "name", "email_address"),
        "send_tow_form": ("origin", "destination", "phone_number"),
        "order_tyres_form": ("tyres", "season", "fitted", "card_number"),
    }


def test_concepts_become_lookups_and_nothing_is_warned_of(drafted):
    pack = read_pack(drafted)
    assert sorted(pack.nlu.lookups["city"]) == sorted(garage.TOWNS)
    assert pack.domain.slots["fitted"].type == "bool"
    assert pack.domain.slots["card_number"].sensitive
    assert len(pack.logs) == 40
    assert not pack.warnings


def test_it_talks_in_the_agents_words(chat):
    assert "How can I help?" in chat.say("could you tow my van from York to Leeds")
    assert chat.slots["origin"] == "York"
    assert "phone number" in chat.last.text
    chat.say("0113 496 0000")
    if "Is that right?" in chat.last.text:
        chat.say("yes")
    assert chat.last.text == "A truck will tow you from York to Leeds."


def test_it_takes_a_new_value_and_answers_an_aside(chat):
    assert "make" in chat.say("I want to book a service")
    assert "We are open from 8 am" in chat.say("when do you open?")
    chat.say("Renault")
    assert chat.slots["make"] == "Renault"


def test_the_logs_neither_guess_at_nonsense_nor_submit_a_form(chat):
    assert "didn't understand" in chat.say("blorp")
    for text in ("yes", "please", "for"):
        assert not re.search("booked|ordered|will tow", chat.say(text))


def test_no_file_holds_an_email_a_phone_or_a_card(drafted, logs):
    private = re.compile("@example|900123|555-0132|4111|5500")
    assert len(set(private.findall(logs.read_text("utf-8")))) == 5
    for path in filter(lambda path: path.is_file(), drafted.rglob("*")):
        assert not private.search(path.read_text("utf-8")), path


def test_a_dozen_conversations_give_a_draft(tmp_path):
    draft = induce(written(tmp_path / "few.txt", garage.calls(12)), tmp_path / "out", Methods())
    assert sorted(len(task.slots) for task in draft.kept) == [0, 3, 4, 4]


@pytest.mark.parametrize(
    "text", ["User: Hi\nAgent: Hello", "User: ?\nAgent: !", "Agent: Name?\nUser: 1\n\n" * 3]
)
def test_too_little_gets_a_message(text, tmp_path):
    (tmp_path / "tiny.txt").write_text(text)
    with pytest.raises(DuologueError, match="Give more conversations"):
        induce(tmp_path / "tiny.txt", tmp_path / "out", Methods())
    assert not (tmp_path / "out").exists()


def test_users_text_stays_text(tmp_path):
    odd = " [a](b) {c} ${HOME} <script>"
    calls = garage.calls(12)
    for turns in calls:
        turns[0]["text"] += odd
        turns[1]["text"] += odd
    induce(written(tmp_path / "odd.txt", calls), tmp_path / "out", Methods())
    pack = read_pack(tmp_path / "out")
    assert not pack.warnings
    assert "b" not in pack.domain.entities
    assert "{{c}}" in pack.domain.responses["utter_greet"][0].text
    assert (tmp_path / "out/review.html").read_text("utf-8").count("<script>") == 1


def test_labels_are_used_only_when_asked_for(tmp_path):
    calls = garage.calls(16)
    for turn in (turn for turns in calls for turn in turns):
        turn["entities"] = [
            {"entity": "marque", "value": found[0], "start": found.start(), "end": found.end()}
            for found in re.finditer("|".join(garage.VALUES["make"]), turn["text"])
        ]
    logs = tmp_path / "calls.jsonl"
    logs.write_text("\n".join(json.dumps({"turns": turns}) for turns in calls))
    assert "marque" not in induce(logs, tmp_path / "a", Methods()).concepts
    induce(logs, tmp_path / "b", Methods(concept_labels=True))
    assert list(read_pack(tmp_path / "b").nlu.lookups) == ["marque"]


def test_decisions_are_kept_when_more_logs_come(folder, tmp_path):
    (folder / "decisions.yml").write_text("""
        forms:
          send_tow: {rename: recovery}
          order_tyres: {merge: book_service}
          gone: {drop: true}
        slots:
          send_tow.phone_number: {drop: true}
          send_tow.origin: {rename: pickup}
        concepts:
          city: {rename: town}
    """)
    more = written(tmp_path / "more.txt", garage.calls(60, seed=1))
    draft = induce(more, folder, Methods())
    pack = read_pack(folder)
    assert forms(folder).keys() == {"recovery_form", "book_service_form"}
    assert forms(folder)["recovery_form"] == ("pickup", "destination")
    assert {"make", "season"} <= {*pack.domain.forms["book_service_form"].slots}
    assert "York" in pack.nlu.lookups["town"]
    assert "from {pickup}" in pack.domain.responses["utter_recovery_done"][0].text
    assert [warning.where.line for warning in draft.decisions.warnings] == [5]


def test_concepts_can_be_merged_and_dropped(folder, logs):
    (folder / "decisions.yml").write_text("concepts: {season: {merge: car}, name: {drop: true}}")
    induce(logs, folder, Methods())
    lookups = read_pack(folder).nlu.lookups
    assert lookups.keys() == {"car", "city"}
    assert {"winter", "Volvo"} <= {*lookups["car"]}


@pytest.mark.parametrize(
    ("decisions", "message"),
    [
        ("forms:\n  send_tow: {rename: two words}", r"yml:2.*letters, digits"),
        ("forms:\n  send_tow: {remove: true}", r"yml:2.*remove"),
        ("forms:\n  send_tow: {rename: book_service}", r"yml:2.*is taken"),
        ("concepts:\n  car: {merge: cty}", r"yml:2.*'city'"),
        ("concepts:\n  car: {merge: city}\n  city: {merge: car}", "into each other"),
    ],
)
def test_a_wrong_decision_is_named_and_changes_nothing(folder, logs, drafted, decisions, message):
    (folder / "decisions.yml").write_text(decisions)
    with pytest.raises(DuologueError, match=message):
        induce(logs, folder, Methods())
    assert forms(folder) == forms(drafted)


def test_the_authors_edits_are_replaced_only_with_force(folder, logs, duologue):
    with (folder / "domain.yml").open("a") as file:
        file.write("# Mine.\n")
    with pytest.raises(DuologueError, match=r"your own work in domain\.yml"):
        induce(logs, folder, Methods())
    done = duologue("induce", logs, "--out", folder, "--force")
    assert "order_tyres (seen 10 times): tyres, season, fitted, card_number" in done.stdout
    assert "Finding subtasks" in done.stderr
    assert "# Mine." not in (folder / "domain.yml").read_text("utf-8")


def test_the_review_page_saves_decisions_for_the_next_run(folder, logs, page, tmp_path):
    page.goto((folder / "review.html").as_uri())
    tyres = page.locator("#form-order_tyres").inner_text()
    assert "Seen 10 times" in tyres
    assert "Do you want them fitted? ×10" in tyres
    page.get_by_label("Rename send_tow", exact=True).fill("recovery")
    back = page.get_by_label("Merge book_service into", exact=True)
    page.get_by_label("Merge order_tyres into", exact=True).select_option("book_service")
    assert "Merged into book_service" in page.locator("#form-order_tyres").inner_text()
    back.select_option("order_tyres")
    assert "would merge into each other" in page.locator("#form-book_service").inner_text()
    assert back.input_value() == ""
    page.get_by_label("Merge order_tyres into", exact=True).select_option("")
    page.get_by_label("Drop order_tyres", exact=True).check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save decisions").click()
    download.value.save_as(tmp_path / "saved.yml")
    assert f"duologue induce {logs} --out " in page.locator("footer").inner_text()

    induce(logs, folder, Methods(), decisions=tmp_path / "saved.yml")
    induce(logs, folder, Methods())
    assert forms(folder).keys() == {"recovery_form", "book_service_form"}
    page.reload()
    assert page.get_by_label("Drop order_tyres", exact=True).is_checked()
    assert "Dropped" in page.locator("#form-order_tyres").inner_text()


def test_no_customers_name_is_anywhere_in_the_draft(drafted):
    everything = " ".join(path.read_text() for path in drafted.rglob("*") if path.is_file())
    words = set(re.findall(r"\w+", everything.lower()))
    assert not words & set(" ".join(garage.PEOPLE).lower().split())
