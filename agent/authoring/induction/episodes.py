"""An episode is one segment of a conversation: a subtask, gone through once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from duologue.agent.authoring.induction import wording
from duologue.agent.authoring.induction.corpus import (
    BUILT_IN,
    Conversation,
    Line,
    Mention,
    Reader,
    spoken_lines,
)
from duologue.agent.authoring.induction.subtasks import Segment

_CLOSING_WORDS = 6
"""A longer yes or no than "No, that is all, thanks" holds a request of its own."""


class Kind(NamedTuple):
    concept: str
    role: str | None = None


@dataclass(frozen=True, eq=False)
class Episode:
    lines: tuple[Line, ...]
    opens_at: int
    request: Line
    """The opener, less any "Great, thanks." that closes the subtask before."""

    @property
    def opener(self) -> Line:
        """The user's turn that makes the request."""
        return self.lines[self.opens_at]

    @cached_property
    def roles(self) -> dict[tuple[str, str], str]:
        """By concept and value: whether anyone says "from" or "to" it, or asks "where from?"."""
        roles: dict[tuple[str, str], str] = {}
        for line in self.lines:
            for mention in line.mentions:
                if role := role_of(line, mention):
                    roles.setdefault((mention.concept, line.value(mention)), role)
        for question, answer in pairwise(self.lines):
            given = [mention for mention in answer.mentions if mention.concept not in BUILT_IN]
            role = wording.role_asked(question.text) if question.speaker == "agent" else None
            if role and len(given) == 1:
                roles.setdefault((given[0].concept, answer.value(given[0])), role)
        return roles

    def offered(self) -> Iterator[tuple[Line, Mention]]:
        """The values that the user brings up, rather than takes from the agent."""
        heard: set[str] = set()
        for line in self.lines:
            for mention in line.mentions:
                if line.speaker == "user" and line.value(mention) not in heard:
                    yield line, mention
            if line.speaker == "agent":
                heard.update(map(line.value, line.mentions))


def role_of(line: Line, mention: Mention) -> str | None:
    before = [w for w in line.words[: mention.first][-2:] if w not in wording.ARTICLES]
    learned = mention.concept not in BUILT_IN
    return wording.ROLE_NAMES.get(before[-1]) if before and learned else None


def episodes_by_subtask(
    conversations: Sequence[Conversation], segments: Sequence[Sequence[Segment]], reader: Reader
) -> list[list[Episode]]:
    """The commonest subtask first."""
    groups: dict[int, list[Episode]] = {}
    for lines, own in zip(conversations, segments, strict=True):
        for segment in own:
            spoken = spoken_lines(lines[segment.start : segment.end])
            for turn, line in enumerate(spoken):
                if line.speaker == "user" and not wording.is_greeting(line.text):
                    episode = Episode(spoken, turn, _request_in(line, reader))
                    groups.setdefault(segment.subtask, []).append(episode)
                    break
    return sorted(groups.values(), key=len, reverse=True)


def _request_in(opener: Line, reader: Reader) -> Line:
    first = 0
    for sentence in opener.sentences()[:-1]:
        if len(sentence.words) > _CLOSING_WORDS or not reader.is_closed_answer(sentence.text):
            break
        first += len(sentence.words)
    return opener.part(first, len(opener.words))
