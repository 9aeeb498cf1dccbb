"""Mixes the sources, and keeps whole domains apart to measure and calibrate on."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

from duologue.components.reader.inputs import MORE, Encode
from duologue.components.reader.training import corpora, written
from duologue.components.reader.training.cases import Case, data
from duologue.components.reader.training.extras import Extras
from duologue.components.reader.training.languages import Language
from duologue.components.reader.training.lessons import Lesson, Teacher, with_other_values

SHARES = {
    "sgd": 10, "sgd without values": 4, "multidogo": 6, "multidogo without values": 0.5,
    "commands": 3, "star": 2, "opener": 6, "answer": 11, "correction": 5, "act": 7,
    "real_act": 2, "non_answer": 1.5, "denial": 0.5, "position": 1, "yes_or_no": 8, "feature": 5,
    "paraphrase": 1.5, "pair": 6, "thing": 4, "transplant": 1.5, "free_text": 2.5, "twins": 6,
    "echo": 4, "digression": 1.5, "nonsense": 0.5,
}  # fmt: skip
"""In percent. Those that aren't corpora are methods of `Writer` or `Extras`."""
_NATIVE = 5
"""How much oftener a task is drawn if it has openers in the language."""
_TESTS = 400
"""From each source of held-out cases."""


class Syllabus:
    def __init__(
        self,
        folder: Path,
        held_out: Collection[str],
        encode: Encode,
        seed: int,
        codes: Sequence[str],
    ) -> None:
        self._encode, self._random = encode, Random(seed)
        self._languages = [Language(code, self._random) for code in codes]
        self._cases: dict[str, dict[str, list[Case]]] = defaultdict(lambda: defaultdict(list))
        self._held_out: dict[str, list[Case]] = defaultdict(list)
        for read in (corpora.sgd, corpora.multidogo, corpora.commands, corpora.star):
            for domain, case in read(folder):
                valueless = f"{read.__name__} without values"
                source = valueless if valueless in SHARES and not case.line.slots else read.__name__
                if domain in held_out:
                    self._held_out[f"{domain}: {case.turn}"].append(case)
                else:
                    self._cases[source][domain].append(case)

        circa = list(corpora.yes_or_no(folder))
        own = [
            (row["question"], answer, meaning)
            for row in data("yes_no.yml")
            for meaning in ("yes", "no", "neither")
            for answer in row.get(meaning, ())
        ]
        cases = (c for source in self._cases.values() for each in source.values() for c in each)
        cards = list(dict.fromkeys(slot for case in cases for slot in case.slots))
        tasks, acts = list(written.tasks(cards, self._random)), list(corpora.acts(folder))
        taught = [task for task in tasks if task.domain not in held_out]
        cards = list(dict.fromkeys([*cards, *(s for task in taught for s in task.slots.values())]))
        questions = circa[_TESTS:] + own * 8
        remarks = [answer for _, answer, _ in circa[_TESTS:]]
        remarks += [line.text for line in acts if MORE in line.acts]
        remark = partial(self._random.choice, remarks)
        self._makers = {}
        for language in self._languages:
            native = [t for t in taught if t.name in language.openers]
            native = [replace(t, openers=language.openers[t.name]) for t in native]
            writer = written.Writer(
                taught + native * _NATIVE, cards, acts, questions, self._random, language.data
            )
            host = partial(self._host, writer)
            self._makers[language] = (
                writer,
                Extras(cards, host, remark, self._random, language.data),
            )

        unseen = [task for task in tasks if task.domain in held_out]
        cards = [slot for task in unseen for slot in task.slots.values()] or cards
        examiner = written.Writer(unseen or taught, cards, acts, circa[:_TESTS], Random(1), data)
        for make in (examiner.opener, examiner.answer, examiner.correction, examiner.yes_or_no):
            self._held_out[f"written: {make.__name__}"] = [make() for _ in range(_TESTS)]

    def lessons(self) -> Iterator[Lesson]:
        teacher = Teacher(self._encode, self._random)
        while True:
            language = self._random.choice(self._languages)
            if lesson := teacher.lesson(self._case(language), language):
                yield lesson

    def translations(self) -> Iterator[list[tuple[str, str]]]:
        while True:
            if text := self._case(self._languages[0]).line.text.strip():
                yield self._random.choice(self._languages).word_for_word(text)

    def tests(self) -> dict[str, list[Lesson]]:
        random = Random(2)
        teacher = Teacher(self._encode, random, roughen=False)
        drawn = {n: random.sample(c, min(len(c), _TESTS)) for n, c in self._held_out.items()}
        lessons = {n: map(teacher.lesson, c, cycle(self._languages)) for n, c in drawn.items()}
        return {name: list(filter(None, lessons[name])) for name in sorted(lessons)}

    def _case(self, language: Language) -> Case:
        (source,) = self._random.choices(list(SHARES), list(SHARES.values()))
        writer, extras = self._makers[language]
        make = getattr(writer, source, None) or getattr(extras, source, None)
        return make() if make else self._real(self._cases[source])

    def _host(self, writer: written.Writer) -> Case:
        if self._random.random() < 0.6:
            return self._real(self._cases["sgd"])
        return self._random.choice([writer.opener, writer.answer, writer.correction])()

    def _real(self, domains: Mapping[str, Sequence[Case]]) -> Case:
        """Small domains come up more often than their size says: variety matters more."""
        groups = list(domains.values())
        (cases,) = self._random.choices(groups, [len(group) ** 0.6 for group in groups])
        return with_other_values(self._random.choice(cases), self._random)
