"""The next action on STAR, which has no intents or entities: the stack, and GaLT's variants."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from benchmarks.actions import outcomes_of, split
from benchmarks.common import credit, interval, measure, table
from duologue.agent.authoring.evaluation import measures
from duologue.agent.core.data import Dialogue

_FIGURES = ("Accuracy", "Weighted F1", "Macro F1")
_VARIANTS: Mapping[str, Mapping[str, Any]] = {
    "`galt` with `graph: attention` (GNN-LT)": {"graph": "attention"},
    "`galt` with `recall: true`, `networks: 3`, `epochs: 8`": {
        "recall": True,
        "networks": 3,
        "epochs": 8,
    },
}
_FEW_ACTIONS = ("hotel_ask_confirm_booking", "restaurant_ask_confirm_booking")
"""Dialogues that come to one of these are few enough, and alike enough, to learn from on a CPU."""
_FEW_DIALOGUES, _FEW_TURNS = 60, 30
_TUNING = {"epochs": 3, "tokens": 48}
_TUNINGS: Mapping[str, Mapping[str, Any]] = {
    "Frozen": {},
    "Fine-tuned": {"fine_tune": {**_TUNING, "mlm_epochs": 0}},
    "Fine-tuned after an epoch of masked pre-training": {"fine_tune": {**_TUNING, "mlm_epochs": 1}},
}


def run(corpora: Path) -> str:
    scores, _ = measure("actions", corpora / "star")
    train, test = split(corpora / "star")
    rows = [[f"`{layer}`", *figures.values()] for layer, figures in scores.ablation.items()]
    for name, settings in _VARIANTS.items():
        outcomes, _ = outcomes_of("galt", train, test, **settings)
        rows.append([name, *measures.label_figures(outcomes).values()])
    turns = scores.figures["agent_turns"]
    return f"""## Next action without intents or slots

`duologue evaluate actions` on `star`, with the encoder frozen: all {turns:,} agent turns of the
test file, and all of its labels. The first five rows are the default stack, whose layers are
trained without the 4% of the dialogues that it holds out. The other rows are trained on all.

{table(["Layer", *_FIGURES], rows)}

{_fine_tuning(_few(train)[:_FEW_DIALOGUES], _few(test))}{credit(["star"])}"""


def _few(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    short = (one for one in dialogues if len(one.turns) <= _FEW_TURNS)
    return [one for one in short if any(turn.action in _FEW_ACTIONS for turn in one.turns)]


def _fine_tuning(train: Sequence[Dialogue], test: Sequence[Dialogue]) -> str:
    if not train or not test:
        return ""
    found = {name: outcomes_of("galt", train, test, **own) for name, own in _TUNINGS.items()}
    frozen, owners = found["Frozen"]
    rows: list[list[str | float]] = [
        [
            name,
            *measures.label_figures(outcomes).values(),
            ""
            if outcomes is frozen
            else interval(*measures.paired_difference(outcomes, frozen, owners)),
        ]
        for name, (outcomes, _) in found.items()
    ]
    settings = " and ".join(f"`{name}: {value}`" for name, value in _TUNING.items())
    return f"""Fine-tuning on all of `star` takes hours on a CPU, so it is measured on a sample,
which says little about large logs. It has dialogues of at most {_FEW_TURNS} turns that come to
booking a hotel or a table: the training file's first {len(train)}, and the test file's {len(test)}
({len(owners)} agent turns). Tuning had {settings}.

{table(["GaLT's encoder", *_FIGURES, "Accuracy less frozen, 95% interval"], rows)}

"""
