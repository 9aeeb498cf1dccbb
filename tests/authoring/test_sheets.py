import openpyxl
import pytest

from duologue.agent.core.errors import PackError
from duologue.agent.pack.reader import read_pack

MEANT = [("ask_hours", "open late, or not?"), ("order", "a fern for café")]


def examples(shop, item):
    (shop / "data/nlu.yml").write_text(f"nlu:\n  - {item}\n")
    return read_pack(shop).nlu.examples


@pytest.mark.parametrize(
    "content",
    [
        'text,intent\n"open late, or not?",ask_hours\na [fern](plant) for café,order\n',
        "\ufeffOur examples;;\r\n\r\nIntent ;TEXT;Notes\r\nAsk Hours;open late, or not?;\r\n;;\r\n"
        "Order; a [fern](plant)  for café;new",
        'text\tintent\n"open late,\nor not?"\task_hours\ntext\tintent\n'
        "a [fern](plant) for café\torder",
    ],
)
def test_a_csv_file_however_it_was_saved(shop, content):
    (shop / "rows.csv").write_text(content, encoding="utf-8", newline="")

    found = examples(shop, "sheet: rows.csv")

    assert [(example.intent, example.text) for example in found] == MEANT
    assert found[1].entities[0].value == "fern"


def test_a_workbook_with_its_own_columns_on_its_second_sheet(shop):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in [("Topic", "Question"), *MEANT, ("order", 12), (None, "no intent")]:
        sheet.append(row)
    book.save(shop / "rows.xlsx")

    found = examples(shop, "{sheet: rows.xlsx, text_column: Question, intent_column: Topic}")

    assert [(example.intent, example.text) for example in found] == [*MEANT, ("order", "12")]
    assert any(
        "rows.xlsx:5: warning: the row is left out" in str(w) for w in read_pack(shop).warnings
    )


def test_a_missing_column_is_named(shop):
    (shop / "rows.csv").write_text("question,intent\nhello,order\n")

    with pytest.raises(PackError, match=r"rows\.csv:1: error: no column 'text'"):
        examples(shop, "sheet: rows.csv")
