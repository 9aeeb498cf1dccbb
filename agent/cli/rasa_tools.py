"""`duologue run actions` and `duologue data split nlu`."""

import json
import runpy
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Annotated

import typer

from duologue.agent.cli.common import PackArgument, SetOption, checked_pack, write_out

if TYPE_CHECKING:
    from duologue.agent.core.data import Example


def run_actions(context: typer.Context) -> None:
    """Serve the pack's actions by themselves, on rasa-sdk's own server and with its options."""
    named = any(each.startswith("--actions") for each in context.args)
    sys.argv = ["rasa_sdk", *context.args, *([] if named else ["--actions", "actions"])]
    sys.path.insert(0, str(Path.cwd()))
    for path in sorted(Path("actions").glob("**/*.py")) if not named else ():
        name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        try:
            import_module(name)
        except ImportError as error:
            # The SDK would stop at it, and serve none of the other actions.
            typer.echo(f"{path} can't be imported, so its actions are missing: {error}", err=True)
            sys.modules[name] = ModuleType(name)
    runpy.run_module("rasa_sdk", run_name="__main__", alter_sys=True)


def split(
    pack: PackArgument = ".",
    training_fraction: Annotated[float, typer.Option(min=0, max=1)] = 0.8,
    random_seed: int = 0,
    out: Path = Path("train_test_split"),
    settings: SetOption = None,
) -> None:
    """Split each intent's examples into two files for `evaluate`."""
    by_intent: dict[str | None, list[Example]] = defaultdict(list)
    for example in checked_pack(pack, settings).nlu.examples:
        by_intent[example.intent].append(example)
    parts: dict[str, list[str]] = {"training_data.jsonl": [], "test_data.jsonl": []}
    training, test = parts.values()
    for examples in by_intent.values():
        Random(random_seed).shuffle(examples)
        kept = max(round(len(examples) * training_fraction), 1)
        training += map(_line, examples[:kept])
        test += map(_line, examples[kept:])
    for name, lines in parts.items():
        write_out(out / name, "".join(lines))
        print(f"{out / name}: {len(lines):,} examples")


def _line(example: "Example") -> str:
    keys = ("entity", "value", "start", "end")
    entities = [{key: getattr(entity, key) for key in keys} for entity in example.entities]
    row = {"text": example.text, "intent": example.intent, "entities": entities}
    return json.dumps(row, ensure_ascii=False) + "\n"
