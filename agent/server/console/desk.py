"""The inbox, and an operator's work on one conversation."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, Field, StringConstraints

from duologue.agent.core import events as ev
from duologue.agent.core.channels import Refused
from duologue.agent.core.messages import MAX_MESSAGE_CHARACTERS, MAX_SENDER_CHARACTERS, Reply
from duologue.agent.core.names import DEFAULT_SLOTS, OPERATOR
from duologue.agent.engine import pauses
from duologue.agent.engine.turn import Turn
from duologue.agent.server.console.attendance import Pause, pause_in
from duologue.agent.server.hub import Hub
from duologue.agent.server.trackers import Stored

Json = dict[str, Any]
SHOWN_LINES = 500
_PRINTABLE = r"^[^\x00]*$"


class Asker(BaseModel):
    key: str = Field(min_length=1, max_length=100)
    """Made up by the operator's browser."""


class About(Asker):
    id: str = Field(min_length=1, max_length=2 * MAX_SENDER_CHARACTERS, pattern=_PRINTABLE)
    version: int = 0
    """That of the lines which the page already shows."""


class Taking(About):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]


class Answer(About):
    text: str = Field(min_length=1, max_length=MAX_MESSAGE_CHARACTERS)
    message_id: str = Field(min_length=1, max_length=100, pattern=_PRINTABLE)


class Desk:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._store = hub, hub.store

    async def inbox(self, asker: Asker) -> Json:
        """Those whom nobody has taken come first, the longest wait at the top."""
        complete = await self._hub.slowly(self._hub.upkeep.catch_up, True)
        rows = [
            row | {"pause": shown}
            for row in await self._hub.chore(self._store.digests.paused)
            if row["pause"] and (shown := self._shown(Pause(**row["pause"]), asker))
        ]
        rows.sort(key=lambda row: (bool(row["pause"]["operator"]), row["pause"]["since"]))
        now = self._hub.agent.now().timestamp()
        return {"complete": complete, "now": now, "conversations": rows}

    async def conversation(self, about: About) -> Json:
        hub = self._hub
        record = await hub.chore(self._store.load, about.id)
        if not (version := record.conversation.version):
            raise Refused("There is no such conversation. It may have been erased.", 404)
        if version == about.version:
            return {"version": version}
        stored = await hub.slowly(Stored, self._store, hub.agent.pack, about.id)
        slots = (await hub.slowly(stored.tracker, "NONE"))["slots"]
        pause = pause_in(await hub.slowly(self._store.events_of, about.id))
        lines = (await hub.transcripts.read(about.id, 0, notices=True))[-SHOWN_LINES:]
        return {
            "version": version,
            "channel": record.channel,
            "task": record.conversation.timeline.state.form_name,
            "slots": {n: v for n, v in slots.items() if v is not None and n not in DEFAULT_SLOTS},
            "pause": self._shown(pause, about),
            "lines": [{**vars(line), "content": line.content.as_json()} for line in lines],
        }

    async def take(self, taking: Taking) -> Json:
        def join(turn: Turn) -> None:
            turn.add(*([] if turn.state.paused else [ev.Paused()]))
            turn.add(ev.Noted({"event": pauses.JOINED, "name": taking.name, "key": taking.key}))

        return await self._steer(taking, join)

    async def reply(self, answer: Answer) -> Json:
        said = ev.BotUttered(Reply(answer.text), OPERATOR)
        once = f"{OPERATOR} {answer.message_id}"
        return await self._steer(answer, lambda turn: turn.add(said), once)

    async def hand_back(self, about: About) -> Json:
        return await self._steer(about, pauses.resume)

    async def _steer(
        self, about: About, step: Callable[[Turn], None], message_id: str | None = None
    ) -> Json:
        """Who holds the conversation is checked under its lock, so on any worker only one wins."""
        refusals: list[str] = []

        def guarded(turn: Turn) -> None:
            pause = pause_in(self._store.events_of(about.id)) if turn.state.paused else None
            shown = self._shown(pause, about)
            if not turn.conversation.version:
                refusals.append("There is no such conversation. It may have been erased.")
            elif shown and shown["operator"] and not shown["mine"]:
                refusals.append(f"{shown['operator']} has taken this conversation.")
            elif isinstance(about, Answer) and not (pause and pause.key == about.key):
                refusals.append("You no longer hold this conversation. Take it again to reply.")
            else:
                step(turn)

        hub = self._hub
        channel = (await hub.chore(self._store.load, about.id)).channel or ""
        await hub.step(about.id, guarded, hub.post(channel, message_id=message_id))
        if refusals:
            raise Refused(refusals[-1], 409)
        return {}

    def _shown(self, pause: Pause | None, asker: Asker) -> Json | None:
        """None once it is abandoned, which also frees it for another operator."""
        agent = self._hub.agent
        minutes = agent.pack.config.engine.pause_timeout
        if pause is None or pause.overdue(agent.now().timestamp(), minutes):
            return None
        facts = {"since": pause.since, "owed_since": pause.owed_since, "operator": pause.operator}
        return facts | {"mine": pause.key == asker.key}
