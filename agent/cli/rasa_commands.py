"""Rewords a `rasa` command line as ours, so that a script needs only the name changed."""

import logging
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from duologue.agent.core.errors import DuologueError
from duologue.agent.core.pack import BETWEEN_PATHS, PLACE_OF

logger = logging.getLogger("duologue")

_COMMANDS = {
    ("run", "actions"): ["run-actions"],
    ("data", "validate", "stories"): ["validate"],
    ("data", "validate", "flows"): ["validate"],
    ("data", "validate"): ["validate"],
    ("data", "split", "nlu"): ["split"],
    ("shell", "nlu"): ["shell", "--json"],
    ("train", "nlu"): ["train"],
    ("train", "core"): ["train"],
    ("test", "core"): ["test"],
    ("test", "e2e"): ["test"],
    ("test", "nlu"): ["evaluate", "intents", "--pack", "."],
}
_READ_A_PACK = (
    "run",
    "shell",
    "train",
    "validate",
    "test",
    "split",
    "inspect",
    "visualize",
    "import",
)
_PLACES = {
    "--domain": "domain", "-d": "domain", "--data": "data", "--nlu": "data", "-u": "data",
    "--config": "config", "-c": "config", "--endpoints": "endpoints",
}  # fmt: skip
_RENAMED = {"--cors": "--allow-origin", "-i": "--host", "--interface": "--host"}
_FLAGS = {"--fail-on-warnings": "--strict", "-vv": "--debug"}
_NOT_NEEDED = ("--enable-api", "--force", "--quiet", "--verbose", "-v", "--cross-validation")
"""The API is always on, what is stale is always trained, and a pack is cross-validated."""
_LISTS = ("--data", "--cors")
_MODELS = Path("models")


def as_ours(arguments: list[str]) -> list[str]:
    words = next((words for words in _COMMANDS if tuple(arguments[: len(words)]) == words), ())
    command = _COMMANDS.get(words, arguments[:1])
    rest = arguments[len(words) or 1 :]
    if not words and (not command or command[0] not in _READ_A_PACK):
        return arguments
    if words == ("test", "e2e") and rest and not rest[0].startswith("-"):
        rest = ["--stories", *rest]
    if command == ["run-actions"]:
        return [*command, *rest]
    options = list(_options(_split(rest), command[0]))
    return [*command, *(_with_name(options) if command[0] == "train" else options)]


def _split(arguments: list[str]) -> list[str]:
    """`--data=x` as `--data x`."""
    known = (*_PLACES, *_RENAMED, "--fixed-model-name", "--out", "--model")
    pairs = ((each, each.partition("=")) for each in arguments)
    return [
        part
        for each, (key, equals, value) in pairs
        for part in ((key, value) if equals and key in known else (each,))
    ]


def _options(rest: list[str], command: str) -> Iterator[str]:
    while rest:
        option, *rest = rest
        values = list(takewhile(lambda each: not each.startswith("-"), rest))
        values = values if option in _LISTS else values[:1]
        if option in _PLACES and values:
            paths = BETWEEN_PATHS.join(str(Path(value).absolute()) for value in values)
            yield from ("--set", f"{PLACE_OF}{_PLACES[option]}={paths}")
        elif option in _RENAMED:
            yield from (part for value in values or ["*"] for part in (_RENAMED[option], value))
        elif option == "-m" and values:
            yield from _model(Path(values[0]), command)
        elif option == "--model" and values:
            yield from (option, str(_exported(Path(values[0])) or values[0]))
        else:
            yield from () if option in _NOT_NEEDED else (_FLAGS.get(option, option),)
            continue
        rest = rest[len(values) :]


def _model(path: Path, command: str) -> list[str]:
    exported = _exported(path)
    if exported is None:
        logger.warning("%s holds no model of Duologue's, so the pack's own is used", path)
    return ["--model", str(exported)] if exported and command != "evaluate" else []


def _exported(path: Path) -> Path | None:
    """The model itself, one that Rasa would call `NAME.tar.gz`, or a folder's latest."""
    folder = path.with_name(path.name.removesuffix(".tar.gz")) if path.name else path
    manifests = [*folder.glob("model.json")] or [*folder.glob("*/model.json")]
    return max(manifests, key=lambda file: file.stat().st_mtime).parent if manifests else None


def _with_name(options: list[str]) -> list[str]:
    if "--fixed-model-name" not in options:
        return options
    name, options = _taken(options, "--fixed-model-name")
    out, options = _taken(options, "--out") if "--out" in options else (str(_MODELS), options)
    return [*options, "--out", str(Path(out) / name.removesuffix(".tar.gz"))]


def _taken(options: list[str], key: str) -> tuple[str, list[str]]:
    at = options.index(key)
    if at + 1 == len(options):
        raise DuologueError(f"{key} needs a value.")
    return options[at + 1], [*options[:at], *options[at + 2 :]]
