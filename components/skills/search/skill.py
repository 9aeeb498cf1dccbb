"""The skill behind the `search` key."""

import inspect
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Self

from pydantic import Field

from duologue.agent.core.data import ActionStep, Rule, UserStep
from duologue.agent.core.decisions import Proposal
from duologue.agent.core.domain import Slot
from duologue.agent.core.errors import Where, refusal, suggest
from duologue.agent.core.events import BotUttered, Event, SlotSet
from duologue.agent.core.languages import language_data, language_path
from duologue.agent.core.messages import FALLBACK_INTENT
from duologue.agent.core.pack import Pack
from duologue.agent.core.plugins import PluginSettings, Workbench
from duologue.agent.core.skills import Scene
from duologue.components.skills.parts import (
    EXPERTISE,
    uttered,
    with_defaults,
    with_settings,
)
from duologue.components.skills.search.answers import Answer, Answers, Place
from duologue.components.skills.search.index import Index
from duologue.components.skills.search.indexing import write_index
from duologue.components.skills.search.pages import page_files, read_pages

KEY = "search"
ACTION = "action_search"
PLACE, WIDGET = "search_place", "search_widget"
CLAIM = 0.5


class SearchSettings(PluginSettings):
    pages: tuple[str, ...] = Field(min_length=1)
    """Files and folders, from the pack's folder. One may be a `{setting}`."""
    intents: tuple[str, ...] = ()
    """Those that a search answers. It also answers what no intent fits, if a page does."""
    threshold: float = Field(default=0.42, ge=0, le=1)
    """The least cosine with which a page fits."""


class Search:
    Settings = SearchSettings
    actions = (ACTION,)

    def __init__(self, settings: SearchSettings, pack: Pack, index: Index) -> None:
        self.index = index
        self._intents, self._sure_above = settings.intents, pack.config.engine.sure_above
        self._answers = Answers(
            index, language_data(pack.config.language, f"{KEY}.yml"), settings.threshold
        )
        # A claim looks for the answer, and the action then gives it.
        self._answer_to = lru_cache(16)(self._answers.to)

    @classmethod
    def extend(cls, settings: SearchSettings, pack: Pack) -> Pack:
        _files(settings, pack)
        for name in settings.intents:
            if name not in pack.domain.intents:
                remedy = suggest(name, pack.domain.intents, "Declare it under 'intents'.")
                raise refusal(Where(str(pack.folder)), f"search: unknown intent {name!r}. {remedy}")
        rules = [
            Rule(f"search answers {name}", (UserStep(name), ActionStep(ACTION)))
            for name in settings.intents
        ]
        slots = dict.fromkeys((PLACE, WIDGET), Slot(type="any", influence_conversation=False))
        needed = ("utter_search_found", "utter_search_nothing")
        pack = with_defaults(pack, KEY, cls.actions, slots, needed)
        return replace(pack, rules=(*pack.rules, *rules))

    @classmethod
    def sources(cls, settings: SearchSettings, pack: Pack) -> Iterable[Path]:
        wording = language_path(pack.config.language, f"{KEY}.yml")
        return [*_files(settings, pack), *filter(Path.is_file, [wording])]

    @classmethod
    def train(cls, settings: SearchSettings, bench: Workbench) -> None:
        pages = [page for path in _files(settings, bench.pack) for page in read_pages(path)]
        bench.progress(f"Indexing {len(pages):,} pages")
        # The workbench would keep every passage's token vectors, which is gigabytes for a big site.
        encode = inspect.unwrap(bench.encode)
        embed = cache(lambda text: encode(text).sentence)
        write_index(bench.folder, pages, embed, bench.pack.config.language)

    @classmethod
    def load(cls, settings: SearchSettings, bench: Workbench) -> Self:
        language = bench.pack.config.language
        index = Index(bench.folder, lambda text: bench.encode(text).sentence, language)
        return cls(settings, bench.pack, index)

    def observe(self, scene: Scene) -> Sequence[Event]:
        return ()

    def claim(self, scene: Scene) -> Proposal | None:
        """Within a form, a search is an aside like any other, and comes by its rule."""
        message = scene.state.message
        if message is None or scene.state.form or scene.state.paused:
            return None
        parse, intent = message.parse, message.parse.intent
        if intent.name != FALLBACK_INTENT and intent.name not in self._intents:
            if intent.confidence == 1 or (
                intent.confidence >= self._sure_above and not _last(scene)
            ):
                return None
        answer = self._answer(scene)
        found = answer.page is not None
        is_open = intent.name == FALLBACK_INTENT or intent.confidence < self._sure_above
        if answer.follows_up and (found or is_open) and not parse.cue("cancel", "handoff", "undo"):
            reason = "it follows up the last passage"
        elif any(cue.whole for cue in parse.cues):
            return None
        elif intent.name in self._intents:
            reason = f"a search answers {intent.name}"
        elif found and (intent.name == FALLBACK_INTENT or (is_open and answer.named)):
            reason = "a page fits, and no intent surely does"
        else:
            return None
        return Proposal(ACTION, CLAIM, reason, KEY)

    def run(self, action: str, scene: Scene) -> Sequence[Event]:
        """As another action's follow-up, it answers the last question again."""
        again = scene.state.followup == ACTION and scene.slots.get(PLACE)
        if again:
            answer = self._answers.again(Place(**again), _level(scene))
        else:
            answer = self._answer(scene)
        place, more = answer.place, False
        widget = scene.state.message.parse.intent.name if scene.state.message else KEY
        if widget not in self._intents:
            widget = scene.slots[WIDGET] if again or answer.follows_up else KEY
        if place is None:
            said = uttered(scene, "utter_search_nothing", widget=widget)
        elif answer.page is None:
            said = uttered(scene, "utter_search_nothing_more", title=place.title)
            said = said or uttered(scene, "utter_search_nothing", widget=widget)
        else:
            url, passages = self.index.read(answer.page)
            passage, more = passages[place.passage], place.passage + 1 < len(passages)
            said = uttered(
                scene,
                "utter_search_found",
                widget=widget,
                title=place.title,
                heading=": ".join(filter(None, (place.title, passage.heading))),
                passage=passage.text,
                url=url or None,
            )
        offers = uttered(scene, "utter_search_more") if more else []
        offers += [e for t in answer.others for e in uttered(scene, "utter_search_other", title=t)]
        buttons = [button for offer in offers for button in offer.reply.buttons]
        return [
            SlotSet(PLACE, asdict(place) if place else None),
            SlotSet(WIDGET, widget),
            *(
                BotUttered(replace(e.reply, buttons=(*e.reply.buttons, *buttons)), e.response)
                for e in said
            ),
        ]

    def _answer(self, scene: Scene) -> Answer:
        text = scene.state.message.text if scene.state.message else ""
        return self._answer_to(text, _last(scene), _level(scene))


def _last(scene: Scene) -> Place | None:
    """Only the latest thing that the agent did can be followed up."""
    stored = scene.slots.get(PLACE)
    return Place(**stored) if stored and scene.state.history[-1:] == (ACTION,) else None


def _level(scene: Scene) -> int:
    level = scene.slots.get(EXPERTISE)
    return int(level) if isinstance(level, int | float) else 0


def _files(settings: SearchSettings, pack: Pack) -> list[Path]:
    names = filter(None, (with_settings(name, pack, KEY) for name in settings.pages))
    return [file for name in names for file in page_files(pack.folder / name)]
