"""Rasa's older JSON format for NLU data, which Rasa 3 still reads."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from duologue.agent.core.data import Example, Synonym
from duologue.agent.core.errors import Where, refusal
from duologue.agent.core.files import read_text
from duologue.agent.core.messages import Entity
from duologue.agent.pack.nlu import NluReader
from duologue.agent.pack.nodes import Report

_MARK = b'"rasa_nlu_data"'
_MARK_WITHIN_BYTES = 4096


class _Loose(BaseModel):
    model_config = ConfigDict(defer_build=True)


class _Example(_Loose):
    text: str
    intent: str | None = None
    entities: tuple[Entity, ...] = ()


class _Synonym(_Loose):
    value: str
    synonyms: tuple[str, ...]


class _Regex(_Loose):
    name: str
    pattern: str


class _Lookup(_Loose):
    name: str
    elements: tuple[str, ...] | str
    """The values, or the path of a file with one on each line."""


class _Data(_Loose):
    common_examples: tuple[_Example, ...] = ()
    entity_synonyms: tuple[_Synonym, ...] = ()
    regex_features: tuple[_Regex, ...] = ()
    lookup_tables: tuple[_Lookup, ...] = ()


class _File(_Loose):
    rasa_nlu_data: _Data


def read_json_nlu(path: Path, folder: Path, nlu: NluReader, report: Report) -> None:
    """Any other JSON file is the pack's own business."""
    with path.open("rb") as file:
        if _MARK not in file.read(_MARK_WITHIN_BYTES):
            return
    where = Where(str(path))
    with report.catching():
        try:
            data = _File.model_validate_json(read_text(path)).rasa_nlu_data
        except ValidationError as error:
            fault = error.errors()[0]
            key = ".".join(map(str, fault["loc"]))
            raise refusal(where, f"{key} {fault['msg']}.".strip()) from None
        for example in data.common_examples:
            nlu.add_example(Example(example.text, example.intent, example.entities), where)
        nlu.synonyms += [Synonym(item.value, item.synonyms) for item in data.entity_synonyms]
        for regex in data.regex_features:
            nlu.add_regex(regex.name, regex.pattern, where)
        for lookup in data.lookup_tables:
            values = lookup.elements
            lines = read_text(folder / values).splitlines() if isinstance(values, str) else values
            nlu.lookups[lookup.name] += filter(None, map(str.strip, lines))
