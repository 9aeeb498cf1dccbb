"""The component: fills a parse's `match` when the open question has options."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from duologue.agent.core.data import UserStep
from duologue.agent.core.domain import Domain, Form
from duologue.agent.core.mappings import slots_taking
from duologue.agent.core.messages import FALLBACK_INTENT, Cue, Match, Parse, Utterance
from duologue.agent.core.pack import Pack
from duologue.agent.core.plugins import Component, Workbench
from duologue.components.options.history import History
from duologue.components.options.matcher import MAX_CHARACTERS, Matcher, MatcherSettings
from duologue.components.options.questions import Labelled, Question, Reading

_EDITS = ("correct", "add", "remove")
_WORTH_A_GUESS = 0.15


@dataclass(frozen=True)
class OptionMatcher:
    Settings = MatcherSettings

    matcher: Matcher
    sure_above: float
    domain: Domain
    questions: dict[str, Question]
    history: History
    scripted_intents: frozenset[str]

    @classmethod
    def train(
        cls, settings: MatcherSettings, bench: Workbench, earlier: Sequence[Component]
    ) -> None:
        domain = bench.pack.domain
        questions = {
            n: q for n, q in _questions(bench.pack).items() if domain.matches_by_meaning(n)
        }
        if questions:
            labelled = [
                Labelled(questions[answer.slot], answer.words, answer.options)
                for respondent in bench.pack.nlu.respondents
                for answer in respondent
                if answer.words and answer.slot in questions
            ]
            Matcher.train(settings, bench, labelled)

    @classmethod
    def load(cls, settings: MatcherSettings, bench: Workbench) -> Self:
        pack = bench.pack
        steps = (step for script in (*pack.rules, *pack.stories) for step in script.steps)
        return cls(
            Matcher(settings, bench),
            settings.sure_above,
            pack.domain,
            _questions(pack),
            History([{a.slot: a.options for a in answers} for answers in pack.nlu.respondents]),
            frozenset(step.intent or "" for step in steps if isinstance(step, UserStep)),
        )

    def understand(self, utterance: Utterance, parse: Parse) -> Parse:
        asked = next(iter(utterance.requested_slots), None)
        interviews = [form for form in self.domain.forms.values() if form.interview]
        if interviews and (cue := self._steering(utterance, parse, asked, interviews)):
            return replace(parse, cues=(cue,))
        if not self.questions or not utterance.text.strip():
            return parse
        match = self._correction(utterance, parse, asked)
        if match is None and asked in self.questions and not self._is_taken(parse, asked):
            match = self._answer(utterance, parse, asked)
        return replace(parse, match=match)

    def _steering(
        self, utterance: Utterance, parse: Parse, asked: str | None, interviews: list[Form]
    ) -> Cue | None:
        """Leaving, coming back, and "change question 3"."""
        wording = self.matcher.wording
        text = wording.plain(utterance.text[:MAX_CHARACTERS])
        form = next((form for form in interviews if asked in form.slots), None)
        if found := re.fullmatch(wording.question_number, text):
            number, numbered = int(found["number"]), (form or interviews[0]).questions
            if 1 <= number <= len(numbered):
                return Cue("correct", slot=numbered[number - 1])
        question = self.questions.get(asked or "")
        if form is None or (question and text in map(wording.plain, question.options)):
            return None
        if re.fullmatch(wording.later, text):
            return Cue("cancel")
        return Cue("resume") if re.fullmatch(wording.back, text) else None

    def _is_taken(self, parse: Parse, asked: str) -> bool:
        """Outside interviews, the pack's mappings, rules and stories come first."""
        if self.domain.in_interview(asked):
            return False
        intent, slot = parse.intent.name, self.domain.slots[asked]
        return (
            (intent != FALLBACK_INTENT and intent in self.scripted_intents)
            or any(intent in mapping.intent for mapping in slot.mappings)
            or any(slots_taking(e, self.domain, list(self.domain.slots)) for e in parse.entities)
            or any(cue.whole for cue in parse.cues)
        )

    def _answer(self, utterance: Utterance, parse: Parse, asked: str) -> Match | None:
        question, text = self.questions[asked], utterance.text
        cue = next((cue for cue in parse.cues if cue.whole), None)
        # "No make-up" and "actually, dry" are answers; "skip" is one only as an option's name.
        if cue and (cue.name not in _EDITS or cue.slot != asked or cue.value is None):
            reading = self.matcher.literally(question, text).reading
            if cue.name in ("affirm", "deny"):
                return self._match(asked, reading or Reading({}, (), 0.0))
            if reading and (reading.confidence == 1 or (cue.name in _EDITS and not cue.slot)):
                return self._match(asked, reading)
            return None
        return self._read(utterance, asked, cue.value or "" if cue else text)

    def _correction(self, utterance: Utterance, parse: Parse, asked: str | None) -> Match | None:
        """ "Change my skin type to dry", or "actually it's dry" when another question is open."""
        cue = parse.cue("correct", "add", "remove")
        answered = [name for name, _ in reversed(utterance.context.chosen)]
        answered = [name for name in answered if self.domain.in_interview(name) and name != asked]
        if cue and cue.slot in answered and cue.slot in self.questions and cue.value:
            return self._read(utterance, cue.slot, cue.value)
        open_question = self.questions.get(asked or "")
        if asked and (cue is None or (open_question is None and not cue.whole)):
            return None
        if open_question and self.matcher.literally(open_question, utterance.text).named:
            return None
        # Only a name can point to an earlier question. If several have it, the person is asked.
        readings = {
            name: reading
            for name in ([cue.slot] if cue and cue.slot else answered)
            if name in answered and name in self.questions and not self.questions[name].poles
            if (reading := self.matcher.by_names(self.questions[name], utterance.text))
        }
        for name, reading in readings.items():
            sure = cue is not None and (len(readings) == 1 or name == answered[0])
            return replace(self._match(name, reading), sure=sure)
        return None

    def _read(self, utterance: Utterance, slot: str, text: str) -> Match | None:
        question = self.questions[slot]
        if not self.domain.matches_by_meaning(slot):
            reading = self.matcher.literally(question, text).reading
            return reading and self._match(slot, reading)
        prior = self.history.expected(slot, question.options, dict(utterance.context.chosen))
        return self._match(slot, self.matcher.read(question, text, utterance.context.turns, prior))

    def _match(self, slot: str, reading: Reading) -> Match:
        scores = {option: round(reading.scores[option], 5) for option in reading.ranking}
        if reading.confidence >= self.sure_above and (reading.picked or reading.confidence == 1):
            return Match(slot, reading.picked, reading.confidence, True, scores)
        # That nothing fits is never taken for granted, unless the person says so.
        likely = tuple(option for option in scores if scores[option] >= _WORTH_A_GUESS)[:1]
        if reading.picked or not likely:
            return Match(slot, reading.picked, reading.confidence, False, scores)
        return Match(slot, likely, scores[likely[0]], False, scores)


def _questions(pack: Pack) -> dict[str, Question]:
    domain = pack.domain
    return {
        name: Question.of_slot(name, domain) for name in domain.slots if domain.has_options(name)
    }
