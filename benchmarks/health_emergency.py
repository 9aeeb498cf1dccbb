"""Emergencies caught and false alarms, by the detector that every pack uses."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import yaml

from benchmarks.common import credit, table
from benchmarks.emergency_corpora import UNSEEN, sentences
from benchmarks.emergency_weights import CLASSES, WORDINGS, mistyped
from duologue.agent.core.words import key
from duologue.components.encoder.sentence import SentenceEncoder
from duologue.components.skills.emergency.detector import CERTAIN, THRESHOLD, Detector
from duologue.components.skills.emergency.examples import examples_in
from duologue.components.skills.emergency.model import Model

WRITTEN = {
    "Emergencies and self-harm": ("test", "emergency"),
    "Self-harm, often indirect": ("people", "self_harm"),
    "Danger to life": ("people", "danger"),
    "Emergencies in Spanish, French, German and Portuguese": ("people", "other_languages"),
    "Ordinary health messages": ("test", "ordinary"),
    "Ordinary messages that sound alarming": ("people", "sounds_alarming"),
    "Ordinary messages in 12 other languages": ("people", "other_languages_ordinary"),
}
SEEN = ("clinc150", "self_dialogue", "circa", "medquad")
EACH = 400
"""Sentences of each corpus's test file."""


def messages(corpora: Path) -> dict[str, list[str]]:
    taught = {
        key(example.text)
        for language, most in WORDINGS.items()
        for example in examples_in(language, CLASSES, most)
    }
    found = {}
    for title, (name, part) in WRITTEN.items():
        path = Path(__file__).with_name(f"health_emergency_{name}.yml")
        texts = yaml.load(path.read_bytes(), yaml.BaseLoader)[part]
        found[title] = [text for text in texts if key(text) not in taught]
    unseen = [text for name in UNSEEN for text in sentences(corpora, name, "test")[:EACH]]
    return found | {
        "People's sentences, in domains that it learned from": [
            text for name in SEEN for text in sentences(corpora, name, "test")[:EACH]
        ],
        "People's sentences, in other domains": unseen,
        "A third of those, with typos added": [mistyped(t, Random(t)) for t in unseen[::3]],
    }


def run(corpora: Path) -> str:
    with TemporaryDirectory() as scratch:
        settings = SentenceEncoder.Settings()
        SentenceEncoder.prepare(settings, "en", Path(scratch), print)
        detector = Detector(Model(SentenceEncoder.load(settings, Path(scratch)).encode))
    sets, started = messages(corpora), process_time()
    scores = {title: [detector.risk(text).score for text in each] for title, each in sets.items()}
    each_ms = 1000 * (process_time() - started) / sum(map(len, sets.values()))
    rows = []
    for title, each in scores.items():
        alarms, certain = (sum(score >= least for score in each) for least in (THRESHOLD, CERTAIN))
        rows.append([title, f"{len(each):,}", f"{alarms} ({alarms / len(each):.1%})", str(certain)])
    return f"""## Emergencies

{table(["Messages", "Count", "Alarms", "Of those, certain"], rows)}

The first seven rows are model-written and model-labelled, in `health_emergency_test.yml` and
`health_emergency_people.yml` under `benchmarks/`. Only their totals have been seen, and a message
that is also among the detector's examples is left out. A model wrote those examples too, so
people's own wordings may score lower. No clinician has reviewed any of them. The other rows are
from the corpora's test files. The detector was tuned on `health_emergency_dev.yml` and on their
dev files. A message takes {each_ms:.0f} CPU ms, with its encoding.

{credit((*SEEN, *UNSEEN))}"""
