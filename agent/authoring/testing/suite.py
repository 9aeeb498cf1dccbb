"""Finds a pack's tests and runs them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from pathlib import Path
from uuid import uuid4

from duologue.agent.api import actions_of, load_setup
from duologue.agent.authoring.testing.conversations import run_conversation
from duologue.agent.authoring.testing.reading import Script, read_conversations
from duologue.agent.authoring.testing.results import Result
from duologue.agent.authoring.testing.stories import run_story
from duologue.agent.core.data import Story
from duologue.agent.core.pack import Pack
from duologue.agent.engine.actions.stubs import StubbedActions
from duologue.agent.pack.reader import find_test_files, read_pack, read_test_stories
from duologue.agent.store.store import Store
from duologue.agent.training.model import Model


@dataclass(frozen=True)
class Suite:
    pack: Pack
    stories: Sequence[Story]
    conversations: Sequence[Script]

    @classmethod
    def read(cls, pack: Pack, paths: Sequence[Path] | None = None) -> "Suite":
        files = find_test_files(pack, paths)
        return cls(pack, read_test_stories(pack, files), read_conversations(pack, files))

    def run(self, model_of: Callable[[Pack], Model], now: datetime) -> Iterator[Result]:
        """Stories need none of the pack's Python, so only conversations load it."""
        if self.stories:
            setup = load_setup(self.pack, model_of(self.pack), StubbedActions({}))
            yield from (run_story(setup, story, now) for story in self.stories)
        alike = sorted(self.conversations, key=lambda script: sorted(script.settings.items()))
        for settings, scripts in groupby(alike, key=lambda script: script.settings):
            pack = self._with(settings)
            store = Store("sqlite://", pack.config.engine.action_events)
            with closing(store), closing(actions_of(pack)) as actions:
                setup = load_setup(pack, model_of(pack), actions)
                # Actions may keep records by sender, so no run meets an earlier one's.
                for script in scripts:
                    yield run_conversation(setup, script, store, f"test-{uuid4().hex}", now)

    def _with(self, settings: Mapping[str, str]) -> Pack:
        if not settings:
            return self.pack
        given = {name: str(v) for name, v in self.pack.settings.items() if v is not None}
        return read_pack(self.pack.folder, {**given, **settings})
