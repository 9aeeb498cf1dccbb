"""`duologue augment`."""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from duologue.agent.cli.common import PackArgument, SetOption, checked_pack, tell
from duologue.agent.core.errors import DuologueError

_HEADER = "# Model-written. Delete what is wrong, then move this file into the pack's data/.\n"


def augment(
    pack: PackArgument = ".",
    out: Annotated[Path, typer.Option(help="The file to write.")] = Path("augmented.yml"),
    intents: Annotated[int, typer.Option(min=1, help="How many of the weakest intents.")] = 3,
    examples: Annotated[int, typer.Option(min=1, help="The most for each intent.")] = 9,
    settings: SetOption = None,
) -> None:
    """Have the pack's LLM write examples of the weakest intents, for you to review."""
    from duologue.agent.authoring.clicks import as_training_data
    from duologue.agent.authoring.teaching.examples import annotated
    from duologue.agent.pack.registry import find
    from duologue.agent.training.parts import prepare_encoder

    loaded = checked_pack(pack, settings)
    spec = next((spec for spec in loaded.config.pipeline if spec.name == "llm"), None)
    if spec is None:
        raise DuologueError(f"{loaded.name} has no LLM. Add 'llm: {{url, model}}' to config.yml.")
    if out.exists() or not out.parent.is_dir():
        raise DuologueError(f"Give --out a new file in a folder that exists, and not {out}.")
    plugin, its = find("components", spec, loaded.folder)
    with TemporaryDirectory() as folder:
        encode = prepare_encoder(loaded, Path(folder), tell).encode
        written = plugin.more_examples(its, loaded.nlu.examples, encode, intents, examples, tell)
    if not written:
        raise DuologueError("The LLM wrote nothing new. Try a larger model, or more max_tokens.")
    texts = defaultdict(list)
    for example in written:
        texts[example.intent].append(annotated(example.text, example.entities))
    out.write_text(_HEADER + as_training_data(texts), encoding="utf-8")
    tell(f"Wrote {len({example.text for example in written})} examples to {out}. Review them.")
