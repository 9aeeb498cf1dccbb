"""The same pack in Spanish, in sentences that its examples don't have."""

import ast
from pathlib import Path
from string import Formatter

import pytest
import yaml

from duologue.domains.bus_info import actions

ACTIONS = Path(actions.__file__).parent


@pytest.fixture
def chat(load_agent, chat_with):
    return chat_with(load_agent("bus_info"))


def test_a_trip_is_planned_changed_and_priced(chat):
    assert chat.say("hola, tengo que ir al aeropuerto").endswith("¿De dónde sales?")
    assert chat.say("desde Market Square").startswith(
        "Saliendo ahora, de Market Square a Aeropuerto"
    )
    assert "Saliendo mañana (miércoles) a partir de las 09:00" in chat.say("mejor mañana a las 9")
    assert chat.say("¿y el siguiente?").startswith("El siguiente:\n• Toma el ")
    assert chat.say("¿qué me va a costar?").startswith("El billete sencillo de Market Square")
    assert "de Aeropuerto a Market Square" in chat.say("¿y para la vuelta?")


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("necesito estar en Zoo a las 11, salgo de Harbour", "Para llegar antes de las 11:00 hoy"),
        ("de Library a Zoo el viernes sin transbordos", "sin transbordos"),
        ("¿cada cuánto tiempo pasa el 25?", "lunes a viernes"),
        ("¿qué líneas paran en la biblioteca?", "Líneas que paran en Biblioteca"),
        ("quiero ir de church street a Zoo", "¿De cuál sales?"),
        ("quiero hablar con una persona", "persona"),
    ],
)
def test_a_first_message(chat, said, reply):
    assert reply in chat.say(said)


def test_the_language_changes_on_request_and_not_for_a_name(chat):
    assert chat.say("I want to go to Playa").endswith("Where are you leaving from?")
    assert chat.say("en español por favor").endswith("¿De dónde sales?")
    assert chat.say("Town Hall").startswith("Saliendo ahora")
    assert chat.say("and how do I get back?").startswith("Leaving today")


def test_the_actions_wording_is_translated_with_its_values():
    def count(text):
        return sum(field is not None for _, field, _, _ in Formatter().parse(text))

    spanish = yaml.load((ACTIONS / "es.yml").read_bytes(), yaml.BaseLoader)
    nodes = [n for file in ACTIONS.glob("*.py") for n in ast.walk(ast.parse(file.read_bytes()))]
    said = [n.args[0] for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "tr"]
    assert {n.value for n in said if isinstance(n, ast.Constant)} <= spanish.keys()
    assert spanish.keys() <= {n.value for n in nodes if isinstance(n, ast.Constant)}
    assert [count(text) for text in spanish] == [count(text) for text in spanish.values()]
