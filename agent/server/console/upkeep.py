"""Keeps digests up to date, and tells someone who has waited too long that nobody came."""

import logging
import time
from functools import lru_cache

from duologue.agent.engine import pauses
from duologue.agent.engine.turn import Turn
from duologue.agent.server.console.attendance import Pause
from duologue.agent.server.console.digesting import digest_of, recipe_of
from duologue.agent.server.turns import Turns
from duologue.agent.store.digests import Digest, Head
from duologue.agent.store.errors import StoreError

logger = logging.getLogger("duologue.server")

ROUND_SECONDS = 2.0
QUIET_SECONDS = 60
"""A digest reads the whole conversation, so one that is under way waits until it is asked for."""
WORK_SECONDS = 0.25
"""Of digesting at a stretch, so that neither turns nor the console wait long for it."""
MOST_AT_ONCE = 500
TOO_LATE_SECONDS = 3600
"""After a longer outage, an apology would only puzzle. The next message still ends the pause."""
_LOCK = "console upkeep"


class Upkeep:
    def __init__(self, turns: Turns) -> None:
        self._turns, self._store = turns, turns.store
        self._follow = lru_cache(1)(self._store.digests.follow)

    async def run(self) -> None:
        turns, due = self._turns, time.monotonic()
        while turns.channels and await turns.pause(ROUND_SECONDS):
            try:
                if not await turns.chore(self._store.locks.take, _LOCK):
                    continue
                await self._end_waits()
                if turns.access.token and time.monotonic() > due:
                    quiet = turns.agent.now().timestamp() - QUIET_SECONDS
                    if await turns.slowly(self.catch_up, False, quiet):
                        due = time.monotonic() + QUIET_SECONDS
            except StoreError:
                pass  # The courier reports it.
            except Exception:
                logger.exception("the console's upkeep failed, and will be tried again")
                await turns.pause(QUIET_SECONDS)

    def catch_up(self, paused: bool = False, before: float | None = None) -> bool:
        """False if there is more to do."""
        self._follow(recipe_of(self._turns.agent.pack))
        stale = self._store.digests.stale(MOST_AT_ONCE, paused, before)
        made, deadline = [], time.monotonic() + WORK_SECONDS
        for head in stale:
            made.append((head, self._digest(head)))
            if time.monotonic() > deadline:
                break
        if made:
            self._store.digests.put(made)
        return len(made) == len(stale) < MOST_AT_ONCE

    def _digest(self, head: Head) -> Digest:
        pack = self._turns.agent.pack
        try:
            return digest_of(head.sender, self._store.events_of(head.sender)[: head.version], pack)
        except StoreError:
            raise
        except Exception:
            # Or one damaged conversation would hold up all the others for ever.
            logger.exception("a conversation can't be read for the console")
            return digest_of(head.sender, [], pack)

    async def _end_waits(self) -> None:
        turns, agent = self._turns, self._turns.agent
        if not (minutes := agent.pack.config.engine.pause_timeout):
            return
        await turns.slowly(self.catch_up, True)
        for row in await turns.chore(self._store.digests.paused):
            if row["pause"] and row["channel"] in turns.channels:
                pause = Pause(**row["pause"])
                overdue = pause.overdue(agent.now().timestamp(), minutes)
                if pause.owed_since and 0 < overdue < TOO_LATE_SECONDS:
                    await turns.step(row["id"], _carry_on, turns.post(row["channel"]))


def _carry_on(turn: Turn) -> None:
    was_paused = turn.state.paused
    pauses.end_if_abandoned(turn)
    if was_paused and not turn.state.paused:
        pauses.ask_again(turn)
