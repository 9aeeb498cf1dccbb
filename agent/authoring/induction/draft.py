"""From conversations to a draft: concepts, subtasks and slots, with the author's decisions made."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import median

from duologue.agent.authoring.induction import names, replies
from duologue.agent.authoring.induction.concepts import find_concepts
from duologue.agent.authoring.induction.corpus import (
    BUILT_IN,
    Conversation,
    Line,
    Reader,
    spoken_lines,
)
from duologue.agent.authoring.induction.decisions import Decisions
from duologue.agent.authoring.induction.episodes import Episode, episodes_by_subtask
from duologue.agent.authoring.induction.methods import Methods
from duologue.agent.authoring.induction.slots import Slot, find_slots
from duologue.agent.authoring.induction.subtasks import Subtasks
from duologue.agent.core.data import Dialogue
from duologue.agent.core.names import DEFAULT_INTENTS
from duologue.agent.training.parts import Progress

Signatures = Mapping[str, Mapping[str, Sequence[str]]]
"""By section and found name, the words by which a later run knows a form or a concept again."""
RESERVED = frozenset({"greet", "goodbye", "inform", "affirm", "deny", *DEFAULT_INTENTS})
_SIGNATURE = 15
_LEAST_EPISODES = 3
_SAME_AS_BEFORE = 0.3
"""Overlap at which a name is kept from the last run: low, so that decisions outlast new logs."""
_BARE_WORDS = 2
"""With nothing to ask, so few words are more likely a stray answer than a request."""
_SEEN_WITH_REPLY, _SEEN_WITHOUT = 2, 5
"""Episodes that make a task with no slots. A reply that recurs is evidence of its own."""
_LEAST_SHARE = 0.05
"""Of a small log's conversations, which is then enough for a form."""


@dataclass
class Concept:
    name: str
    values: Counter[str] = field(default_factory=Counter)
    """Each in its commonest spelling."""
    lines: list[Line] = field(default_factory=list)


@dataclass
class Task:
    """A subtask. With slots it becomes a form, and without them an intent with a fixed reply."""

    name: str
    label: str | None
    words: list[str]
    episodes: list[Episode]
    found_slots: dict[str, Slot] = field(default_factory=dict)
    """By the key of a decision, including those that were merged or dropped."""
    slots: list[Slot] = field(default_factory=list)
    outcomes: dict[Episode, Line] = field(default_factory=dict)
    last_words: list[str] = field(default_factory=list)
    kept: bool = False


@dataclass(frozen=True)
class Draft:
    conversations: Sequence[Conversation]
    tasks: Mapping[str, Task]
    concepts: Mapping[str, Concept]
    """These two are by found name, and include what was merged or dropped."""
    decisions: Decisions
    reader: Reader

    @property
    def kept(self) -> list[Task]:
        return [task for task in self.tasks.values() if task.kept]

    def signatures(self) -> dict[str, dict[str, list[str]]]:
        return {
            "forms": {name: task.words[:_SIGNATURE] for name, task in self.tasks.items()},
            "concepts": {name: _signature(concept) for name, concept in self.concepts.items()},
        }


def draft(
    dialogues: Sequence[Dialogue],
    reader: Reader,
    methods: Methods,
    decisions: Decisions,
    earlier: Signatures,
    progress: Progress,
) -> Draft:
    conversations = reader.read(dialogues)
    progress("Finding concepts")
    conversations = find_concepts(conversations, methods, reader).marked(conversations)
    progress("Finding subtasks")
    segments = Subtasks(conversations, methods).segments(conversations)

    progress("Finding slots and questions")
    concepts = _concepts(conversations)
    signatures = {name: _signature(concept) for name, concept in concepts.items()}
    stable = _as_before(signatures, earlier.get("concepts", {}))
    concepts = {stable[name]: concept for name, concept in concepts.items()}
    homes = decisions.homes("concepts", concepts)
    decisions.check("concepts", concepts)
    conversations = _relabelled(conversations, {old: homes[new] for old, new in stable.items()})
    concepts |= _concepts(conversations)
    kept = {name: name for name, home in homes.items() if home == name}
    final = decisions.names("concepts", kept, BUILT_IN)
    for name, concept in concepts.items():
        concept.name = final.get(name, name)

    episodes = episodes_by_subtask(conversations, segments, reader)
    tasks = _tasks(episodes, reader, earlier.get("forms", {}))
    _decide_tasks(tasks, decisions)
    least = min(_LEAST_EPISODES, _LEAST_SHARE * len(conversations))
    for name, task in tasks.items():
        task.kept = task.kept and len(task.episodes) >= least
        if task.kept:
            _fill(name, task, concepts, decisions, reader)
    decisions.check("slots", [key for task in tasks.values() for key in task.found_slots])
    return Draft([*map(spoken_lines, conversations)], tasks, concepts, decisions, reader)


