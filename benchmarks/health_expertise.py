"""The expertise tagger: on rated words, and on experts' paragraphs against their lay twins."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.common import credit, measure, rows_of, table
from duologue import Agent
from duologue.components.skills.expertise import Expertise
from duologue.components.skills.expertise.tagger import TaggedWord

EXCERPT_WORDS = 60
MEASURES: dict[str, Callable[[Sequence[TaggedWord]], float]] = {
    "mean complexity of its words": lambda words: fmean(word.complexity for word in words),
    "level, which is its words' highest": lambda words: max(word.level or 0 for word in words),
}


def twins(path: Path) -> list[tuple[str, str]]:
    """Each review's two openings, of as many words and with none that holds a digit."""
    reviews: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for row in rows_of(path):
        words = [w for w in row["text"].split() if not re.search(r"\d", w) and re.search(r"\w", w)]
        reviews[row["doi"]][row["intent"]] = words[:EXCERPT_WORDS]
    pairs = [(each["expert"], each["lay"]) for each in reviews.values()]
    return [(" ".join(expert[: len(lay)]), " ".join(lay[: len(expert)])) for expert, lay in pairs]


def run(corpora: Path) -> str:
    rated = measure("expertise", corpora / "complex_words")[0].figures
    rows = [["`complex_words`: Pearson's correlation with the ratings", rated["pearson"]]]
    with Agent.load("health_search", store="sqlite://") as agent:
        tag = next(s.tagger.tag for s in agent.setup.skills if isinstance(s, Expertise))
        tagged = [(tag(a), tag(b)) for a, b in twins(corpora / "cochrane" / "test.jsonl")]
    for name, of in MEASURES.items():
        above = fmean((of(a) > of(b)) + (of(a) == of(b)) / 2 for a, b in tagged)
        rows.append([f"`cochrane`: the expert text is ranked higher by the {name}", above])
    return f"""## Expertise

{table(["Measure", "Score"], rows)}

`complex_words` is `duologue evaluate expertise`, trained on that corpus. `cochrane` is scored by
the tagger of `health_search`, which learns from its vocabulary alone. The excerpts are each twin's
first {EXCERPT_WORDS} words or fewer, equally many, without digits. A tie counts as half.

{credit(["complex_words", "cochrane"])}"""
