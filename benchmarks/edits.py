"""How long after a save `shell --watch` answers with a changed response or a new example."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.common import table
from duologue.agent.pack.reader import read_pack

PATIENCE = 120
_WORDS = ("zorblat", "quindle", "vashtoo", "plimrock", "dexuvia")
_COMMAND = (sys.executable, "-m", "duologue")
_DOMAIN = """
intents:
  - probe: {{actions: [utter_probe]}}
responses:
  utter_probe:
    - text: {text}
"""


def run(corpora: Path) -> str:
    rows = [_row("The starter", "area", []), _row("`bus_info`", "stop", ["--from", "bus_info"])]
    return "\n\n".join(
        [
            "## Edits",
            "From saving a file to the first reply that shows the change, in a running "
            f"`duologue shell --watch`: the median and the worst of {len(_WORDS)} edits, one "
            "straight after another. The policies are retrained behind, and aren't waited for.",
            table(
                ["Pack", "Examples", "A changed response", "A new example", "One with an entity"],
                rows,
            ),
        ]
    )


def _row(name: str, entity: str, options: list[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch, "pack")
        subprocess.run([*_COMMAND, "init", pack, *options], check=True, capture_output=True)
        (pack / "domain").mkdir(exist_ok=True)
        (pack / "domain.yml").rename(pack / "domain" / "main.yml")
        domain, nlu = pack / "domain" / "probe.yml", pack / "data" / "probe.yml"
        domain.write_text(_DOMAIN.format(text="first"))
        count = len(read_pack(pack).nlu.examples)
        command = [*_COMMAND, "shell", str(pack), "--json", "--watch", "--store", "sqlite://"]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as shell:

            def say(text: str) -> Any:
                assert shell.stdin and shell.stdout
                print(text, file=shell.stdin, flush=True)
                return json.loads(shell.stdout.readline())

            def reword(word: str) -> float:
                domain.write_text(_DOMAIN.format(text=word))
                return _until(lambda: word in json.dumps(say("/probe")["replies"]))

            def teach(word: str, source: str = "{}") -> float:
                nlu.write_text(f"nlu:\n  - intent: probe\n    examples: ['{source.format(word)}']")
                return _until(lambda: say(word)["intent"] == {"name": "probe", "confidence": 1.0})

            def mark(word: str) -> float:
                return teach(word[::-1], "[{}](" + entity + ")")

            say("/probe")
            timings = [[edit(word) for word in _WORDS] for edit in (reword, teach, mark)]
    return [name, str(count), *(f"{median(t):.2f} s, at worst {max(t):.2f}" for t in timings)]


def _until(live: Callable[[], bool]) -> float:
    began = time.monotonic()
    while not live():
        if time.monotonic() - began > PATIENCE:
            raise TimeoutError("the edit never became live")
        time.sleep(0.1)
    return time.monotonic() - began
