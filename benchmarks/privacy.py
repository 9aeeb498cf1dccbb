"""Names and addresses that `induce` takes out. `python -m benchmarks.privacy CORPORA` trains it."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from zlib import crc32

import pycrfsuite
import yaml
from faker import Faker
from spacy.lang.en.stop_words import STOP_WORDS

from benchmarks.common import rows_of, table
from duologue.agent.authoring.induction.people import ADDRESS, NAME, OTHER, WEIGHTS, People
from duologue.agent.core.data import LoggedTurn
from duologue.agent.core.messages import Entity
from duologue.agent.core.words import tokenize

Conversation = list[LoggedTurn]
SENTENCES = Path(__file__).with_name("privacy_sentences.yml")
_KINDS = dict.fromkeys(("name", "username", "person"), NAME) | {"address": ADDRESS}
_UNLABELLED = {"artist_name", "audiobook_author", "email_address"}
"""Turns with these hold names that aren't marked as such."""
_CUSTOMER = re.compile(r"(?:Customer|Renter|Host|Guest|User|Full|Patient)Name=([A-Za-z ]+)(?:;|$)")
_ONLY_TO_TEST = re.compile("bank|restaurant|ride|doctor|meeting|spaceship|trivia")
_LOCALES = (
    "en_US",
    "en_GB",
    "en_AU",
    "en_CA",
    "en_IE",
    "en_IN",
    "en_NZ",
    "de_DE",
    "fr_FR",
    "es_ES",
)


def _turns(path: Path, held_out: bool | None = None) -> Iterator[LoggedTurn]:
    """A quarter of the dialogues are held out."""
    for row in rows_of(path):
        is_held = crc32(row.get("dialogue", "").encode()) % 4 == 0
        if held_out in (None, is_held) and not _UNLABELLED & row["values"].keys():
            given = ((_KINDS.get(name), value) for name, value in row["values"].items())
            spans = (Entity(kind, "", v["start"], v["end"]) for kind, v in given if kind)
            yield LoggedTurn("user", row["text"], entities=tuple(spans))


def _star(path: Path, to_train: bool) -> Iterator[Conversation]:
    """The names are those that agents entered as a customer's in three dialogues or more."""
    rows = rows_of(path)
    entered = (" ".join(_CUSTOMER.findall(";".join(t["text"] for t in r["turns"]))) for r in rows)
    counts = Counter(word for names in entered for word in {*names.lower().split()})
    either = "|".join(word for word, count in counts.items() if count > 2 and word[2:])
    names = re.compile(rf"(?<!dr\. )(?<!dr )\b(?:{either})(?: (?:{either}))?\b", re.I)
    for row in rows:
        if not (to_train and _ONLY_TO_TEST.search(row["task"])):
            yield [
                LoggedTurn(
                    turn["speaker"],
                    turn["text"],
                    entities=tuple(
                        Entity(NAME, "", *m.span()) for m in names.finditer(turn["text"])
                    ),
                )
                for turn in row["turns"]
                if turn["speaker"] != "system" and turn.get("action") != "query"
            ]


def _marked(speaker: str, template: str) -> LoggedTurn:
    found = re.finditer(r"\{(\w+)\}", template)
    return LoggedTurn(speaker, template, entities=tuple(Entity(m[1], "", *m.span()) for m in found))


def _lower(turn: LoggedTurn) -> LoggedTurn:
    return replace(turn, text=turn.text.lower())


