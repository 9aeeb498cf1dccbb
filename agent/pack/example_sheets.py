"""Examples kept in a spreadsheet: a row each, with its intent."""

from collections.abc import Iterable, Iterator

from duologue.agent.core.domain import Model
from duologue.agent.core.errors import Where
from duologue.agent.core.sheets import heading, read_rows
from duologue.agent.pack.nodes import Node
from duologue.agent.pack.schema import parse
from duologue.agent.pack.tables import Tables


class Sheet(Model):
    sheet: str
    text_column: str = "text"
    intent_column: str = "intent"


class Faqs(Model):
    faqs: str
    question_column: str = "question"
    answer_column: str = "answer"


def sheet_faqs(node: Node, tables: Tables) -> dict[str, list[tuple[str, Where]]]:
    """By answer, its questions. A row with no answer has that of the row above."""
    found: dict[str, list[tuple[str, Where]]] = {}
    spec, answer = parse(node, Faqs), ""
    with node.report.catching():
        if spec is None or (path := tables.path(spec.faqs, node.where)) is None:
            return found
        columns = (spec.question_column, spec.answer_column)
        for row in read_rows(path, columns):
            asked, given = (row.cells[heading(column)].strip() for column in columns)
            if tuple(map(heading, (asked, given))) == tuple(map(heading, columns)):
                continue
            answer = given or answer
            if asked and answer:
                found.setdefault(answer, []).extend((q, row.where) for q in asked.splitlines())
            elif asked or given:
                node.report.warn(
                    row.where, "the row is left out. Give it a question and an answer."
                )
    return found


def sheet_examples(
    node: Node, tables: Tables, intents: Iterable[str]
) -> Iterator[tuple[str, str, Where]]:
    """Each example's intent, source and place. "Ask Hours" is the domain's `ask_hours`."""
    spec = parse(node, Sheet)
    if spec is None:
        return
    with node.report.catching():
        path = tables.path(spec.sheet, node.where)
        if path is None:
            return
        spellings, empty = {heading(name): name for name in intents}, True
        for row in read_rows(path, (spec.text_column, spec.intent_column)):
            text = " ".join(row.cells[heading(spec.text_column)].split())
            intent = "_".join(row.cells[heading(spec.intent_column)].split())
            if (heading(text), heading(intent)) == tuple(
                map(heading, (spec.text_column, spec.intent_column))
            ):
                continue  # The header again, as after pasting two sheets together.
            if text and intent:
                empty = False
                yield spellings.setdefault(intent.casefold(), intent), text, row.where
            elif text or intent:
                missing = spec.intent_column if text else spec.text_column
                node.report.warn(row.where, f"the row is left out. Fill in its {missing!r}.")
        if empty:
            node.warn(f"{path} has no examples.")
