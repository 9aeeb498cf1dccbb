import pytest


@pytest.fixture
def chat(cafe, chat_with):
    return chat_with(cafe)


def test_a_form_asks_for_what_is_missing_and_submits(chat):
    assert chat.say("I'd like to book a table") == "For how many?"
    assert chat.say("two") == "Which day?"
    assert chat.say("on Friday") == "What name?"
    assert chat.say("Zorblat") == "Booked for 2 on 2030-06-14, for Zorblat."


def test_several_answers_at_once_and_in_any_order(chat):
    chat.say("book a table")
    assert chat.say("tomorrow") == "For how many?"
    assert chat.say("4") == "What name?"
    chat.say("cancel")
    assert chat.say("a table for three on Saturday") == "What name?"
    assert chat.slots == {"guests": 3, "date": "2030-06-15"}


def test_only_the_asked_free_text_slot_takes_the_answer(chat):
    assert chat.say("open a ticket") == "What is it about?"
    assert chat.say("Broken chair") == "What happened?"
    assert chat.say("It lost a leg") == "Filed Broken chair: It lost a leg"


def test_a_bad_correction_is_explained_and_the_answer_kept(chat):
    chat.say("table for 4")
    assert chat.say("make it 50") == (
        "Sorry, the number of guests can be at most 10.\n"
        "I'll keep the number of guests as 4.\nWhich day?"
    )
    assert chat.slots == {"guests": 4}


def test_the_opening_message_is_validated_once(chat):
    assert chat.say("table for 500") == (
        "Sorry, the number of guests can be at most 10.\nFor how many?"
    )
    chat.say("cancel")
    assert chat.say("table for two on Monday") == "We are closed on Mondays.\nWhich day?"


def test_a_list_grows_and_shrinks(chat):
    chat.say("a pizza with ham please")
    chat.say("add olives too")
    assert chat.slots["topping"] == ["ham", "olives"]
    chat.say("take off the ham")
    assert chat.slots["topping"] == ["olives"]


def test_a_form_starts_afresh_and_its_validator_never_sees_none(chat):
    # The pack's validator would crash on a date of None.
    for text in ("table for two tomorrow", "Bo"):
        chat.say(text)
    assert chat.say("book a table") == "For how many?"
    assert chat.say("5") == "Which day?"


def test_a_number_within_free_text_changes_no_other_slot(chat):
    chat.say("table for two tomorrow")
    assert chat.say("Studio 9") == "Booked for 2 on 2030-06-12, for Studio 9."


def test_a_question_is_asked_only_when_it_applies_and_false_counts_as_an_answer(chat):
    for text in ("a pizza with ham please", "tea"):
        chat.say(text)
    assert chat.say("no") == (
        "Here's what I have: toppings: ham; drink: tea; delivery: no. Is that right?"
    )
    assert chat.say("yes") == "Ordered: ham with tea. Delivery: False."


def test_refusing_the_summary_leads_to_changing_one_answer(chat):
    for text in ("a pizza with ham please", "tea", "yes", "12 Oak Street"):
        chat.say(text)
    assert chat.say("no") == "What should I change?"
    assert chat.say("the drink") == "What to drink?"
    assert "drink: coffee" in chat.say("the second one")
    assert chat.say("yes please").startswith("Ordered: ham with coffee.")


def test_a_number_picks_a_button_only_where_buttons_were_numbered(chat):
    chat.say("a pizza with ham please")
    assert chat.say("2").endswith("What to drink?")
    assert chat.say("2", numbered=True) == "Shall we deliver it?"
    assert chat.slots["drink"] == "coffee"


def test_one_of_two_values_is_confirmed_before_it_is_used(chat):
    chat.say("table for two")
    said = [chat.say("Thursday or Friday")]
    if said[0] == "What name?":
        said.append(chat.say("Bo"))
    assert "action_book" not in chat.actions
    assert any("Is that right?" in text or text == "Which day?" for text in said)


def test_a_rule_cannot_submit_an_incomplete_form(chat):
    assert chat.say("hurry up") == "For how many?"
    assert chat.say("/hurry") == "For how many?"
    assert "action_book" not in chat.actions


def test_the_learned_stack_decides_how_a_doubtful_value_is_checked(chat):
    chat.say("book a table")
    asked = chat.say("4 and a dog called 7")
    ((kind, move),) = chat.last.choices
    assert kind == "value" and move.policy in ("statistical_manager", "galt", "intent_estimator")
    assert {proposal.action for proposal in move.n_best} == {"confirm", "ask_again"}
    assert chat.actions[-1] == f"{move.name}:guests"
    assert asked.endswith("is 4. Is that right?" if move.name == "confirm" else "For how many?")


def test_an_answer_leaves_alone_the_form_that_was_put_aside(write_pack, load_agent, chat_with):
    domain = """
        intents: [book, order]
        slots: {guests: {format: integer}, day: {format: date}, cakes: {format: integer}}
        forms:
          booking: {triggers: [book], required_slots: [guests, day], submit: [utter_booked]}
          ordering: {triggers: [order], required_slots: [cakes], submit: [utter_ordered]}
        responses:
          utter_booked: [{text: "A table for {guests}."}]
          utter_ordered: [{text: "{cakes} cakes."}]
        """
    chat = chat_with(load_agent(write_pack({"domain.yml": domain})))
    for message in ("/book", "4", "/order"):
        chat.say(message)
    assert chat.say("12").startswith("12 cakes.")
    chat.say("yes")
    assert chat.say("tomorrow") == "A table for 4."
