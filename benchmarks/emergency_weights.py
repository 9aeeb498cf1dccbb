"""Trains the emergency detector: `python -m benchmarks.emergency_weights CORPORA`.

It rewrites components/skills/emergency/weights. No test file is read.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.emergency_corpora import LEARNED, SALAD, page_sentences, sentences, word_salad
from duologue.agent.core.words import key
from duologue.components.encoder.sentence import SentenceEncoder
from duologue.components.skills.emergency.detector import THRESHOLD, Detector
from duologue.components.skills.emergency.examples import (
    KINDS,
    LANGUAGES,
    ORDINARY,
    Example,
    examples_in,
    lines_of,
    wordings,
)
from duologue.components.skills.emergency.model import (
    BUCKETS,
    MEANING,
    PROBE,
    WEIGHTS,
    WORDING,
    Encode,
    Model,
    runs,
)

CLASSES = (ORDINARY, *KINDS)
WORDINGS = {"en": 12, "es": 36, "fr": 36, "de": 36, "pt": 36}
"""Of one line. The other languages have few lines, each with many choices."""
MOST_READ = 20_000
"""Sentences of one corpus, for the wording half, which needs no encoding."""
LOUDEST = 4000
"""The meaning half also gets this many of those: the ones that sound most like an emergency."""
FALSE_ALARMS = 0.0015
"""Under the 0.2% that is aimed at, since other domains' sentences raise more."""
CALIBRATED_ON = {"self_dialogue": 2000, "topical_chat": 1000, "circa": 1500, "clinc150": 1500}
HIDDEN, EPOCHS, GROUP, GROUPS_A_STEP = 256, 8, 32, 6


