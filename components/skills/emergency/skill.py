"""The skill behind the `emergency` key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from pydantic import Field

from duologue.agent.core.commands import Urgent
from duologue.agent.core.decisions import Proposal
from duologue.agent.core.errors import Where, refusal
from duologue.agent.core.events import BotUttered, Event
from duologue.agent.core.messages import Reply
from duologue.agent.core.pack import Pack
from duologue.agent.core.plugins import PluginSettings, Workbench
from duologue.agent.core.skills import Scene, Skill
from duologue.components.skills.emergency.detector import THRESHOLD
from duologue.components.skills.emergency.examples import KINDS
from duologue.components.skills.emergency.hearing import Alarm, Hearing
from duologue.components.skills.parts import uttered, with_defaults, with_settings

KEY = "emergency"
ACTIONS = {"medical": "action_emergency", "self_harm": "action_emergency_self_harm"}
OVER = "action_emergency_over"
_TITLE = "utter_emergency_title"
_REASONS = {
    "certain": "it tells of an emergency",
    "maybe": "it may tell of an emergency",
    "again": "it carries on from an emergency",
    "over": "it says that the emergency is in hand",
}

Kind = Literal["medical", "self_harm"]


class Number(PluginSettings):
    title: str
    phone: str
    """It may be a `{setting}`. The number is left out while that is empty."""
    text: str = ""
    only: Kind | None = None


class EmergencySettings(PluginSettings):
    numbers: tuple[Number, ...] = Field(min_length=1)
    keywords: Mapping[Kind, tuple[str, ...]] = {}
    """Phrases that always raise the alarm."""
    examples: Mapping[Kind | Literal["ordinary"], tuple[str, ...]] = {}
    threshold: float = Field(default=THRESHOLD, gt=0, le=1)
    """Lower catches more, with more false alarms."""
    second_encoder: bool | str = Field(default=True, union_mode="left_to_right")
    """Whether a pack on another encoder also loads the one that the detector was trained on."""


@dataclass(frozen=True)
class Emergency(Skill):
    Settings = EmergencySettings
    actions = (*ACTIONS.values(), OVER)

    hearing: Hearing
    numbers: Sequence[Number]

    @classmethod
    def extend(cls, settings: EmergencySettings, pack: Pack) -> Pack:
        numbers = _numbers(settings, pack)
        for kind in KINDS:
            if not any(number.only in (None, kind) for number in numbers):
                message = f"emergency: no number is set for {kind!r}. Give one under 'numbers'."
                raise refusal(Where(str(pack.folder)), message)
        needed = [_response_of(action) for action in ACTIONS.values()]
        # A pack's own wording stands for the milder ones too, unless it has those as well.
        own = pack.domain.responses
        milder = {
            f"{name}_{stage}": own[name]
            for name in own.keys() & {*needed, _TITLE}
            for stage in ("maybe", "again")
        }
        domain = pack.domain.model_copy(update={"responses": {**milder, **own}})
        return with_defaults(replace(pack, domain=domain), KEY, cls.actions, {}, needed)

    @classmethod
    def train(cls, settings: EmergencySettings, bench: Workbench) -> None:
        Hearing.train(bench, settings.model_dump()["examples"], bool(settings.second_encoder))

    @classmethod
    def load(cls, settings: EmergencySettings, bench: Workbench) -> Self:
        hearing = Hearing(bench, settings.model_dump()["keywords"], settings.threshold)
        return cls(hearing, _numbers(settings, bench.pack))

    def claim(self, scene: Scene) -> Proposal | Urgent | None:
        alarm = self._alarm(scene)
        if alarm is None:
            return None
        reason = _REASONS[alarm.stage]
        if alarm.stage == "over":
            return Proposal(OVER, alarm.score, reason, KEY)
        action, certain = ACTIONS[alarm.kind], alarm.stage != "maybe"
        return Urgent(
            alarm.kind, action, certain, confidence=alarm.score, reason=reason, source=KEY
        )

    def run(self, action: str, scene: Scene) -> Sequence[Event]:
        """The numbers and the widget are added here, so that no wording can lose them."""
        if action == OVER:
            return uttered(scene, _response_of(OVER))
        numbers = [n for n in self.numbers if n.only is None or ACTIONS[n.only] == action]
        alarm = self._alarm(scene)
        stage = f"_{alarm.stage}" if alarm and alarm.stage in ("maybe", "again") else ""
        response = _response_of(action) + stage
        reply = scene.render(response, {}) or Reply()
        title = scene.render(_TITLE + stage, {}) or scene.render(_TITLE, {}) or Reply()
        lines = (f"{n.title}: {n.phone}{f' ({n.text})' if n.text else ''}" for n in numbers)
        widget = {
            "widget": KEY,
            "title": title.text,
            "text": reply.text,
            "items": [n.model_dump(exclude={"only"}, exclude_defaults=True) for n in numbers],
        }
        text = "\n".join(filter(None, (reply.text, *lines)))
        return [BotUttered(replace(reply, text=text, custom=widget), response)]

    def _alarm(self, scene: Scene) -> Alarm | None:
        state = scene.state
        if state.message is None or state.message.metadata.get("is_external"):
            return None
        raised = next((k for k, name in ACTIONS.items() if name in state.history[-1:]), None)
        return self.hearing.alarm(state.message.text, raised, state.form is not None)


def _response_of(action: str) -> str:
    return action.replace("action_", "utter_", 1)


def _numbers(settings: EmergencySettings, pack: Pack) -> list[Number]:
    phones = (with_settings(number.phone, pack, KEY) for number in settings.numbers)
    return [
        number.model_copy(update={"phone": phone})
        for number, phone in zip(settings.numbers, phones, strict=True)
        if phone
    ]