def _lessons(corpora: Path) -> Iterator[tuple[LoggedTurn, str]]:
    random, fakers = Random(0), [Faker(locale) for locale in _LOCALES]
    Faker.seed(0)
    typed = list(_turns(corpora / "multidogo_reading/train.jsonl", held_out=False))
    real = [t.text[e.start : e.end].title() for t in typed for e in t.entities if e.entity == NAME]

    values = (
        v for row in rows_of(corpora / "hwu_reading/train.jsonl") for v in row["values"].items()
    )
    things = [value["said"] for name, value in values if name.endswith(("_type", "_genre"))]

    def another(kind: str) -> str:
        fake = random.choice(fakers if kind == NAME else fakers[:7] * 3 + fakers)
        if kind == NAME:
            # Many real names are on no list, so some are spliced from two.
            first, last = (
                make()[:3] + make()[2:].lower() if random.random() < 0.4 else make()
                for make in (fake.first_name, fake.last_name)
            )
            return random.choice((first, first, last, f"{first} {last}", random.choice(real)))
        if kind == "town":
            return fake.city()
        if kind == "thing":
            return random.choice((fakers[0].word(), fakers[0].color_name(), random.choice(things)))
        if kind == "brand":
            return fake.last_name()
        house = f"{random.randint(1, random.choice((99, 999)))} {fake.street_name()}"
        whole = fake.address().replace("\n", random.choice((", ", " ")))
        return random.choice((house, house, fake.street_address().replace("\n", ", "), whole))

    def varied(turn: LoggedTurn) -> LoggedTurn:
        text, spans, position = "", [], 0
        for entity in sorted(turn.entities, key=lambda e: e.start):
            text += turn.text[position : entity.start]
            value, position = another(entity.entity), entity.end
            spans += [Entity(entity.entity, "", len(text), len(text) + len(value))]
            text += value
        kept = tuple(span for span in spans if span.entity in (NAME, ADDRESS))
        turn = replace(turn, text=text + turn.text[position:], entities=kept)
        return _lower(turn) if random.random() < 0.4 else turn

    written = yaml.safe_load(SENTENCES.read_bytes())
    for turn in typed:
        questions = [q for e in turn.entities for q in written["questions"][e.entity]]
        yield turn, random.choice(questions) if questions and random.random() < 0.6 else ""
    for turn in _turns(corpora / "hwu_reading/train.jsonl"):
        yield turn, ""
    for row in random.sample(rows_of(corpora / "sgd_reading/train.jsonl"), 20_000):
        if row["service"].startswith(("Buses", "Weather", "Alarm")):  # They name nobody.
            yield varied(LoggedTurn("user", row["text"])), row.get("question") or ""
    seen: Counter[str] = Counter()
    for turns in _star(corpora / "star/train.jsonl", to_train=True):
        for earlier, turn in zip([LoggedTurn("user"), *turns], turns, strict=False):
            seen[turn.text] += 1
            if turn.entities or (seen[turn.text] < 3 and random.random() < 0.6):
                yield varied(turn), earlier.text if earlier.speaker == "agent" else ""
    for _ in range(40):
        for speaker in ("user", "agent"):
            yield from ((varied(_marked(speaker, text)), "") for text in written[speaker])
        for kind, answers in written["answers"].items():
            for text in answers:
                yield varied(_marked("user", text)), random.choice(written["questions"][kind])


def _labels(text: str, spans: list[tuple[int, int, str]]) -> list[str]:
    return [
        next((kind for start, end, kind in spans if start <= token.start < end), OTHER)
        for token in tokenize(text)
    ]


def _right(turn: LoggedTurn) -> list[str]:
    return _labels(turn.text, [(e.start, e.end, e.entity) for e in turn.entities])


def train(corpora: Path) -> None:
    people, trainer = People("en", STOP_WORDS), pycrfsuite.Trainer(verbose=False)
    for turn, before in _lessons(corpora):
        trainer.append(people.features(turn, before), _right(turn))
    trainer.set_params({"c1": 0.2, "c2": 0.3, "max_iterations": 100, "feature.minfreq": 2})
    trainer.train(str(WEIGHTS))


def run(corpora: Path) -> str:
    star = list(_star(corpora / "star/test.jsonl", to_train=False))
    typed = _turns(corpora / "multidogo_reading/train.jsonl", held_out=True)
    tests = {
        "STAR's test dialogues": star,
        "The same in lower case": [[*map(_lower, turns)] for turns in star],
        "MultiDoGO's held-out turns, each alone": [[turn] for turn in typed],
    }
    people, rows = People("en", STOP_WORDS), []
    for title, conversations in tests.items():
        words, taken = Counter[str](), Counter[str]()
        for turns, found in zip(conversations, people.spans(conversations), strict=True):
            for turn, spans in zip(turns, found, strict=True):
                for right, label in zip(_right(turn), _labels(turn.text, spans), strict=True):
                    words[right] += 1
                    taken[right] += label != OTHER
        shares = (
            f"{taken[kind] / words[kind]:.1%} of {words[kind]:,}" if words[kind] else ""
            for kind in (NAME, ADDRESS, OTHER)
        )
        rows.append([title, *shares])
    return f"""\
## Names and addresses in drafts

The share of words that `induce` replaces. STAR's names are those that its agents typed into a
query, so "the rest" holds other people's names too; it has no addresses. Its test dialogues include
tasks that the tagger wasn't trained on, and in training each name was swapped for another.
MultiDoGO comes without the agents' questions, which are what tells a bare name from a typo.

{table(["Data", "Words of names", "Words of addresses", "The rest"], rows)}"""


if __name__ == "__main__":
    train(Path(sys.argv[1]))
