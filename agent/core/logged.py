"""Logged dialogues as policies see them. Training and a live conversation share this code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from duologue.agent.core.data import Dialogue, LoggedTurn
from duologue.agent.core.decisions import SURE, UNSURE, Lesson, Situation
from duologue.agent.core.messages import Encoding
from duologue.agent.core.state import HISTORY_LENGTH

EARLIER_TURNS, EARLIER_HEARD = 40, 12


def situation_after(
    turns: Sequence[LoggedTurn], encode: Callable[[str], Encoding], sure_above: float
) -> Situation:
    """Where the agent stands after these turns. It encodes one text."""
    so_far = _SoFar(sure_above)
    for turn in turns:
        so_far.add(turn)
    return so_far.situation(encode)


def lessons_from_dialogue(
    dialogue: Dialogue, encode: Callable[[str], Encoding], sure_above: float
) -> list[Lesson]:
    """One for each agent turn that has an action, made from the turns before it alone."""
    so_far = _SoFar(sure_above)
    lessons = []
    for turn in dialogue.turns:
        if turn.speaker == "agent" and turn.action:
            lessons.append(Lesson(so_far.situation(encode), turn.action, dialogue.id))
        so_far.add(turn)
    return lessons


@dataclass
class _SoFar:
    sure_above: float
    slots: dict[str, int] = field(default_factory=dict)
    latest: dict[str, int] = field(default_factory=dict)
    """The part of the register that describes what was heard last."""
    history: list[str] = field(default_factory=list)
    earlier: list[str] = field(default_factory=list)
    heard: list[str] = field(default_factory=list)
    text: str = ""
    speaker: str = ""

    def add(self, turn: LoggedTurn) -> None:
        if turn.speaker == "agent":
            self.history += [turn.action] if turn.action else []
            self.earlier += [self.text, turn.text] if self.speaker != "agent" else [turn.text]
        else:
            self._hear(turn)
        self.speaker = turn.speaker

    def _hear(self, turn: LoggedTurn) -> None:
        if turn.speaker == self.speaker:
            # An utterance that came in pieces is one utterance.
            self.text = f"{self.text} {turn.text}".strip()[-1000:]
            self.latest = {key: value for key, value in self.latest.items() if key[:4] == "new:"}
        else:
            self.earlier += [self.text] if self.speaker not in ("", "agent") else []
            self.heard += [self.text] if self.text else []
            self.text, self.latest = turn.text, {}
        if turn.intent:
            self.latest[f"intent:{turn.intent}"] = 1
            self.latest["heard:intent"] = self._level(turn.confidence)
            self.latest |= {f"act:{act}": 1 for act in turn.intent.split("+")}
        for entity in sorted(turn.entities, key=lambda entity: entity.confidence):
            name = f"{entity.entity}:{entity.role}" if entity.role else entity.entity
            level = self._level(entity.confidence)
            self.slots[f"slot:{name}"] = self.latest[f"new:{name}"] = level

    def _level(self, confidence: float) -> int:
        return SURE if confidence >= self.sure_above else UNSURE

    def situation(self, encode: Callable[[str], Encoding]) -> Situation:
        history = self.history[-HISTORY_LENGTH:]
        marks = [
            f"speaker:{self.speaker}",
            *(f"done:{action}" for action in history),
            *(f"before:{action}" for action in history[-2:-1]),
            *(f"did:{act}" for action in history[-1:] for act in action.split("+")),
        ]
        return Situation(
            {**self.slots, **self.latest, **dict.fromkeys(marks, 1), "filled": len(self.slots)},
            tuple(history),
            self.text,
            encode(self.text).sentence,
            earlier=tuple(self.earlier[-EARLIER_TURNS:]),
            heard=tuple(self.heard[-EARLIER_HEARD:]),
        )
