"""Decides whether a message calls for repair, before slot mappings, rules and stories see it."""

from dataclasses import replace

from rapidfuzz.fuzz import ratio

from duologue.agent.core import events as ev
from duologue.agent.core.decisions import Decision
from duologue.agent.core.mappings import slots_taking
from duologue.agent.core.messages import FALLBACK_INTENT, Cue, Intent, Parse
from duologue.agent.core.names import DEFAULT_FALLBACK, REPAIR
from duologue.agent.engine.actions.defaults import run_action
from duologue.agent.engine.focus import (
    awaits_free_text,
    focus_of,
    form_in_view,
    is_aside,
    words_beside_values,
)
from duologue.agent.engine.forms.options import follow_up, match_in
from duologue.agent.engine.forms.questions import put
from duologue.agent.engine.from_logs import logs_apply
from duologue.agent.engine.repair.handlers import CUE_REPAIRS, repair, resume
from duologue.agent.engine.tracking import answers_for
from duologue.agent.engine.turn import Turn

CLOSE_INTENTS = 0.25
"""Two intents are worth a question when their confidences differ by less than this."""
A_GUESS, BEYOND_DOUBT = 0.5, 0.9
SAME_WORDS = 75
_ONLY_IN_FORMS = ("cancel", "skip", "dont_know", "why")


def in_context(turn: Turn, parse: Parse) -> Parse:
    """The parse as rules and stories should see it, given the pack and the last question."""
    openers = turn.setup.routes.openers
    question, earlier = turn.question, turn.state.message
    if question and question.kind == "clarify" and earlier:
        if len(question.about) == 1 and parse.cue("affirm"):
            parse = _with_intent(parse, Intent(question.about[0]))
        if parse.intent.name in question.about and not parse.entities:
            return replace(earlier.parse, intents=(Intent(parse.intent.name),), out_of_scope=False)
    for cue in parse.cues:
        # The pack's own intent for a repair takes it, even in words that its examples lack.
        own = [i for i in cue.own_intents if i in openers or cue.name in ("affirm", "deny")]
        if cue.whole and own and parse.intent.name not in own and not parse.entities:
            return _with_intent(parse, Intent(own[0], cue.confidence))
        if cue.whole and cue.name in ("affirm", "deny") and parse.intent.confidence < A_GUESS:
            # A bare yes is no request, whichever of the pack's intents it is least unlike.
            return parse if own else _with_intent(parse, Intent(FALLBACK_INTENT))
    if (intent := _vouched_for(turn, parse)) is not None:
        return replace(_with_intent(parse, intent), out_of_scope=False)
    if parse.out_of_scope and "out_of_scope" in openers and not turn.state.form:
        if not parse.cues and turn.repairs("out_of_scope"):
            return _with_intent(parse, Intent("out_of_scope", parse.intent.confidence))
    return parse


def repaired(turn: Turn, message: ev.UserUttered) -> bool:
    """True if repair has dealt with the message. Also settles `turn.is_answer`."""
    turn.is_answer = not is_aside(turn, message)
    if _answered_offer(turn, message.parse):
        return True
    focus = focus_of(turn, message)
    answers = answers_for(turn, message, focus)
    gives_value = any(not answer.free_text for answer in answers)
    takes_text = any(answer.free_text and answer.slot == focus.slot for answer in answers)
    answers_question = any(not a.free_text and a.slot == focus.slot for a in answers)
    parse = message.parse
    # "Hold on a second" holds a time, but it is no answer.
    answers_question &= not (parse.entities and words_beside_values(message) > 1)
    unclear = None if gives_value else follow_up(turn)
    for cue in parse.cues:
        unexplained = parse.intent.name == FALLBACK_INTENT and not gives_value and not takes_text
        unexplained = unexplained and not (unclear and unclear.guess)
        if cue.name not in CUE_REPAIRS or answers_question or not (cue.whole or unexplained):
            continue
        if _is_packs_own(turn, cue, parse):
            turn.is_answer = False
            return False
        if turn.repairs(cue.name):
            repair(turn, cue.name, f"the message means {cue.name!r}", cue.confidence)
            return True
    if unclear:
        turn.record(Decision("action_repair_options", REPAIR, 1.0, "no option is a sure match"))
        turn.misunderstood = match_in(turn) is not None
        put(turn, unclear)
    elif not (message.text.strip() or _is_answered_by_pack(turn, parse)):
        turn.record(Decision("action_repair_empty", REPAIR, 1.0, "the message has no text"))
        turn.misunderstood = True
        turn.say("utter_repair_no_text", "utter_default")
    elif _wants_a_change(turn, parse, gives_value):
        repair(turn, "correct", "the user wants something changed")
    elif takes_text:
        return False
    elif _is_refusal(turn, parse, gives_value):
        repair(turn, "negation", "the user says what they don't want")
    elif _is_torn(turn, parse) and not (gives_value and form_in_view(turn)):
        repair(turn, "clarify", "two intents fit about equally well")
    elif _is_said_again(turn, message):
        repair(turn, "clarify", "the user says it again, so the answer must have missed")
    else:
        return False
    return True


def _vouched_for(turn: Turn, parse: Parse) -> Intent | None:
    """The runner-up to a fallback, if it starts a form and the message names one of its values."""
    if parse.intent.name != FALLBACK_INTENT or len(parse.intents) < 2 or parse.cues:
        return None
    intent = parse.intents[1]
    names = [e for e in parse.entities if not e.details and e.confidence >= turn.sure_above]
    vouched = any(
        intent.name in form.triggers and slots_taking(entity, turn.domain, form.slots)
        for form in turn.domain.forms.values()
        for entity in names
    )
    return intent if vouched and not parse.negated else None


