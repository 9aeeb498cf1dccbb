"""Draws a pack's forms and its learned action graph as one SVG."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from textwrap import shorten
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import networkx as nx

from duologue.agent.core.flows import Flow
from duologue.agent.core.pack import Pack
from duologue.agent.core.routes import Routes

WIDTH, HEIGHT, ACROSS, DOWN, MARGIN, ARCS = 170, 42, 215, 64, 24, 260
BOXES_A_ROW = 6
MOST_ACTIONS, STEPS_AN_ACTION = 40, 3
RARE = 0.08
"""A step taken less often than this, of all those from its action, isn't drawn."""
_STYLE = """
text { font: 13px system-ui, sans-serif; fill: #191c24; text-anchor: middle }
.title { font-size: 17px; font-weight: 600; text-anchor: start }
.note { font-size: 11px; fill: #565d6d }
.legend { fill: #565d6d; text-anchor: start }
rect { fill: #f0f2f6; stroke: #7f8798 } .page { fill: #fff; stroke: none }
.start rect { fill: #e3e9ff; stroke: #3451c6 } .submit rect { fill: #e0f3e4; stroke: #1d7a36 }
.optional rect { stroke-dasharray: 4 3; fill: #fff }
.edge { fill: none; stroke: #3451c6; opacity: .55; marker-end: url(#tip) }
.back { stroke: #b36b00 } .edge:hover { opacity: 1 }
"""
_NAME_CHARACTERS = 24
"""What fits in a box."""


@dataclass(frozen=True)
class Stop:
    """A place on the way through a form."""

    name: str
    kind: str
    """start, slot, optional, summary or submit."""
    note: str = ""


def stops_of(name: str, pack: Pack, routes: Routes) -> Iterator[Stop]:
    form = pack.domain.forms[name]
    starters = sorted(intent for intent, actions in routes.openers.items() if name in actions)
    yield Stop(name, "start", f"on {', '.join(starters)}" if starters else "")
    if flow := pack.domain.flows.get(name):
        yield from _steps_of(flow)
        return
    for slot in form.slots:
        conditions = form.ask_when.get(slot, {})
        if slot in form.optional_slots:
            yield Stop(slot, "optional", "if offered")
        elif isinstance(conditions, str):
            yield Stop(slot, "optional", f"if {conditions}")
        elif conditions:
            yield Stop(slot, "optional", ", ".join(f"if {k} is {v}" for k, v in conditions.items()))
        else:
            yield Stop(slot, "slot")
    if form.confirm:
        yield Stop("read back", "summary")
    actions = form.submit or sorted(routes.submissions[name] - {"action_listen"})
    yield from (Stop(action, "submit") for action in actions)


def _steps_of(flow: Flow) -> Iterator[Stop]:
    conditions = {
        branch.to: f"if {branch.condition}" if branch.condition else "otherwise"
        for step in flow.steps.values()
        for branch in step.next
        if len(step.next) > 1
    }
    for step in flow.steps.values():
        if step.kind in ("collect", "action", "link"):
            note = conditions.get(step.id, "").replace("slots.", "")
            yield Stop(step.name, "slot" if step.kind == "collect" else "submit", note)


def learned_graph(policies: Path) -> Any:
    """The action graph that a policy has saved with the model; empty if none has."""
    for path in sorted(policies.rglob("policy.json")):
        if data := json.loads(path.read_bytes()).get("graph"):
            return nx.node_link_graph(data, edges="edges")
    return nx.DiGraph()


def picture(pack: Pack, graph: Any) -> str:
    canvas, routes = _Canvas(), Routes(pack)
    canvas.heading(f"{pack.name}: forms", "" if pack.domain.forms else "It has none.")
    for name in pack.domain.forms:
        canvas.chain(list(stops_of(name, pack, routes)))
    legend = "The commonest steps from each action. Thicker is likelier, and brown leads back."
    nothing = "Nothing was learned: rules and forms make every choice."
    canvas.heading("What follows what in training", legend if graph.edges else nothing)
    canvas.graph(_commonest(graph))
    return canvas.text()


def _commonest(graph: Any) -> Any:
    busiest = Counter(dict(graph.degree(weight="weight"))).most_common(MOST_ACTIONS)
    kept, drawn = {name for name, _ in busiest}, nx.DiGraph()
    for source, _ in busiest:
        steps = Counter({target: edge["weight"] for target, edge in graph[source].items()})
        for target, weight in steps.most_common(STEPS_AN_ACTION):
            if weight >= RARE * steps.total() and target in kept:
                drawn.add_edge(source, target, share=weight / steps.total())
    return drawn


