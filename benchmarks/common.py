"""What the benchmarks of `duologue evaluate` share."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from time import process_time
from typing import Any

from duologue.agent.authoring.evaluation.kinds import evaluate
from duologue.agent.authoring.evaluation.results import Scores, shown

CREDITS = {
    "alex_transit": "Dušek and Jurčíček 2016, Vejman 2015; CC BY-SA 4.0",
    "banking77": "Casanueva, Temčinas, Gerz, Henderson and Vulić 2020; CC BY 4.0",
    "circa": "Louis, Roth and Radlinski 2020; CC BY 4.0",
    "clinc150": "Larson et al. 2019; CC BY 3.0",
    "cochrane": "Devaraj, Marshall, Wallace and Li 2021; CC BY 4.0",
    "complex_words": "Shardlow et al. 2020, 2021; CC BY 4.0",
    "dstc2_sample": "Henderson, Thomson and Williams 2014; GPL-3.0",
    "durecdial": "Liu, Wang, Niu, Wu and Che 2021; CC BY-NC-SA 4.0",
    "health_pages": "Ben Abacha and Demner-Fushman 2019, from MedlinePlus; CC BY 4.0",
    "hwu64": "Liu, Eshghi, Swietojanski and Rieser 2019; CC BY 4.0",
    "medquad": "Ben Abacha and Demner-Fushman 2019; CC BY 4.0",
    "nlupp_banking": "Casanueva, Vulić, Spithourakis and Budzianowski 2022; CC BY 4.0",
    "restaurants8k": "Coope, Farghly, Gerz, Vulić and Henderson 2020; CC BY 4.0",
    "self_dialogue": "Fainberg et al. 2018; BSD 3-Clause",
    "sgd_buses": "Rastogi, Zang, Sunkara, Gupta and Khaitan 2020; CC BY-SA 4.0",
    "sgd_options": "Rastogi, Zang, Sunkara, Gupta and Khaitan 2020; CC BY-SA 4.0",
    "sgd_multi": "Rastogi, Zang, Sunkara, Gupta and Khaitan 2020; CC BY-SA 4.0",
    "snips": "Coucke et al. 2018; CC0 1.0",
    "star": "Mosig, Mehri and Kober 2020; MIT",
    "topical_chat": "Gopalakrishnan et al. 2019; CDLA-Sharing 1.0",
    "xsid": "van der Goot et al. 2021; CC BY-SA 4.0",
}


def measure(
    kind: str, corpus: Path, train: str = "train", config: Path | None = None
) -> tuple[Scores, str]:
    """The test file's scores, and the processor time of training and scoring together."""
    started = process_time()
    found = evaluate(kind, corpus / f"{train}.jsonl", corpus / "test.jsonl", config=config)
    return found.test, f"{process_time() - started:.0f} CPU s"


def rows_of(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def written(path: Path, rows: Iterable[Any]) -> Path:
    path.write_text("\n".join(map(json.dumps, rows)), "utf-8")
    return path


def interval(difference: float, low: float, high: float) -> str:
    return f"{difference:+.3f} ({low:+.3f} to {high:+.3f})"


def table(header: Sequence[str], rows: Iterable[Sequence[str | float | None]]) -> str:
    cells = [[cell if isinstance(cell, str) else shown(cell) for cell in row] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *cells))


def credit(corpora: Iterable[str]) -> str:
    return "Data: " + ", ".join(f"`{name}` ({CREDITS[name]})" for name in corpora) + "."
