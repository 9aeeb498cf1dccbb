"""Which actions a pack's rules and stories allow after what: the source of the admissible set."""

from collections import defaultdict
from collections.abc import Iterable

from duologue.agent.core.data import Rule
from duologue.agent.core.names import DEFAULT_INTENT_ACTIONS, LISTEN
from duologue.agent.core.pack import Pack
from duologue.agent.core.scripts import cuts_of
from duologue.agent.core.state import State


class Routes:
    def __init__(self, pack: Pack) -> None:
        self._next: dict[tuple[str | None, ...], dict[str, None]] = defaultdict(dict)
        self._replies_to: set[tuple[str | None, str | None]] = set()
        self._switches: set[tuple[str, str]] = set()
        self.openers: dict[str, set[str]] = defaultdict(set)
        """For each intent that something answers, the actions that may come first."""
        self.submitted_by: dict[str, list[str]] = {}
        """For each action, the forms on whose answers it acts."""
        submissions = {name: set(form.submit) for name, form in pack.domain.forms.items()}
        for default, action in DEFAULT_INTENT_ACTIONS.items():
            self.openers[default].add(action)
        for name in pack.domain.flows:
            for intent in pack.domain.forms[name].triggers:
                self.openers[intent].add(name)
        clean_ups = set()
        for script in (*pack.rules, *pack.stories):
            for cut in cuts_of(script, pack.domain):
                moment = cut.state.moment
                if moment.intent:
                    self.openers[moment.intent].add(cut.action)
                if moment.previous_action == "action_deactivate_loop":
                    clean_ups.add(cut.action)
                if isinstance(script, Rule):
                    if moment.previous_action in submissions and moment.form is None:
                        submissions[moment.previous_action].add(cut.action)
                    continue
                for heard in (_latest_intent(cut.state), moment.intent):
                    self._next[moment.previous_action, heard, moment.form][cut.action] = None
                self._replies_to.add((_last_spoken(cut.state), moment.intent))
                if moment.form and cut.action in pack.domain.forms:
                    self._switches.add((moment.form, cut.action))
        self.openers = dict(self.openers)
        for name, form in pack.domain.forms.items():
            # What also runs when a form is abandoned can't depend on its answers.
            for action in submissions[name] - (clean_ups - set(form.submit)):
                self.submitted_by.setdefault(action, []).append(name)

    def after(self, state: State, form: str | None) -> Iterable[str]:
        """What stories do after the state's latest intent or action, while this form is active.

        Many answers begin alike ("One moment"), so those to the same intent come first.
        """
        moment = state.moment
        same_intent = self._next.get((moment.previous_action, _latest_intent(state), form))
        return same_intent or self._next.get((moment.previous_action, moment.intent, form), ())

    def expects(self, state: State) -> bool:
        """Whether a story has the latest intent in reply to what the agent last did."""
        intent = state.moment.intent
        return not self._replies_to.isdisjoint({(_last_spoken(state), intent), (None, intent)})

    def stories_switch(self, form: str, other: str) -> bool:
        return (form, other) in self._switches


def _latest_intent(state: State) -> str | None:
    """The intent that began the turn. As in stories, answers to a form don't count."""
    moments = (*state.moments, state.moment)
    return next((moment.intent for moment in reversed(moments) if moment.intent), None)


def _last_spoken(state: State) -> str | None:
    previous = state.moments[-1].previous_action if state.moments else None
    return None if previous == LISTEN else previous
