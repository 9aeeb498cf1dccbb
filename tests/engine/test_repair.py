import pytest


@pytest.fixture
def chat(cafe, chat_with):
    return chat_with(cafe)


@pytest.fixture
def asked_for_a_name(chat):
    assert chat.say("table for two tomorrow") == "What name?"
    return chat


@pytest.mark.parametrize(
    "correction",
    ["actually make it four", "sorry, I meant 4 people", "change the number of guests to 4"],
)
def test_a_correction_is_not_taken_as_free_text(asked_for_a_name, correction):
    assert asked_for_a_name.say(correction) == "Okay, number of guests: 4.\nWhat name?"
    assert "name" not in asked_for_a_name.slots


def test_naming_a_slot_asks_for_it_again(asked_for_a_name):
    assert asked_for_a_name.say("I want to change the date") == "Which day?"
    assert asked_for_a_name.say("Saturday") == "What name?"


def test_a_free_text_answer_can_be_corrected(chat):
    for text in ("open a ticket", "Broken chair"):
        chat.say(text)
    chat.say("change the subject to Wobbly table")
    assert chat.say("It tips over") == "Filed Wobbly table: It tips over"


@pytest.mark.parametrize("text", ["cancel", "never mind", "ugh, forget it"])
def test_cancelling_forgets_the_answers(asked_for_a_name, text):
    assert asked_for_a_name.say(text) == "Okay, I've stopped, and nothing has been done."
    assert asked_for_a_name.slots == {}


@pytest.mark.parametrize(
    "answer",
    [
        "I can't cancel my subscription from the app",
        "the help button is broken",
        "actually the soup was cold",
        "my parcel arrived open",
        "I don't know why but the card reader beeps",
    ],
)
def test_an_answer_that_resembles_a_repair_or_an_intent_is_still_the_answer(chat, answer):
    for text in ("open a ticket", "Complaint"):
        chat.say(text)
    assert chat.say(answer) == f"Filed Complaint: {answer}"


def test_undo_takes_back_one_answer_at_a_time(chat):
    for text in ("book a table", "3", "Friday", "do you have parking?"):
        chat.say(text)
    assert chat.say("undo") == "Okay, I've taken that back.\nWhich day?"
    assert chat.say("go back") == "Okay, I've taken that back.\nFor how many?"
    assert chat.slots == {}


@pytest.mark.parametrize("text", ["undo", "actually make it 3"])
def test_a_booking_that_was_made_is_not_pretended_away(asked_for_a_name, text):
    asked_for_a_name.say("Bo")
    assert "already been done" in asked_for_a_name.say(text)
    assert asked_for_a_name.slots["guests"] == 2


def test_skipping_works_only_where_the_pack_allows_it(chat):
    chat.say("I want a pizza")
    assert chat.say("I don't know").startswith("I do need the toppings")
    chat.say("ham")
    assert chat.say("skip") == "No problem, we'll skip that.\nShall we deliver it?"
    assert chat.slots["drink"] == "water"


def test_repeat_help_why_and_hold_on(chat):
    chat.say("table for two")
    assert chat.say("sorry, what?") == "Which day?"
    assert chat.say("why do you ask") == "Some days are busier than others.\nWhich day?"
    assert '"tomorrow", "on Friday"' in chat.say("help")
    assert chat.say("hold on a second") == "Of course, take your time."
    assert chat.say("ok I'm back") == "Which day?"


def test_an_aside_is_answered_and_the_question_asked_once(chat):
    chat.say("table for two")
    assert chat.say("do you have parking?") == "There is parking behind the cafe.\nWhich day?"
    assert chat.say("are you open on Sunday?") == "We are open from 8 to 22.\nWhich day?"
    assert chat.say("tomorrow") == "What name?"
    assert chat.say("where can I park") == "There is parking behind the cafe.\nWhat name?"


def test_switching_form_offers_to_resume(chat):
    chat.say("table for two")
    assert chat.say("actually, track my parcel") == "Which parcel?"
    assert chat.say("AB-1234") == (
        "Parcel AB-1234 is on its way.\nShall we go back to your booking?"
    )
    assert chat.say("yes") == "Which day?"
    assert chat.slots["guests"] == 2


def test_declining_to_resume_ends_there(chat):
    for text in ("table for two", "track parcel AB-1234"):
        chat.say(text)
    assert chat.say("no thanks") == "Okay."
    assert "booking_form" not in (chat.say("yes"), *chat.actions)


def test_a_negated_value_or_intent_is_not_acted_on(chat):
    assert chat.say("I don't want to cancel my booking") == "Okay, I won't."
    chat.say("table for two")
    chat.say("not tomorrow, on Friday")
    assert chat.slots["date"] == "2030-06-14"
    for text in ("cancel", "a pizza with ham please"):
        chat.say(text)
    assert chat.say("not tea") == "Okay.\nWhat to drink?"
    assert "drink" not in chat.slots