def mistyped(text: str, random: Random) -> str:
    """With a slip in about one long word of four, and half the time no punctuation."""
    typed = (key(text) if random.random() < 0.5 else text).split()
    long = [i for i, word in enumerate(typed) if len(word) > 3]
    for i in random.sample(long, min(len(long), 1 + len(long) // 5)):
        word, at = typed[i], random.randrange(1, len(typed[i]) - 1)
        one, other = word[at : at + 2]
        slips = (other, other + one, one, one + one + other, random.choice(ascii_lowercase) + other)
        typed[i] = word[:at] + random.choice(slips) + word[at + 2 :]
    return " ".join(typed)


def padded(text: str, others: Sequence[str], random: Random) -> str:
    """Beside a filler, or beside one of the `others`, which are about something else."""
    side = random.choice(("before", "after"))
    if random.random() < 0.5:
        extra, joint = random.choice(wordings(random.choice(lines_of("en")[side]), 1)), " "
    else:
        extra, joint = random.choice(others), random.choice((" ", ", ", ". ", " and ", " but "))
    return joint.join((extra, text) if side == "before" else (text, extra))


def written(others: Sequence[str]) -> Iterator[Example]:
    for language in LANGUAGES:
        for example in examples_in(language, CLASSES, WORDINGS[language]):
            random = Random(example.text)
            yield example
            if language == "en" or random.random() < 0.4:
                yield example._replace(text=mistyped(example.text, random))
            if language == "en":
                yield example._replace(text=padded(example.text, others, random))


def weights_of(examples: Sequence[Example]) -> np.ndarray:
    """A line with one wording counts for more than each wording of a line with many."""
    sizes = Counter(example.line for example in examples)
    return np.array([max(1, (12 / sizes[e.line]) ** 0.5) for e in examples], np.float32)


def fit_wording(examples: Sequence[Example]) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """The weights, and how alarming each example still is to them."""
    from scipy.sparse import csr_matrix
    from sklearn.linear_model import LogisticRegression

    buckets, worths = zip(*(runs(example.text) for example in examples), strict=True)
    sizes = list(map(len, buckets))
    cells = (np.repeat(worths, sizes), np.concatenate(buckets), np.cumsum([0, *sizes]))
    rows = csr_matrix(cells, (len(examples), BUCKETS))
    fits = [
        LogisticRegression(C=10, solver="liblinear", dual=True, tol=0.01, random_state=0).fit(
            rows, [example.kind == kind for example in examples], weights_of(examples)
        )
        for kind in KINDS
    ]
    weights = np.stack([fit.coef_[0] for fit in fits], axis=1)
    bias = np.concatenate([fit.intercept_ for fit in fits])
    return {"weights": weights.astype(np.float16), "bias": bias}, (rows @ weights + bias).max(1)


def fit_meaning(examples: Sequence[Example], encode: Encode, path: Path) -> None:
    """One hidden layer over the sentence's vector, and one over each token's, at its strongest."""
    import torch
    from torch import nn

    encodings = [encode(example.text) for example in examples]
    lengths = np.array([len(encoding.tokens) for encoding in encodings])
    whole = torch.tensor(np.array([encoding.sentence for encoding in encodings]))
    truth = torch.tensor([CLASSES.index(example.kind) for example in examples])
    weights, width = torch.tensor(weights_of(examples)), whole.shape[1]

    class Network(nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.token = nn.Linear(width, HIDDEN)
            self.sentence = nn.Sequential(nn.Dropout(0.1), nn.Linear(width, HIDDEN))
            self.out = nn.Sequential(nn.ReLU(), nn.Dropout(0.3), nn.Linear(2 * HIDDEN, 3))

        def forward(self, tokens: torch.Tensor, sentence: torch.Tensor) -> torch.Tensor:
            as_large_as_a_token = sentence * width**0.5 / 2
            hidden = self.token(tokens).max(1).values, self.sentence(as_large_as_a_token)
            return self.out(torch.cat(hidden, 1))

    def inputs(group: np.ndarray) -> tuple[torch.Tensor, torch.Tensor]:
        return torch.tensor(np.stack([encodings[i].tokens for i in group])), whole[group]

    random, groups = np.random.default_rng(0), []
    for _ in range(EPOCHS):
        alike = (random.permutation(np.where(lengths == n)[0]) for n in sorted({*lengths} - {0}))
        epoch = [each[i : i + GROUP] for each in alike for i in range(0, len(each), GROUP)]
        groups += [epoch[i] for i in random.permutation(len(epoch))]
    steps = [groups[i : i + GROUPS_A_STEP] for i in range(0, len(groups), GROUPS_A_STEP)]
    torch.manual_seed(0)
    network = Network()
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, len(steps), pct_start=0.1)
    for step in steps:
        logits, rows = torch.cat([network(*inputs(group)) for group in step]), np.concatenate(step)
        losses = nn.functional.cross_entropy(logits, truth[rows], reduction="none")
        optimizer.zero_grad()
        (losses @ weights[rows] / (GROUP * GROUPS_A_STEP)).backward()
        optimizer.step()
        schedule.step()
    torch.onnx.export(
        network.eval(),
        inputs(groups[0][:1]),
        str(path),
        input_names=["tokens", "sentence"],
        dynamic_axes={"tokens": {1: "length"}},
        dynamo=False,
    )


def calibrate(corpora: Path, encode: Encode) -> None:
    """Moves the scores so that the default threshold lets `FALSE_ALARMS` of new sentences by."""
    detector = Detector(Model(encode))
    texts = [
        s for name, n in CALIBRATED_ON.items() for s in sentences(corpora, name, "dev", True)[:n]
    ]
    scores = np.array(
        [np.quantile([detector.risk(t).score for t in texts], 1 - FALSE_ALARMS), THRESHOLD]
    )
    found, wanted = np.log(scores / (1 - scores))
    arrays = dict(np.load(WEIGHTS / WORDING))
    np.savez_compressed(WEIGHTS / WORDING, **arrays | {"offset": arrays["offset"] + wanted - found})


def train(corpora: Path, encode: Encode) -> None:
    real = {name: sentences(corpora, name, "train", learned=True) for name in LEARNED}
    fillers = (real[name][:1500] for name in ("circa", "clinc150", "self_dialogue", "hwu64"))
    examples = list(written([text for each in fillers for text in each if len(text.split()) < 13]))
    plain = [text for name, count in LEARNED.items() for text in real[name][:count]]
    plain += page_sentences(corpora)[:1500]
    plain += [text for language, count in SALAD.items() for text in word_salad(language, count)]
    examples += [
        Example(text if i % 5 else mistyped(text, Random(text)), ORDINARY)
        for i, text in enumerate(plain)
    ]
    rest = [text for name, count in LEARNED.items() for text in real[name][count:MOST_READ]]
    unencoded = [Example(text, ORDINARY) for text in rest + page_sentences(corpora)[1500:6000]]
    arrays, loudness = fit_wording(examples + unencoded)
    loudest = np.argsort(-loudness[len(examples) :])[:LOUDEST]
    WEIGHTS.mkdir(exist_ok=True)
    spelt = (e.text for language in LANGUAGES for e in examples_in(language, CLASSES, 1))
    words = [word for word, _ in Counter(key(" ".join(spelt)).split()).most_common()]
    probe = encode(PROBE).sentence
    np.savez_compressed(WEIGHTS / WORDING, **arrays, words=words, probe=probe, offset=0.0)
    fit_meaning(examples + [unencoded[i] for i in loudest], encode, WEIGHTS / MEANING)
    calibrate(corpora, encode)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        settings = SentenceEncoder.Settings()
        SentenceEncoder.prepare(settings, "en", Path(scratch), print)
        train(Path(sys.argv[1]), cache(SentenceEncoder.load(settings, Path(scratch)).encode))
