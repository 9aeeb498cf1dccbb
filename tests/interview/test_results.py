import csv
import json
import shutil

import pytest

from duologue.agent.pack.reader import read_pack

FORMULA = '=HYPERLINK("x","<b>é</b>")'


@pytest.fixture(scope="module")
def results(load_agent, survey_folder, chat_with, duologue, tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    store = f"sqlite:///{folder / 'store.db'}"
    agent = load_agent(survey_folder, store=store)
    people = {
        "ada": ["yes", "car", "go back", "I walk", "10 to 20", "yes", "cats and dogs", FORMULA],
        "bo": ["yes", "qwfp <i>zxcv</i>", "none of these", "I don't know", "pause"],
        "declined": ["no"],
        "withdrew": ["yes", "bus", "start over"],
        "took_it_back": ["yes", "bus", "I withdraw my consent"],
        "regretted": ["yes", "bus", "20", "skip", "skip", "skip", "yes", "start over", "no"],
    }
    people["ada"] += ["ada@example.org", "yes"]
    for sender, answers in people.items():
        chat = chat_with(agent, sender)
        for text in ("hello", *answers):
            chat.say(text)

    def export(*options):
        return duologue("export", survey_folder, "--store", store, *options)

    finished = export("--out", folder / "answers.csv", "--report", folder / "report.html")
    assert finished.returncode == 0, finished.stderr
    return folder, export


def test_a_row_for_each_respondent(results):
    with (results[0] / "answers.csv").open(encoding="utf-8-sig", newline="") as file:
        ada, bo = csv.DictReader(file)
    assert (ada["transport"], ada["transport_words"]) == ("On foot", "I walk")
    assert 0.85 < float(ada["transport_confidence"]) < 1
    assert (ada["minutes"], ada["minutes_words"]) == ("Under 15", "10 to 20 // yes")
    assert (ada["pets"], ada["parking"], ada["email"]) == ("Dog; Cat", "", "***")
    assert ada["remarks"] == ada["remarks_words"] == f"'{FORMULA}"
    assert ada["finished"] and not bo["finished"]
    assert (bo["transport"], bo["minutes"]) == ("none of these", "don't know")


def test_json_lines_keep_the_values_as_they_are(results):
    ada, _ = map(json.loads, results[1]("--format", "jsonl", "--unmasked").stdout.splitlines())
    assert ada["answers"]["pets"]["value"] == ["Dog", "Cat"]
    assert ada["answers"]["remarks"]["words"] == [FORMULA]
    assert ada["answers"]["email"]["value"] == "ada@example.org"


def test_the_report_lists_what_fitted_no_option(results):
    page = (results[0] / "report.html").read_text(encoding="utf-8")
    assert "Answers that fitted no option: 1 of 5" in page
    assert "qwfp &lt;i&gt;zxcv" in page
    assert "ada@example.org" not in page


def test_an_export_can_be_given_back_as_past_answers(results, survey_folder, tmp_path):
    folder = shutil.copytree(survey_folder, tmp_path / "survey")
    shutil.copy(results[0] / "answers.csv", folder)
    domain = folder / "domain.yml"
    domain.write_text(domain.read_text().replace("confirm: true", "past_answers: answers.csv"))
    ada, bo = read_pack(folder).nlu.respondents
    assert (ada[1].slot, ada[1].options, ada[1].words) == ("minutes", ("Under 15",), "10 to 20")
    assert [(answer.slot, answer.options) for answer in bo] == [("transport", ())]
