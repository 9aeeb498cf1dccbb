"""Which of a pack's forms, responses and actions its tests reach."""

from collections.abc import Iterator, Sequence

from duologue.agent.authoring.testing.results import Result
from duologue.agent.core.events import ActionExecuted, BotUttered, Noted
from duologue.agent.core.pack import Pack

_NAMED = 12


def coverage(pack: Pack, results: Sequence[Result]) -> Iterator[str]:
    """A line for each kind of part that the author wrote. A story reaches what it names."""
    events = [event for result in results for event in result.events]
    reached: set[str | None] = {e.name for e in events if isinstance(e, ActionExecuted)}
    reached |= {event.response for event in events if isinstance(event, BotUttered)}
    reached |= {name for result in results for name in result.called}
    for name in [name for name in pack.domain.forms if name in reached]:
        reached.update(_parts_of(name, pack))
    reached |= {event.data.get("flow_id") for event in events if isinstance(event, Noted)}
    for section in ("flows", "forms", "responses", "actions"):
        names = [name for kind, name in pack.places if kind == section]
        names = [name for name in names if section != "actions" or not name.startswith("utter_")]
        if missed := [name for name in names if name not in reached]:
            more = f" and {len(missed) - _NAMED} more" * (len(missed) > _NAMED)
            share = f"{len(names) - len(missed)} of {len(names)}"
            yield f"  {section:<10} {share}; not reached: {', '.join(missed[:_NAMED])}{more}"
        elif names:
            yield f"  {section:<10} {len(names)} of {len(names)}"


def _parts_of(form: str, pack: Pack) -> Iterator[str]:
    for part in pack.domain.forms[form].includes:
        yield from (part, *_parts_of(part, pack))
