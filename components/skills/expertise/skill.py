"""The skill behind the `expertise` key: it keeps the user's level and its confidence in slots."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field

from duologue.agent.core.decisions import Proposal
from duologue.agent.core.domain import Slot
from duologue.agent.core.errors import Where, refusal, suggest
from duologue.agent.core.events import Event, FollowupRequested, SlotSet
from duologue.agent.core.languages import language_data
from duologue.agent.core.levels import read_levelled
from duologue.agent.core.names import LISTEN
from duologue.agent.core.pack import Pack
from duologue.agent.core.plugins import PluginSettings, Workbench
from duologue.agent.core.skills import Scene, Skill
from duologue.agent.core.words import key
from duologue.components.skills.expertise.confidence import confidence_of, terms_of
from duologue.components.skills.expertise.network import Architecture
from duologue.components.skills.expertise.tagger import Tagger
from duologue.components.skills.parts import (
    EXPERTISE,
    pattern_in,
    uttered,
    with_defaults,
)

KEY = "expertise"
ACTION = "action_change_expertise"
CONFIDENCE, SURE = "expertise_confidence", "expertise_sure"
TECHNICAL = "expertise_technical"
"""Level 2 or 3. A response's condition can only ask for one value."""
MESSAGES, CHOSEN = "expertise_messages", "expertise_chosen"
WISHES = {"simpler": 0, "technical": 3}
TECHNICAL_FROM = 2
"""The upper two of the four levels."""
SURE_ABOVE = 0.5
"""A message whose terms are evenly of two levels has this confidence."""
CLAIM = 0.9
"""A message that asks for nothing else than a change of level can hardly mean more."""


class ExpertiseSettings(PluginSettings):
    vocabulary: Mapping[Annotated[int, Field(ge=0, le=3)], tuple[str, ...]] = {}
    files: tuple[str, ...] = ()
    """Tagged sentences or rated words, as JSON Lines."""
    model: Architecture = "bigru_crf"
    oversample: bool = True
    repeat: tuple[str, ...] = ()
    """Actions that are safe to run again after "simpler, please", as responses always are."""


class Expertise(Skill):
    Settings = ExpertiseSettings
    actions = (ACTION,)

    def __init__(self, settings: ExpertiseSettings, bench: Workbench) -> None:
        self.tagger = Tagger(bench)
        language = language_data(bench.pack.config.language, f"{KEY}.yml")
        self._wishes = {wish: pattern_in(language, wish) for wish in WISHES}
        self._courtesies = frozenset(language.get("courtesies", "").split())
        self._repeatable = {*settings.repeat, *bench.pack.domain.responses}

    @classmethod
    def extend(cls, settings: ExpertiseSettings, pack: Pack) -> Pack:
        if not settings.files and not any(settings.vocabulary.values()):
            message = "expertise has nothing to learn from. Give it a 'vocabulary' or 'files'."
            raise refusal(Where(str(pack.folder)), message)
        for path in (pack.folder / name for name in settings.files):
            if not path.is_file():
                remedy = suggest(path.name, (p.name for p in path.parent.glob("*")), "")
                raise refusal(Where(str(path)), f"expertise: there is no such file. {remedy}")
        starts = {EXPERTISE: 0, CONFIDENCE: 0.0, MESSAGES: 0}
        starts |= dict.fromkeys((TECHNICAL, SURE, CHOSEN), False)
        slots = {
            name: Slot(type="any", initial_value=value, influence_conversation=False)
            for name, value in starts.items()
        }
        return with_defaults(pack, KEY, cls.actions, slots, ())

    @classmethod
    def sources(cls, settings: ExpertiseSettings, pack: Pack) -> Iterable[Path]:
        return [pack.folder / name for name in settings.files]

    @classmethod
    def train(cls, settings: ExpertiseSettings, bench: Workbench) -> None:
        bench.progress("Learning the levels of words")
        texts = [row for name in settings.files for row in read_levelled(bench.pack.folder / name)]
        Tagger.train(settings.vocabulary, texts, settings.model, settings.oversample, bench)

    @classmethod
    def load(cls, settings: ExpertiseSettings, bench: Workbench) -> Self:
        return cls(settings, bench)

    def observe(self, scene: Scene) -> Sequence[Event]:
        """The level is the highest so far, and the confidence the mean of the messages'."""
        message, slots = scene.state.message, scene.slots
        if message is None or message.metadata.get("is_external") or message.text.startswith("/"):
            return ()
        if wish := self._wish(scene)[0]:
            values = {EXPERTISE: WISHES[wish], CONFIDENCE: 1.0, SURE: True, CHOSEN: True}
        elif slots[CHOSEN] or self._repeats_an_offer(scene, message.text):
            return ()
        elif terms := terms_of([word.level for word in self.tagger.tag(message.text)]):
            earlier = slots[MESSAGES] or 0
            mean = ((slots[CONFIDENCE] or 0) * earlier + confidence_of(terms)) / (earlier + 1)
            values = {
                EXPERTISE: max(slots[EXPERTISE] or 0, *terms),
                CONFIDENCE: round(mean, 3),
                SURE: mean >= SURE_ABOVE,
                MESSAGES: earlier + 1,
            }
        else:
            return ()
        values[TECHNICAL] = values[EXPERTISE] >= TECHNICAL_FROM
        return [SlotSet(name, value) for name, value in values.items() if slots[name] != value]

    def claim(self, scene: Scene) -> Proposal | None:
        wish, alone = self._wish(scene)
        return Proposal(ACTION, CLAIM, f"the user wants it {wish}", KEY) if alone else None

    def run(self, action: str, scene: Scene) -> Sequence[Event]:
        """An open question is asked again by its form, and a last answer is given again."""
        wish = self._wish(scene)[0] or "simpler"
        state = scene.state
        last = next((name for name in reversed(state.history) if name != ACTION), None)
        again = state.form_name or (last if last in self._repeatable else None)
        return [*uttered(scene, f"utter_expertise_{wish}"), FollowupRequested(again or LISTEN)]

    def _wish(self, scene: Scene) -> tuple[str | None, bool]:
        """How the user asks to be spoken to, and whether the message asks nothing else."""
        said = key(scene.state.message.text).replace("don t", "dont") if scene.state.message else ""
        for wish, pattern in self._wishes.items():
            if pattern.search(said):
                return wish, self._courtesies.issuperset(pattern.sub(" ", said).split())
        return None, False

    def _repeats_an_offer(self, scene: Scene, text: str) -> bool:
        """A button's words are the agent's, not the user's."""
        buttons = (button for reply in scene.state.replies for button in reply.buttons)
        return any(text in (button.get("title"), button.get("payload")) for button in buttons)
