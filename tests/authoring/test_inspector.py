import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import sign_in


@pytest.fixture
def link(shop, tmp_path, load_agent):
    """A running inspector, whose store has one good conversation and an earlier, troubled one."""
    store = f"sqlite:///{tmp_path}/chats.db"
    agent = load_agent(shop, store=store)
    agent.send("<b>how tall is a giraffe</b>", "troubled")
    agent.send("when are you open", "content")
    command = [sys.executable, "-m", "duologue", "inspect", shop, "--port", "0", "--store", store]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().split()[-1]
        server.terminate()


def say(page, text):
    count = page.locator(".line.user").count()
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".line.user")).to_have_count(count + 1)


def test_a_turn_is_explained_corrected_and_saved(page, link, shop, rewrite):
    page.goto(link)
    stored, turn = page.locator("nav button"), page.get_by_label("The selected turn")
    expect(stored).to_contain_text(["<b>how tall is a giraffe</b>", "when are you open"])
    expect(stored.first).to_contain_text("1 fallback")

    say(page, "can I buy a cactus")
    expect(turn.get_by_label("Entities")).to_contain_text("cactus")
    expect(turn.get_by_label("Intents").get_by_role("listitem").first).to_contain_text("order")
    expect(turn.get_by_label("Dialogue register")).to_contain_text("count0 empty")
    expect(turn.locator("[aria-current=step]")).to_have_text("count")
    expect(turn.get_by_label("Decisions")).to_contain_text("order starts ordering")
    expect(turn.get_by_label("Decisions")).to_contain_text("Tier scripts: forms, flows, rules")
    expect(turn.get_by_label("What it was taken to mean")).to_contain_text("fill(plant, cactus)")

    page.reload()
    expect(page.get_by_role("log")).to_contain_text("can I buy a cactus")
    page.route("**/api/say", lambda route: route.abort(), times=1)
    page.get_by_label("Message", exact=True).fill("two, please")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("doesn't answer")
    expect(page.get_by_label("Message", exact=True)).to_have_value("two, please")

    page.get_by_role("button", name="Save as a test").click()
    page.get_by_label("The test's name").fill("a cactus")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("test_saved.yml")

    stored.first.click()
    expect(page.get_by_label("Message", exact=True)).to_be_hidden()
    expect(turn.get_by_label("Intents")).to_contain_text("nlu_fallback")
    turn.get_by_text("Correct the intent or entities").click()
    turn.get_by_label("Intent", exact=True).select_option("complain")
    turn.get_by_role("button", name="Add an entity").click()
    turn.get_by_label("Words").fill("giraffe")
    turn.get_by_label("Entity", exact=True).select_option("plant")
    turn.get_by_label("Value", exact=True).select_option("fern")
    turn.get_by_role("button", name="Teach").click()
    expect(page.get_by_role("status")).to_contain_text("The example is at")
    taught = '- <b>how tall is a [giraffe]{"entity": "plant", "value": "fern"}</b>\n'
    assert taught in (shop / "data/nlu.yml").read_text()

    page.get_by_role("button", name="New conversation").click()
    expect(page.locator(".line.user")).to_have_count(0)
    say(page, "my plant arrived dead")
    say(page, "this is terrible service")
    expect(turn.get_by_label("Decisions")).to_contain_text("utter_sorry")
    page.get_by_role("button", name="this is terrible service", exact=True).click()
    page.wait_for_load_state("networkidle")
    turn.get_by_text("Correct the action").first.click()
    turn.get_by_label("Action", exact=True).first.select_option("utter_refund")
    turn.get_by_role("button", name="Teach").click()
    expect(page.get_by_role("status")).to_contain_text("taught_stories.yml")
    page.get_by_role("button", name="New conversation").click()
    expect(page.locator(".line.user")).to_have_count(0)
    say(page, "my plant arrived dead")
    say(page, "this is terrible service")
    expect(page.get_by_role("log")).to_contain_text("Here is your money back.")

    both = "what time do you close and how much is it"
    page.get_by_label("Message", exact=True).fill(both)
    page.keyboard.press("Enter")
    expect(page.locator(".line.user .bubble").last).to_have_text(both)
    expect(page.locator(".part")).to_contain_text(["what time do you close", "how much is it"])

    rewrite(shop / "domain.yml", "{count} {plant}", "{count} {plnat}")
    expect(page.locator("#warnings")).to_contain_text("plnat")
    rewrite(shop / "domain.yml", "[utter_hours]", "[utter_huors]")
    expect(page.get_by_role("alert")).to_contain_text("domain.yml:3")


def test_a_cluster_in_the_console_becomes_examples_in_one_go(page, link, shop, serve, rewrite):
    server = serve(shop)  # With a store of its own.
    weather = ["will it rain tomorrow", "is it going to rain & [snow](a)", "weather forecast?"]
    for number, text in enumerate(weather):
        assert "Sorry" in server.say(text, f"puzzled {number}")[0]
    inspector = page.context.new_page()
    inspector.goto(link)
    expect(inspector.locator("nav button")).to_have_count(2)

    sign_in(page, server, "Sam")
    page.get_by_role("link", name="How it's going").click()
    page.get_by_label("Its port").fill(str(httpx.URL(link).port))
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Teach").click()
    group = opened.value.get_by_role("dialog", name="weren't understood")
    assert sorted(group.get_by_label("Examples").input_value().splitlines()) == sorted(weather)

    rewrite(shop / "domain.yml", "  - complain", "  - complain\n  - sky: {actions: [utter_sorry]}")
    group.get_by_label("Their intent").select_option("sky")
    group.get_by_role("button", name="Teach").press("Enter")
    expect(group.get_by_role("status")).to_contain_text("Taught. The examples are at")
    assert (shop / "data/taught_examples.yml").read_text().count("      - ") == len(weather)
    say(inspector, "will it rain on Sunday")
    expect(inspector.get_by_role("log")).to_contain_text("We're sorry.")


def test_nothing_is_shown_or_taught_without_the_token(page, link):
    address, _, token = link.partition("#token=")
    with httpx.Client(base_url=f"{address}/api/", trust_env=False) as client:
        for name in (
            "pack",
            "conversations",
            "transcript",
            "say",
            "teach_group",
            "teach_example",
            "save_test",
        ):
            assert client.post(name, json={"conversation": "content"}).status_code == 401
        client.headers["Authorization"] = f"Bearer {token}"
        assert client.post("say", json={"conversation": "content", "text": "hi"}).status_code == 403

    page.goto(address)
    page.get_by_label("The token").fill(link)
    page.keyboard.press("Enter")
    expect(page.locator("nav button")).to_have_count(2)
