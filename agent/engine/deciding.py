"""Chooses the next action: what a form or an action has settled, or else what the stack picks."""

import logging
from collections.abc import Set
from functools import partial

from duologue.agent.core.decisions import Decision
from duologue.agent.core.messages import FALLBACK_INTENT
from duologue.agent.core.names import DEFAULT_INTENT_ACTIONS, LISTEN
from duologue.agent.engine.actions.defaults import exists, is_custom
from duologue.agent.engine.focus import form_in_view
from duologue.agent.engine.forms.moves import BEYOND_DOUBT, missing_slots
from duologue.agent.engine.responses import placeholders
from duologue.agent.engine.stack import ENGINE, action_register, consult, situation_of
from duologue.agent.engine.turn import Turn

logger = logging.getLogger("duologue.actions")


def decide(turn: Turn, refused: Set[str] = frozenset()) -> Decision:
    decision = _settled(turn, refused) or _from_stack(turn, refused)
    form = _form_owed(turn, decision.name)
    if form is None:
        return decision
    if turn.ran(form):
        return _because(LISTEN, f"{decision.name} needs {form} to be complete")
    return _because(form, f"{decision.name} needs the form to be complete first")


def _because(action: str, reason: str) -> Decision:
    return Decision(action, ENGINE, 1.0, reason)


def _settled(turn: Turn, refused: Set[str]) -> Decision | None:
    state = turn.state
    if state.followup and state.followup not in refused:
        if exists(turn, state.followup):
            return _because(state.followup, "the last action asked for it to follow")
        logger.error("%r was asked for as a follow-up, but it isn't in the domain", state.followup)
    intent = state.moment.intent
    if intent in DEFAULT_INTENT_ACTIONS and not turn.given:
        if DEFAULT_INTENT_ACTIONS[intent] not in refused:
            return _because(DEFAULT_INTENT_ACTIONS[intent], f"it always answers {intent}")
    if state.form and state.form.name in turn.domain.forms and not state.form.rejected:
        if state.action == state.form.name:
            return _because(LISTEN, "the form waits for an answer")
        return _because(state.form.name, "the form is active")
    if intent and not state.form and (name := _form_given_values(turn, intent)):
        return _because(name, "the message gives one of its values")
    return None


def _form_given_values(turn: Turn, intent: str) -> str | None:
    """A bare value amends a finished search, or starts the only guided form that takes it."""
    if intent in turn.setup.routes.openers and intent != FALLBACK_INTENT:
        return None
    given = set(turn.given)
    last = form_in_view(turn)
    if last and not given.isdisjoint(turn.domain.forms[last].slots):
        return last
    sure = {slot for slot in given if turn.state.heard.get(slot, 1) >= BEYOND_DOUBT}
    takers = [
        name
        for name, form in turn.domain.forms.items()
        if form.triggers and form.resubmit
        if given.intersection(form.required_slots) or sure.intersection(form.optional_slots)
    ]
    return takers[0] if len(takers) == 1 and intent != FALLBACK_INTENT else None


def _from_stack(turn: Turn, refused: Set[str]) -> Decision:
    state, settings = turn.state, turn.setup.pack.config.engine
    admissible = [action for action in _admissible(turn) if action not in refused]
    situation = situation_of(turn, action_register(state, turn.domain), admissible, state)
    decision = consult(turn, situation, partial(_may_run, turn, refused))
    answering = state.action == LISTEN
    if decision and (decision.confidence >= settings.fallback_below or not answering):
        return decision
    if len(admissible) == 1:
        return _because(admissible[0], "it is the only admissible action")
    if admissible and not decision:
        return _because(admissible[0], "it is the first admissible action")
    if answering and settings.fallback_action not in refused:
        reason = "no policy is sure enough" if decision else "no rule or story answers this"
        n_best = decision.n_best if decision else ()
        return Decision(settings.fallback_action, ENGINE, 1.0, reason, n_best)
    return _because(LISTEN, "nothing is left to do")


def _may_run(turn: Turn, refused: Set[str], action: str) -> bool:
    return action not in refused and exists(turn, action)


def _admissible(turn: Turn) -> list[str]:
    """What stories do at such a point. Within a form, an aside ends by going back to it."""
    state, routes = turn.state, turn.setup.routes
    form = state.form_name if state.form_name in turn.domain.forms else None
    back = form or LISTEN
    answering = state.action == LISTEN
    if answering and turn.parse.cue("affirm", "deny") and not routes.expects(state):
        return []  # A yes or no to nothing in particular mustn't set anything off.
    actions = list(routes.after(state, state.form_name))
    after_a_rule = not answering and bool(state.moments) and state.moments[-1].policy == "rules"
    if not actions and not after_a_rule:
        actions = [back if action == LISTEN else action for action in routes.after(state, None)]
    fresh = [a for a in actions if a in turn.domain.forms or not turn.ran(a) or a == LISTEN]
    return [a for a in fresh if not _form_owed(turn, a)] or ([] if answering else [back])


def _form_owed(turn: Turn, action: str) -> str | None:
    """The incomplete form that this action would submit, if any."""
    owners = [name for name in turn.domain.forms if _submits(turn, name, action)]
    return None if not owners or any(_is_complete(turn, name) for name in owners) else owners[0]


def _submits(turn: Turn, name: str, action: str) -> bool:
    form = turn.domain.forms[name]
    if action not in turn.setup.routes.submissions.get(name, ()):
        return False
    variations = turn.domain.responses.get(action, ())
    shows_answers = any(slot in form.slots for v in variations for slot in placeholders(v))
    return is_custom(turn, action) or shows_answers


def _is_complete(turn: Turn, name: str) -> bool:
    form, state = turn.domain.forms[name], turn.state
    if turn.completed == name:
        return True
    if not form.guided:
        # As in Rasa, the pack's own code may end its form early.
        return (state.action == name and not state.form) or _is_filled(turn, name)
    return state.finished_form == name and _is_filled(turn, name)


def _is_filled(turn: Turn, name: str) -> bool:
    form = turn.domain.forms[name]
    return not missing_slots(form, turn.slots) and set(form.slots).isdisjoint(turn.state.unchecked)
