"""The users' own words as examples, and the greetings and goodbyes of both sides."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from sklearn.preprocessing import normalize

from duologue.agent.authoring.induction import replies, wording
from duologue.agent.authoring.induction.corpus import Line, Mention
from duologue.agent.authoring.induction.draft import Draft
from duologue.agent.authoring.induction.privacy import STAND_IN
from duologue.agent.authoring.induction.slots import TEXT, YES_OR_NO

Item = TypeVar("Item")
_EXAMPLES = 50
_ANSWERS = 25
"""For each slot."""
_SMALL_TALK = 20
_LONGEST = 45
_ATYPICAL_SHARE = 0.15
"""Of many requests, those least like the rest are left out, as the likeliest to be misfiled."""


@dataclass(frozen=True)
class SmallTalk:
    """What users say, and what agents say back."""

    said: Sequence[Line]
    replies: Sequence[Line]


def spread(items: Sequence[Item], most: int) -> list[Item]:
    count = min(most, len(items))
    return [items[n * len(items) // count] for n in range(count)]


def opening_lines(draft: Draft) -> list[Line]:
    """None, unless agents mostly speak first."""
    firsts = [lines[0] for lines in draft.conversations if lines and lines[0].speaker == "agent"]
    return firsts if 2 * len(firsts) > len(draft.conversations) else []


def greetings(draft: Draft) -> SmallTalk:
    tops = [line for lines in draft.conversations for line in lines[:3]]
    said = [line for line in tops if line.speaker == "user" and wording.is_greeting(line.text)]
    agents = [line for line in tops if line.speaker == "agent" and wording.is_welcome(line.text)]
    return SmallTalk(said, opening_lines(draft) or agents)


def goodbyes(draft: Draft) -> SmallTalk:
    ends = [line for lines in draft.conversations for line in lines[-2:] if not line.mentions]
    said = [line for line in ends if line.speaker == "user" and wording.is_farewell(line.text)]
    agents = [line for line in ends if line.speaker == "agent" and wording.is_parting(line.text)]
    return SmallTalk([line for line in said if not draft.reader.yes_or_no(line.text)], agents)


def reply_of(talk: SmallTalk, draft: Draft) -> list[str]:
    return replies.typical(replies.general(talk.replies), draft.reader.embed, 1)


def examples(draft: Draft, entities: Mapping[str, str]) -> dict[str, list[str]]:
    """By intent, with marks on the concepts that are among the `entities`."""
    lines = _requests(draft)
    lines["inform"] = [
        answer
        for task in draft.kept
        for slot in task.slots
        if slot.kind not in (TEXT, YES_OR_NO)
        for answer in spread(
            _usable(q.answer for q in slot.questions if q.answer.mentions), _ANSWERS
        )
    ]
    lines["greet"] = spread(_usable(greetings(draft).said), _SMALL_TALK)
    lines["goodbye"] = spread(_usable(goodbyes(draft).said), _SMALL_TALK)
    # A request is the end of a turn, so a value is known by its place from the end.
    roles = {
        (episode.request if line is episode.opener else line, len(line.words) - mention.first): role
        for task in draft.kept
        for slot in task.slots
        if (role := slot.kind.role)
        for episode, line, mention in slot.values
    }

    def marked(line: Line) -> str:
        def value(mention: Mention) -> str:
            text = plain(line.typed(mention.first, mention.last))
            entity = entities.get(mention.concept)
            if role := roles.get((line, len(line.words) - mention.first)):
                return f"[{text}]" + json.dumps(
                    {"entity": entity, "role": role}, ensure_ascii=False
                )
            return f"[{text}]({entity})" if entity else text

        return line.rewritten(value, plain)

    seen: set[str] = set()
    return {intent: [*map(marked, _usable(own, seen))] for intent, own in lines.items()}


def plain(text: str) -> str:
    """With nothing that an example would take for a mark or for a variable."""
    return re.sub(r"[\]}]", ")", re.sub(r"[\[{]", "(", text))


def _requests(draft: Draft) -> dict[str, list[Line]]:
    """Without those that are more like another subtask's, or are answers and goodbyes."""
    requests = {task.name: [episode.request for episode in task.episodes] for task in draft.kept}
    vectors = {
        n: np.array([draft.reader.embed(r.text) for r in own]) for n, own in requests.items()
    }
    centres = normalize([own.mean(0) for own in vectors.values()])
    found = {}
    for number, (name, own) in enumerate(requests.items()):
        likeness = vectors[name] @ centres.T
        fitting = likeness.argmax(1) == number
        if len(own) > _EXAMPLES:
            fitting &= likeness[:, number] > np.quantile(likeness[:, number], _ATYPICAL_SHARE)
        usable = _usable(line for line, fits in zip(own, fitting, strict=True) if fits)
        found[name] = spread(usable or _usable(map(_before_any_contact, own)), _EXAMPLES)
    return found


def _before_any_contact(line: Line) -> Line:
    hidden = (m.first for m in line.mentions if STAND_IN.match(line.typed(m.first, m.last)))
    return line.part(0, next(hidden, 0) or len(line.words))


def _usable(lines: Iterable[Line], seen: set[str] | None = None) -> list[Line]:
    seen = set() if seen is None else seen
    usable = []
    for line in lines:
        words = " ".join(word for word in line.words if word not in ".!,")
        if words not in seen and len(line.words) <= _LONGEST and not STAND_IN.search(line.text):
            seen.add(words)
            usable.append(line)
    return usable
