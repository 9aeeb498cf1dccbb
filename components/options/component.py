"""The component: fills a parse's `match` when the open question has options."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from duologue.agent.core.data import UserStep
from duologue.agent.core.domain import Domain
from duologue.agent.core.mappings import slots_taking
from duologue.agent.core.messages import FALLBACK_INTENT, NO, Cue, Match, Parse, Utterance
from duologue.agent.core.plugins import Component, Workbench
from duologue.components.options.history import History
from duologue.components.options.questions import MAX_CHARACTERS, Labelled, Question, Reading
from duologue.components.options.settings import MatcherSettings

if TYPE_CHECKING:
    from duologue.components.options.matcher import Matcher

_EDITS = ("correct", "add", "remove")


class OptionMatcher:
    Settings = MatcherSettings

    def __init__(self, settings: MatcherSettings, bench: Workbench) -> None:
        pack = bench.pack
        self._bench, self._sure_above, self._domain = bench, settings.sure_above, pack.domain
        self._questions = _questions(pack.domain)
        self._interviews = [form for form in pack.domain.forms.values() if form.interview]
        self._history = History([{a.slot: a.options for a in one} for one in pack.nlu.respondents])
        steps = (step for script in (*pack.rules, *pack.stories) for step in script.steps)
        self._scripted = {step.intent for step in steps if isinstance(step, UserStep)}

    @classmethod
    def train(
        cls, settings: MatcherSettings, bench: Workbench, earlier: Sequence[Component]
    ) -> None:
        domain = bench.pack.domain
        if any(map(domain.matches_by_meaning, domain.slots)):
            from duologue.components.options.matcher import Matcher

            questions = _questions(domain)
            labelled = [
                Labelled(questions[answer.slot], answer.words, answer.options)
                for respondent in bench.pack.nlu.respondents
                for answer in respondent
                if answer.words and answer.slot in questions
            ]
            Matcher.train(settings, bench, labelled)

    @classmethod
    def load(cls, settings: MatcherSettings, bench: Workbench) -> Self:
        return cls(settings, bench)

    @cached_property
    def matcher(self) -> "Matcher":
        """Every pack has this component, and most never get this far."""
        from duologue.components.options.matcher import Matcher

        return Matcher(self._bench)

    def understand(self, utterance: Utterance, parse: Parse) -> Parse:
        asked = next(iter(utterance.requested_slots), None)
        if self._interviews and (steered := self._steered(utterance, parse, asked)):
            return steered
        if not self._questions or not utterance.text.strip():
            return parse
        if edited := self._list_edit(utterance, parse, asked):
            return edited
        match = self._correction(utterance, parse, asked)
        if match is None and asked in self._questions and not self._is_taken(parse, asked):
            match = self._answer(utterance, parse, asked)
            if match and not match.sure:
                match = self._second_thought(utterance, asked) or match
        if match and match.sure and parse.cue("resume"):
            parse = replace(parse, cues=())  # To a yes/no question, "go on" is a yes.
        return replace(parse, match=match)

    def _steered(self, utterance: Utterance, parse: Parse, asked: str | None) -> Parse | None:
        """Leaving, coming back, withdrawing, and "change question 3"."""
        wording = self.matcher.wording
        text = wording.plain(utterance.text[:MAX_CHARACTERS])
        form = next((form for form in self._interviews if asked in form.slots), None)
        if found := re.fullmatch(wording.question_number, text):
            number, numbered = int(found["number"]), (form or self._interviews[0]).questions
            if 1 <= number <= len(numbered):
                return replace(parse, cues=(Cue("correct", slot=numbered[number - 1]),))
        if re.fullmatch(wording.withdrawal, text):
            if form and form.consent:
                return Parse(match=Match(form.consent, (NO,), 1.0, sure=True))
            return Parse(cues=(Cue("start_over"),)) if form else None
        question = self._questions.get(asked or "")
        if form is None or (question and text in map(wording.plain, question.options)):
            return None
        if re.fullmatch(wording.later, text):
            return replace(parse, cues=(Cue("cancel"),))
        return replace(parse, cues=(Cue("resume"),)) if re.fullmatch(wording.back, text) else None

    def _is_taken(self, parse: Parse, asked: str) -> bool:
        """Outside interviews, the pack's mappings, rules and stories come first."""
        domain, intent = self._domain, parse.intent.name
        return not domain.in_own_words(asked) and (
            (intent != FALLBACK_INTENT and intent in self._scripted)
            or any(intent in mapping.intent for mapping in domain.slots[asked].mappings)
            or any(slots_taking(entity, domain, list(domain.slots)) for entity in parse.entities)
            or any(cue.whole for cue in parse.cues)
        )

    def _answer(self, utterance: Utterance, parse: Parse, asked: str) -> Match | None:
        question, text = self._questions[asked], utterance.text
        cue = next((cue for cue in parse.cues if cue.whole), None)
        if any(form.consent == asked for form in self._domain.forms.values()):
            # Consent is said, never inferred.
            reading = self.matcher.literally(question, text).reading
            return (
                self._match(asked, reading or Reading({}, (), 0.0)) if reading or not cue else None
            )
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
        """ "Change my skin type to dry", or "make that dry" when another question is open."""
        cue, answered = parse.cue("correct", "add", "remove"), self._answered(utterance, asked)
        if not answered:
            return None
        if cue and cue.slot in answered and cue.value:
            return self._read(utterance, cue.slot, cue.value)
        open_question = self._questions.get(asked or "")
        if asked and (cue is None or (open_question is None and not cue.whole)):
            return None
        if open_question and self.matcher.literally(open_question, utterance.text).named:
            return None
        # Only a name can point to an earlier question. If several have it, the person is asked.
        readings = {
            name: reading
            for name in ([cue.slot] if cue and cue.slot else answered)
            if name in answered
            and (reading := self.matcher.by_names(self._questions[name], utterance.text))
        }
        if not readings:
            return None
        words = set(re.findall(r"\w+", utterance.text.lower()))

        def words_shared(name: str) -> int:
            about = (self._domain.label_of(name), *readings[name].picked)
            return len(words.intersection(" ".join(about).lower().split()))

        name = max(readings, key=words_shared)
        sure = cue is not None and (len(readings) == 1 or name == answered[0])
        return replace(self._match(name, readings[name]), sure=sure)

    def _list_edit(self, utterance: Utterance, parse: Parse, asked: str | None) -> Parse | None:
        """ "Oh, and coffee" or "remove tea", of a list that has been answered."""
        text = utterance.text[:MAX_CHARACTERS].lower().strip(" .!?")
        lists = [n for n in self._answered(utterance, asked) if self._questions[n].multiple]
        if not lists or (asked and asked not in self._questions):
            return None
        removes = re.search(self.matcher.wording.removals, text)
        if not (removes or re.search(self.matcher.wording.additions, text)):
            return None
        labelled = [name for name in lists if self._domain.label_of(name).lower() in text]
        if asked and not labelled and self.matcher.literally(self._questions[asked], text).named:
            return None
        # With a question open, a bare "and ..." can only go on from the answer just given.
        just_given = set(self._answered(utterance, asked)[:1])
        for name in labelled or [n for n in lists if removes or not asked or n in just_given]:
            if reading := self.matcher.by_names(self._questions[name], text):
                cue = Cue("remove" if removes else "add")
                return replace(parse, cues=(cue,), match=self._match(name, reading))
        return None

    def _second_thought(self, utterance: Utterance, asked: str) -> Match | None:
        """ "Actually I cycle" names an option of the last question, and none of this one."""
        text = utterance.text
        if not re.match(self.matcher.wording.second_thoughts, text.lower()):
            return None
        if self.matcher.literally(self._questions[asked], text).named:
            return None
        for name in self._answered(utterance, asked)[:1]:
            question = self._questions[name]
            if reading := self.matcher.by_names(question, text):
                # It may add to a list as well as replace it.
                return replace(self._match(name, reading), sure=not question.multiple)
        return None

    def _answered(self, utterance: Utterance, asked: str | None) -> list[str]:
        """The interview's other questions that hold options, the latest first."""
        names = (name for name, _ in reversed(utterance.context.chosen) if name != asked)
        return [n for n in names if n in self._questions and self._domain.in_own_words(n)]

    def _read(self, utterance: Utterance, slot: str, text: str) -> Match | None:
        question, context = self._questions[slot], utterance.context
        if not self._domain.matches_by_meaning(slot):
            reading = self.matcher.literally(question, text).reading
            return self._match(slot, reading) if reading else None
        prior = self._history.expected(slot, question.options, dict(context.chosen))
        return self._match(slot, self.matcher.read(question, text, context.turns, prior))

    def _match(self, slot: str, reading: Reading) -> Match:
        scores = {option: round(reading.scores[option], 5) for option in reading.ranking}
        if reading.confidence >= self._sure_above and (reading.picked or reading.confidence == 1):
            return Match(slot, reading.picked, reading.confidence, True, scores)
        # That nothing fits is never taken for granted, unless the person says so.
        if reading.picked or not scores or reading.confidence >= 0.5:
            return Match(slot, reading.picked, reading.confidence, False, scores)
        likeliest = reading.ranking[0]
        return Match(slot, (likeliest,), scores[likeliest], False, scores)


def _questions(domain: Domain) -> dict[str, Question]:
    return {n: Question.of_slot(n, domain) for n in domain.slots if domain.has_options(n)}
