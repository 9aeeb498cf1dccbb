"""Checks the `topics` key, and adds to the pack the intents, slots and actions that it needs."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import cycle

from duologue.agent.core.data import Example
from duologue.agent.core.domain import IntentSpec
from duologue.agent.core.errors import PackError, Problem, Where, suggest
from duologue.agent.core.pack import Pack
from duologue.components.linker.settings import Synthetic
from duologue.components.skills.knowledge import with_templates
from duologue.components.skills.topics.memory import SLOTS
from duologue.components.skills.topics.settings import Language, TopicsSettings, built_in, intent_of

GREET, CHAT, SUGGEST, MENU = ACTIONS = tuple(
    f"action_topics_{name}" for name in ("greet", "chat", "suggest", "menu")
)


def extended(settings: TopicsSettings, pack: Pack) -> Pack:
    language = built_in(pack.config.language).overridden_by(settings)
    domain, examples = pack.domain, tuple(_examples(settings, language))
    topics = [intent_of("topic", name) for name in settings.catalog]
    intents = dict.fromkeys((*topics, *(e.intent or "" for e in examples)), IntentSpec())
    changes = {
        "intents": {**intents, **domain.intents},
        "slots": {**SLOTS, **domain.slots},
        "actions": tuple(dict.fromkeys((*domain.actions, *ACTIONS))),
        "repair": {"help": MENU, **domain.repair},
    }
    nlu = replace(pack.nlu, examples=(*pack.nlu.examples, *examples))
    pack = replace(pack, domain=domain.model_copy(update=changes), nlu=nlu)
    if faults := list(_faults(settings, language, pack)):
        raise PackError([Problem(Where(str(pack.folder)), f"topics: {f}") for f in faults])
    templates = {
        intent_of("topic", name): tuple(
            frame.replace("{it}", f"{{{kind}}}")
            for kind in topic.types
            for frame in language.frames
        )
        for name, topic in settings.catalog.items()
        if topic.types
    }
    return with_templates(pack, Synthetic(templates=templates)) if templates else pack


def _examples(settings: TopicsSettings, language: Language) -> Iterator[Example]:
    for name, topic in settings.catalog.items():
        words = (settings.label_of(name), *topic.names, *topic.keywords)
        framed = (f.replace("{it}", word) for word, f in zip(words, cycle(language.frames)))
        yield from (Example(text, intent_of("topic", name)) for text in (*topic.examples, *framed))
    for name, aside in settings.asides.items():
        yield from (Example(text, intent_of("aside", name)) for text in aside.examples)
    for name, act in language.acts.items():
        yield from (Example(text, intent_of("chat", name)) for text in act.examples)


def _faults(settings: TopicsSettings, language: Language, pack: Pack) -> Iterator[str]:
    def unknown(kind: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
        for name in names:
            if name not in known:
                remedy = suggest(name, known, f"Use one of: {', '.join(known)}.")
                yield f"unknown {kind} {name!r}. {remedy}"

    english = built_in("en")
    yield from unknown("wording", settings.wording, english.wording)
    yield from unknown("act", settings.acts, english.acts)
    yield from unknown("profile slot", settings.profile, pack.domain.slots)
    for name, topic in settings.catalog.items():
        yield from unknown(f"topic related to {name},", topic.related, settings.catalog)
        yield from unknown(f"type in the follow-ups of {name},", topic.follow_ups, topic.types)
    if missing := [name for name in english.wording if not language.wording.get(name)]:
        yield f"lines in {pack.config.language!r} are needed under 'wording': {', '.join(missing)}."
    for name in settings.logs:
        if not (pack.folder / name).is_file():
            yield f"there is no file {name!r}. Write it with `duologue topic-logs`."