def _with_intent(parse: Parse, intent: Intent) -> Parse:
    others = (other for other in parse.intents if other.name not in (intent.name, FALLBACK_INTENT))
    return replace(parse, intents=(intent, *others), negated=False, response_key=None)


def _is_answered_by_pack(turn: Turn, parse: Parse) -> bool:
    return parse.intent.name != FALLBACK_INTENT and parse.intent.name in turn.setup.routes.openers


def _is_packs_own(turn: Turn, cue: Cue, parse: Parse) -> bool:
    if logs_apply(turn) and cue.name in (*_ONLY_IN_FORMS, "help"):
        return True
    if not _is_answered_by_pack(turn, parse):
        return False
    if parse.intent.name in cue.own_intents:
        return True
    said = turn.state.message.text.strip(" .!?").casefold() if turn.state.message else ""
    if turn.state.form is None and not turn.setup.examples.isdisjoint((said, f"{said}?")):
        return True
    idle = turn.state.form is None and cue.name in (*_ONLY_IN_FORMS, "help")
    return idle and parse.intent.confidence >= turn.sure_above


def _answered_offer(turn: Turn, parse: Parse) -> bool:
    """Deals with a yes or a no to one of repair's own questions, and with "let's go on"."""
    question, state = turn.question, turn.state
    kind = question.kind if question else None
    cue = parse.cue("affirm", "deny", "resume", "cancel")
    said = cue.name if cue and (cue.whole or not awaits_free_text(turn)) else None
    if kind == "clarify" and (said == "deny" or parse.intent.name == "out_of_scope"):
        turn.misunderstood = True
        action = DEFAULT_FALLBACK if turn.tries > 2 else "action_default_ask_rephrase"
        run_action(turn, action, Decision(action, REPAIR, 1.0, "the guess was wrong"))
        turn.add(ev.Asked("rephrase"))
    elif question and kind == "resume" and said and question.about[0] in turn.domain.forms:
        if said in ("affirm", "resume"):
            resume(turn, question.about[0])
        else:
            turn.record(Decision("action_repair_switch", REPAIR, 1.0, "the user declines"))
            turn.say("utter_repair_done")
            turn.add(ev.Asked("rephrase"))
    elif state.form and (said == "resume" or (said == "affirm" and _was_holding_on(turn))):
        turn.record(Decision("action_repair_resume", REPAIR, 1.0, "the user is back"))
    elif said == "resume" and state.waiting_forms and state.waiting_forms[-1] in turn.domain.forms:
        resume(turn, state.waiting_forms[-1])
    else:
        return False
    return True


def _was_holding_on(turn: Turn) -> bool:
    asking = turn.question is not None and turn.question.kind == "ask"
    slot = turn.domain.slots.get(turn.requested_slot or "")
    yes_or_no = slot is not None and any(m.type == "from_intent" for m in slot.mappings)
    return asking and not yes_or_no and turn.before.history[-1:] == ("action_repair_hold_on",)


def _wants_a_change(turn: Turn, parse: Parse, gives_value: bool) -> bool:
    """With nothing to change it to, or too late."""
    cue = parse.cue("correct")
    asks = cue is not None and cue.whole and turn.repairs("correct")
    form = turn.domain.forms.get(turn.state.form_name or "")
    if form is None:
        submitted = turn.state.finished_form is not None and form_in_view(turn) is None
        return asks and submitted and not _is_answered_by_pack(turn, parse)
    kind = turn.question.kind if turn.question else None
    if gives_value or parse.entities or kind == "confirm":
        return False
    answered = any(turn.slots.get(s) is not None for s in form.slots)
    return (asks and answered) or (kind == "summary" and parse.cue("deny") is not None)


def _is_refusal(turn: Turn, parse: Parse, gives_value: bool) -> bool:
    if not turn.repairs("negation") or (gives_value and form_in_view(turn)):
        return False
    if parse.negated and _is_answered_by_pack(turn, parse):
        return not any(parse.intent.name in cue.own_intents for cue in parse.cues)
    only_negated = bool(parse.entities) and all(entity.negated for entity in parse.entities)
    confirming = turn.question is not None and turn.question.kind == "confirm"
    return only_negated and turn.state.form is not None and turn.is_answer and not confirming


def _is_torn(turn: Turn, parse: Parse) -> bool:
    if len(parse.intents) < 2 or parse.cues or not turn.repairs("clarify") or turn.state.form:
        return False
    first, second = parse.intents[:2]
    openers = turn.setup.routes.openers
    return (
        first.name != FALLBACK_INTENT
        and first.confidence - second.confidence < CLOSE_INTENTS
        and first.name in openers
        and second.name in openers
        and openers[first.name].isdisjoint(openers[second.name])
    )


def _is_said_again(turn: Turn, message: ev.UserUttered) -> bool:
    """A doubtful request that would only get the same fixed answer, or none, once more."""
    parse, openers = message.parse, turn.setup.routes.openers
    if turn.state.form or parse.cues or len(message.text.split()) < 3 or logs_apply(turn):
        return False
    if not turn.repairs("clarify") or sum(i.name in openers for i in parse.intents) < 2:
        return False
    if parse.intent.name == FALLBACK_INTENT:
        in_vain = FALLBACK_INTENT not in openers and turn.state.misunderstandings < 2
    else:
        fixed = all(name.startswith("utter_") for name in openers.get(parse.intent.name, ()))
        in_vain = fixed and parse.intent.confidence < BEYOND_DOUBT
    if not in_vain:
        return False
    said = [event.text for event in turn.conversation.recent if isinstance(event, ev.UserUttered)]
    return len(said) > 1 and ratio(said[-2].casefold(), message.text.casefold()) >= SAME_WORDS
