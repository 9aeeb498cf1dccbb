"""`duologue estimate-types`."""

import csv
from pathlib import Path
from typing import Annotated

import typer

from duologue.agent.cli.common import PackArgument, SetOption, checked_pack, tell
from duologue.agent.core.errors import DuologueError


def estimate_types(
    corpus: Annotated[
        Path, typer.Option(exists=True, dir_okay=False, help="UTF-8 text, one document a line.")
    ],
    out: Annotated[Path, typer.Option(help="The CSV table to write.")],
    pack: PackArgument = ".",
    settings: SetOption = None,
) -> None:
    """Estimate from a corpus how often each ambiguous name means each of its types."""
    loaded = checked_pack(pack, settings)
    if "knowledge" not in loaded.skills:
        raise DuologueError(f"{loaded.name} has no knowledge base. Add a 'knowledge' key.")
    if out.resolve() == corpus.resolve():
        raise DuologueError(f"{out} is the corpus. Write to another file.")
    try:
        with corpus.open(encoding="utf-8-sig") as documents:
            shares = loaded.skills["knowledge"].estimate_shares(loaded, documents)
    except UnicodeDecodeError:
        raise DuologueError(f"{corpus} isn't UTF-8 text. Save it as UTF-8.") from None
    if not shares:
        raise DuologueError(
            f"no line of {corpus} has an ambiguous name together with a word for one of its types. "
            "Give a larger corpus, or add words under 'knowledge: type_words:'."
        )
    with out.open("w", encoding="utf-8", newline="") as file:
        rows = ((name, *share) for name, types in shares.items() for share in types.items())
        csv.writer(file).writerows([("name", "type", "share"), *rows])
    tell(f"Wrote the shares of {len(shares):,} names. Name {out} under 'knowledge: shares:'.")
