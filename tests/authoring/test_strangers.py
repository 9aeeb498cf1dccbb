from datetime import UTC, datetime
from random import Random

import pytest

from duologue.agent.authoring.simulation import prepare
from duologue.agent.core.languages import language_data
from duologue.agent.pack.reader import read_pack
from duologue.agent.training.parts import quietly


@pytest.fixture(scope="module")
def trial(write_pack):
    domain = """
        intents: [{join: {label: join the club}}]
        slots: {surname: {label: last name}, member: {label: membership number}}
        forms:
          join_form: {triggers: [join], required_slots: [surname, member], submit: [utter_done]}
        responses:
          utter_ask_surname: [{text: "Your name?"}]
          utter_ask_member: [{text: "Your number?"}]
          utter_done: [{text: Done.}]
    """
    pack = read_pack(write_pack({"domain.yml": domain, "config.yml": "policies: [rules]"}))
    return prepare(pack, (), datetime(2030, 6, 11, tzinfo=UTC), quietly)


def test_a_pack_with_no_examples_meets_users_with_values_of_the_right_kind(trial):
    goals = [outcome.goal for outcome in trial.run("easy", 8)]

    assert len(goals) == 8 and all("join" in goal.opening.text for goal in goals)
    assert all(goal.values["member"].replace(" ", "").isdigit() for goal in goals)
    assert all(goal.values["surname"].replace(" ", "").isalpha() for goal in goals)
    assert len({goal.values["surname"] for goal in goals}) > 3


def test_answers_come_bare_framed_and_in_lower_case(trial):
    random = Random(0)
    value = trial.book.value("surname", random)

    said = {trial.book.in_a_sentence("surname", value, random).text for _ in range(40)}

    assert {value.text, value.text.lower()} < said and len(said) > 8
    assert all(value.text.lower() in text.lower() for text in said)


def test_scoring_shares_no_wording_with_training():
    scored, trained = (language_data("en", name) for name in ("strangers.yml", "users.yml"))

    def lines(stock):
        kinds = stock["kinds"].values()
        own = (kind.get(key, ()) for kind in kinds for key in ("values", "answers"))
        return {line for each in (*map(stock.get, stock.keys() - {"kinds"}), *own) for line in each}

    assert lines(trained) & lines(scored) == {""}
