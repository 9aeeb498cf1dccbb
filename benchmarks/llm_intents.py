"""Intents and examples from an LLM: `python -m benchmarks.llm_intents CORPORA URL MODEL`."""

import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.common import credit, rows_of, table, written
from benchmarks.page import publish
from duologue.agent.authoring.evaluation.kinds import empty_pack, evaluate
from duologue.agent.authoring.evaluation.measures import set_figures
from duologue.agent.core.data import Example
from duologue.agent.training.parts import prepare_encoder
from duologue.components.llm import Llm
from duologue.components.multi_intents.labels import intents_by_text

LEARNT, ASKED, SHOWN = 300, 10, 2
WEAKEST, EACH = 5, 3


def measured(corpus: Path, url: str, model: str, folder: Path) -> str:
    rows, tested = rows_of(corpus / "train.jsonl"), rows_of(corpus / "test.jsonl")
    Random(0).shuffle(rows)
    train = written(folder / "train.jsonl", rows[:LEARNT])
    few = written(folder / "few.jsonl", Random(0).sample(tested, ASKED))
    llm = {"url": url, "model": model, "timeout": 300}
    asked = [["The classifier alone", evaluate("intents", train, few).test.figures["f1"]]]
    config = folder / "config.yml"
    config.write_text(json.dumps({"engine": {"sure_above": 1}, "llm": llm | {"examples": SHOWN}}))
    figures = evaluate("intents", train, few, config=config).test.figures
    asked.append([f"Then the LLM, with `examples: {SHOWN}`", figures["f1"]])

    examples = [Example(r["text"], name) for r in rows[:LEARNT] for name in r["intents"] or [None]]
    encode, steps = prepare_encoder(empty_pack(None), folder / "encoder").encode, list[str]()
    new = Llm.more_examples(Llm.Settings(**llm), examples, encode, WEAKEST, EACH, steps.append)
    more = [{"text": text, "intents": sorted(its)} for text, its in intents_by_text(new).items()]
    print(*steps, *more, sep="\n", file=sys.stderr)
    weakest = {step.split()[1].rstrip(",") for step in steps}
    rest, taught = written(folder / "rest.jsonl", [*rows[LEARNT:], *tested]), []
    for name, extra in (("None", []), (f"{len(more)} from `duologue augment`", more)):
        scores = evaluate("intents", written(train, [*rows[:LEARNT], *extra]), rest).test
        weak = [one for one in scores.outcomes if (one.expected or one.predicted) in weakest]
        taught.append([name, scores.figures["f1"], set_figures(weak)["f1"]])
    return f"""## Intents and examples from an LLM

`multi_intents` learns from {LEARNT} rows of `nlupp_banking`, and the LLM is {model}.
A small model shows that the methods run, and not what a large one would gain.

On {ASKED} test rows, all treated as doubtful, it chooses among the classifier's
eight likeliest intents:

{table(["Intents from", "Micro F1"], asked)}

Its rewordings for the {WEAKEST} weakest intents are added with no review, and scored on the other
{len(rows) - LEARNT + len(tested):,} training and test rows:

{table(["More examples", "Micro F1", "Of those intents"], taught)}

{credit([corpus.name])}"""


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        corpora, url, model = sys.argv[1:]
        section = measured(Path(corpora, "nlupp_banking"), url, model, Path(scratch))
    publish("llm_intents", section, "python -m benchmarks.llm_intents DIR URL MODEL")
