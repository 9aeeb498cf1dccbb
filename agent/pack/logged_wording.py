"""Responses for logged actions, made only of words that belong to no one conversation."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from duologue.agent.core.data import Dialogue
from duologue.agent.core.domain import Response
from duologue.agent.core.errors import Where
from duologue.agent.core.logged_routes import LoggedRoutes
from duologue.agent.core.pack import Pack
from duologue.agent.pack.nodes import Report

LEAST_DIALOGUES = 3
"""Anything said in fewer is a one-off."""
FIXED_SHARE = 0.9
"""Words in this share of an action's uses are its fixed wording, whatever they look like."""
LEAST_COVERAGE = 0.3
"""An action whose stock phrases cover less than this is free speech, with no wording of its own."""
_COMPARED_VARIANTS = 40
_CLAUSE_END = re.compile(r"(?<=[.!?,;:])\s+")
_LOOKS_LIKE_A_VALUE = re.compile(r"[\d@]|(?<![.!?] )(?<!^)\b(?!I\b)[A-Z]")
_LONG_WORD = re.compile(r"\w{4,}")


@dataclass
class _Uses:
    """Of one text for one action."""

    dialogues: int = 0
    has_entities: bool = False
    echoes: Counter[str] = field(default_factory=Counter)


def with_logged_responses(pack: Pack, report: Report) -> Pack:
    """Adds a response for each logged action that has neither a response nor code of its own."""
    domain = pack.domain
    uses = _uses_in(pack.logs)
    lookups = LoggedRoutes(pack.logs).lookups
    responses, unworded = dict(domain.responses), []
    for action, texts in uses.items():
        if action in responses or action in domain.actions or action in lookups:
            continue
        if safe := _safe_wording(texts):
            escaped = (text.replace("{", "{{").replace("}", "}}") for text in safe)
            responses[action] = tuple(Response(text=text) for text in escaped)
        else:
            unworded.append(action)
    where = Where(str(pack.folder / "data"))
    if missing := sorted(lookups - set(domain.actions)):
        report.warn(where, f"these lookups need an action of their name: {_some(missing)}.")
    if unworded:
        report.warn(
            where,
            f"these actions are left out, since their logged texts hold values or are one-offs: "
            f"{_some(sorted(unworded))}. To use one, write a response or an action of its name.",
        )
    # With no examples, no intent or entity is heard in a chat, so none is learned from.
    logs = pack.logs if pack.nlu.examples else tuple(map(_unlabelled, pack.logs))
    return replace(pack, domain=domain.model_copy(update={"responses": responses}), logs=logs)


def _uses_in(logs: Sequence[Dialogue]) -> dict[str, dict[str, _Uses]]:
    uses: dict[str, dict[str, _Uses]] = defaultdict(lambda: defaultdict(_Uses))
    for dialogue in logs:
        heard: set[str] = set()
        counted: set[tuple[str, str]] = set()
        for turn in dialogue.turns:
            text = " ".join(turn.text.split())
            if turn.speaker != "agent":
                heard |= _words(text)
            elif turn.action and (turn.action, text) not in counted:
                counted.add((turn.action, text))
                use = uses[turn.action][text]
                use.dialogues += 1
                use.has_entities = use.has_entities or bool(turn.entities)
                use.echoes.update(_words(text) & heard)
    return uses


def _words(text: str) -> set[str]:
    return set(_LONG_WORD.findall(text.casefold()))


def _safe_wording(texts: Mapping[str, _Uses]) -> list[str]:
    counts = Counter({text: use.dialogues for text, use in texts.items() if text})
    with_values = {text for text, use in texts.items() if use.has_entities}
    total = counts.total()
    if total < LEAST_DIALOGUES:
        return []
    common = [text for text, _ in counts.most_common(_COMPARED_VARIANTS)]
    stock = [
        text
        for text in common
        if counts[text] >= LEAST_DIALOGUES
        and text not in with_values
        and not _LOOKS_LIKE_A_VALUE.search(text)
        and not _echoes_a_value(texts[text], counts)
        and sum(_differ_in_a_value(text, other) for other in common) < LEAST_DIALOGUES
    ]
    if sum(counts[text] for text in stock) >= LEAST_COVERAGE * total:
        return stock
    clauses: Counter[str] = Counter()
    for text, count in counts.items():
        clauses.update(dict.fromkeys(_CLAUSE_END.split(text), count))
    whole = _CLAUSE_END.split(common[0])
    fixed = [clause for clause in whole if clauses[clause] >= FIXED_SHARE * total]
    if fixed == whole:
        doubtful = _LOOKS_LIKE_A_VALUE.search(common[0]) and total < 2 * LEAST_DIALOGUES
        return [] if doubtful or common[0] in with_values else [common[0]]
    # Of "The Hilton is free, shall I book it?" only the question can be said to anyone.
    if fixed and fixed[-1] == whole[-1] and fixed[-1].endswith("?") and fixed[-1].count(" ") > 2:
        return [fixed[-1][0].upper() + fixed[-1][1:]]
    return []


def _echoes_a_value(use: _Uses, counts: Counter[str]) -> bool:
    """A word that the user or a system has nearly always just said, and other variants lack."""
    echoed = [word for word, times in use.echoes.items() if times >= FIXED_SHARE * use.dialogues]
    return any(
        sum(count for text, count in counts.items() if word in text.casefold())
        < FIXED_SHARE * counts.total()
        for word in echoed
    )


def _differ_in_a_value(text: str, other: str) -> bool:
    """The same frame around other words, as in "... in the north?" and "... in the south?"."""
    words, others = text.casefold().split(), other.casefold().split()
    matcher = SequenceMatcher(None, words, others, autojunk=False)
    return (
        words != others
        and matcher.ratio() >= 0.6
        and any(step[0] == "replace" for step in matcher.get_opcodes())
    )


def _unlabelled(dialogue: Dialogue) -> Dialogue:
    turns = (
        replace(t, intent=None, entities=()) if t.intent or t.entities else t
        for t in dialogue.turns
    )
    return Dialogue(dialogue.id, tuple(turns))


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if len(names) > 8 else "")
