"""Answers by what was learned from logged dialogues, where no rule, story or form does."""

from dataclasses import replace

from duologue.agent.core import events as ev
from duologue.agent.core.data import LoggedTurn
from duologue.agent.core.decisions import Decision
from duologue.agent.core.logged import situation_after
from duologue.agent.core.messages import FALLBACK_INTENT, Encoding
from duologue.agent.core.names import DEFAULT_FALLBACK
from duologue.agent.engine.acting import act
from duologue.agent.engine.actions.defaults import exists, run_action
from duologue.agent.engine.stack import ENGINE, consult
from duologue.agent.engine.turn import Turn

RESULT_SLOT = "lookup_result"
"""A lookup action puts its result here, worded as the logs' system turns are."""
_NO_LOOKUP = "utter_repair_no_lookup"


def logs_apply(turn: Turn) -> bool:
    intent = turn.parse.intent.name
    scripted = intent != FALLBACK_INTENT and intent in turn.setup.routes.openers
    # In a pack with forms, a value is theirs, and what wasn't understood mustn't start one.
    for_forms = turn.domain.forms and (turn.given or intent == FALLBACK_INTENT)
    return bool(turn.setup.pack.logs) and not (scripted or for_forms or turn.state.form)


def answer_from_logs(turn: Turn) -> None:
    logged = turn.setup.logged_routes
    submissions = set().union(*turn.setup.routes.submissions.values())
    looked_up = False
    for _ in range(turn.setup.pack.config.engine.max_actions):
        # Nothing is reported as found or booked unless a real action has just been asked.
        admissible = {
            action: None
            for action in logged.actions
            if (exists(turn, action) or action in logged.lookups | logged.preludes)
            and (looked_up or action not in logged.reports)
            and action not in submissions
            and not turn.ran(action)
        }
        decision = _choose(turn, admissible) or Decision(
            DEFAULT_FALLBACK, ENGINE, 1.0, "no logged action can be used"
        )
        if decision.name in turn.domain.forms:
            act(turn, decision)
            return
        if not exists(turn, decision.name) and decision.name not in logged.lookups:
            turn.record(decision)  # It has no wording, but leads to an action that may.
            continue
        if not exists(turn, decision.name):
            turn.decisions.append(decision)
            turn.say(_NO_LOOKUP, "utter_repair_failed")
            return
        run_action(turn, decision.name, decision)
        looked_up = looked_up or decision.name in logged.lookups
        if decision.name not in logged.lookups | logged.preludes:
            return


def _choose(turn: Turn, admissible: dict[str, None]) -> Decision | None:
    said = turn.state.message.text if turn.state.message else ""
    setup = turn.setup
    known = Encoding(turn.sentence(), turn.sentence()[:0], ())
    situation = situation_after(
        _turns_so_far(turn),
        lambda text: known if text == said else setup.encode(text),
        turn.sure_above,
    )
    return consult(turn, replace(situation, admissible=tuple(admissible)), admissible.__contains__)


def _turns_so_far(turn: Turn) -> list[LoggedTurn]:
    turns: list[LoggedTurn] = []
    for event in turn.conversation.timeline.since:
        match event:
            case ev.UserUttered(text, parse):
                intent = None if parse.intent.name == FALLBACK_INTENT else parse.intent.name
                turns.append(
                    LoggedTurn("user", text, None, intent, parse.intent.confidence, parse.entities)
                )
            case ev.ActionExecuted(name) if name in turn.setup.logged_routes.actions:
                turns.append(LoggedTurn("agent", action=name))
            case ev.BotUttered(response=response) if response == _NO_LOOKUP:
                # Or the same lookup would stay due, whatever is said next.
                turns.clear()
            case ev.BotUttered(reply) if turns and turns[-1].speaker == "agent":
                turns[-1] = replace(turns[-1], text=reply.text or "")
            case ev.SlotSet(name, value) if name == RESULT_SLOT and value is not None:
                turns.append(LoggedTurn("system", str(value)))
    return turns
