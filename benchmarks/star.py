"""The next action on STAR, which has no intents or entities."""

from pathlib import Path
from time import monotonic

from benchmarks.common import credit, measure, table


def run(corpora: Path) -> str:
    started = monotonic()
    scores, took = measure("actions", corpora / "star")
    rows = [[f"`{layer}`", *figures.values()] for layer, figures in scores.ablation.items()]
    return f"""## Next action without intents or slots

`duologue evaluate actions` on `star` with the default config, so with the encoder frozen: all
{scores.figures["agent_turns"]:,} agent turns of the test file, and all of its labels. Encoding,
training every layer and scoring took {monotonic() - started:.0f} s ({took}).

{table(["Layer", "Accuracy", "Weighted F1", "Macro F1"], rows)}

{credit(["star"])}"""
