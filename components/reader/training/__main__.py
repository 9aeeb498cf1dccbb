"""Rebuilds the reader's weights from public corpora and the sentences in `data/`."""

import argparse
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from safetensors.torch import load_file, save_file

from duologue.components.encoder import SentenceEncoder
from duologue.components.reader.hearing import WEIGHTS
from duologue.components.reader.inputs import LANGUAGES, WIDTH, Encode
from duologue.components.reader.training.fitting import Results, fit, stacked
from duologue.components.reader.training.network import Network, export
from duologue.components.reader.training.syllabus import Syllabus
from duologue.components.reader.training.transfer import transfer

HELD_OUT = ("Movies", "party_rsvp", "library", "parcels")
STEPS, MULTILINGUAL_STEPS = 6700, 1100
TRANSLATIONS = 4000
"""Their tokens are many times as many as the states are wide."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, required=True, help="the folder that holds them")
    parser.add_argument("--steps", type=int, help=f"{STEPS}, or {MULTILINGUAL_STEPS}")
    parser.add_argument(
        "--multilingual", type=Path, metavar="CHECKPOINT", help="start from these English weights"
    )
    parser.add_argument("--hold-out", nargs="+", default=HELD_OUT, metavar="DOMAIN")
    parser.add_argument("--out", type=Path)
    parser.add_argument(
        "--checkpoint", type=Path, help="saved as it goes, and resumed if it exists"
    )
    args = parser.parse_args()

    torch.manual_seed(0)
    codes = LANGUAGES if args.multilingual else LANGUAGES[:1]
    steps = args.steps or (MULTILINGUAL_STEPS if args.multilingual else STEPS)
    encode, width = _encoder(codes[-1]), max(WEIGHTS) if args.multilingual else WIDTH
    network, done = Network(width), 0
    if args.checkpoint and args.checkpoint.exists():
        weights = load_file(args.checkpoint)
        done = int(weights.pop("step"))
        network.load_state_dict(weights)
    syllabus = Syllabus(args.corpora, args.hold_out, encode, done, codes)
    if args.multilingual and not done:
        network.load_state_dict(load_file(args.multilingual), strict=False)
        transfer(network, islice(syllabus.translations(), TRANSLATIONS), _encoder("en"), encode)

    def report(step: int, loss: float) -> None:
        print(f"Step {step}: loss {loss:.3f}", flush=True)
        if args.checkpoint:
            save_file({**network.state_dict(), "step": torch.tensor(step)}, args.checkpoint)

    fit(network, syllabus.lessons(), range(done + 1, steps + 1), report)
    tests = syllabus.tests()
    results = {name: Results(network, lessons) for name, lessons in tests.items()}
    for name, result in results.items():
        slots, acts = result.shares_right()
        print(f"{name} ({len(tests[name])} messages): slots {slots:.3f}, acts {acts:.3f}")
    temperature = min(
        np.arange(0.8, 2.5, 0.1).tolist(), key=lambda t: sum(r.loss(t) for r in results.values())
    )
    print(f"Temperature {temperature:.1f}")
    export(network, stacked([next(syllabus.lessons())])[0], temperature, args.out or WEIGHTS[width])


def _encoder(language: str) -> Encode:
    with TemporaryDirectory() as folder:
        SentenceEncoder.prepare(SentenceEncoder.Settings(), language, Path(folder), print)
        return SentenceEncoder.load(SentenceEncoder.Settings(), Path(folder)).encode


if __name__ == "__main__":
    main()
