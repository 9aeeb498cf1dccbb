import io
import zipfile
from pathlib import Path

import pytest

from duologue.agent.pack.reader import read_pack

STOPS = 'stop_id,stop_name,stop_code\n1,Quay,007\n2,"Mill, North",\n3,Quay,\n'
FEED = {"stops.txt": STOPS, "agency.txt": "agency_timezone\nEurope/Oslo\nAsia/Tokyo\n"}
PACK = {
    "domain": """
        settings: {feed: {type: path, default: town}}
        timezone: {path: "{feed}", file: agency.txt, column: agency_timezone}
        """,
    "data": """
        nlu:
        - lookup: stop
          examples: [Home]
          table: {path: "{feed}", file: stops.txt, column: [stop_name, stop_code]}
        """,
    **{f"town/{name}": text for name, text in FEED.items()},
}
EXPECTED = ("Home", "Quay", "007", "Mill, North")
SETTINGS = """
settings:
  code: {default: 0150}
  limit: {type: number, default: 3}
  loud: {type: bool}
  menu: {type: path, default: menu.txt}
"""


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_settings_are_typed_and_paths_start_from_whoever_gave_them(write):
    write({"pack/domain.yml": SETTINGS, "pack/menu.txt": "", "menu.txt": ""})
    menu = str(Path("pack/menu.txt").resolve())
    assert read_pack("pack").settings == {"code": "0150", "limit": 3, "loud": None, "menu": menu}
    given = read_pack("pack", {"limit": "2.5", "loud": "yes", "menu": "menu.txt"}).settings
    assert (given["limit"], given["loud"]) == (2.5, True)
    assert given["menu"] == str(Path("menu.txt").resolve())


def test_wrong_settings(errors):
    code, limit, loud, menu = errors(
        domain=SETTINGS, settings={"limit": "nan", "loud": "very", "cod": "1"}
    )
    assert "Did you mean 'code'" in code
    assert "must be a number" in limit
    assert "must be true or false" in loud
    assert menu.startswith("domain.yml:5") and "menu.txt, which doesn't exist" in menu


@pytest.mark.parametrize("prefix", ["", "export/"])
@pytest.mark.parametrize("feed", ["feed.zip", "feed"])
def test_a_table_in_a_folder_or_a_zip(read, feed, prefix):
    files = {prefix + name: text for name, text in FEED.items()}
    folder = {f"feed/{name}": text for name, text in files.items()}
    pack = read({**PACK, **folder, "feed.zip": zipped(files)}, {"feed": feed})
    assert pack.nlu.lookups["stop"] == EXPECTED
    assert pack.domain.timezone == "Europe/Oslo"


def test_a_table_as_a_spreadsheet_saves_it(read):
    saved = "\ufeff,,\n" + STOPS.replace("stop_name", " Stop_Name ") + ",,,\n"
    pack = read({**PACK, "town/stops.txt": saved.replace("\n", "\r\n").encode()})
    assert pack.nlu.lookups["stop"] == EXPECTED


def test_a_large_table_in_a_file_of_its_own(read):
    names = [f"name {number}" for number in range(100_000)]
    data = "nlu: [{lookup: a, table: {path: names.csv, column: name}}]"
    pack = read({"names.csv": "\n".join(["name", *names])}, domain="", data=data)
    assert pack.nlu.lookups["a"] == tuple(names)


@pytest.mark.parametrize(
    ("files", "feed", "words"),
    [
        ({}, "nowhere", "nowhere, which doesn't exist"),
        ({"a.zip": "not a zip"}, "a.zip", "can't unzip"),
        ({"a.zip": zipped({"agency.txt": FEED["agency.txt"]})}, "a.zip", "has no stops.txt"),
        ({"town/stops.txt": STOPS.replace(",", ":")}, "town", "must name the columns"),
        ({"town/stops.txt": STOPS.replace("_name", "name")}, "town", "Did you mean 'stopname'"),
        ({"town/stops.txt": STOPS.replace('North"', "North")}, "town", "stops.txt:3"),
        ({"town/stops.txt": STOPS.replace("Quay", "Quay, A")}, "town", "stops.txt:2"),
        ({"town/stops.txt": "stop_name,stop_code\n"}, "town", "has no values"),
    ],
)
def test_a_faulty_table(errors, files, feed, words):
    assert words in errors({**PACK, **files}, {"feed": feed})[0]
