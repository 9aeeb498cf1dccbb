"""Who is waiting for a person, and who attends to them, as a conversation's events tell it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from duologue.agent.core import events as ev
from duologue.agent.core.names import OPERATOR
from duologue.agent.engine.pauses import JOINED


@dataclass(frozen=True)
class Pause:
    since: float
    attended_at: float
    """Of the latest sign of an operator, or else when the pause began."""
    owed_since: float | None = None
    """When the person began to wait for an answer, if they are waiting."""
    operator: str | None = None
    key: str | None = None
    """Tells apart operators of the same name."""

    def overdue(self, now: float, timeout_minutes: float) -> float:
        """Seconds past the timeout, or 0."""
        return max(now - self.attended_at - timeout_minutes * 60, 0) if timeout_minutes else 0


def pause_in(events: Iterable[ev.Event]) -> Pause | None:
    """The pause that they end in, if any."""
    pause, action = None, None
    for event in events:
        at = event.timestamp
        match event:
            case ev.ActionExecuted(name):
                action = name
            case ev.Paused() if pause is None:
                pause = Pause(at, at, at if action == "action_pause_for_person" else None)
            case ev.Resumed() | ev.Restarted() | ev.SessionStarted():
                pause = action = None
            case ev.Noted(data) if pause and data.get("event") == JOINED:
                pause = replace(
                    pause, attended_at=at, operator=data.get("name"), key=data.get("key")
                )
            case ev.BotUttered(response=response) if pause and response == OPERATOR:
                pause = replace(pause, attended_at=at, owed_since=None)
            case ev.UserUttered() if pause and not event.metadata.get("is_external"):
                pause = replace(pause, owed_since=pause.owed_since or at)
    return pause
