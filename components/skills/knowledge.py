"""The skill behind the `knowledge` key: it keeps the index, and puts the linker in the pipeline."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Self

from duologue.agent.core.domain import IntentSpec
from duologue.agent.core.errors import Where, refusal
from duologue.agent.core.pack import Pack, PluginSpec
from duologue.agent.core.plugins import Workbench
from duologue.agent.core.skills import Skill
from duologue.components.linker.settings import KnowledgeSettings, Synthetic

_LINKER = "duologue.components.linker:Linker"


class Knowledge(Skill):
    Settings = KnowledgeSettings

    @classmethod
    def extend(cls, settings: KnowledgeSettings, pack: Pack) -> Pack:
        for path in settings.tables(pack):
            if not path.is_file():
                raise refusal(Where(str(path)), "there is no such file. Mend it under 'knowledge'.")
            if path.suffix.lower() in (".yml", ".yaml"):
                remedy = "Put YAML entries in a domain file, under 'knowledge: entries:'."
                raise refusal(Where(str(path)), f"only tables are listed here. {remedy}")
        return with_templates(pack, settings.synthetic)

    @classmethod
    def sources(cls, settings: KnowledgeSettings, pack: Pack) -> Iterable[Path]:
        return settings.tables(pack)

    @classmethod
    def train(cls, settings: KnowledgeSettings, bench: Workbench) -> None:
        bench.progress("Indexing the knowledge base")
        settings.write_index(bench.pack, bench.folder)

    @classmethod
    def load(cls, settings: KnowledgeSettings, bench: Workbench) -> Self:
        settings.use_index(bench.folder)
        return cls()


def with_templates(pack: Pack, synthetic: Synthetic) -> Pack:
    """Adds to the linker's templates, first putting it before the intent classifier if need be."""
    pipeline = list(pack.config.pipeline)
    names = [spec.name for spec in pipeline]
    if _LINKER in names:
        place = names.index(_LINKER)
        had = dict(pipeline.pop(place).settings)
    else:
        place = names.index("intent_classifier") if "intent_classifier" in names else len(names)
        had = {}
    settings = had | synthetic.model_dump(exclude_unset=True)
    for part in ("templates", "keywords"):
        old, new = had.get(part, {}), getattr(synthetic, part)
        settings[part] = {n: (*old.get(n, ()), *new.get(n, ())) for n in sorted({*old, *new})}
    pipeline.insert(place, PluginSpec(_LINKER, settings))
    intents = {name.partition("/")[0]: IntentSpec() for name in synthetic.templates}
    return replace(
        pack,
        config=replace(pack.config, pipeline=tuple(pipeline)),
        domain=pack.domain.model_copy(update={"intents": {**intents, **pack.domain.intents}}),
    )
