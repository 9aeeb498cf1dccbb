"""A stored conversation as it is shown to operators and given out to its owner."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Literal

from duologue.agent.core import events as ev
from duologue.agent.core.masking import Mask
from duologue.agent.core.pack import Pack
from duologue.agent.core.timeline import Timeline
from duologue.agent.engine.actions.wire import event_json, tracker_json
from duologue.agent.store.store import Store

Json = dict[str, Any]
Verbosity = Literal["ALL", "AFTER_RESTART", "APPLIED", "NONE"]


class Stored:
    def __init__(self, store: Store, pack: Pack, sender: str, masked: bool = True) -> None:
        self._store, self._pack, self._record = store, pack, store.load(sender)
        self._events = store.events_of(sender)[: self._record.conversation.version]
        domain = pack.domain if masked else pack.domain.model_copy(update={"slots": {}})
        self.mask = Mask(domain, self._events)

    def tracker(self, wanted: Verbosity) -> Json:
        """In Rasa's shape."""
        conversation, events, mask = self._record.conversation, self._events, self.mask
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

    def everything(self) -> Json | None:
        """All that is kept about the person, or None if nothing is."""
        record = self._record
        rest = self._store.belongings(record.conversation.sender)
        if not self._events and not any(rest.values()):
            return None
        reached = {"channel": record.channel, "address": json.loads(record.address)}
        return self.tracker("ALL") | reached | {name: self.mask(rest[name]) for name in rest}
