"""Writes the words that no speller mends: `python -m benchmarks.real_words CENSUS MEDQUAD`.

CENSUS is a folder with the name files of the 1990 US census (public domain): dist.all.last,
dist.female.first and dist.male.first. The other words are pyspellchecker's English ones (MIT) and
the whole words in the English encoder's vocabulary (Apache 2.0), which has many places.
MEDQUAD is the `medquad` corpus (Ben Abacha and Demner-Fushman 2019; CC BY 4.0), whose questions
name drugs and conditions.
"""

import sys
from pathlib import Path

import marisa_trie
from transformers import AutoTokenizer

from benchmarks.common import rows_of
from duologue.agent.core.words import key
from duologue.components.encoder.sentence import ENGLISH_MODEL
from duologue.components.text.spelling import REAL_WORDS, dictionary

_SURNAMES = 10_000
"""They cover 70% of people. A rarer one is more often typed as a slip than as a name."""
_SHORTEST_TERM = 5
"""Letters. Shorter ones are mostly acronyms, which look like slips of everyday words."""

if __name__ == "__main__":
    real = {*dictionary("en"), *AutoTokenizer.from_pretrained(ENGLISH_MODEL).vocab}
    for file in Path(sys.argv[1]).glob("dist.*"):
        real |= {line.split()[0].lower() for line in file.read_text().splitlines()[:_SURNAMES]}
    for file in Path(sys.argv[2]).glob("*.jsonl"):
        named = (key(row["focus"]) for row in rows_of(file))
        real |= {word for name in named for word in name.split() if len(word) >= _SHORTEST_TERM}
    marisa_trie.Trie(filter(str.isalpha, real)).save(str(REAL_WORDS))
