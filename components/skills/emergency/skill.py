"""The skill behind the `emergency` key."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

from pydantic import Field

from duologue.agent.core.commands import Urgent
from duologue.agent.core.errors import Where, refusal
from duologue.agent.core.events import BotUttered, Event
from duologue.agent.core.languages import language_code, language_data, language_path
from duologue.agent.core.messages import Reply
from duologue.agent.core.pack import Pack
from duologue.agent.core.plugins import PluginSettings, Workbench
from duologue.agent.core.skills import Scene, Skill
from duologue.components.skills.emergency.detector import Detector
from duologue.components.skills.emergency.meaning import KINDS, ORDINARY, Meaning
from duologue.components.skills.emergency.second_opinion import ENGLISH_MODEL
from duologue.components.skills.parts import with_defaults, with_settings

KEY = "emergency"
ACTIONS = {"medical": "action_emergency", "self_harm": "action_emergency_self_harm"}
_EXAMPLES = "emergency_examples.yml"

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
    threshold: float = Field(default=0.37, gt=0, le=1)
    """Lower catches more by meaning, with more false alarms."""
    second_encoder: bool | str = Field(default=True, union_mode="left_to_right")
    """A sentence-transformers model for doubtful messages. True is the language's, if any."""


@dataclass(frozen=True)
class Emergency(Skill):
    Settings = EmergencySettings
    actions = tuple(ACTIONS.values())

    detector: Detector
    numbers: Sequence[Number]

    @classmethod
    def extend(cls, settings: EmergencySettings, pack: Pack) -> Pack:
        numbers = _numbers(settings, pack)
        for kind in KINDS:
            if not any(number.only in (None, kind) for number in numbers):
                message = f"emergency: no number is set for {kind!r}. Give one under 'numbers'."
                raise refusal(Where(str(pack.folder)), message)
        return with_defaults(pack, KEY, cls.actions, {}, map(_response_of, cls.actions))

    @classmethod
    def sources(cls, settings: EmergencySettings, pack: Pack) -> Iterable[Path]:
        return [_examples_path(pack), _examples_path(pack).with_name(f"{KEY}.yml")]

    @classmethod
    def train(cls, settings: EmergencySettings, bench: Workbench) -> None:
        bench.progress("Learning to hear an emergency")
        built_in = language_data(_examples_path(bench.pack).parent.name, _EXAMPLES)
        own = settings.model_dump()["examples"]
        texts = {kind: (*built_in[kind], *own.get(kind, ())) for kind in (*KINDS, ORDINARY)}
        second = settings.second_encoder
        if second is True and language_code(bench.pack.config.language) == "en":
            second = ENGLISH_MODEL
        Meaning.train(texts, second if isinstance(second, str) else None, bench)

    @classmethod
    def load(cls, settings: EmergencySettings, bench: Workbench) -> Self:
        detector = Detector(
            language_data(bench.pack.config.language, f"{KEY}.yml"),
            settings.model_dump()["keywords"],
            Meaning(bench),
            settings.threshold,
        )
        return cls(detector, _numbers(settings, bench.pack))

    def claim(self, scene: Scene) -> Urgent | None:
        message = scene.state.message
        if message is None or message.metadata.get("is_external"):
            return None
        raised = next((k for k, name in ACTIONS.items() if name in scene.state.history[-1:]), None)
        alarm = self.detector.alarm(message.text, raised)
        return alarm and Urgent(alarm.kind, ACTIONS[alarm.kind], reason=alarm.reason, source=KEY)

    def run(self, action: str, scene: Scene) -> Sequence[Event]:
        """The numbers and the widget are added here, so that no wording can lose them."""
        numbers = [n for n in self.numbers if n.only is None or ACTIONS[n.only] == action]
        response = _response_of(action)
        reply = scene.render(response, {}) or Reply()
        title = scene.render("utter_emergency_title", {}) or Reply()
        lines = (f"{n.title}: {n.phone}{f' ({n.text})' if n.text else ''}" for n in numbers)
        widget = {
            "widget": KEY,
            "title": title.text,
            "text": reply.text,
            "items": [n.model_dump(exclude={"only"}, exclude_defaults=True) for n in numbers],
        }
        text = "\n".join(filter(None, (reply.text, *lines)))
        return [BotUttered(replace(reply, text=text, custom=widget), response)]


def _response_of(action: str) -> str:
    return action.replace("action_", "utter_", 1)


def _numbers(settings: EmergencySettings, pack: Pack) -> list[Number]:
    phones = (with_settings(number.phone, pack, KEY) for number in settings.numbers)
    return [
        number.model_copy(update={"phone": phone})
        for number, phone in zip(settings.numbers, phones, strict=True)
        if phone
    ]


def _examples_path(pack: Pack) -> Path:
    """A multilingual encoder carries the English examples over to a language that has none."""
    own = language_path(pack.config.language, _EXAMPLES)
    return own if own.is_file() else language_path("en", _EXAMPLES)
