"""What a policy sees, learns from and answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from duologue.agent.core.frozen import Frozen
from duologue.agent.core.messages import Vector
from duologue.agent.core.state import State

EMPTY, SURE, UNSURE = 0, 1, 2


@dataclass(frozen=True)
class Situation:
    """A point at which the agent must choose: an action, or within a form a move."""

    register: Mapping[str, int]
    """The dialogue register; what is absent is 0.

    `slot:NAME` is 0, 1 or 2 for empty, sure and unsure, and `intent:NAME` is 0 or 1.
    Other keys are small categories of the same kind, such as `heard:NAME` and `tries`.
    """
    history: tuple[str, ...]
    """Earlier actions and moves, oldest first, without `action_listen`."""
    text: str
    """The last utterance."""
    embedding: Vector
    """The shared encoder's sentence vector for `text`."""
    admissible: tuple[str, ...] | None = None
    """The only choices that a learned policy may propose; None admits all."""
    state: State | None = None
    """For rules and stories. None for a form's move and for logged dialogues."""
    earlier: tuple[str, ...] = ()
    """The texts of the latest turns other than `text`, the agent's too, oldest first."""


@dataclass(frozen=True)
class Lesson:
    situation: Situation
    action: str
    dialogue: str
    """Lessons of one dialogue are held out together."""
    weight: float = 1.0


@dataclass(frozen=True)
class Proposal:
    action: str
    score: float
    reason: str
    layer: str
    """Who proposed it: `rules`, `statistical_manager`, `intent_estimator`..."""


@dataclass(frozen=True)
class Decision(Frozen):
    name: str
    policy: str
    confidence: float
    reason: str
    n_best: tuple[Proposal, ...] = ()
    situation: Situation | None = field(default=None, repr=False, compare=False)
    """What the policies saw, if they were asked. It holds the message, so it stays in the turn."""
    tier: str = ""
    """Which tier proposed it. Empty for a form's move and for the engine's own housekeeping."""
