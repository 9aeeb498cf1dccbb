"""Finds what is wrong in flows: unknown names, steps that are never reached, and endless loops."""

from collections.abc import Callable, Mapping

from duologue.agent.core.conditions import fault_in, names_in
from duologue.agent.core.flows import END, FlowStep
from duologue.agent.pack.checks import Checker
from duologue.agent.pack.domain import Declarations
from duologue.agent.pack.flows.steps import Graph, condition_in
from duologue.agent.pack.nodes import Node


def check_flows(graphs: Mapping[str, Graph], declared: Declarations, check: Checker) -> None:
    for name, node in declared["flows"].items():
        for step in graphs[name].steps.values():
            _check_names(step, graphs[name].nodes[step.id], graphs, check)
        _check_paths(graphs[name])
        for item in node.get("persisted_slots").items():
            check.name("slot", item.text(), item.where)
        for item in node.get("nlu_trigger").items():
            intent = item.get("intent")
            named = intent.get("name") if intent.has("name") else intent
            check.name("intent", named.text(), named.where)
        if node.has("if"):
            check_condition(node.get("if"), check)
    conditions = [
        *(v.get("condition") for node in declared["responses"].values() for v in node.items()),
        *(
            c
            for node in declared["forms"].values()
            for c in node.get("ask_when").entries().values()
        ),
    ]
    for node in declared["slots"].values():
        for rejection in node.get("validation").get("rejections").items():
            conditions.append(rejection.get("if"))
            check.name("response", rejection.get("utter").text(), rejection.where)
    for node in conditions:
        if isinstance(node.content, str) and not node.is_null:
            check_condition(node, check)


def check_condition(node: Node, check: Checker) -> None:
    for name in names_in(condition_in(node)):
        scope, _, rest = name.partition(".")
        if scope == "slots":
            check.name("slot", rest.partition(".")[0] or "''", node.where)
        elif scope != "context":
            node.error(f"{name!r} means nothing here. Write 'slots.{name}', or put text in quotes.")


def _check_names(step: FlowStep, node: Node, graphs: Mapping[str, Graph], check: Checker) -> None:
    for slot in (*step.values, *([step.name] if step.kind == "collect" else [])):
        check.name("slot", slot, node.where)
    if step.kind == "action" and "{" not in step.name:
        check.name("action", step.name, node.where, lenient=step.name.startswith("utter_"))
    elif step.kind == "link" and step.name not in graphs:
        remedy = node.report.remedy(step.name, graphs, "Define it under 'flows'.")
        node.error(f"unknown flow {step.name!r}. {remedy}")
    elif step.kind == "collect":
        question = step.question or f"utter_ask_{step.name}"
        if not (
            check.knows("action", question) or check.knows("action", f"action_ask_{step.name}")
        ):
            node.error(f"nothing asks for {step.name!r}. Add the response {question!r}.")
    for rejection in node.get("rejections").items():
        check.name("response", rejection.get("utter").text(), rejection.where)
    for branch in (*node.get("next").items(), *node.get("rejections").items()):
        if branch.has("if") and not fault_in(branch.get("if").text()):
            check_condition(branch.get("if"), check)


def _check_paths(graph: Graph) -> None:
    steps = graph.steps
    reached = _spread(
        {graph.first} - {END}, lambda key: {b.to for b in steps[key].next} & steps.keys()
    )
    sources: dict[str, set[str]] = {}
    for step in steps.values():
        for branch in step.next:
            sources.setdefault(branch.to, set()).add(step.id)
    # A loop that asks anew each time round is the user's to leave.
    asks = (s.id for s in steps.values() if s.kind == "link" or s.ask_before_filling)
    ending = _spread({END, *asks}, lambda key: sources.get(key, set()))
    for key, step in steps.items():
        if key not in reached and step.kind != "return":
            graph.nodes[key].warn("no path leads to this step. Point a 'next' at it, or remove it.")
    if trapped := [key for key in steps if key in reached and key not in ending]:
        graph.nodes[trapped[-1]].error("from here the flow loops for ever. Let a branch reach END.")


def _spread(seeds: set[str], neighbours: Callable[[str], set[str]]) -> set[str]:
    found, fresh = set(seeds), set(seeds)
    while fresh:
        fresh = {other for key in fresh for other in neighbours(key)} - found
        found |= fresh
    return found
