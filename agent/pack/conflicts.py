"""Finds rules that contradict each other or a story."""

from collections.abc import Iterator, Sequence
from typing import Literal

from duologue.agent.core.data import Rule, Story
from duologue.agent.core.domain import Domain
from duologue.agent.core.errors import Problem
from duologue.agent.core.names import LISTEN
from duologue.agent.core.scripts import ANY_FORM, Cut, ScriptIndex, cuts_of, entities_that_count
from duologue.agent.core.state import Moment
from duologue.agent.pack.nodes import Node


def conflicts(
    domain: Domain, rules: Sequence[Rule], stories: Sequence[Story], config: Node
) -> list[Problem]:
    """Errors where Rasa would refuse to train, and otherwise warnings."""
    checked = _is_checked(config)
    index = ScriptIndex(rules, domain, None)
    found: dict[frozenset[str], Problem] = {}
    for script in (*rules, *stories):
        for cut, other in _contradicted(script, index, domain):
            pair = frozenset((str(script.where), str(other.script.where)))
            severity: Literal["error", "warning"] = (
                "error" if checked and _same_entities(cut, other, domain) else "warning"
            )
            found.setdefault(pair, Problem(script.where, _message(cut, other), severity))
    return list(found.values())


def _is_checked(config: Node) -> bool:
    policies = {
        str(policy.get("name").value()).rpartition(".")[2]: policy
        for policy in config.get("policies").items()
    }
    if "RulePolicy" in policies:
        return policies["RulePolicy"].get("check_for_contradictions").value() is not False
    return not any(name.endswith("Policy") for name in policies)


def _contradicted(script: Story, index: ScriptIndex, domain: Domain) -> Iterator[tuple[Cut, Cut]]:
    for cut in cuts_of(script, domain):
        form = cut.state.form_name
        in_form = form not in (None, ANY_FORM)
        if in_form and cut.action == form and cut.state.action == LISTEN:
            continue  # The form hears the message before any rule does.
        if in_form and cut.state.action == form:
            continue
        # A rule that may come anywhere doesn't contradict one for the conversation's start.
        anywhere = isinstance(script, Rule) and not script.conversation_start
        for other in index.best((Moment(), *cut.pattern) if anywhere else cut.pattern):
            yields = in_form and other.action == LISTEN and other.state.form_name == ANY_FORM
            if other.action != cut.action and not yields:
                yield cut, other
                return


def _same_entities(cut: Cut, rule: Cut, domain: Domain) -> bool:
    """In Rasa, a rule that names entities doesn't apply to a message with others beside them."""
    return all(
        entities_that_count(wanted, domain) in (set(), entities_that_count(found, domain))
        for wanted, found in zip(reversed(rule.pattern), reversed(cut.pattern), strict=False)
    )


def _message(cut: Cut, other: Cut) -> str:
    def doing(action: str) -> str:
        return "waits for the user" if action == LISTEN else f"goes on with {action!r}"

    kind = "rule" if isinstance(cut.script, Rule) else "story"
    moment = cut.state.moment
    return (
        f"after {moment.intent or moment.previous_action!r}, the {kind} {cut.script.name!r} "
        f"{doing(cut.action)}, but the rule {other.script.name!r} ({other.script.where}) "
        f"{doing(other.action)}. Make them agree, or give the rule a condition."
    )