def test_two_requests_in_one_message(chat):
    assert chat.say("book a table and also what time do you close") == (
        "We are open from 8 to 22.\nFor how many?"
    )


def test_the_second_of_two_forms_waits_with_its_values(chat):
    assert chat.say("track my parcel and book a table for 4") == "Which parcel?"
    assert chat.say("AB-1234").endswith("Shall we move on to your booking?")
    assert chat.say("yes") == "Which day?"


@pytest.mark.parametrize(
    "text",
    ["how tall is a giraffe", "who won the cup in 1998", "what's the weather tomorrow", "🙏", ""],
)
def test_an_unrelated_message_gets_a_reply_and_starts_no_form(chat, text):
    assert chat.say(text).startswith("Sorry")
    assert chat.agent.state(chat.sender).form is None


def test_retries_are_counted_for_each_question(chat):
    chat.say("book a table")
    assert [chat.say(text) for text in ("99", "98")][-1].endswith("For how many?")
    chat.say("2")
    assert chat.say("Monday") == "We are closed on Mondays.\nWhich day?"
    assert "For example" in chat.say("next Monday")


def test_nonsense_gets_more_help_each_time_and_then_a_way_out(chat):
    chat.say("table for two")
    said = [chat.say(text) for text in ("wibble", "qwerty", "xkcd zzz", "fnord", "plugh")]
    assert len(set(said[:3])) == 3
    assert '"never mind"' in said[2]
    assert "You can say things like" in said[-1] and "Which day?" not in said[-1]
    assert chat.say("continue") == "Which day?"


def test_starting_over_forgets_everything(asked_for_a_name):
    assert asked_for_a_name.say("start over").startswith("Okay, let's start again.")
    assert asked_for_a_name.slots == {}


def test_with_nobody_to_hand_over_to_the_agent_says_so(asked_for_a_name):
    reply = asked_for_a_name.say("can I talk to a real person")
    assert "can't put you through" in reply and reply.endswith("What name?")


def test_a_message_past_the_limit_is_refused_and_changes_nothing(asked_for_a_name):
    assert "10,000 characters" in asked_for_a_name.say("a" * 10_001)
    assert asked_for_a_name.say("Bo").startswith("Booked")


@pytest.fixture(scope="module")
def shop(write_pack, load_agent):
    return load_agent(
        write_pack(
            {
                "domain.yml": """
                    intents:
                      - order
                      - stop: {means: cancel}
                      - open_account: {label: open an account, actions: [utter_account]}
                      - open_ticket: {label: open a ticket, actions: [utter_ticket]}
                    slots:
                      note: {mappings: [{type: from_text}]}
                    forms:
                      order_form: {required_slots: [note]}
                    repair: {undo: false, handoff: action_pause_for_person}
                    responses:
                      utter_ask_note: [{text: "Any note?"}]
                      utter_stopped: [{text: Stopped.}]
                      utter_noted: [{text: "Noted: {note}"}]
                      utter_account: [{text: Account opened.}]
                      utter_ticket: [{text: Ticket opened.}]
                      utter_repair_hold_on: [{text: No rush.}]
                """,
                "data/data.yml": """
                    nlu:
                      - {intent: order, examples: "- I want to order\\n- place an order"}
                      - {intent: stop, examples: "- stop\\n- cancel"}
                      - intent: open_account
                        examples: "- open a new one\\n- open an account\\n- new account"
                      - intent: open_ticket
                        examples: "- open a new one\\n- open a ticket\\n- new ticket"
                    rules:
                      - rule: start
                        steps: [{intent: order}, {action: order_form}, {active_loop: order_form}]
                      - rule: submit
                        condition: [{active_loop: order_form}]
                        steps: [{action: order_form}, {active_loop: null}, {action: utter_noted}]
                      - rule: stop
                        condition: [{active_loop: order_form}]
                        steps:
                          - intent: stop
                          - action: action_deactivate_loop
                          - active_loop: null
                          - action: utter_stopped
                """,
            }
        )
    )


def test_repair_yields_to_the_packs_own_intent_for_it(shop, chat_with):
    chat = chat_with(shop)
    chat.say("I want to order")
    assert chat.say("never mind") == "Stopped."


def test_a_repair_can_be_reworded_or_turned_off(shop, chat_with):
    chat = chat_with(shop)
    chat.say("I want to order")
    assert chat.say("hold on") == "No rush."
    assert chat.say("undo") == "Noted: undo"


def test_handoff_pauses_the_agent(shop, chat_with):
    chat = chat_with(shop)
    assert "passing you to a person" in chat.say("I want to speak to a human")
    assert chat.say("I want to order") == ""
    assert chat.last.paused


def test_two_close_intents_are_put_to_the_user(shop, chat_with):
    chat = chat_with(shop)
    assert chat.say("open a new one") == "Which of these did you mean?"
    assert sorted(chat.buttons) == ["open a ticket", "open an account"]
    assert chat.say("open a ticket") == "Ticket opened."
