"""Dates and times in four languages, on another project's test sentences."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from benchmarks.common import table
from duologue.agent.core.pack import EngineSettings
from duologue.agent.core.records import read_records
from duologue.components.entities.numerals import Numerals
from duologue.components.entities.times.resolving import times

ZONES = {
    "en": "America/New_York",
    "es": "Europe/Madrid",
    "fr": "Europe/Paris",
    "de": "Europe/Berlin",
}
_COMPARED = {"date": slice(0, 10), "time": slice(11, 16), "datetime": slice(0, 16)}


class Sentence(BaseModel):
    text: str
    now: datetime
    kind: str
    right: list[str]


def run(corpora: Path) -> str:
    rows = []
    for language in ZONES:
        path = corpora / "times" / f"{language}.jsonl"
        sentences = read_records(path, Sentence, "A row has text, now, kind and right.", ())
        counts = Counter(_outcome(sentence, language) for sentence in sentences)
        shares = (counts[key] / len(sentences) for key in ("right", "wrong", "open"))
        rows.append([language, str(len(sentences)), *shares])
    return f"""## Dates and times

Each sentence holds one date or time, and lists the readings that are allowed. A value under 0.7
confidence is read back, so it counts as open and not as wrong. The grammar was developed with these
sentences in view, so the figures are those of a development set. Portuguese has no such corpus.

{table(["Language", "Sentences", "Right", "Wrong", "Open or missed"], rows)}

Data: half of the single-value test sentences of Microsoft's Recognizers-Text (MIT)."""


def _outcome(sentence: Sentence, language: str) -> str:
    now = sentence.now.replace(tzinfo=ZoneInfo(ZONES[language]))
    found = list(times(Numerals.of(sentence.text, language), now, None))
    if found and str(found[-1].value)[_COMPARED[sentence.kind]] in sentence.right:
        return "right"
    return "wrong" if found and found[-1].confidence >= EngineSettings.sure_above else "open"
