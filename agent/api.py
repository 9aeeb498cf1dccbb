"""The public API: load a pack, send a message, get replies."""

import logging
from collections.abc import Callable, Mapping
from datetime import datetime, tzinfo
from pathlib import Path
from random import Random
from typing import Any, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from platformdirs import user_data_path
from tzlocal import get_localzone

from duologue.agent.core.domain import REQUESTED_SLOT
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.events import Event
from duologue.agent.core.exchange import Exchange
from duologue.agent.core.messages import MAX_SENDER_CHARACTERS
from duologue.agent.core.names import LISTEN, SESSION_START
from duologue.agent.core.pack import Pack
from duologue.agent.core.state import State
from duologue.agent.engine import engine
from duologue.agent.engine.actions.in_process import InProcessActions
from duologue.agent.engine.turn import CustomActions, Setup, Turn
from duologue.agent.pack.reader import bundled_packs, read_pack
from duologue.agent.store.store import Conflict, Store
from duologue.agent.training import parts
from duologue.agent.training.model import Model, open_exported
from duologue.agent.training.plan import home_name, trained

logger = logging.getLogger("duologue")

Clock = Callable[[], datetime]
DEFAULT_SENDER = "default"
_ATTEMPTS = 5


class Agent:
    """Safe to share between threads. One sender's messages are handled one at a time."""

    def __init__(
        self, setup: Setup, store: Store, clock: Clock | None = None, seed: int | None = None
    ) -> None:
        self.setup = setup
        self.store = store
        self._clock = clock or (lambda: datetime.now(get_localzone()))
        self._random = Random(seed)

    @classmethod
    def load(
        cls,
        pack: str | Path | Pack,
        *,
        settings: Mapping[str, str] | None = None,
        store: str | None = None,
        now: datetime | Clock | None = None,
        model: str | Path | None = None,
        seed: int | None = None,
        progress: parts.Progress = parts.quietly,
    ) -> Self:
        """Trains the pack first if its model is missing or stale, unless `model` is given."""
        pack = pack if isinstance(pack, Pack) else read_pack(pack, settings)
        conversations = Store(store or default_store(pack), pack.config.engine.action_events)
        actions = actions_of(pack)
        found = open_exported(Path(model), pack) if model else trained(pack, progress)
        clock = (lambda: now) if isinstance(now, datetime) else now
        return cls(load_setup(pack, found, actions), conversations, clock, seed)

    @property
    def pack(self) -> Pack:
        return self.setup.pack

    def send(
        self,
        text: str,
        sender: str = DEFAULT_SENDER,
        *,
        channel: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        numbered: bool = False,
    ) -> Exchange:
        """`numbered`: the last buttons were shown as a numbered list, so "2" picks one."""
        # Lone surrogates, from bytes that weren't UTF-8, can be neither encoded nor stored.
        text = text.encode(errors="replace").decode()
        message = engine.Message(text, metadata=metadata or {}, numbered=numbered)
        return self._turn(sender, channel, message.metadata, lambda t: engine.respond(t, message))

    def open(self, sender: str = DEFAULT_SENDER, *, channel: str | None = None) -> Exchange:
        """Lets the agent speak first: the pack's opening, if a new session is due."""
        return self._turn(sender, channel, {}, lambda turn: engine.greet(turn, {}))

    def remind(self, sender: str = DEFAULT_SENDER, *, channel: str | None = None) -> Exchange:
        """Fires the reminders that are due. `send` does so too, before the message."""
        return self._turn(sender, channel, {}, engine.remind)

    def state(self, sender: str = DEFAULT_SENDER) -> State:
        return self.store.load(sender).timeline.state

    def events(self, sender: str = DEFAULT_SENDER) -> list[Event]:
        return self.store.events_of(sender)

    def close(self) -> None:
        self.setup.custom_actions.close()
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _turn(
        self,
        sender: str,
        channel: str | None,
        metadata: Mapping[str, Any],
        step: Callable[[Turn], None],
    ) -> Exchange:
        if not 0 < len(sender) <= MAX_SENDER_CHARACTERS:
            raise DuologueError(f"a sender id has 1 to {MAX_SENDER_CHARACTERS} characters.")
        with self.store.locked(sender):
            for _ in range(_ATTEMPTS):
                conversation = self.store.load(sender)
                now = self._now(metadata)
                turn = Turn(self.setup, conversation, now, self._random, channel)
                try:
                    step(turn)
                except Exception:
                    logger.exception("the turn failed, so the conversation stays as it was")
                    turn = Turn(self.setup, conversation, now, self._random, channel)
                    turn.say("utter_repair_failed")
                    return exchange_of(turn)
                try:
                    if turn.events:
                        self.store.commit(turn.conversation, turn.events)
                except Conflict:
                    continue
                return exchange_of(turn)
        raise DuologueError("another process keeps changing this conversation. Try again.")

    def _now(self, metadata: Mapping[str, Any]) -> datetime:
        """In the message's time zone, else the pack's, else the clock's own."""
        now = self._clock()
        zone = _zone(metadata.get("timezone")) or _zone(self.pack.domain.timezone)
        if now.tzinfo is None:
            return now.replace(tzinfo=zone or get_localzone())
        return now.astimezone(zone) if zone else now


def exchange_of(turn: Turn) -> Exchange:
    hidden = (LISTEN, SESSION_START)
    return Exchange(
        replies=tuple(turn.replies),
        intent=turn.parse.intent,
        entities=tuple(entity for entity in turn.parse.entities if not entity.negated),
        slots={
            name: value
            for name, value in turn.slots.items()
            if value is not None and (name in turn.domain.slots or name == REQUESTED_SLOT)
        },
        decisions=tuple(decision for decision in turn.decisions if decision.name not in hidden),
        paused=turn.state.paused,
    )


def load_setup(pack: Pack, model: Model, actions: CustomActions) -> Setup:
    encode = parts.load_encoder(pack, model.encoder).encode
    pipeline = parts.load_pipeline(pack, model.understanding, encode)
    policies = parts.load_policies(pack, model.policies, encode)
    return Setup(pack, pipeline.understand, encode, policies, actions, parts.load_skills(pack, model.skills, encode))


def actions_of(pack: Pack) -> CustomActions:
    if pack.action_server is None:
        return InProcessActions(pack)
    from duologue.agent.engine.actions.remote import RemoteActions

    return RemoteActions(pack, pack.action_server)


def default_store(pack: Pack) -> str:
    """A bundled pack's conversations stay put when Duologue is installed somewhere else."""
    bundled = pack.folder in (folder.resolve() for folder in bundled_packs().values())
    name = pack.name if bundled else home_name(pack)
    return f"sqlite:///{user_data_path('duologue') / name}.db"


def _zone(name: object) -> tzinfo | None:
    try:
        return ZoneInfo(name) if isinstance(name, str) and name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None
