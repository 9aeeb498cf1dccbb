"""The skill behind the `topics` key."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from typing import Final, Self

from duologue.agent.core.decisions import Proposal
from duologue.agent.core.events import BotUttered, Event, FollowupRequested, Noted
from duologue.agent.core.languages import language_data
from duologue.agent.core.messages import FALLBACK_INTENT, Parse, Reply
from duologue.agent.core.names import LISTEN
from duologue.agent.core.pack import Pack
from duologue.agent.core.plugins import Workbench
from duologue.agent.core.routes import Routes
from duologue.agent.core.skills import Scene, SimulatedUser, Skill
from duologue.components.linker import knowledge_of
from duologue.components.skills.topics import answering, leading, reacting
from duologue.components.skills.topics.chatters import CHATTERS, Chatter
from duologue.components.skills.topics.choosing import lead_on, reply_to
from duologue.components.skills.topics.extending import ACTION, asides_of, extended
from duologue.components.skills.topics.heard import Heard
from duologue.components.skills.topics.memory import Memory
from duologue.components.skills.topics.settings import TopicsSettings, built_in
from duologue.components.skills.topics.suggesting import cues_of, suggestion
from duologue.components.skills.topics.talk import Talk, digest
from duologue.components.text.polarity import yes_or_no
from duologue.policies.recommender import Recommender, study
from duologue.policies.recommender.logs import read_journeys, word_cues

MOVES: Mapping[str, Callable[[Talk], None]] = {
    move.__name__: move
    for move in (
        *(reacting.hello, reacting.react, reacting.enter, reacting.stay),
        *(answering.answer, answering.tell, answering.opine, answering.recommend, answering.recall),
        *(leading.greet, leading.menu, leading.suggest, leading.ask, leading.follow_up),
        *(leading.offer_fact, leading.hold),
    )
}
CHOICE = "topic_choice"
"""The event that records an acceptance or a rejection."""
_EMBEDDED_LINES = 4096
_ENGINE_CUES: Final = ("repeat", "start_over", "undo", "hold_on", "handoff")


class Topics(Skill):
    Settings = TopicsSettings
    study = study

    @classmethod
    def extend(cls, settings: TopicsSettings, pack: Pack) -> Pack:
        return extended(settings, pack, MOVES)

    @classmethod
    def sources(cls, settings: TopicsSettings, pack: Pack) -> Iterable[Path]:
        return [pack.folder / name for name in settings.logs]

    @classmethod
    def train(cls, settings: TopicsSettings, bench: Workbench) -> None:
        journeys = [j for path in cls.sources(settings, bench.pack) for j in read_journeys(path)]
        Recommender.train(settings.recommender, journeys, bench.folder)

    @classmethod
    def load(cls, settings: TopicsSettings, bench: Workbench) -> Self:
        return cls(settings, bench)

    @classmethod
    def rehearsal(
        cls, settings: TopicsSettings, bench: Workbench, random: Random
    ) -> tuple[Self, Iterable[SimulatedUser]]:
        lines = language_data(bench.pack.config.language, "chatters.yml")
        topics = random.choices([*settings.catalog], k=CHATTERS if lines else 0)
        return cls(settings, bench), [Chatter(topic, lines, random) for topic in topics]

    def __init__(self, settings: TopicsSettings, bench: Workbench) -> None:
        self._settings, self._pack = settings, bench.pack
        self._recommender = Recommender.load(bench.folder)
        self._embed = lru_cache(_EMBEDDED_LINES)(lambda line: bench.encode(line).sentence)
        self._asides = asides_of(settings, bench.pack.config.language)
        moves = dict(MOVES)
        moves |= {f"aside_{name}": partial(reacting.aside, name=name) for name in self._asides}
        self._moves = {ACTION + name: move for name, move in moves.items()}
        self.actions = tuple(self._moves)  # type: ignore[misc]
        self._packs_own = Routes(bench.pack).openers.keys() - {FALLBACK_INTENT}

    def observe(self, scene: Scene) -> Sequence[Event]:
        memory = Memory.of(scene.slots, self._settings)
        if memory.seed:
            return ()
        memory.seed = scene.random.getrandbits(32)
        return list(memory.changes(scene.slots))

    def claim(self, scene: Scene) -> Proposal | None:
        """The reply to a message. Asked again before the lead, it says why that follows."""
        talk = self._talk(scene)
        if not talk.replies and scene.state.followup not in self.actions:
            return None
        lead = (scene.state.followup or "").removeprefix(ACTION)
        move, reason = reply_to(talk) if talk.replies else (lead, talk.memory.lead or "")
        if move == "suggest" and (chosen := leading.next_topic(talk)):
            refused = ", ".join((*talk.memory.refused, *talk.heard.refused))
            reason += f", so {chosen.topic}: {chosen.reason}{refused and '; refused: '}{refused}"
            return Proposal(ACTION + move, chosen.score, reason, "topic_recommender")
        return Proposal(ACTION + move, talk.heard.parse.intent.confidence, reason, "topics")

    def run(self, action: str, scene: Scene) -> Sequence[Event]:
        talk = self._talk(scene)
        if talk.replies:
            reacting.take_notes(talk)
        self._moves[action](talk)
        lead, talk.memory.lead = (None, None) if talk.waits else lead_on(talk)
        said = BotUttered(Reply(" ".join(talk.lines)), next(iter(talk.used), None))
        return [
            *([said] if talk.lines else ()),
            *(Noted({"event": CHOICE, **asdict(step)}) for step in talk.steps),
            *talk.memory.changes(scene.slots),
            *([FollowupRequested(ACTION + lead)] if lead else ()),
        ]

    def _is_ours(self, scene: Scene, heard: Heard) -> bool:
        """Forms, the engine's repairs, and the pack's own rules and stories come first."""
        state, parse = scene.state, heard.parse
        if state.form or (state.question and state.question.kind in ("resume", "clarify")):
            return False
        if state.message is None or state.message.metadata.get("is_external"):
            return False
        if parse.intent.name in self._packs_own:
            actions = [name for name in state.history if not name.startswith("action_repair_")]
            spoke_last = bool(actions) and actions[-1] in self.actions
            return spoke_last and yes_or_no(parse, whole=True) is not None
        cue = parse.cue(*_ENGINE_CUES)
        chatting = heard.named or heard.act in ("more", "change", "recall", "aside_goodbye")
        return not (cue and cue.whole) or bool(chatting)

    def _talk(self, scene: Scene) -> Talk:
        settings, state, message = self._settings, scene.state, scene.state.message
        before, memory = Memory.of(scene.slots, settings), Memory.of(scene.slots, settings)
        asked = settings.catalog[before.topic].questions if before.topic else ()
        question = next((q for q in asked if digest(q.ask) == before.about), None)
        heard = Heard(
            message.parse if message else Parse(),
            settings,
            knowledge_of(self._pack),
            before,
            question if before.awaits == "question" else None,
        )
        cues = cues_of(scene.now, scene.slots, settings, self._pack.domain)
        cues += tuple(f"subject:{name}" for name in memory.subject[1:] if memory.subject[0])
        features = (*cues, *word_cues(message.text if message else ""))
        return Talk(
            settings,
            built_in(self._pack.config.language),
            self._asides,
            self._pack.domain.responses,
            heard,
            memory,
            cues,
            lambda topics: suggestion(topics, before, features, settings, self._recommender),
            lambda line: float(self._embed(line) @ scene.embedding),
            scene.choose,
            replies=state.action == LISTEN and self._is_ours(scene, heard),
        )
