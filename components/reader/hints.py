"""What the reader makes of each word, for a pack's tagger to learn from."""

from collections.abc import Sequence

from duologue.agent.core.messages import Encoding
from duologue.agent.core.plugins import Workbench
from duologue.agent.core.words import Token
from duologue.components.entities.tagger.features import Features, covered
from duologue.components.reader.hearing import hear, network_for
from duologue.components.reader.inputs import MOST_SLOTS, Scene
from duologue.components.reader.slots import KnownSlot

HINT = "read:"
_WORTH_A_MENTION = 0.02


class Hints:
    """The tagger learns where the pack's examples put a value's edges, which the reader can't."""

    def __init__(self, bench: Workbench) -> None:
        read = (name for name, slot in bench.pack.domain.slots.items() if slot.read)
        slots = [KnownSlot(name, bench.pack, bench.encode) for name in read]
        slots.sort(key=lambda slot: -len(slot.marked))
        self._slots = [slot for slot in slots[:MOST_SLOTS] if slot.marked]
        self._network = network_for(bench) if self._slots else None
        self.values_marked = sum(len(slot.marked) for slot in self._slots) * bool(self._network)

    def of(
        self, text: str, tokens: Sequence[Token], encoding: Encoding, requested: Sequence[str]
    ) -> Features:
        """For each slot, the odds that a word starts its value, goes on with it, or follows it."""
        hints: Features = [{} for _ in tokens]
        if self._network is None or not encoding.offsets:
            return hints
        asked = [slot.name in requested for slot in self._slots]
        queries, filled = [slot.query for slot in self._slots], [False] * len(asked)
        scene = Scene(queries, asked, filled, "ask" if any(asked) else "open")
        hearing = hear(self._network, text, encoding, scene)
        for slot, heard in zip(self._slots, hearing.slots, strict=True):
            starts, ends = heard.value.odds.sum(axis=1), heard.value.odds.sum(axis=0)
            going_on = starts.cumsum() - starts - ends.cumsum() + ends
            for piece, (start, end) in enumerate(encoding.offsets):
                after = ends[piece - 1] if piece else 0
                odds = {"B": starts[piece], "I": going_on[piece], "after": after}
                for at in (at for at in covered(tokens, start, end) if tokens[at].start >= start):
                    likely = ((name, p) for name, p in odds.items() if p > _WORTH_A_MENTION)
                    hints[at] |= {
                        f"{HINT}{name}-{slot.name}": float(p) ** 0.5 for name, p in likely
                    }
        return hints
