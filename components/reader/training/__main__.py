"""Rebuilds the reader's weights from public corpora and the sentences in `data/`."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from safetensors.torch import load_file, save_file

from duologue.components.encoder import SentenceEncoder
from duologue.components.reader.hearing import WEIGHTS
from duologue.components.reader.training.fitting import Results, fit, stacked
from duologue.components.reader.training.network import Network, export
from duologue.components.reader.training.syllabus import Syllabus

HELD_OUT = ("Movies", "party_rsvp", "library", "parcels")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, required=True, help="the folder that holds them")
    parser.add_argument("--steps", type=int, default=6700)
    parser.add_argument("--hold-out", nargs="+", default=HELD_OUT, metavar="DOMAIN")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument(
        "--checkpoint", type=Path, help="saved as it goes, and resumed if it exists"
    )
    args = parser.parse_args()

    torch.manual_seed(0)
    with TemporaryDirectory() as folder:
        SentenceEncoder.prepare(SentenceEncoder.Settings(), "en", Path(folder), print)
        encoder = SentenceEncoder.load(SentenceEncoder.Settings(), Path(folder))
    network, done = Network(), 0
    if args.checkpoint and args.checkpoint.exists():
        weights = load_file(args.checkpoint)
        done = int(weights.pop("step"))
        network.load_state_dict(weights)
    syllabus = Syllabus(args.corpora, args.hold_out, encoder.encode, seed=done)

    def report(step: int, loss: float) -> None:
        print(f"Step {step}: loss {loss:.3f}", flush=True)
        if args.checkpoint:
            save_file({**network.state_dict(), "step": torch.tensor(step)}, args.checkpoint)

    fit(network, syllabus.lessons(), range(done + 1, args.steps + 1), report)
    tests = syllabus.tests()
    results = {name: Results(network, lessons) for name, lessons in tests.items()}
    for name, result in results.items():
        slots, acts = result.shares_right()
        print(f"{name} ({len(tests[name])} messages): slots {slots:.3f}, acts {acts:.3f}")
    temperature = min(
        np.arange(0.8, 2.5, 0.1).tolist(), key=lambda t: sum(r.loss(t) for r in results.values())
    )
    print(f"Temperature {temperature:.1f}")
    export(network, stacked([next(syllabus.lessons())])[0], temperature, args.out)


if __name__ == "__main__":
    main()
