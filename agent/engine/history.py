"""Makes a conversation that Rasa recorded fit to go on with."""

from collections.abc import Sequence

from duologue.agent.core import events as ev
from duologue.agent.core.timeline import Timeline


def carried_on(events: Sequence[ev.Event], now: float) -> list[ev.Event]:
    """Rasa records neither a form's open question nor that a reminder has fired."""
    state = Timeline().after(events).state
    last = events[-1].timestamp if events else now
    fired = (reminder for reminder in state.reminders if reminder.due <= now)
    more: list[ev.Event] = [ev.ReminderCancelled(each.name, timestamp=last) for each in fired]
    slot = state.requested_slot
    if slot and not (state.question and slot in state.question.about):
        more.append(ev.Asked("ask", (slot,), timestamp=last))
    return [*events, *more]
