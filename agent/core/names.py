"""Names that every pack has without declaring them."""

from typing import get_args

from duologue.agent.core.messages import FALLBACK_INTENT, CueName

LISTEN = "action_listen"
SESSION_START = "action_session_start"
DEFAULT_FALLBACK = "action_default_fallback"
VALIDATE_SLOT_MAPPINGS = "action_validate_slot_mappings"

REPAIR = "repair"
"""The policy named in the engine's own repairs, which rules and stories never see."""

OPERATOR = "operator"
"""The response named in what a person says in the agent's place."""

DEFAULT_INTENT_ACTIONS = {
    "restart": "action_restart",
    "back": "action_back",
    "session_start": SESSION_START,
}
DEFAULT_INTENTS = (*DEFAULT_INTENT_ACTIONS, "out_of_scope", FALLBACK_INTENT)
LANGUAGE = "language"
"""The slot of a pack with several languages, and the key by which a channel names one."""
DEFAULT_SLOTS = ("requested_slot", "session_started_metadata")
DEFAULT_ACTIONS = (
    LISTEN,
    *DEFAULT_INTENT_ACTIONS.values(),
    DEFAULT_FALLBACK,
    "action_deactivate_loop",
    "action_revert_fallback_events",
    "action_default_ask_affirmation",
    "action_default_ask_rephrase",
    "action_two_stage_fallback",
    "action_unlikely_intent",
    "action_extract_slots",
    "action_pause_for_person",
    "action_cancel_flow",
    "action_correct_flow_slot",
    "action_clarify_flows",
    "action_trigger_search",
    "action_trigger_chitchat",
    "action_reset_routing",
    "action_repeat_bot_messages",
    "action_continue_interrupted_flow",
    "action_cancel_interrupted_flows",
    "action_clean_stack",
    "action_handoff_metric",
    "action_hangup",
    "action_send_text",
)

_ANSWER_CUES = {"affirm", "deny", "add", "remove", "resume", "instead"}
REPAIRS = (
    *(name for name in get_args(CueName) if name not in _ANSWER_CUES),
    "clarify",
    "negation",
    "two_requests",
    "switch",
    "out_of_scope",
    "stuck",
)
ENTITY_OF_FORMAT = {
    "integer": "number",
    "number": "number",
    "date": "time",
    "time": "time",
    "datetime": "time",
    "email": "email",
    "date_range": "time",
    "phone": "phone-number",
    "money": "amount-of-money",
    "duration": "duration",
    "url": "url",
    "digits": "digits",
}
"""The built-in entity that fills a slot of each format."""
