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
