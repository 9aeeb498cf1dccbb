"""A stored conversation as it is shown to operators and given out to its owner."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from itertools import takewhile
from typing import Any, Literal

from duologue.agent.core import events as ev
from duologue.agent.core.masking import Mask
from duologue.agent.core.names import LISTEN, SESSION_START
from duologue.agent.core.pack import Pack
from duologue.agent.core.timeline import Conversation, Timeline
from duologue.agent.engine.actions.wire import event_json, tracker_json
from duologue.agent.store.store import Store

Json = dict[str, Any]
Verbosity = Literal["ALL", "AFTER_RESTART", "APPLIED", "NONE"]


class Stored:
    def __init__(
        self, store: Store, pack: Pack, sender: str, masked: bool = True, until: float | None = None
    ) -> None:
        self._store, self._pack, self._record = store, pack, store.load(sender)
        self.events = store.events_of(sender)[: self._record.conversation.version]
        domain = pack.domain if masked else pack.domain.model_copy(update={"slots": {}})
        self.mask = Mask(domain, self.events)
        if until is not None:
            self.events = list(takewhile(lambda event: event.timestamp <= until, self.events))
            then = Conversation(sender).after(self.events, 1)
            self._record = replace(self._record, conversation=then)

    def tracker(self, wanted: Verbosity) -> Json:
        """In Rasa's shape."""
        conversation, events, mask = self._record.conversation, self.events, self.mask
        state = conversation.timeline.state
        form = state.form and replace(state.form, trigger=mask(state.form.trigger))
        timeline = Timeline(replace(state, message=mask(state.message), form=form))
        heard = datetime.fromtimestamp(state.message.timestamp if state.message else 0, UTC)
        shown = replace(conversation, timeline=timeline, recent=conversation.recent[-1:])
        tracker = tracker_json(shown, self._pack, heard)
        restarts = [i + 1 for i, event in enumerate(events) if isinstance(event, ev.Restarted)]
        first = {"ALL": 0, "NONE": len(events)}.get(wanted, max(restarts, default=0))
        listed = [data for event in events[first:] if (data := event_json(mask(event)))]
        return tracker | {"slots": mask.slots(tracker["slots"]), "events": listed}

    def stories(self) -> list[Json]:
        """A test story for each session."""
        sessions: list[list[Json]] = [[]]
        for event in map(self.mask, self.events):
            match event:
                case ev.SessionStarted():
                    sessions.append([])
                case ev.UserUttered(text, parse):
                    entities = [{each.entity: each.value} for each in parse.entities]
                    step = {"user": text, "intent": parse.intent.name}
                    sessions[-1].append(step | ({"entities": entities} if entities else {}))
                case ev.ActionExecuted(name) if name not in (LISTEN, SESSION_START):
                    sessions[-1].append({"action": name})
                case ev.SlotSet(name, value):
                    sessions[-1].append({"slot_was_set": [{name: value}]})
                case ev.FormSet(name):
                    sessions[-1].append({"active_loop": name})
        sender = self._record.conversation.sender
        return [
            {"story": f"{sender}, story {number}", "steps": steps}
            for number, steps in enumerate(filter(None, sessions), 1)
        ]

    def everything(self) -> Json | None:
        """All that is kept about the person, or None if nothing is."""
        record = self._record
        rest = self._store.belongings(record.conversation.sender)
        if not self.events and not any(rest.values()):
            return None
        reached = {"channel": record.channel, "address": json.loads(record.address)}
        return self.tracker("ALL") | reached | {name: self.mask(rest[name]) for name in rest}
