"""The index of a knowledge base. Its size hardly affects the time to load it or to link a text."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import marisa_trie  # type: ignore[import-not-found]

from duologue.agent.core.words import key
from duologue.components.entities.phrases import Match, Phrase, PhraseMatcher
from duologue.components.linker.entries import Entry

_LEAST_SHARE = 0.01
"""A type that the corpus never showed is still possible."""
_LONGEST_EVERYDAY_PHRASE = 3


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    types: Mapping[str, float]
    """A distribution, the likeliest first."""
    names: Mapping[str, str]
    """For each type, the name of the entry that it would be."""
    doubtful: bool
    """It is made of everyday words and not written as a name, so it may be no mention at all."""

    @property
    def type(self) -> str:
        return next(iter(self.types))

    @property
    def name(self) -> str:
        return self.names[self.type]


class KnowledgeBase:
    @staticmethod
    def write(
        folder: Path,
        entries: Iterable[Entry],
        shares: Mapping[str, Mapping[str, float]],
        language: str,
    ) -> None:
        """Entries of one name and type are joined."""
        joined: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        for entry in entries:
            joined[entry.type, entry.name].append(entry)
        phrases = (
            Phrase(spelling, kind, name)
            for (kind, name), parts in joined.items()
            for spelling in (name, *(alias for part in parts for alias in part.aliases))
        )
        PhraseMatcher.write(folder, phrases, language)
        marisa_trie.BytesTrie(
            (f"{kind}\t{name}", _packed(parts)) for (kind, name), parts in joined.items()
        ).save(str(folder / "entries.marisa"))
        facts = {"types": sorted({kind for kind, _ in joined}), "shares": shares}
        (folder / "types.json").write_text(json.dumps(facts), encoding="utf-8")

    def __init__(self, folder: Path, misspelt: bool = False) -> None:
        facts = json.loads((folder / "types.json").read_text(encoding="utf-8"))
        self.types: list[str] = facts["types"]
        self._shares: Mapping[str, Mapping[str, float]] = facts["shares"]
        self._entries = marisa_trie.BytesTrie().load(str(folder / "entries.marisa"))
        self._matcher = PhraseMatcher(folder)
        self._misspelt = misspelt

    def link(self, text: str) -> list[Mention]:
        """From the left, the longest name at each place."""
        found = self._matcher.find(text, self._misspelt)
        # "C++" and "C" are one place, though their matches differ in length.
        places = groupby(found, key=lambda match: (key(match.phrase.text), match.start))
        return [self._mention(text, list(matches)) for _, matches in places]

    def entry(self, kind: str, name: str) -> Entry | None:
        for packed in self._entries.get(f"{kind}\t{name}", ()):
            aliases, description, facts = json.loads(packed)
            return Entry(name, kind, tuple(aliases), description, tuple(facts))
        return None

    def names(self, kind: str) -> list[str]:
        return sorted(name.partition("\t")[2] for name in self._entries.iterkeys(f"{kind}\t"))

    def is_everyday(self, word: str) -> bool:
        return self._matcher.speller.is_ordinary(word)

    def _mention(self, text: str, matches: list[Match]) -> Mention:
        first = matches[0]
        known = self._shares.get(key(first.phrase.text), {})
        weights = {m.phrase.label: max(known.get(m.phrase.label, 0), _LEAST_SHARE) for m in matches}
        total = sum(weights.values())
        ranked = sorted(weights, key=lambda kind: (-weights[kind], kind))
        return Mention(
            first.start,
            first.end,
            {kind: round(weights[kind] / total, 3) for kind in ranked},
            {match.phrase.label: match.phrase.value for match in matches},
            self._is_doubtful(text, first),
        )

    def _is_doubtful(self, text: str, match: Match) -> bool:
        typed = text[match.start : match.end]
        parts = key(typed).split()
        if len(parts) > _LONGEST_EVERYDAY_PHRASE or not all(
            len(part) == 1 or self.is_everyday(part) for part in parts
        ):
            return False
        # A sentence's first capital says nothing, nor does shouting.
        opens = text[max(match.start - 3, 0) : match.start].strip()[-1:] in ".!?"
        telling = typed[1:] if opens else typed
        return len(typed) == 1 or typed.isupper() or telling == telling.lower()


def _packed(parts: list[Entry]) -> bytes:
    aliases = dict.fromkeys(alias for part in parts for alias in part.aliases)
    description = next((part.description for part in parts if part.description), "")
    facts = dict.fromkeys(fact for part in parts for fact in part.facts)
    return json.dumps([list(aliases), description, list(facts)]).encode()
