"""Teaches a running agent from its stored conversations, for the inspector and the shell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from duologue.agent.authoring.reloading import Reloader
from duologue.agent.authoring.teaching.examples import (
    full_label,
    label_of,
    marked_in,
    overlap,
    teach_example,
)
from duologue.agent.authoring.teaching.stories import teach_action
from duologue.agent.authoring.testing.saving import save_as_test
from duologue.agent.authoring.turns import PastTurn, turns_in
from duologue.agent.core import events as ev
from duologue.agent.core.errors import DuologueError, Where
from duologue.agent.core.masking import MASK
from duologue.agent.core.messages import FALLBACK_INTENT, Entity
from duologue.agent.core.names import REPAIR
from duologue.agent.core.timeline import Timeline
from duologue.agent.engine.payloads import parse_payload
from duologue.agent.pack.reader import bundled_packs

_USAGE = (
    "To correct the last turn: /teach intent NAME, /teach entity WORDS = NAME, "
    "or /teach action NAME. To keep this conversation as a test: /save NAME."
)


@dataclass(frozen=True)
class Tutor:
    """Each method gives a sentence that says what it wrote, once the agent has learnt it."""

    reloader: Reloader

    def turns(self, conversation: str) -> list[PastTurn]:
        agent = self.reloader.agent
        return turns_in(agent.events(conversation), agent.pack)

    def example(self, turn: PastTurn, intent: str, marks: Sequence[tuple[str, str]]) -> str:
        """`marks` are all of the message's entities, each as its words and its label."""
        pack, message, entities = self.reloader.agent.pack, _message_of(turn), list[Entity]()
        for words, label in marks:
            entity = marked_in(message.text, words, full_label(label, pack), entities)
            same = (entity.entity, entity.start, entity.end)
            heard = (e for e in message.parse.entities if (e.entity, e.start, e.end) == same)
            entities.append(replace(next(heard, entity), role=entity.role))
        if parse_payload(message.text, pack.domain):
            raise DuologueError(
                "this message names its intent outright, so it can't be an example."
            )
        read = self.reloader.read
        return self._wrote("example", lambda: teach_example(read, message.text, intent, entities))

    def action(self, conversation: str, position: int, action: str) -> str:
        """`position` is that of the wrong action's event."""
        events = self.reloader.agent.events(conversation)
        wrong = next(iter(events[position:]), None)
        if not isinstance(wrong, ev.ActionExecuted):
            raise DuologueError("no action was taken there.")
        if wrong.policy == REPAIR:
            raise DuologueError("a built-in repair answered this. Teach the intent instead.")
        state = Timeline().after(events[:position]).state
        return self._wrote("story", lambda: teach_action(self.reloader.read, state, action))

    def test(self, conversation: str, name: str) -> str:
        agent, turns = self.reloader.agent, self.turns(conversation)
        said = self._wrote(
            "test", lambda: save_as_test(agent.pack, turns, name, agent.now().tzinfo)
        )
        hidden = any(turn.masked for turn in turns)
        return said + (f" Put made-up values in place of {MASK} there." if hidden else "")

    def commands(self, conversation: str) -> dict[str, Callable[[str], str]]:
        """For the terminal."""
        return {
            "/teach": lambda words: self._typed(conversation, *words.partition(" ")[::2]),
            "/save": lambda name: self.test(conversation, name),
        }

    def _typed(self, conversation: str, kind: str, name: str) -> str:
        turns, name = self.turns(conversation), name.strip()
        if kind not in ("intent", "entity", "action") or not name:
            return _USAGE
        if not turns or turns[-1].message is None:
            raise DuologueError("there is no turn to correct yet. Say something first.")
        turn = turns[-1]
        if kind == "action":
            acted = (n for n, e in enumerate(turn.events) if isinstance(e, ev.ActionExecuted))
            return self.action(conversation, turn.position + next(acted, 0), name)
        message = _message_of(turn)
        # So that one correction builds on another.
        taught = (
            e for e in self.reloader.agent.pack.nlu.examples if e.text == message.text.strip()
        )
        known, parse = next(taught, None), message.parse
        text, entities = (known.text, known.entities) if known else (message.text, parse.entities)
        intent = (known and known.intent) or parse.response_key or parse.intent.name
        if kind == "intent":
            intent = name
        elif intent == FALLBACK_INTENT:
            raise DuologueError("an example needs an intent. First: /teach intent NAME")
        else:
            words, equals, label = name.rpartition("=")
            if not equals:
                return _USAGE
            new = marked_in(text, words, label.strip(), ())
            entities = (*(e for e in entities if not overlap(e, new)), *([new] * bool(new.entity)))
        return self.example(turn, intent, marks_of(text, entities))

    def _wrote(self, what: str, write: Callable[[], Where]) -> str:
        pack = self.reloader.agent.pack
        if pack.folder in (folder.resolve() for folder in bundled_packs().values()):
            copy = f"duologue init DIR --from {pack.name}"
            raise DuologueError(f"{pack.name} is part of Duologue. Teach a copy: {copy}")
        with self.reloader.lock:
            where = write()
            self.reloader.reload()
        return f"The {what} is at {where}."


def marks_of(text: str, entities: Sequence[Entity]) -> list[tuple[str, str]]:
    """One for each stretch of words, in order."""
    spans = {(e.start, e.end): e for e in reversed(entities) if e.start is not None and e.end}
    return [(text[start:end], label_of(spans[start, end])) for start, end in sorted(spans)]


def _message_of(turn: PastTurn) -> ev.UserUttered:
    if turn.message is None or turn.message.metadata.get("is_external"):
        raise DuologueError("nobody said anything in this turn.")
    if turn.masked:
        raise DuologueError("this message holds a secret. Write an example with a made-up one.")
    return turn.message
