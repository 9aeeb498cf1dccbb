"""Each language's folder has what English has, and its repairs are heard."""

import re
from datetime import datetime
from functools import cache
from pathlib import Path

import pytest

from duologue.agent.channels.web.settings import WebSettings
from duologue.agent.core.domain import Domain, Slot
from duologue.agent.core.languages import LANGUAGES, language_data
from duologue.agent.core.pack import Config, Pack, PluginSpec
from duologue.agent.engine.language import built_in_responses, words_of
from duologue.agent.training.parts import prepare_encoder, train_pipeline
from duologue.components.options.questions import Question
from duologue.components.options.ranges import options_hit
from duologue.components.options.wording import wording_of
from duologue.components.skills.parts import pattern_in

OTHERS = ("es", "fr", "de", "pt")
NOW = datetime.fromisoformat("2030-06-11T08:00:00+02:00")
HEARD = {
    "affirm": ("Sí, correcto", "oui c'est ça", "Ja genau", "sim, está certo"),
    "deny": ("No, está mal", "non, pas du tout", "nee, stimmt nicht", "não, está errado"),
    "dont_know": ("no se", "je sais pas", "weiß nicht", "nao sei"),
    "undo": ("atras", "retour", "zurück", "desfazer"),
    "cancel": ("no, quiero cancelar", "laisse tomber", "bitte abbrechen", "deixa pra lá"),
    "help": ("ayuda", "aide", "Hilfe", "ajuda"),
    "resume": ("continuar", "continuer", "fortsetzen", "continuar"),
    "start_over": ("empezar de nuevo", "recommencer", "von vorn", "recomeçar"),
    "handoff": (
        "me pasas con un humano?",
        "je voudrais un conseiller",
        "verbinde mich mit einem Menschen",
        "me passa para uma pessoa",
    ),
    "correct": ("cambia el email", "changer l'email", "Email ändern", "mudar o email"),
    None: ("no quiero cancelar", "je ne veux pas annuler", "ich will nicht abbrechen", "Maria"),
}


def shape(language, name):
    """The placeholders and payloads of each piece of wording."""
    data = language_data(language, name)
    wording = data.get("responses", data)
    return {key: set(re.findall(r"\{\w+\}|'/\w+", repr(each))) for key, each in wording.items()}


@pytest.fixture(scope="module")
def hear(tmp_path_factory):
    def pack(language):
        config = Config(language, PluginSpec("sentence_encoder"), (PluginSpec("repair_cues"),), ())
        return Pack("test", Path(), config, Domain(slots={"email": Slot()}))

    encode = cache(prepare_encoder(pack("es"), tmp_path_factory.mktemp("encoder")).encode)
    pipeline = cache(lambda code: train_pipeline(pack(code), tmp_path_factory.mktemp(code), encode))
    return lambda language, text: pipeline(language).understand(text, NOW)[0].cues


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("name", ["responses.yml", "search.yml", "emergency.yml", "web.yml"])
def test_wording_has_the_keys_and_placeholders_of_english(language, name):
    assert shape(language, name) == shape("en", name)


@pytest.mark.parametrize("language", OTHERS)
def test_a_folder_has_every_list_and_its_patterns_compile(language):
    for name in ("words.yml", "users.yml", "options.yml"):
        assert language_data(language, name).keys() == language_data("en", name).keys()
    assert "model-written" in (LANGUAGES / language / "cues.yml").read_text("utf-8").lower()
    assert built_in_responses(language).keys() == built_in_responses("en").keys()
    options = wording_of(language)
    rewrites = (*options.frequency_words, *options.statements, *options.numbers.items())
    for pattern, template in (*rewrites, *((p, "") for _, p in options if isinstance(p, str))):
        re.sub(pattern, template, "")
    for name in ("more", "likewise", "goes_on", "pronouns", "asking", "joins", "credits"):
        assert not pattern_in(language_data(language, "search.yml"), name).search("zzz")


@pytest.mark.parametrize("language", OTHERS)
def test_repairs_are_heard(hear, language):
    said = {cue: texts[OTHERS.index(language)] for cue, texts in HEARD.items()}
    heard = {text: next((cue.name for cue in hear(language, text)), None) for text in said.values()}
    assert heard == {text: cue for cue, text in said.items()}


@pytest.mark.parametrize(
    ("language", "said", "position"),
    [
        ("es", "el tercero", 3),
        ("es", "la última", 4),
        ("fr", "le premier", 1),
        ("de", "den zweiten bitte", 2),
        ("pt", "a segunda", 2),
        ("pt", "segunda", 0),
    ],
)
def test_a_button_is_picked_by_its_position(language, said, position):
    assert words_of(language).position_in(said, 4) == position


@pytest.mark.parametrize(
    ("language", "question", "options", "said"),
    [
        ("es", "¿Cuántos años tienes?", ("Menos de 40", "40 o más"), "cuarenta y cinco años"),
        ("fr", "Quel âge avez-vous ?", ("Moins de 40", "40 et plus"), "j'ai 45 ans"),
        ("de", "Wie alt sind Sie?", ("Unter 40", "Ab 40"), "ich bin 45 Jahre alt"),
        ("pt", "Qual é a sua idade?", ("Menos de 40", "40 ou mais"), "tenho 45 anos"),
    ],
)
def test_an_amount_falls_in_its_range(language, question, options, said):
    wording = wording_of(language)
    hits = options_hit(Question(question, options, False), wording.plain(said), wording)
    assert hits == [{options[1]}]


def test_the_web_chat_speaks_the_packs_language():
    wording = WebSettings(wording={"agent": "Lola"}).wording_in("es-mx")
    assert (wording["send"], wording["agent"]) == ("Enviar", "Lola")
    with pytest.raises(ValueError, match="Did you mean 'send'"):
        WebSettings(wording={"sned": "Go"})
