"""What the reader heard, as commands and cues."""

from collections.abc import Iterator, Mapping, Sequence

from duologue.agent.core.commands import Fill, Reject
from duologue.agent.core.messages import Cue, CueName, Entity, Utterance
from duologue.components.reader.hearing import SlotHearing, Span
from duologue.components.reader.inputs import CUES, MORE, POSITIONS
from duologue.components.reader.slots import KnownSlot
from duologue.components.reader.values import overlap, value_at, value_named

SOURCE = "reader"
WORTH_OFFERING = 0.3
"""A value at least this likely is worth a question, even though it is more likely wrong."""
LIKELY = 0.5
SURE_ACT = 0.8
"""Only an act this likely interrupts a question, and only such a yes agrees to anything."""
SPANS_WEIGHED = 6
WORDS_IN_A_NAME = 2
EDITS: tuple[CueName, ...] = ("correct", "add", "remove")
ANSWERS: tuple[CueName, ...] = ("affirm", "deny")

Heard = Sequence[tuple[KnownSlot, SlotHearing]]


def commands_in(
    heard: Heard, utterance: Utterance, entities: Sequence[Entity]
) -> Iterator[Fill | Reject]:
    """Words are one slot's value at most, and the likeliest claim to them wins."""
    claims = [
        (odds, place, slot, spans, command)
        for slot, hearing in heard
        if slot.kind != "bool"
        for spans, command in ((hearing.value, Fill), (hearing.refused, Reject))
        for place, odds in spans.likeliest(SPANS_WEIGHED)
        if spans.touching(place) >= WORTH_OFFERING
    ]
    taken: dict[tuple[str, type], Span] = {}
    for _, place, slot, spans, command in sorted(claims, key=lambda claim: -claim[0]):
        if (slot.name, command) in taken or any(overlap(place, p) for p in taken.values()):
            continue
        if found := value_at(slot, place, spans, utterance, entities):
            taken[slot.name, command] = place
            rivals = (h.value for other, h in heard if other is not slot and other.kind != "bool")
            rival = max((each.touching(place) for each in rivals), default=0)
            # The chance that it is this slot's, given that it isn't both slots'.
            own = min(found.confidence, 0.999)
            confidence = own * (1 - rival) / (1 - own * rival)
            yield command(
                slot.name,
                found.value,
                confidence=confidence,
                span=found.span,
                reason=found.reason,
                source=SOURCE,
            )
    for slot, hearing in heard:
        said = max(("true", "false"), key=hearing.flags.__getitem__)
        least = LIKELY if slot.name in utterance.requested_slots else WORTH_OFFERING
        if slot.kind == "bool" and (confidence := hearing.flags[said]) >= least:
            reason = f"the message says that it is {said}"
            yield Fill(
                slot.name, said == "true", confidence=confidence, reason=reason, source=SOURCE
            )


def cues_in(acts: Mapping[str, float], heard: Heard, values: Sequence[Fill | Reject]) -> list[Cue]:
    named = {slot.name: p for slot, hearing in heard if (p := hearing.flags["named"]) >= LIKELY}
    slot = max(named, key=named.__getitem__, default=None)
    spelt = [value for value in values if value.span and value.confidence >= LIKELY]
    least = dict.fromkeys(CUES, SURE_ACT) | dict.fromkeys(("deny", *EDITS), LIKELY)
    found = {name: acts[name] for name in CUES if acts[name] >= least[name]}
    if "affirm" in found:
        found.pop("resume", None)  # "Yes, go on."
    # "Yes, but make it four" and "OK, never mind" must confirm nothing.
    if len(found) > 1:
        found.pop("affirm", None)

    def cue(name: CueName, confidence: float) -> Cue:
        # An edit needs something to edit, and any other act leaves no room for a value.
        nothing_else = acts[MORE] < LIKELY and bool(spelt or slot if name in EDITS else not spelt)
        alone = name not in ANSWERS or len(found) == 1
        whole = name == "instead" or (nothing_else and alone and confidence >= SURE_ACT)
        return Cue(name, confidence, whole, slot)

    return [cue(name, found[name]) for name in sorted(found, key=lambda name: -found[name])]


def picked(heard: Heard, utterance: Utterance, acts: Mapping[str, float]) -> Iterator[Fill]:
    """ "The later one", of the buttons that were offered or else of the slot's own values."""
    position = max(POSITIONS, key=acts.__getitem__)
    for slot, _ in heard:
        options = utterance.context.offered or slot.spec.values
        asked = slot.name in utterance.requested_slots and slot.is_read
        if asked and acts[position] >= LIKELY and max(POSITIONS[position], 1) < len(options):
            option = options[POSITIONS[position]]
            if (value := value_named(slot, option, utterance)) is not None:
                reason = f"{option!r} is the {position} option"
                yield Fill(
                    slot.name, value, confidence=acts[position], reason=reason, source=SOURCE
                )


def as_typed(heard: Heard, utterance: Utterance, acts: Mapping[str, float]) -> Iterator[Fill]:
    """With no value found, the whole message may yet be the answer, and is worth a question."""
    for slot, hearing in heard:
        if (
            slot.name in utterance.requested_slots
            and slot.is_read
            and slot.is_plain_text
            and not slot.spec.choices
        ):
            # An unknown word or two may be a name, though the reader takes them for nonsense.
            sentence = acts[MORE] >= LIKELY and len(utterance.text.split()) > WORDS_IN_A_NAME
            steers = max(acts[name] for name in CUES) >= SURE_ACT
            if slot.takes_anything or not (slot.spec.pattern or sentence or steers):
                whole = (0, len(utterance.text))
                confidence, reason = hearing.value.touching(whole), "it may be the answer as typed"
                text = utterance.text.strip()
                yield Fill(
                    slot.name, text, confidence=confidence, span=whole, reason=reason, source=SOURCE
                )
