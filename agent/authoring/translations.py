"""What a pack with several languages would still say in its main one."""

from collections.abc import Iterator

from duologue.agent.core.errors import Problem, Where
from duologue.agent.core.languages import closest_language, language_code, language_path
from duologue.agent.core.pack import Pack
from duologue.agent.core.translations import translation_in, untranslated
from duologue.agent.engine.language import identified


def gaps(pack: Pack) -> Iterator[Problem]:
    config, folder = pack.config, Where(str(pack.folder))
    for language in config.additional_languages:
        for section, name, what in _untranslated(pack, language):
            where = pack.places.get((section, name)) or pack.places.get(("flows", name), folder)
            message = f"{what} has no {language!r} translation. Add one under 'translation'."
            yield Problem(where, message, "warning")
        if language_path(language, "responses.yml").parent.name != language_code(language):
            message = f"no wording is built in for {language!r}, so repairs show signs such as 👍."
            yield Problem(folder, f"{message} Translate the utter_repair_ responses.", "warning")
        found = (identified(example.text, config.languages) for example in pack.nlu.examples)
        if pack.nlu.examples and language not in pack.nlu.translated and language not in found:
            message = f"no example is in {language!r}. Add some to each intent, values marked."
            yield Problem(folder, message, "warning")


def _untranslated(pack: Pack, language: str) -> Iterator[tuple[str, str, str]]:
    domain = pack.domain
    for name, variations in domain.responses.items():
        left = untranslated(variations, language)
        if any(variation.text for variation in left):
            yield "responses", name, f"the response {name!r}"
        said = (v for v in variations if v in left or closest_language(language, v.translation))
        for button in (button for variation in said for button in variation.buttons):
            if not closest_language(language, button.get("translation", ())):
                yield "responses", name, f"the button {button.get('title')!r} of {name!r}"
    # The engine's own wording names forms and their slots, whether they have a label or not.
    own = {name: form for name, form in domain.forms.items() if not name.startswith("pattern_")}
    forms = {name: f for name, f in own.items() if f.triggers or f.submit or f.interview}
    slots = {name: domain.slots[name] for form in forms.values() for name in form.slots}
    listed = {None, *(form.label for form in forms.values())}
    intents = {name: spec for name, spec in domain.intents.items() if spec.label not in listed}
    for section, parts in (("forms", forms), ("slots", slots), ("intents", intents)):
        for name, part in parts.items():
            if not closest_language(language, part.translation):
                yield section, name, f"the label of {name!r}"
    for name, slot in slots.items():
        given = translation_in(slot.translation, language)
        for value in slot.values:
            if any(map(str.isalpha, value)) and not (given and value in given.titles):
                yield "slots", name, f"the title of {value!r} in {name!r}"
