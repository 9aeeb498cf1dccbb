"""What an interview adds to a form: sections, progress, and keeping its place."""

from collections.abc import Iterator
from dataclasses import replace

from duologue.agent.core import events as ev
from duologue.agent.core.domain import REQUESTED_SLOT, Domain
from duologue.agent.core.state import State
from duologue.agent.engine.forms.moves import needed_slots
from duologue.agent.engine.forms.options import buttons_for
from duologue.agent.engine.turn import Turn


def is_on(turn: Turn) -> bool:
    return turn.domain.is_interview(turn.state.form_name)


def ask(turn: Turn, name: str, slot: str, response: str) -> None:
    """Puts the author's question with its number, and its options as buttons."""
    form, spec = turn.domain.forms[name], turn.domain.slots[slot]
    reply = turn.render(response, {"label": turn.domain.label_of(slot)})
    if reply is None:
        return
    text, buttons = reply.text or "", reply.buttons
    if spec.type == "list" and spec.values:
        text = turn.phrase("utter_repair_several", text, question=text)
    if slot in form.questions:
        place = {"number": form.questions.index(slot) + 1, "total": len(form.questions)}
        text = turn.phrase("utter_repair_progress", text, question=text, **place)
    # Beside a numbered list of ranges, a "3" could be either.
    has_amounts = any(character.isdigit() for value in spec.values for character in value)
    if not buttons and turn.domain.has_options(slot) and not has_amounts:
        buttons = tuple(buttons_for(turn, slot))
    turn.add(ev.BotUttered(replace(reply, text=text, buttons=buttons), response))


def introduce(turn: Turn, name: str, slot: str) -> None:
    """Opens the interview, and each section, as its first question comes up."""
    needed = needed_slots(turn.domain.forms[name], turn.slots)
    for part in _parts_with(turn.domain, name, slot):
        form = turn.domain.forms[part]
        first = next((other for other in needed if other in form.slots), None)
        begun = any(turn.slots.get(other) is not None for other in form.slots)
        if slot == first and not begun and slot not in turn.given:
            stock = ["utter_repair_section"] if part != name and form.label else []
            turn.say(f"utter_intro_{part}", *stock, label=form.label)


def _parts_with(domain: Domain, name: str, slot: str) -> Iterator[str]:
    if slot in domain.forms[name].slots:
        yield name
        for part in domain.forms[name].includes:
            yield from _parts_with(domain, part, slot)


def carry_over(turn: Turn, last: State) -> bool:
    """Brings unfinished interviews into a new session. True if there were any."""
    names = [n for n in (*last.waiting_forms, last.form_name) if n and turn.domain.is_interview(n)]
    for name in names:
        for slot in turn.domain.forms[name].slots:
            if last.slots.get(slot) is not None and turn.state.slots.get(slot) is None:
                turn.add(ev.SlotSet(slot, last.slots[slot], last.heard.get(slot)))
    if waiting := tuple(name for name in names if name != last.form_name):
        turn.add(ev.FormsWaiting(waiting))
    if last.form_name in names and last.question:
        asked = ev.SlotSet(REQUESTED_SLOT, last.slots.get(REQUESTED_SLOT))
        turn.add(ev.FormSet(last.form_name), asked, last.question)
    return bool(names)