def _concepts(conversations: Sequence[Conversation]) -> dict[str, Concept]:
    """The most mentioned first."""
    uses = defaultdict(list)
    for line in (line for lines in conversations for line in spoken_lines(lines)):
        for mention in line.mentions:
            if mention.concept not in BUILT_IN:
                uses[mention.concept].append((line.typed(mention.first, mention.last), line))
    concepts = {}
    for name in sorted(uses, key=lambda name: -len(uses[name])):
        typed = Counter(text for text, _ in uses[name])
        usual = {text.casefold(): text for text, _ in reversed(typed.most_common())}
        values = Counter(usual[text.casefold()] for text, _ in uses[name])
        concepts[name] = Concept(name, values, [line for _, line in uses[name]])
    return concepts


def _signature(concept: Concept) -> list[str]:
    return [value.casefold() for value, _ in concept.values.most_common(_SIGNATURE)]


def _as_before(
    found: Mapping[str, Sequence[str]], earlier: Mapping[str, Sequence[str]]
) -> dict[str, str]:
    """Gives each the name that it had in the last run, so that decisions outlast new logs."""
    overlaps = {
        (name, old): len({*words} & {*others}) / max(len(words), len(others), 1) + (name == old) / 4
        for name, words in found.items()
        for old, others in earlier.items()
    }
    stable: dict[str, str] = {}
    for name, old in sorted(overlaps, key=lambda pair: -overlaps[pair]):
        if (
            overlaps[name, old] > _SAME_AS_BEFORE
            and name not in stable
            and old not in stable.values()
        ):
            stable[name] = old
    taken = set(stable.values())
    return {name: stable.get(name) or names.fresh([name], taken) for name in found}


def _relabelled(
    conversations: Sequence[Conversation], homes: Mapping[str, str | None]
) -> list[Conversation]:
    def relabelled(line: Line) -> Line:
        moved = (
            (mention, homes.get(mention.concept, mention.concept)) for mention in line.mentions
        )
        return replace(line, mentions=tuple(m._replace(concept=home) for m, home in moved if home))

    return [tuple(map(relabelled, lines)) for lines in conversations]


def _tasks(
    groups: Sequence[list[Episode]], reader: Reader, earlier: Mapping[str, Sequence[str]]
) -> dict[str, Task]:
    taken, tasks = set(RESERVED), {}
    # A word counts once for being in the request, and once for being anywhere.
    bags = [[bag for e in group for bag in ([e.request], e.lines)] for group in groups]
    for group, words in zip(groups, names.telling_words(bags, reader.stop_words), strict=True):
        name, label = names.request([episode.request for episode in group], words, taken)
        tasks[name] = Task(name, label, words, group)
    stable = _as_before({name: task.words[:_SIGNATURE] for name, task in tasks.items()}, earlier)
    return {stable[name]: replace(task, name=stable[name]) for name, task in tasks.items()}


def _decide_tasks(tasks: Mapping[str, Task], decisions: Decisions) -> None:
    homes = decisions.homes("forms", tasks)
    decisions.check("forms", tasks)
    for name, home in homes.items():
        if home and home != name:
            tasks[home].episodes += tasks[name].episodes
    kept = {name: name for name, home in homes.items() if home == name}
    for name, final in decisions.names("forms", kept, RESERVED).items():
        tasks[name].name, tasks[name].kept = final, True


def _fill(
    name: str, task: Task, concepts: Mapping[str, Concept], decisions: Decisions, reader: Reader
) -> None:
    found = {f"{name}.{slot.name}": slot for slot in find_slots(task.episodes, reader)}
    homes = decisions.homes("slots", found)
    for key, home in homes.items():
        if home and home != key:
            found[home].questions += found[key].questions
            found[home].values += found[key].values
            found[home].required |= found[key].required
    kept = {key: slot.name for key, slot in found.items() if homes[key] == key}
    for key, own in kept.items():
        # A slot that is named after its concept follows that concept's new name.
        if own == found[key].kind.concept and own in concepts:
            kept[key] = own if concepts[own].name in kept.values() else concepts[own].name
    for key, final in decisions.names("slots", kept).items():
        found[key].name = final
    task.found_slots, task.slots = found, [found[key] for key in kept]
    if task.slots and not any(slot.required for slot in task.slots):
        max(task.slots, key=lambda slot: (slot.asked, slot.known)).required = True
    task.outcomes = replies.outcomes(task.episodes, task.slots)
    task.last_words = replies.last_words(task.outcomes, task.slots, reader)
    wordy = median(len(episode.request.words) for episode in task.episodes) > _BARE_WORDS
    least = _SEEN_WITH_REPLY if task.last_words else _SEEN_WITHOUT
    task.kept = bool(task.slots) or (wordy and len(task.episodes) >= least)
