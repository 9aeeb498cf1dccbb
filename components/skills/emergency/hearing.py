"""Fits the pretrained detector to a pack, and hears a message in the light of the last alarm."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from duologue.agent.core.languages import language_code
from duologue.agent.core.plugins import Workbench
from duologue.components.encoder.sentence import ENGLISH_MODEL, SentenceEncoder
from duologue.components.skills.emergency.detector import CERTAIN, Detector
from duologue.components.skills.emergency.examples import (
    KINDS,
    LANGUAGES,
    ORDINARY,
    Example,
    examples_in,
    lines_of,
    wordings,
)
from duologue.components.skills.emergency.likeness import Likeness
from duologue.components.skills.emergency.model import Encode, Model, is_trained_on

_STILL_LOW = 0.03
"""Straight after an alarm for self-harm, a message with this score is more of the same."""
_LIKE = 0.35
"""The likeness at which a message is what some examples are."""
_AFTERWARDS = ("plea", "reply", "over")
_ENCODER, _EXAMPLES, _NEXT = "encoder", "examples.npz", "afterwards.npz"


@dataclass(frozen=True)
class Alarm:
    kind: str
    stage: Literal["certain", "maybe", "again", "over"]
    score: float = 1.0


class Hearing:
    @staticmethod
    def train(bench: Workbench, own: Mapping[str, Sequence[str]], second_encoder: bool) -> None:
        has_meaning = is_trained_on(bench.encode)
        if second_encoder and not has_meaning:
            (bench.folder / _ENCODER).mkdir()
            settings = SentenceEncoder.Settings(model=ENGLISH_MODEL)
            SentenceEncoder.prepare(settings, "en", bench.folder / _ENCODER, bench.progress)
        examples = [Example(text, kind) for kind, texts in own.items() for text in texts]
        known = language_code(bench.pack.config.language) in LANGUAGES
        if not (has_meaning or (second_encoder and known)):
            # The pack's own encoder carries the English examples over.
            bench.progress("Learning to hear an emergency")
            lines = ((line, kind) for kind in (ORDINARY, *KINDS) for line in lines_of("en")[kind])
            examples += [Example(wordings(line, 1)[0], kind) for line, kind in lines]
        Likeness.train(bench.folder / _EXAMPLES, examples, KINDS, bench.encode)
        afterwards = list(examples_in("afterwards", (ORDINARY, *_AFTERWARDS), 1))
        Likeness.train(bench.folder / _NEXT, afterwards, _AFTERWARDS, bench.encode)

    def __init__(
        self, bench: Workbench, keywords: Mapping[str, Sequence[str]], threshold: float
    ) -> None:
        examples = Likeness(bench.folder / _EXAMPLES, bench.encode)
        self._risk = lru_cache(16)(Detector(Model(_encoder(bench)), keywords, examples).risk)
        self._afterwards, self._threshold = Likeness(bench.folder / _NEXT, bench.encode), threshold

    def alarm(self, text: str, raised: str | None, in_form: bool) -> Alarm | None:
        """`raised` is the kind of the alarm that the last message set off."""
        risk = self._risk(text)
        alarming, certain = (risk.score >= max(self._threshold, least) for least in (0, CERTAIN))
        if certain:
            return Alarm(risk.kind, "again" if risk.kind == raised else "certain", risk.score)
        if raised is None:
            return Alarm(risk.kind, "maybe", risk.score) if alarming else None
        likeness = self._afterwards.of(text)
        like = _AFTERWARDS[likeness.argmax()] if likeness.max() >= _LIKE else None
        if like == "over":
            return Alarm(raised, "over")
        still_low = raised == risk.kind == "self_harm" and risk.score >= _STILL_LOW
        if alarming or like == "plea" or (not in_form and (like == "reply" or still_low)):
            return Alarm(raised, "again")
        return None


def _encoder(bench: Workbench) -> Encode | None:
    if (bench.folder / _ENCODER).is_dir():
        return SentenceEncoder.load(SentenceEncoder.Settings(), bench.folder / _ENCODER).encode
    return bench.encode if is_trained_on(bench.encode) else None
