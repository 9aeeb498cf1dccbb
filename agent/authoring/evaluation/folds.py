"""Cross-validates a pack's own examples, with the pack's own pipeline, lookups and domain."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from duologue.agent.authoring.evaluation import entities, intents
from duologue.agent.authoring.evaluation.results import Evaluation
from duologue.agent.authoring.evaluation.utterances import NOW, Row
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.messages import FALLBACK_INTENT, Intent, Parse
from duologue.agent.core.pack import Pack
from duologue.agent.training import parts
from duologue.agent.training.simulation.teacher import split_examples


def cross_validate(kind: str, pack: Pack, folds: int, progress: parts.Progress) -> Evaluation:
    """Each example is scored once, by a model that hasn't seen it."""
    if kind not in ("intents", "entities"):
        raise DuologueError(f"A pack's intents or entities can be cross-validated, not {kind!r}.")
    if kind == "entities" and not any(example.entities for example in pack.nlu.examples):
        raise DuologueError(f"No example of {pack.name} marks an entity.")
    started, heard = perf_counter(), list[tuple[Row, Parse]]()
    with TemporaryDirectory() as scratch:
        encode = cache(parts.prepare_encoder(pack, Path(scratch, "encoder"), progress).encode)
        for fold in range(folds):
            progress(f"Fold {fold + 1} of {folds}")
            heard += _held_out(pack, folds, fold, Path(scratch, str(fold)), encode)
    if not heard:
        raise DuologueError(f"{pack.name} needs an intent with at least two examples.")
    rows, parses = zip(*heard, strict=True)
    if kind == "intents":
        scores = intents.score_one(rows, [_by_full_name(parse) for parse in parses])
    else:
        types = {entity.entity for row in rows for entity in row.entities or ()}
        scores = entities.score(rows, parses, types)
    return Evaluation(kind, scores, None, perf_counter() - started)


def _held_out(
    pack: Pack, folds: int, fold: int, folder: Path, encode: parts.Encode
) -> list[tuple[Row, Parse]]:
    known, unseen = split_examples(pack.nlu.examples, folds, fold)
    seen = set(map(id, known))
    unseen = tuple(example for example in unseen if id(example) not in seen)
    if not unseen:
        return []
    learner = replace(pack, nlu=replace(pack.nlu, examples=known))
    understand = parts.train_pipeline(learner, folder, encode).understand
    return [
        (Row(text=e.text, intent=e.intent, entities=e.entities), understand(e.text, NOW)[0])
        for e in unseen
    ]


def _by_full_name(parse: Parse) -> Parse:
    if parse.response_key is None or parse.intent.name == FALLBACK_INTENT:
        return parse
    return replace(parse, intents=(Intent(parse.response_key, parse.intent.confidence),))
