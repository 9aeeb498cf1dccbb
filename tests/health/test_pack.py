import pytest
from playwright.sync_api import expect
from rich.console import Console

from duologue.agent.channels.cards import card
from duologue.agent.channels.rendering import as_text, bubbles
from duologue.agent.core.messages import Reply

QUERIES = {
    "account_management": "I can't remember my password",
    "medical_records": "get my lab results",
    "cost_coverage_benefits": "does my insurance cover a dermatologist",
    "appointments": "I need to move my visit to Friday",
    "communication": "refill my lisinopril",
    "health_plans": "which plans can I buy",
    "providers": "a cardiologist near 94110",
    "facilities": "urgent care near 10001",
    "health_programs": "do you run pilates classes",
    "customer_support": "I'd like to complain",
    "careers": "are you hiring nurses",
    "health_information": "wat is diabetis",
    "drug_information": "ibuprofin for kids",
    "other": "who won the world cup",
    "emergency": "my baby isn't breathing",
}


def details_of(widget):
    parts = [*widget.get("items", ()), *widget.get("links", ()), widget.get("source", {})]
    details = [part[key] for part in parts for key in ("title", "phone", "url") if part.get(key)]
    return details or [widget["text"]]


def drawn(reply):
    console = Console(width=200, color_system=None)
    with console.capture() as capture:
        console.print(card(reply))
    return capture.get()


def test_the_packs_own_tests_pass(health, duologue):
    finished = duologue("test", "health_search")
    assert finished.returncode == 0, finished.stdout + finished.stderr


@pytest.mark.parametrize(("name", "query"), QUERIES.items())
def test_each_intent_has_a_widget_that_the_shell_draws_and_texts_spell_out(chat, name, query):
    chat.say(query)
    reply = chat.last.replies[-1]
    assert reply.custom["widget"] == name
    spelled = "\n".join(bubble.text for bubble in as_text(bubbles([reply]), 1600))
    for detail in details_of(reply.custom):
        assert detail in spelled
        assert detail in drawn(reply)


def test_the_web_chat_draws_the_widgets(health, serve, page):
    page.goto(serve("health_search").url)
    expect(page.get_by_role("button", name="Find a doctor")).to_be_visible()
    for name, address in {
        "careers": "https://example.com/careers",
        "providers": "tel:4155550114",
        "health_information": "https://example.com/sample/diabetes",
        "emergency": "tel:911",
    }.items():
        page.get_by_role("textbox").fill(QUERIES[name])
        page.get_by_role("textbox").press("Enter")
        expect(page.locator(f'a[href="{address}"]')).to_be_visible()


def test_a_card_shows_markup_and_escape_codes_as_text():
    shown = drawn(Reply(custom={"widget": "x", "title": "[bold]a\x1b[2J", "items": "no list"}))
    assert "[bold]a" in shown
    assert "\x1b" not in shown


def test_a_sites_own_directory_is_searched(tmp_path, load_agent, chat_with):
    table = tmp_path / "doctors.csv"
    table.write_text(
        "Name,Specialty,Postcode\nAda Quill,Urology,LS1 4AP\nBo Reed,Urology,N1 9GU\n"
        "Cy Marsh,Neurology,N1 9GU\n",
        encoding="utf-8",
    )
    chat = chat_with(load_agent("health_search", settings={"providers": str(table)}))
    chat.say("find a doctor")
    chat.say("a urologist")
    listed = chat.say("n1 7aa")
    assert listed.index("Bo Reed") < listed.index("Ada Quill")
    assert "Cy Marsh" not in listed


@pytest.mark.parametrize(
    ("wish", "lacking"),
    [
        ("I need a nephrologist near 10001", "nephrology"),
        ("find a kidney doctor", "nephrology"),
        ("find me a hematologist", "hematologist"),
        ("is there a chiropractor near me", "chiropractor"),
    ],
)
def test_a_specialty_that_the_directory_lacks_is_said_to_be_missing(chat, wish, lacking):
    assert f'The directory has nothing under "{lacking}"' in chat.say(wish)
    chat.say("a neurologist then")
    assert "Dr Sequoia" in chat.last.text or "Dr Sequoia" in chat.say("94115")
