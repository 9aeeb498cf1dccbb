"""A draft's evidence as one web page, on which the author makes decisions."""

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from duologue.agent.authoring.induction.corpus import Line
from duologue.agent.authoring.induction.draft import Draft
from duologue.agent.authoring.induction.examples import spread
from duologue.agent.authoring.induction.slots import Slot
from duologue.agent.authoring.pages import TEMPLATES


def page(draft: Draft, out: Path, arguments: Sequence[str]) -> str:
    """`arguments` are those with which `duologue induce` drafts it again."""
    users = {
        name: [t.name for t in draft.kept if any(slot.kind.concept == name for slot in t.slots)]
        for name in draft.concepts
    }
    return TEMPLATES.get_template("induction/review.html").render(
        draft=draft,
        name=out.resolve().name,
        users=dict(sorted(users.items(), key=lambda pair: not pair[1])),
        unused=[name for name, forms in users.items() if not forms],
        folder=out,
        again=shlex.join(["duologue", "induce", *arguments]),
        try_it=shlex.join(["duologue", "shell", str(out)]),
        made=draft.decisions.as_json(),
    )


def _commonest(lines: Iterable[Line], most: int) -> list[tuple[str, int]]:
    return Counter(line.text for line in lines).most_common(most)


def _given(slot: Slot) -> list[tuple[str, int]]:
    """Its values, or else the answers whole."""
    values = Counter(line.typed(m.first, m.last) for _, line, m in slot.values)
    return values.most_common(6) or _commonest((q.answer for q in slot.questions), 3)


TEMPLATES.filters |= {"commonest": _commonest, "given": _given, "spread": spread}
