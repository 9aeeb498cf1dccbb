"""The skill behind the `topics` key."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Final, Self

from duologue.agent.core.decisions import Proposal
from duologue.agent.core.events import BotUttered, Event, Noted
from duologue.agent.core.messages import FALLBACK_INTENT, Encoding, Parse, Reply
from duologue.agent.core.pack import Pack
from duologue.agent.core.plugins import Workbench
from duologue.agent.core.routes import Routes
from duologue.agent.core.skills import Scene
from duologue.components.linker import knowledge_of
from duologue.components.skills.topics import leading, study
from duologue.components.skills.topics.extending import (
    ACTIONS,
    CHAT,
    GREET,
    MENU,
    SUGGEST,
    extended,
)
from duologue.components.skills.topics.heard import Heard
from duologue.components.skills.topics.hearing import Ear
from duologue.components.skills.topics.memory import Memory
from duologue.components.skills.topics.responding import respond
from duologue.components.skills.topics.settings import TopicsSettings, built_in
from duologue.components.skills.topics.speech import Speech
from duologue.components.skills.topics.suggesting import cues_of, suggestion
from duologue.components.skills.topics.talk import Talk, open_question
from duologue.policies.recommender import Recommender
from duologue.policies.recommender.logs import read_journeys, word_cues

CHOICE = "topic_choice"
"""The event that records an acceptance or a rejection."""
CLAIM, URGENT_CLAIM = 0.5, 0.95
_EMBEDDED_LINES = 4096
_ENGINE_CUES: Final = ("repeat", "start_over", "undo", "hold_on", "handoff")


class Topics:
    Settings = TopicsSettings
    actions: Sequence[str] = ACTIONS
    study = study

    def __init__(
        self,
        settings: TopicsSettings,
        pack: Pack,
        recommender: Recommender,
        encode: Callable[[str], Encoding],
    ) -> None:
        self._embed = lru_cache(_EMBEDDED_LINES)(lambda line: encode(line).sentence)
        self._settings, self._pack, self._recommender = settings, pack, recommender
        self._language = built_in(pack.config.language).overridden_by(settings)
        self._ear = Ear(settings, self._language)
        self._packs_own = Routes(pack).openers.keys() - {FALLBACK_INTENT}

    @classmethod
    def extend(cls, settings: TopicsSettings, pack: Pack) -> Pack:
        return extended(settings, pack)

    @classmethod
    def sources(cls, settings: TopicsSettings, pack: Pack) -> Iterable[Path]:
        return [pack.folder / name for name in settings.logs]

    @classmethod
    def train(cls, settings: TopicsSettings, bench: Workbench) -> None:
        journeys = [j for path in cls.sources(settings, bench.pack) for j in read_journeys(path)]
        Recommender.train(settings.recommender, journeys, bench.folder)

    @classmethod
    def load(cls, settings: TopicsSettings, bench: Workbench) -> Self:
        return cls(settings, bench.pack, Recommender.load(bench.folder), bench.encode)

    def observe(self, scene: Scene) -> Sequence[Event]:
        return ()

    def claim(self, scene: Scene) -> Proposal | None:
        """Rehearses the turn, to say beforehand what it will do and why."""
        talk = self._talk(replace(scene, random=Random(0)))
        aside = self._settings.asides.get(talk.heard.aside or "")
        urgent = aside is not None and aside.urgent
        if not urgent and self._is_for_others(scene, talk):
            return None
        respond(talk)
        if chosen := talk.suggestion:
            reason = f"{talk.reason}, so {chosen.topic}: {chosen.reason}"
            return Proposal(SUGGEST, min(chosen.score, URGENT_CLAIM), reason, "topic_recommender")
        return Proposal(CHAT, URGENT_CLAIM if urgent else CLAIM, talk.reason, "topics")

    def run(self, action: str, scene: Scene) -> Sequence[Event]:
        talk = self._talk(scene)
        if action == GREET:
            leading.greet(talk)
        elif action == MENU:
            leading.menu(talk)
        elif action == SUGGEST and (scene.state.spoke or self._is_for_others(scene, talk)):
            leading.suggest(talk, "the pack asks for a suggestion")
        else:
            respond(talk)
        return [
            BotUttered(Reply(" ".join(talk.speech.lines))),
            *(Noted({"event": CHOICE, **asdict(step)}) for step in talk.steps),
            *talk.memory.changes(scene.slots),
        ]

    def _is_for_others(self, scene: Scene, talk: Talk) -> bool:
        """Forms, the engine's repairs, and the pack's own rules and stories."""
        state, heard = scene.state, talk.heard
        if state.form or (state.question and state.question.kind in ("resume", "clarify")):
            return True
        if state.message and state.message.metadata.get("is_external"):
            return True
        if heard.parse.intent.name in self._packs_own:
            return not (talk.memory.awaits and _only_answers(heard) and _spoke_last(scene))
        cue = heard.parse.cue(*_ENGINE_CUES)
        chatting = heard.aside or heard.named or heard.called_for or heard.refused
        return bool(cue and cue.whole) and not (chatting or heard.does("more", "change", "recall"))

    def _talk(self, scene: Scene) -> Talk:
        settings, message = self._settings, scene.state.message
        text, parse = (message.text, message.parse) if message else ("", Parse())
        memory, base = Memory.of(scene.slots, settings), knowledge_of(self._pack)
        heard = self._ear.hear(text, parse, base, memory.topic, open_question(memory, settings))
        speech = Speech(self._language.wording, memory, scene.random)
        cues = cues_of(scene.now, scene.slots, settings, self._pack.domain)
        cues += tuple(f"subject:{name}" for name in memory.subject[1:] if memory.subject[0])
        return Talk(
            settings,
            self._ear,
            base,
            heard,
            memory,
            speech,
            cues,
            lambda candidates: suggestion(
                candidates, memory, (*cues, *word_cues(text)), settings, self._recommender
            ),
            lambda line: float(self._embed(line) @ scene.embedding),
        )


def _only_answers(heard: Heard) -> bool:
    return any(cue.whole and cue.name in ("affirm", "deny") for cue in heard.parse.cues)


def _spoke_last(scene: Scene) -> bool:
    actions = [name for name in scene.state.history if not name.startswith("action_repair_")]
    return bool(actions) and actions[-1] in ACTIONS
