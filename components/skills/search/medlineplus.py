"""Reads the health topics that MedlinePlus publishes at https://medlineplus.gov/xml.html."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from duologue.agent.core.errors import Where, refusal
from duologue.agent.core.files import MAX_FILE_BYTES, decode, read_text
from duologue.agent.core.languages import language_code

SUFFIXES = (".xml", ".zip")
_REMEDY = "Download the 'Health Topic XML' file again from https://medlineplus.gov/xml.html."
_TAG = re.compile(r"<(/?)([a-zA-Z]\w*)[^<>]*>")
_MARKS = {"li": "\n\n- ", "p": "\n\n", "ul": "\n\n", "ol": "\n\n", "br": "\n\n", "h": "\n\n## "}


def topics(path: Path, language: str) -> Iterator[dict[str, Any]]:
    """As the fields of pages. The file has each topic in English and in Spanish."""
    try:
        root = ElementTree.fromstring(_text(path))
    except ElementTree.ParseError as error:
        message = f"the XML is broken or cut short. {_REMEDY}"
        raise refusal(Where(str(path), error.position[0]), message) from None
    if root.tag != "health-topics":
        raise refusal(Where(str(path)), f"these aren't MedlinePlus's health topics. {_REMEDY}")
    wanted = "Spanish" if language_code(language) == "es" else "English"
    for topic in root.iterfind("health-topic"):
        if topic.get("language", "English") == wanted and topic.get("title", "").strip():
            names = (*topic.iterfind("also-called"), *topic.iterfind("see-reference"))
            yield {
                "title": topic.get("title"),
                "url": topic.get("url", ""),
                "aliases": list(dict.fromkeys(name.text for name in names if name.text)),
                "text": _markdown(topic.findtext("full-summary", "")),
            }


def _text(path: Path) -> str:
    if path.suffix.lower() != ".zip":
        return read_text(path)
    try:
        with ZipFile(path) as archive:
            name = next(name for name in archive.namelist() if name.lower().endswith(".xml"))
            with archive.open(name) as file:
                return decode(file.read(MAX_FILE_BYTES + 1), str(path))
    except (OSError, BadZipFile, StopIteration, zlib.error):
        raise refusal(Where(str(path)), f"no XML file can be read from it. {_REMEDY}") from None


def _markdown(html: str) -> str:
    """Headings, paragraphs and list items. Markdown reads HTML's entities itself."""

    def mark(tag: re.Match[str]) -> str:
        found = _MARKS.get(tag[2].lower().rstrip("123456"), "")
        return "\n\n" if found and tag[1] else found

    blocks = _TAG.sub(mark, " ".join(html.split())).split("\n\n")
    return "\n\n".join(block.strip() for block in blocks if block.strip(" -"))
