"""Checks what the directory form was told, and lists who fits."""

import re
from pathlib import Path
from typing import Any

from rasa_sdk import Action, FormValidationAction, Tracker
from rasa_sdk.executor import CollectingDispatcher

from .directory import Directory, Provider, directory_at, distance, telling

ANYWHERE = "anywhere"
SHOWN = 3
_POSTCODE = re.compile(r"(?=.*\d)[A-Z\d][A-Z\d -]{1,8}[A-Z\d]")
_SAME_AREA = 2
"""The first characters that postcodes in one area share."""


def _directory(domain: Any) -> Directory:
    return directory_at(Path(domain["settings"]["providers"]))


class ValidateDirectoryForm(FormValidationAction):  # type: ignore[misc]
    def name(self) -> str:
        return "validate_directory_form"

    def validate_wanted(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> dict[str, Any]:
        directory = _directory(domain)
        # An answer in the user's own words may hold a specialty among others.
        for wanted in map(str, (value, *tracker.get_latest_entity_values("specialty"))):
            if directory.of_specialty(wanted):
                return {"wanted": wanted, "by_name": False}
            if directory.named(wanted):
                return {"wanted": wanted, "by_name": True}
        if asked := " ".join(telling(str(value))):
            specialties = ", ".join(directory.commonest(tracker.get_slot("kind"), 5))
            dispatcher.utter_message(
                response="utter_not_listed", asked=asked, specialties=specialties
            )
        return {"wanted": None, "by_name": False}

    def validate_postcode(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> dict[str, Any]:
        code = str(value).strip(" .").upper()
        if code.lower() == ANYWHERE:
            return {"postcode": ANYWHERE}
        if _POSTCODE.fullmatch(code):
            return {"postcode": code}
        dispatcher.utter_message(response="utter_not_a_postcode")
        return {"postcode": None}


class ListProviders(Action):  # type: ignore[misc]
    def name(self) -> str:
        return "action_list_providers"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        directory, wanted = _directory(domain), str(tracker.get_slot("wanted"))
        postcode = tracker.get_slot("postcode")
        found = directory.of_specialty(wanted) or directory.named(wanted)
        note = f"{min(len(found), SHOWN)} of {len(found)} in the directory"
        if postcode not in (None, ANYWHERE) and not tracker.get_slot("by_name"):
            found = sorted(found, key=lambda provider: distance(provider.postcode, postcode))
            near = any(-distance(each.postcode, postcode)[0] >= _SAME_AREA for each in found[:1])
            note += f", closest to {postcode} first" if near else f". None is near {postcode}"
        items = [_item(provider) for provider in found[:SHOWN]]
        facilities = all(provider.kind == "facility" for provider in found)
        widget = {
            "widget": "facilities" if facilities else "providers",
            "title": "Facilities" if facilities else "Doctors",
            "text": f"{note}.",
            "items": items,
        }
        lines = (f"• {', '.join(item.values())}" for item in items)
        dispatcher.utter_message(text="\n".join((f"{note}:", *lines)), json_message=widget)
        return []


def _item(provider: Provider) -> dict[str, str]:
    place = " ".join(filter(None, (provider.address, provider.postcode)))
    item = {
        "title": provider.name,
        "text": ", ".join(filter(None, (*provider.specialties, place))),
        "phone": provider.phone,
        "url": provider.url,
    }
    return {name: value for name, value in item.items() if value}
