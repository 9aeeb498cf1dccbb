"""Task success of a small pack that was written from the docs, for a domain of its own."""

from datetime import datetime
from pathlib import Path

from benchmarks.common import table
from duologue.agent.authoring import simulation
from duologue.agent.pack.reader import read_pack
from duologue.agent.training.parts import quietly
from duologue.agent.training.simulation.noise import LEVELS

PACK = Path(__file__).parent.parent / "examples" / "vet"
USERS, SEED = 200, 1
NOW = datetime.fromisoformat("2030-06-11T08:00:00+00:00")


def run(corpora: Path) -> str:
    pack = read_pack(PACK)
    trial = simulation.prepare(pack, (), NOW, quietly)
    found = {level: simulation.summary(list(trial.run(level, USERS, SEED))) for level in LEVELS}
    rows = [
        [
            level,
            float(figures["success"]),
            float(figures["wrong_submissions"]),
            f"{figures['turns']:.1f}",
        ]
        for level, figures in found.items()
    ]
    lines = len((PACK / "domain.yml").read_text(encoding="utf-8").splitlines())
    return "\n\n".join(
        [
            "## A new pack",
            f"[`examples/vet`](../examples/vet) has two forms, an FAQ and a custom action, in "
            f"{lines} lines of YAML besides its {len(pack.nlu.examples)} model-written examples. "
            f"{USERS} simulated users of each level speak in the fifth of those that is withheld "
            "from training. That is only a dozen phrasings, and other users' failures on the same "
            "ones led to a change in repair, so the figures are on the hopeful side.",
            table(["Simulated users", "Success", "Wrong submissions", "Turns"], rows),
        ]
    )
