"""The way through a form or a flow: as a row of stops, and as a graph with its branches."""

from collections.abc import Iterator
from dataclasses import dataclass

from duologue.agent.core.flows import END, Flow, FlowStep
from duologue.agent.core.names import LISTEN
from duologue.agent.core.pack import Pack
from duologue.agent.core.routes import Routes

_OFFERED = "if offered"


@dataclass(frozen=True)
class Stop:
    name: str
    kind: str
    """start, slot, optional, summary, submit, step or end."""
    note: str = ""


@dataclass(frozen=True)
class Way:
    """From one stop to another, by their places in the list."""

    source: int
    target: int
    label: str = ""
    share: float | None = None
    """Of the steps from its source, where it was learned."""


@dataclass(frozen=True)
class Graph:
    stops: list[Stop]
    ways: list[Way]


def stops_of(name: str, pack: Pack, routes: Routes) -> Iterator[Stop]:
    form = pack.domain.forms[name]
    starters = sorted(intent for intent, actions in routes.openers.items() if name in actions)
    starters = [intent for intent in starters if intent != name]
    yield Stop(name, "start", f"on {', '.join(starters)}" if starters else "")
    if flow := pack.domain.flows.get(name):
        shown = (step for step in flow.steps.values() if step.kind in ("collect", "action", "link"))
        yield from map(_stop_at, shown)
        return
    for slot in form.slots:
        conditions = form.ask_when.get(slot, {})
        if slot in form.optional_slots:
            yield Stop(slot, "optional", _OFFERED)
        elif isinstance(conditions, str):
            yield Stop(slot, "optional", f"if {conditions}")
        elif conditions:
            yield Stop(slot, "optional", ", ".join(f"if {k} is {v}" for k, v in conditions.items()))
        else:
            yield Stop(slot, "slot")
    if form.confirm:
        yield Stop("read back", "summary")
    scripted = {action for action, forms in routes.submitted_by.items() if name in forms}
    actions = form.submit or sorted(scripted - {LISTEN}) or ["submit"]
    yield from (Stop(action, "submit") for action in actions)


def graph_of(name: str, pack: Pack, routes: Routes) -> Graph:
    stops = list(stops_of(name, pack, routes))
    if flow := pack.domain.flows.get(name):
        return _of_flow(stops[0], flow)
    # Slots that are never asked for come in no order, so they share a box.
    offered = [stop for stop in stops if stop.note == _OFFERED]
    if len(offered) > 1:
        names = ", ".join(stop.name for stop in offered)
        stops[stops.index(offered[0])] = Stop(f"{len(offered)} more, {_OFFERED}", "optional", names)
        stops = [stop for stop in stops if stop not in offered]
    # Where rules submit a form, each has its own conditions, so theirs are alternatives.
    forks = not pack.domain.forms[name].submit
    ways, last, bypass = [], 0, None
    for place, stop in enumerate(stops[1:], 1):
        ways.append(Way(last, place))
        if stop.kind == "optional":
            bypass = last if bypass is None else bypass
        elif bypass is not None:
            ways.append(Way(bypass, place))
            bypass = None
        if not (forks and stop.kind == "submit"):
            last = place
    return Graph(stops, ways)


def _of_flow(start: Stop, flow: Flow) -> Graph:
    def shown(key: str) -> str:
        """Past the steps that only lead on."""
        for _ in flow.steps:
            step = flow.steps.get(key)
            if step is None or step.kind not in ("noop", "return") or len(step.next) > 1:
                break
            key = step.next[0].to if step.next else END
        return key

    keys = [shown(flow.first)]
    never = (flow.guard or "").lower() == "false"
    ways = [Way(0, 1, "only from another flow" if never else _condition(flow.guard))]
    for place, key in enumerate(keys, 1):  # The list grows as steps are reached.
        step = flow.steps.get(key)
        for branch in step.next if step and step.kind != "link" else ():
            if (target := shown(branch.to)) not in keys:
                keys.append(target)
            otherwise = "otherwise" if step and len(step.next) > 1 else ""
            ways.append(
                Way(place, keys.index(target) + 1, _condition(branch.condition) or otherwise)
            )
    stops = [_stop_at(flow.steps[key]) if key in flow.steps else Stop("end", "end") for key in keys]
    return Graph([start, *stops], ways)


def _condition(condition: str | None) -> str:
    return f"if {condition.replace('slots.', '')}" if condition else ""


def _stop_at(step: FlowStep) -> Stop:
    match step.kind:
        case "collect":
            return Stop(step.name, "slot")
        case "action":
            return Stop(step.name, "submit")
        case "set_slots":
            values = (f"no {k}" if v is None else f"{k} = {v}" for k, v in step.values.items())
            return Stop("set", "step", ", ".join(values))
        case "call" | "link":
            return Stop(step.name, "start", "is called" if step.kind == "call" else "takes over")
    return Stop("branch", "step")