def _in_order(graph: Any) -> list[str]:
    """From where conversations begin, along the likeliest steps."""
    roots = sorted(graph, key=lambda name: bool(graph.in_degree(name)))
    walks = (nx.dfs_preorder_nodes(graph, root) for root in roots)
    return list(dict.fromkeys(name for walk in walks for name in walk))


class _Canvas:
    def __init__(self) -> None:
        self._root = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        SubElement(self._root, "style").text = _STYLE
        size = {"markerWidth": "9", "markerHeight": "9", "markerUnits": "userSpaceOnUse"}
        tip = SubElement(self._root, "marker", size, id="tip", refX="8", refY="4", orient="auto")
        SubElement(tip, "path", d="M0 0L8 4L0 8z", fill="#565d6d")
        SubElement(self._root, "rect", {"class": "page"}, width="100%", height="100%")
        self._edges = SubElement(self._root, "g")
        self._top, self._right = MARGIN, 2 * ARCS + WIDTH

    def heading(self, title: str, legend: str) -> None:
        for kind, words in (("title", title), ("legend", legend)):
            if words:
                self._top += 22
                _text(self._root, words, MARGIN, self._top, kind)
        self._top += 22

    def chain(self, stops: list[Stop]) -> None:
        x = y = 0
        for number, stop in enumerate(stops):
            row, column = divmod(number, BOXES_A_ROW)
            to_x, to_y = MARGIN + column * ACROSS, self._top + row * DOWN
            self._box(stop, to_x, to_y)
            if column:
                self._arrow(f"M{x + WIDTH} {y + HEIGHT // 2}H{to_x}")
            elif row:  # Along the gap between the rows.
                gap = y + (HEIGHT + DOWN) // 2 - 4
                self._arrow(f"M{x + 30} {y + HEIGHT}V{gap}H{to_x + 30}V{to_y}")
            x, y = to_x, to_y
        self._top += DOWN * -(-len(stops) // BOXES_A_ROW) + 10

    def graph(self, graph: Any) -> None:
        """One column, with arcs that lead on to its right and arcs that lead back to its left."""
        x = MARGIN + ARCS
        tops = {name: self._top + row * DOWN for row, name in enumerate(_in_order(graph))}
        for name, y in tops.items():
            self._box(Stop(name, "slot" if graph.in_degree(name) else "start"), x, y)
        for source, target, share in graph.edges(data="share"):
            y, to_y = tops[source] + HEIGHT - 10, tops[target] + 10
            reach = round(min(ARCS, 40 + 9 * abs(to_y - y) ** 0.5))
            side, out = (x + WIDTH, x + WIDTH + reach) if to_y > y else (x, x - reach)
            path = f"M{side} {y}C{out} {y} {out} {to_y} {side} {to_y}"
            kind = "edge" if to_y > y else "edge back"
            self._arrow(path, share, f"{source} to {target}: {share:.0%}", kind)
        self._top += DOWN * len(tops)

    def text(self) -> str:
        width, height = str(self._right + 2 * MARGIN), str(self._top + MARGIN)
        self._root.attrib |= {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
        return tostring(self._root, "unicode") + "\n"

    def _box(self, stop: Stop, x: int, y: int) -> None:
        self._right = max(self._right, x + WIDTH)
        group = SubElement(self._root, "g", {"class": stop.kind})
        SubElement(group, "title").text = f"{stop.name} {stop.note}".strip()
        SubElement(group, "rect", x=str(x), y=str(y), width=str(WIDTH), height=str(HEIGHT), rx="9")
        name = (
            stop.name
            if len(stop.name) <= _NAME_CHARACTERS
            else f"{stop.name[: _NAME_CHARACTERS - 1]}…"
        )
        _text(group, name, x + WIDTH // 2, y + (18 if stop.note else 26), "")
        if stop.note:
            _text(group, shorten(stop.note, 30, placeholder="…"), x + WIDTH // 2, y + 34, "note")

    def _arrow(self, path: str, share: float = 0.3, tip: str = "", kind: str = "edge") -> None:
        style = {"class": kind, "stroke-width": f"{0.8 + 3 * share:.1f}"}
        SubElement(SubElement(self._edges, "path", style, d=path), "title").text = tip


def _text(parent: Element, words: str, x: int, y: int, kind: str) -> None:
    SubElement(parent, "text", {"class": kind}, x=str(x), y=str(y)).text = words
