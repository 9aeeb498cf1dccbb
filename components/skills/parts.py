"""What the emergency, search and expertise skills share: language files, defaults and replies."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from duologue.agent.core.domain import Response, Slot
from duologue.agent.core.errors import Where, refusal, suggest
from duologue.agent.core.events import BotUttered
from duologue.agent.core.languages import language_data
from duologue.agent.core.pack import Pack
from duologue.agent.core.skills import Scene

EXPERTISE = "expertise"
"""The slot that holds the user's level."""

_SETTING = re.compile(r"\{(\w+)\}")
_PART = re.compile(r"<(\w+)>")


def pattern_in(data: Mapping[str, Any], key: str) -> re.Pattern[str]:
    """Matches any pattern under the key, as whole words. `<name>` is one of the file's `parts`."""
    either = _PART.sub(lambda part: f"(?:{data['parts'][part[1]]})", "|".join(data.get(key, ())))
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)" if either else "(?!)")


def with_settings(template: str, pack: Pack, key: str) -> str | None:
    """Fills in each `{setting}`. None if one of them has no value."""
    names = _SETTING.findall(template)
    for name in names:
        if name not in pack.domain.settings:
            remedy = suggest(name, pack.domain.settings, "Declare it under 'settings'.")
            raise refusal(Where(str(pack.folder)), f"{key}: unknown setting {name!r}. {remedy}")
    if any(pack.settings.get(name) in (None, "") for name in names):
        return None
    return _SETTING.sub(lambda found: str(pack.settings[found[1]]), template)


def with_defaults(
    pack: Pack, key: str, actions: Sequence[str], slots: Mapping[str, Slot], needed: Iterable[str]
) -> Pack:
    """Adds a skill's actions and slots, and the responses in the language's `KEY.yml`."""
    language, domain = pack.config.language, pack.domain
    responses = _built_in(f"{key}.yml", language, pack.config.additional_languages)
    responses |= domain.responses
    if missing := [name for name in needed if name not in responses]:
        message = f"{key} has no wording in {language!r}. Add the responses {', '.join(missing)}."
        raise refusal(Where(str(pack.folder)), message)
    changes = {
        "actions": tuple(dict.fromkeys((*domain.actions, *actions))),
        "slots": {**slots, **domain.slots},
        "responses": responses,
    }
    return replace(pack, domain=domain.model_copy(update=changes))


def _built_in(file: str, language: str, others: Sequence[str]) -> dict[str, tuple[Response, ...]]:
    """Each language's file has the same variations and buttons."""
    responses = deepcopy(language_data(language, file).get("responses", {}))
    for other in others:
        for name, variations in language_data(other, file).get("responses", {}).items():
            for ours, theirs in zip(responses.get(name, ()), variations, strict=False):
                if "text" in theirs:
                    ours.setdefault("translation", {})[other] = theirs["text"]
                for pair in zip(ours.get("buttons", ()), theirs.get("buttons", ()), strict=True):
                    pair[0].setdefault("translation", {})[other] = pair[1]
    return {name: tuple(map(Response.model_validate, each)) for name, each in responses.items()}


def uttered(scene: Scene, response: str, **values: Any) -> list[BotUttered]:
    reply = scene.render(response, values)
    return [BotUttered(reply, response)] if reply else []
