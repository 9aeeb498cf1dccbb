"""An interview's results as one web page that needs no other file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from duologue.agent.authoring.answers.respondents import Given, Respondent
from duologue.agent.authoring.pages import TEMPLATES
from duologue.agent.core.answers import BETWEEN_MESSAGES, options_in, options_of, question_for
from duologue.agent.core.domain import Domain
from duologue.agent.core.writing import shown


@dataclass(frozen=True)
class _Plot:
    question: str
    multiple: bool
    asked: int
    options: dict[str, int]
    non_answers: dict[str, int]
    own_words: list[tuple[str, int]]
    """Of the answers that fitted no option, or of all where the question is open."""


def page(respondents: Sequence[Respondent], domain: Domain, name: str) -> str:
    form = domain.forms[name]
    plots = [_plot(slot, respondents, domain) for slot in (*form.questions, *form.optional_slots)]
    closed = [plot for plot in plots if plot.options]
    return TEMPLATES.get_template("answers/report.html").render(
        name=name.replace("_", " "),
        respondents=len(respondents),
        finished=sum(one.finished is not None for one in respondents),
        answers=sum(plot.asked for plot in closed),
        unfitted=sum(count for plot in closed for _, count in plot.own_words),
        plots=plots,
    )


def _plot(name: str, respondents: Sequence[Respondent], domain: Domain) -> _Plot:
    slot = domain.slots[name]
    given = [one.answers[name] for one in respondents if name in one.answers]
    chosen = Counter(option for answer in given for option in options_in(slot, answer.value))
    rest = [answer for answer in given if not options_in(slot, answer.value)]
    own_words = Counter(
        (options_of(slot) and _own_words(answer)) or shown(answer.value)
        for answer in rest
        if answer.value not in (slot.if_skipped, slot.if_unknown)
    )
    return _Plot(
        question_for(name, domain),
        slot.type == "list",
        len(given),
        {option: chosen[option] for option in options_of(slot)},
        Counter(shown(answer.value) for answer in rest if answer.value in slot.non_answers),
        own_words.most_common(),
    )


def _own_words(answer: Given) -> str:
    """Without the press of "None of these"."""
    value = shown(answer.value).casefold()
    return BETWEEN_MESSAGES.join(
        words for words in answer.words[answer.first_try :] if words.casefold() != value
    )
