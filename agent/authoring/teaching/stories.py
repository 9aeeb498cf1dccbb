"""Writes a conversation as a story that ends in the right action."""

from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile, takewhile
from pathlib import Path

from duologue.agent.authoring.teaching.edits import Edits, lines_of, scalar
from duologue.agent.authoring.teaching.examples import check_name
from duologue.agent.core.domain import REQUESTED_SLOT, Domain
from duologue.agent.core.errors import DuologueError, Where
from duologue.agent.core.mappings import slots_taking
from duologue.agent.core.messages import FALLBACK_INTENT, Entity
from duologue.agent.core.names import LISTEN
from duologue.agent.core.pack import Pack
from duologue.agent.core.scripts import (
    ANY_VALUE,
    ScriptIndex,
    entities_that_count,
    moments_of,
    slot_feature,
)
from duologue.agent.core.state import Moment, State
from duologue.agent.pack.domain import base_intent

TAUGHT = Path("data/taught_stories.yml")
_HEADER = ("# Each of these ends in an action that was taught.", "stories:")


def actions_to_teach(pack: Pack) -> list[str]:
    domain = pack.domain
    responses = (base_intent(n) for n in domain.responses if not n.startswith("utter_repair_"))
    return sorted({*responses, *domain.actions, *domain.forms, LISTEN})


def teach_action(edits: Edits, read: Callable[[], Pack], state: State, action: str) -> Where:
    """`state` is how things stood just before the wrong action. An earlier lesson gives way."""
    pack = read()
    check_name("action", action, actions_to_teach(pack))
    moments = moments_of(state)
    if state.message is None or state.message.parse.intent.name == FALLBACK_INTENT:
        raise DuologueError("A story needs the message's intent. Teach that, then say it again.")
    if state.form and not state.form.rejected:
        raise DuologueError(f"{state.form.name} decides here. Change the form, or the intent.")
    for cut in ScriptIndex(pack.rules, pack.domain, None).best(moments):
        if cut.action == action:
            return cut.script.where
        if cut.action != LISTEN or not state.form:
            rule = f"Here the rule {cut.script.name!r} calls for {cut.action}"
            raise DuologueError(f"{rule}. Change it at {cut.script.where}, or teach the intent.")
    cuts = ScriptIndex(pack.stories, pack.domain, None).best(moments)
    if {cut.action for cut in cuts} == {action}:
        return cuts[0].script.where
    told, path = _since_last_fallback(moments), pack.folder / TAUGHT
    rivals = {cut.script.where for cut in cuts if len(cut.pattern) >= len(told)}
    for where in sorted(rivals, key=lambda where: -where.line):
        if Path(where.path).resolve() == path.resolve():
            rest = lines_of(path)[where.line :]
            edits.remove(where, 1 + len(list(takewhile(_is_within_a_story, rest))))
    steps = [*_steps(told, pack.domain), f"- action: {scalar(action)}"]
    if action in pack.domain.forms:
        steps.append(f"- active_loop: {scalar(action)}")
    elif state.form and action != LISTEN:
        # A story that ended here would leave the form waiting for nothing.
        steps.append(f"- action: {scalar(state.form.name)}")
    name = scalar(f"{action} after {state.message.parse.intent.name}")
    lines = [f"  - story: {name}", "    steps:", *(f"      {step}" for step in steps)]
    where, taught = edits.append(path, _HEADER, lines), read()
    cuts = ScriptIndex(taught.stories, taught.domain, None).best(moments)
    if other := next((cut for cut in cuts if cut.action != action), None):
        story = f"The story at {other.script.where} has {other.action} here"
        raise DuologueError(f"{story}. Change that one.")
    return where


def _is_within_a_story(line: str) -> bool:
    return line.startswith("    ")


def _since_last_fallback(moments: Sequence[Moment]) -> list[Moment]:
    """From a message on. A story shouldn't teach the agent to misunderstand."""
    start = max((n + 1 for n, m in enumerate(moments) if m.intent == FALLBACK_INTENT), default=0)
    return list(dropwhile(lambda moment: moment.intent is None, moments[start:]))


def _steps(moments: Sequence[Moment], domain: Domain) -> Iterator[str]:
    before = Moment()
    for moment in moments:
        entities = sorted(entities_that_count(moment, domain), key=str)
        if moment.intent:
            yield f"- intent: {scalar(moment.intent)}"
            yield from ["  entities:"] if entities else []
            for name, role, group in entities:
                more = [f"{k}: {scalar(v)}" for k, v in (("role", role), ("group", group)) if v]
                whole = ", ".join([f"entity: {scalar(name)}", 'value: ""', *more])
                yield f"    - {{{whole}}}" if more else f"    - {scalar(name)}"
        elif moment.previous_action != LISTEN:
            yield f"- action: {scalar(moment.previous_action)}"
        if moment.form != before.form:
            yield f"- active_loop: {scalar(moment.form)}"
        heard = [Entity(name, "", role=role, group=group) for name, role, group in entities]
        filled = {slot for e in heard for slot in slots_taking(e, domain, list(domain.slots))}
        if slots := list(_slots(before, moment, filled, domain)):
            yield from ("- slot_was_set:", *slots)
        before = moment


def _slots(before: Moment, moment: Moment, filled: set[str], domain: Domain) -> Iterator[str]:
    """No more of a value than stories can tell apart, so none of a person's own words."""
    for name, slot in domain.slots.items():
        was, now = (slot_feature(slot, each.slots.get(name)) for each in (before, moment))
        if slot.influence_conversation and name != REQUESTED_SLOT:
            if now != was or name in filled:
                unsaid = now == ANY_VALUE or (slot.sensitive and now is not None)
                yield f"    - {scalar(name)}" + ("" if unsaid else f": {scalar(now)}")
