import csv
import shutil

import pytest
from openpyxl import Workbook

from duologue.agent.core.errors import PackError
from duologue.agent.pack.reader import read_pack


@pytest.fixture
def folder(survey_folder, tmp_path):
    return shutil.copytree(survey_folder, tmp_path / "survey")


@pytest.fixture
def rows(survey_folder):
    return list(csv.reader((survey_folder / "questions.csv").read_text().splitlines()))


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("separator", ",;\t")
def test_a_csv_file_as_a_spreadsheet_saves_it(folder, rows, survey_folder, separator):
    with (folder / "questions.csv").open("w", encoding="utf-8-sig", newline="") as file:
        table = [["Commuting, 2030"], [], *rows[:3], [""] * 7, *rows[3:]]
        csv.writer(file, delimiter=separator).writerows(table)
    assert read_pack(folder).domain == read_pack(survey_folder).domain


def test_a_workbook_with_a_cover_sheet_and_options_on_lines(folder, rows, survey_folder):
    book = Workbook()
    book.active.append(["Notes for the team"])
    sheet = book.create_sheet("Questions")
    for row in [["Commuting"], [], *rows]:
        sheet.append([None, *(cell.replace("; ", "\n") or None for cell in row)])
    book.save(folder / "questions.xlsx")
    edit(folder / "domain.yml", ".csv", ".xlsx")
    domain, expected = read_pack(folder).domain, read_pack(survey_folder).domain
    assert (domain.slots, domain.responses) == (expected.slots, expected.responses)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("multiple", "multipel", r"questions.csv:5: .*Did you mean 'multiple'"),
        ("transport = car", "transport = cars", r"questions.csv:3: .*Did you mean 'car'"),
        ("transport = car", "pets = cat", r"questions.csv:3: .*no earlier question"),
        ("Dog; Cat; Fish; Bird", "Dog Cat", r"questions.csv:5: .*two options or more"),
        (",minutes,", ",parking,", r"questions.csv:4: .*two questions"),
        ("Question,", "Frage,", r"no column 'question'"),
    ],
)
def test_a_faulty_row_is_named(folder, old, new, message):
    edit(folder / "questions.csv", old, new)
    with pytest.raises(PackError, match=message):
        read_pack(folder)


def test_a_file_that_is_no_workbook(folder):
    (folder / "questions.xlsx").write_text("not a zip")
    edit(folder / "domain.yml", ".csv", ".xlsx")
    with pytest.raises(PackError, match="can't read the workbook"):
        read_pack(folder)


def test_consent_must_be_a_yes_or_no(folder):
    edit(folder / "domain.yml", "{type: bool}", "{}")
    with pytest.raises(PackError, match="must be a slot of type 'bool'"):
        read_pack(folder)
