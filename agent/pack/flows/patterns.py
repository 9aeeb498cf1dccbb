"""The patterns that a pack has without writing them, and the repairs that each stands in for."""

from collections.abc import Iterable, Mapping

from duologue.agent.core.domain import Domain, Slot
from duologue.agent.core.flows import CANNOT_HANDLE, INTERNAL_ERROR, SEARCHING
from duologue.agent.core.languages import language_path
from duologue.agent.core.names import DEFAULT_FALLBACK
from duologue.agent.pack.document import read_document
from duologue.agent.pack.domain import Declarations
from duologue.agent.pack.nodes import Node

STAND_INS = {
    "action_repair_handoff": "pattern_human_handoff",
    "action_repair_clarify": "pattern_clarification",
    "action_repair_skip": "pattern_skip_question",
    "action_repair_repeat": "pattern_repeat_bot_messages",
    "action_repair_empty": INTERNAL_ERROR,
    "action_repair_too_long": INTERNAL_ERROR,
    "action_repair_why": SEARCHING,
    "action_search": SEARCHING,
    DEFAULT_FALLBACK: CANNOT_HANDLE,
}
"""By action, the pattern that runs in its place."""
NOT_RUN = {
    "pattern_collect_information": "the engine itself asks for slots",
    "pattern_validate_slot": "the engine itself checks slots",
    "pattern_code_change": "a conversation carries on in a changed pack",
    "pattern_restart": "action_restart starts afresh",
    "pattern_user_silence": "no channel reports silence",
}


class BuiltIn:
    def __init__(self, declared: Declarations) -> None:
        self._root = read_document(language_path("neutral", "patterns.yml"), declared.report)

    def patterns(self, domain: Domain, as_in_rasa: bool) -> dict[str, Node]:
        found = dict(self._root.get("flows").entries())
        found |= self._root.get("as_in_rasa").entries() if as_in_rasa else {}
        for name, node in self._root.get("asking").entries().items():
            slot = node.get("steps").items()[0].get("collect").text()
            found |= {name: node} if f"utter_ask_{slot}" in domain.responses else {}
        return found

    def slots(self, used: Iterable[str]) -> Mapping[str, Slot]:
        nodes = self._root.get("slots").entries()
        return {name: Slot(**nodes[name].value()) for name in used if name in nodes}


def drop_unrun(declared: Declarations) -> None:
    """Projects copy these from Rasa Pro's docs, with templates that only its engine fills."""
    for name, reason in NOT_RUN.items():
        if node := declared["flows"].pop(name, None):
            node.warn(f"{name} isn't run, as {reason}. It can be removed.")
