"""What a channel plugin implements, and the host that it is given.

A channel carries messages between people and the agent. It subclasses `Channel`, and overrides
only what it needs:

    class Pager(Channel):
        Settings = PagerSettings

        async def receive(self):
            async for page in pager.listen(self.settings.token):
                await self.host.accept(Incoming(page.number, page.text, id=page.id))

        async def deliver(self, delivery):
            texts = [reply.text for reply in delivery.replies if reply.text]
            async for _, text in delivery.remaining(texts):
                await pager.send(delivery.sender, text)

Every worker makes one instance, and calls it on its event loop, which must never be blocked.
A channel names people by its own ids (`sender`). The host keeps each channel's conversations
apart, so no channel can reach another's.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Protocol, TypeVar

from duologue.agent.core.errors import DuologueError
from duologue.agent.core.exchange import Exchange
from duologue.agent.core.messages import Reply
from duologue.agent.core.pack import Pack
from duologue.agent.core.plugins import PluginSettings
from duologue.agent.core.state import State

if TYPE_CHECKING:
    from starlette.requests import HTTPConnection
    from starlette.routing import BaseRoute

Part = TypeVar("Part")


class Refused(DuologueError):
    """A request that will never do. A route that lets it escape answers with `status`."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class RetryAfter(DuologueError):
    """A rate limit. `deliver` raises it for the service's; the host for ours, which gives 429."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"too many messages. Try again in {seconds:.1f} s.")
        self.seconds = seconds


class Undeliverable(DuologueError):
    """Retrying can't help: the person has blocked the bot, say. The message is logged."""


@dataclass(frozen=True)
class Incoming:
    sender: str
    """Whose conversation this is, in 1 to 255 characters. In a group, name the room too."""
    text: str
    """What was typed, or a pressed button's payload."""
    id: str | None = None
    """The same for each redelivery, so that the message is applied once. Kept for a week."""
    metadata: Mapping[str, Any] = field(default_factory=dict)
    """JSON that actions can read. `timezone` sets the zone that dates are read in."""
    address: Mapping[str, Any] = field(default_factory=dict)
    """JSON that `deliver` needs besides the sender, such as a thread. Reminders use the latest."""


@dataclass(frozen=True)
class Delivery:
    """The replies of one turn, a reminder or an operator, waiting in the outbox."""

    id: str
    sender: str
    address: Mapping[str, Any]
    replies: Sequence[Reply]
    sent: int
    """How many parts earlier attempts sent."""
    record_sent: Callable[[int], Awaitable[None]]

    async def remaining(self, parts: Sequence[Part]) -> AsyncIterator[tuple[str, Part]]:
        """The parts not yet sent, each with a key that is the same at every attempt.

        A part counts as sent once the loop asks for the next. Split the replies in the same
        way at every attempt, one part to each call of the service.
        """
        for index in range(self.sent, len(parts)):
            yield f"{self.id}-{index}", parts[index]
            if index + 1 < len(parts):
                await self.record_sent(index + 1)


@dataclass(frozen=True)
class Line:
    """One thing said in a conversation."""

    position: int
    """Above 0, and growing through the conversation with gaps. Pass it as `after` to go on."""
    speaker: Literal["user", "agent", "operator", "notice"]
    content: Reply
    """A user's has only text: for a pressed button, its title where that is known.

    Notices are given only on request. Their `custom` has `notice`: `paused`, `resumed`, or
    `joined` with the operator's `name`.
    """
    timestamp: float
    message_id: str | None = None
    """A user's `Incoming.id`."""


class Host(Protocol):
    """The agent and its store, as one channel sees them.

    Any call may raise a `DuologueError` while the database is away. A route that lets it escape
    answers 503, so that the service sends the message again; `receive` is started again.
    """

    @property
    def pack(self) -> Pack: ...

    async def accept(self, message: Incoming) -> bool:
        """Stores the message durably, and returns without waiting for its turn: acknowledge then.

        False for a redelivery. Some worker applies it once, in the order accepted, and the
        replies go to `deliver` and `follow`. Past the rate limit, messages wait their turn.
        """

    async def ask(self, message: Incoming) -> Exchange:
        """Applies the message now, for a channel that answers in the same request.

        The replies are returned and not delivered. Without `deliver`, any that came since the
        last `ask` (reminders, an operator's) are put first. A redelivery gets its first replies
        again. Past the rate limit it raises `RetryAfter`.
        """

    async def open(
        self,
        sender: str,
        address: Mapping[str, Any] | None = None,
        metadata: Mapping[str, Any] = {},
    ) -> Exchange:
        """Lets the agent speak first, if it has an opening and a new session is due.

        As with `accept`, the replies also go to `deliver` and `follow`.
        """

    async def collect(self, sender: str) -> Exchange:
        """What `ask` would put first, and reminders that are due, without any message."""

    async def state(self, sender: str) -> State: ...

    async def transcript(self, sender: str, after: int = 0, notices: bool = False) -> list[Line]:
        """What has been said after that position, oldest first, with sensitive slots masked."""

    def follow(
        self, sender: str, after: int | None = None, notices: bool = False
    ) -> AsyncIterator[list[Line]]:
        """As `transcript`, then each new batch of lines, whichever worker made them.

        With `after` None, only what is said from the first step of the iteration on.
        New replies are not masked, as this is their delivery. It ends at shutdown, and with
        `notices` also when the conversation is erased.
        """

    async def remember(self, key: str, value: Any, sender: str | None = None) -> None:
        """Keeps JSON durably for all workers. Name whose it is, so that `forget` erases it."""

    async def recall(self, key: str) -> Any:
        """None if nothing is kept under the key."""

    async def new_ticket(self) -> str:
        """An unguessable, URL-safe secret that stands for a new sender. It stores nothing."""

    async def sender_of(self, ticket: str) -> str | None:
        """None unless `new_ticket` made it. The ticket can't be worked out from the sender."""

    def throttle(self, key: str) -> None:
        """Counts one use by the key, raising `RetryAfter` past the rate limit.

        HTTP requests are counted already, by client address; messages on a WebSocket are not.
        """

    def require_token(self, request: "HTTPConnection", own: str | None = None) -> None:
        """Raises `Refused` unless the request has the channel's own token or the operator's.

        With no token of its own, a channel is open to this machine's own users alone.
        """


class Channel:
    """Found under the `duologue.channels` entry point, or by class path in `credentials.yml`."""

    Settings: ClassVar[type[PluginSettings]] = PluginSettings
    """Its keys in `credentials.yml`. Declare secrets as `str` with `Field(repr=False)`."""

    name: ClassVar[str | None] = None
    """What actions and responses know it as. By default, its key in `credentials.yml`."""

    numbered = False
    """It shows buttons as a numbered list, so that a bare "2" presses the second."""

    public = True
    """Anyone can write to it, so a payload works only if its sender could have said as much."""

    signed = False
    """Its routes verify the service's signature, so the server spares them its own checks.

    Other routes are reached only with an allowed Host and Origin (CORS is answered for them),
    within the rate limit. Either way a body past 1 MB is refused.
    """

    def __init__(self, settings: Any, host: Host) -> None:
        """Runs on the event loop. It opens no connection: `start` does."""
        self.settings = settings
        self.host = host

    def routes(self) -> Sequence["BaseRoute"]:
        """Starlette routes with full paths: by custom, `/webhooks/NAME/webhook`."""
        return ()

    async def start(self) -> None:
        """Runs on every worker before it serves. A `DuologueError` stops the launch."""

    async def receive(self) -> None:
        """Polls or listens until cancelled. Only one worker runs it at a time, on any machine.

        If it raises, it is started again after a growing pause. If it returns, it has nothing
        more to do: that suits one-off work too, such as registering a webhook.
        """

    async def deliver(self, delivery: Delivery) -> None:
        """Sends replies, on any worker: one delivery at a time for each conversation, in order.

        Raise `RetryAfter` when the service asks for a pause, and `Undeliverable` to give up.
        After any other exception it is tried again with growing pauses, for a day.
        A channel that doesn't override this has no outbox: it uses `ask` or `follow`.
        """

    async def stop(self) -> None:
        """Closes what `start` opened, after the last delivery."""
