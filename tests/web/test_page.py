"""The page and the widget, in Chromium and WebKit against a real server."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE, TOO_FAINT

WELCOME = "Welcome to the showroom."
STORAGE = "() => { try { return localStorage && 'allowed'; } catch { return 'blocked'; } }"
WIDGET = """const widget = document.querySelector("duologue-chat:not([hidden])");
  return widget?.shadowRoot.querySelector(arguments[0]);"""


class Visitor:
    def __init__(self, page):
        self.page = page
        self.log = page.get_by_role("log")
        self.box = page.get_by_role("textbox")
        self.lines = page.locator("#lines .bubble")

    def type(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, *texts):
        said = self.page.locator("#lines .user")
        before = said.count()
        for text in texts:
            self.type(text)
        expect(said).to_have_count(before + len(texts))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def links(self):
        return dict(self.log.locator("a").evaluate_all("all => all.map(a => [a.text, a.href])"))


@pytest.fixture(scope="module")
def server(serve, showroom):
    credentials = """
        web:
          title: Rooms & <more>
          accent: "#ffd400"
          embed_in: ["http://127.0.0.1:*", "http://localhost:*"]
          wording: {operator: Front desk}
    """
    return serve(showroom, credentials=credentials)


@pytest.fixture
def visit(server, new_page):
    def open_chat(**options):
        page = new_page(**options)
        page.goto(server.url)
        visitor = Visitor(page)
        expect(visitor.lines).to_have_text([WELCOME])
        return visitor

    return open_chat


@pytest.fixture(scope="module")
def shop(server, tmp_path_factory):
    """The port of another site, which embeds the widget under a strict policy of its own."""
    folder = tmp_path_factory.mktemp("shop")
    policy = "; ".join(f"{kind}-src {server.url}" for kind in ("script", "style", "frame"))
    (folder / "index.html").write_text(
        f'<!doctype html><meta http-equiv="Content-Security-Policy" content="{policy}">'
        '<meta name="viewport" content="width=device-width">'
        f'<h1>Shop</h1><script src="{server.url}/widget.js" async></script>'
    )
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, args=[0.02]).start()
        yield site.server_port
        site.shutdown()


def latest_conversation(server):
    return server.operator.get("/conversations").json()[0]["id"]


def test_a_conversation_by_keyboard_survives_a_reload(visit):
    visitor = visit()
    page, announced = visitor.page, visitor.page.locator("[aria-live=polite]")
    expect(page.get_by_role("heading", level=1)).to_have_text("Rooms & <more>")
    expect(visitor.box).to_be_focused()
    visitor.say("/buttons")
    expect(announced).to_contain_text("Which would you like?")
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    said = [WELCOME, "/buttons", "We have two rooms. Which would you like?", "Say hello"]
    expect(visitor.lines).to_have_text([*said, "Hello there."])
    expect(visitor.box).to_be_focused()

    page.reload()
    expect(visitor.lines).to_have_text([*said, "Hello there."])
    expect(visitor.button("Say hello")).to_be_disabled()
    expect(announced).to_be_empty()

    visitor.button("New chat").click()
    page.get_by_role("dialog").get_by_role("button", name="New chat").click()
    expect(visitor.lines).to_have_text([WELCOME])


def test_every_kind_of_reply_is_drawn_legibly_on_a_phone(visit):
    visitor = visit(**PHONE)
    page, log = visitor.page, visitor.log
    visitor.say("/quick")
    visitor.button("A picture").tap()
    expect(log.get_by_role("img")).to_have_js_property("naturalWidth", 640)
    expect(visitor.button("A greeting")).to_have_count(0)

    visitor.say("/cards", "/template", "/results", "/map", "/bare", "/odd", "/emergency")
    assert visitor.links() == {
        "See the attic": "https://example.com/attic",
        "Boathouse": "https://example.com/boat",
        "Harbour Library": "https://example.com/harbour",
        "Call +44 (0)20 7946 0000": "tel:+442079460000",
        "All libraries": "https://example.com/all",
        "City open data": "https://example.com/data",
        "Call 112": "tel:112",
    }
    expect(log.get_by_role("definition")).to_contain_text(["9:00 to 18:00", "400 m", "0"])
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(log).to_contain_text("Two libraries near youHarbour Library")
    expect(log).not_to_contain_text("as plain text")
    expect(log).not_to_contain_text('"pin"')
    expect(log.locator("details")).to_contain_text('"chart": "sales"')
    expect(visitor.button("Take the garden room")).to_be_enabled()
    assert log.evaluate("log => log.scrollWidth") <= PHONE["viewport"]["width"]
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(TOO_FAINT) == []
    page.emulate_media(reduced_motion="reduce")
    assert log.locator(".line").last.evaluate("n => getComputedStyle(n).animationName") == "none"


def test_text_is_only_ever_text(visit, server):
    visitor = visit()
    asked = []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.page.reload()
    visitor.say("<b>mine</b> https://example.com/mine", "/markup")
    for text in ("<b>mine</b>", "<img src=x onerror=alert(1)>", "<b>bold</b>", "<i>card</i>"):
        expect(visitor.log).to_contain_text(text)
    expect(visitor.page.locator("#lines").locator("img, b, i")).to_have_count(0)
    assert visitor.links() == {
        "Terms": "https://example.com/terms",
        "https://example.com/a_(b)": "https://example.com/a_(b)",
        "desk@example.com": "mailto:desk@example.com",
    }
    assert all(url.startswith(server.url) for url in asked)

    visitor.type("x" * 10_001)
    expect(visitor.page.get_by_role("status")).to_contain_text("at most 10,000 characters")
    expect(visitor.box).to_have_value("x" * 10_001)


def test_later_replies_arrive_and_an_erased_chat_starts_anew(visit, server):
    visitor = visit()
    path = f"/conversations/{latest_conversation(server)}"
    reminder = {"event": "reminder", "intent": "hello", "date_time": "2020-01-01T00:00:00+00:00"}
    events = f"{path}/tracker/events?execute_side_effects=true"
    server.operator.post(events, json=reminder).raise_for_status()
    expect(visitor.lines).to_have_text([WELCOME, "Hello there."])
    server.operator.post(f"{path}/pause").raise_for_status()
    visitor.say("Is anyone there?")
    expect(visitor.page.locator("#typing")).to_be_hidden()
    server.operator.post(f"{path}/replies", json={"text": "Yes, I am."}).raise_for_status()
    expect(visitor.page.locator(".operator")).to_have_text("Front deskYes, I am.")

    server.operator.delete(path).raise_for_status()
    # Sooner than a long poll ends by itself.
    expect(visitor.page.get_by_role("status")).to_contain_text("no longer", timeout=15_000)
    expect(visitor.lines).to_have_text([WELCOME])


def test_a_visitor_sees_that_they_wait_and_who_joins_and_leaves(visit, server):
    visitor = visit()
    page, about = visitor.page, {"id": latest_conversation(server), "key": "k"}
    visitor.say("/person")
    expect(page.get_by_text("Waiting for a person")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Waiting for a person")).to_be_visible()

    server.operator.post("/console/api/take", json=about | {"name": "<Sam>"}).raise_for_status()
    expect(page.get_by_text("Waiting for a person")).to_be_hidden()
    server.operator.post("/console/api/reply", json=about | {"text": "Hi.", "message_id": "1"})
    expect(page.locator(".operator")).to_have_text("<Sam>Hi.")
    server.operator.post("/console/api/hand_back", json=about).raise_for_status()
    notices = ["<Sam> joined the chat", "<Sam> left the chat"]
    expect(page.locator("#lines .notice")).to_have_text(notices)


def test_two_tabs_stay_in_step(visit, server):
    one = visit()
    two = Visitor(one.page.context.new_page())
    two.page.goto(server.url)

    def say_hello_in(tab):
        for each in (one, two):
            expect(each.lines).to_have_text([WELCOME])
        tab.type("/hello")
        for each in (one, two):
            expect(each.lines).to_have_text([WELCOME, "/hello", "Hello there."])

    say_hello_in(one)
    two.button("New chat").click()
    two.page.get_by_role("dialog").get_by_role("button", name="New chat").click()
    say_hello_in(one)
    server.operator.delete(f"/conversations/{latest_conversation(server)}").raise_for_status()
    say_hello_in(two)


def test_a_send_whose_answer_is_lost_is_applied_once(visit, eventually):
    visitor = visit()
    answers = []

    def lose_the_first_answer(route):
        answers.append(route.fetch().json())
        route.abort() if len(answers) == 1 else route.fulfill(json=answers[-1])

    visitor.page.route("**/messages", lose_the_first_answer)
    visitor.say("/hello", "/map")
    assert answers == [{"new": True}, {"new": False}, {"new": True}]
    expect(visitor.lines).to_have_text(
        [WELCOME, "/hello", "Hello there.", "/map", "It is on the map."]
    )


def test_messages_wait_while_the_server_is_away(visit, server):
    visitor = visit()
    status = visitor.page.get_by_role("status")
    assert server.stop() == 0
    try:
        visitor.type("/hello")
        expect(status).to_contain_text("Can't reach")
        expect(visitor.log).to_contain_text("Not sent yet")
    finally:
        server.start()
    visitor.page.reload()
    expect(visitor.lines).to_have_text([WELCOME, "/hello", "Hello there."])
    expect(status).to_be_empty()


def test_the_widget_on_another_site(page, shop):
    page.goto(f"http://127.0.0.1:{shop}")
    page.evaluate("heard = []; addEventListener('duologue:custom', (e) => heard.push(e.detail))")
    launcher = page.get_by_role("button", name="Chat")
    visitor = Visitor(page.frame_locator("iframe"))
    launcher.press("Enter")
    expect(visitor.lines).to_have_text([WELCOME])
    expect(visitor.box).to_be_focused()
    page.evaluate("Duologue.send('/map', 'Where is it?')")
    expect(visitor.lines).to_have_text([WELCOME, "Where is it?", "It is on the map."])
    page.keyboard.press("Escape")
    expect(launcher).to_be_focused()
    expect(page.locator("iframe")).to_be_hidden()
    assert page.evaluate("heard") == [{"data": {"pin": "harbour"}}]


@pytest.mark.parametrize(("host", "storage"), [("127.0.0.1", "allowed"), ("localhost", "blocked")])
def test_on_a_phone_the_widget_goes_on_to_the_next_page_and_marks_a_reply(
    new_page, shop, server, host, storage
):
    """The server is at 127.0.0.1, so to a page at localhost it is a third party."""
    page, site = new_page(**PHONE), f"http://{host}:{shop}"
    page.goto(site)
    launcher, visitor = page.get_by_role("button"), Visitor(page.frame_locator("iframe"))
    launcher.tap()
    expect(visitor.lines).to_have_text([WELCOME])
    visitor.say("/hello")
    path = f"/conversations/{latest_conversation(server)}"
    assert visitor.log.evaluate(STORAGE) == storage
    shared = page.evaluate("Object.values(localStorage).join()")
    assert (path.rpartition("::")[2] in shared) == (storage == "blocked")

    page.goto(f"{site}/?next")
    expect(visitor.lines).to_have_count(3)
    expect(launcher).to_have_accessible_name("Chat")
    server.operator.post(f"{path}/replies", json={"text": "Anything else?"}).raise_for_status()
    expect(launcher).to_have_accessible_name("Chat (1)")
    page.goto(f"{site}/?third")
    expect(launcher).to_have_class("unread")
    launcher.tap()
    expect(visitor.lines).to_have_text([WELCOME, "/hello", "Hello there.", "Anything else?"])
    visitor.button("Close chat").tap()
    expect(launcher).to_have_accessible_name("Chat")


def test_in_webkit_the_widget_of_a_third_party_goes_on_from_page_to_page(
    webkit, shop, server, eventually
):
    def on_page(name):
        webkit.call("url", url=f"http://localhost:{shop}/?{name}")
        return eventually(lambda: webkit.run(WIDGET, "button"))

    def enter_chat(launcher):
        webkit.call(f"element/{webkit.id_of(launcher)}/click")
        webkit.call("frame", id=eventually(lambda: webkit.run(WIDGET, ":host(.ready) iframe")))

    def shows(*lines):
        script = "return [...document.querySelectorAll('#lines .bubble')].map((n) => n.innerText)"
        eventually(lambda: tuple(map(str.strip, webkit.run(script))) == lines)

    enter_chat(on_page("first"))
    shows(WELCOME)
    box = webkit.run("return document.querySelector('textarea')")
    webkit.call(f"element/{webkit.id_of(box)}/click")
    webkit.call(f"element/{webkit.id_of(box)}/value", text="/hello\ue007")  # Enter.
    shows(WELCOME, "/hello", "Hello there.")

    launcher = on_page("next")
    replies = f"/conversations/{latest_conversation(server)}/replies"
    server.operator.post(replies, json={"text": "Anything else?"}).raise_for_status()
    eventually(lambda: webkit.run(WIDGET, ".unread"))
    enter_chat(launcher)
    shows(WELCOME, "/hello", "Hello there.", "Anything else?")

    webkit.call("window", handle=webkit.call("window/new", type="tab")["handle"])
    enter_chat(on_page("tab"))
    shows(WELCOME, "/hello", "Hello there.", "Anything else?")


def test_a_widget_opened_while_the_server_is_away_connects_when_it_is_back(page, shop, server):
    page.goto(f"http://127.0.0.1:{shop}")
    launcher = page.get_by_role("button", name="Chat")
    expect(launcher).to_be_visible()
    page.route(f"{server.url}/**", lambda route: route.abort("connectionrefused"))
    with page.expect_event("requestfailed"):
        launcher.click()
    expect(page.get_by_role("status")).to_have_text("Connecting…")
    page.unroute_all()
    expect(Visitor(page.frame_locator("iframe")).lines).to_have_text([WELCOME])
    expect(page.get_by_role("status")).to_be_hidden()


def test_a_site_that_is_not_listed_cannot_frame_the_chat(page, shop):
    page.goto(f"http://unlisted.localhost:{shop}")
    with page.expect_console_message(lambda message: "embed_in" in message.text):
        page.get_by_role("button", name="Chat").click()
    expect(page.frame_locator("iframe").get_by_role("textbox")).to_have_count(0)


def test_only_an_issued_ticket_opens_a_conversation(server):
    def call(method, path, ticket, **options):
        headers = {"Duologue-Ticket": ticket}
        return server.http.request(method, f"/webhooks/web/{path}", headers=headers, **options)

    ticket = call("POST", "session", "").json()["ticket"]
    sender = latest_conversation(server).removeprefix("web::")
    for guess in ("", sender, f"{sender}.{'0' * 32}"):
        assert call("GET", "messages", guess).status_code == 401
        assert call("POST", "messages", guess, json={"id": "1", "text": "hi"}).status_code == 401
        assert call("POST", "session", guess).json()["lines"] == []
    assert call("POST", "session", ticket).json()["lines"][0]["content"] == {"text": WELCOME}

    assert call("GET", "messages?after=-1", ticket).status_code == 400
    for body in ([], {"id": "1"}, {"id": "", "text": "hi"}, {"id": "1", "text": 5}):
        assert call("POST", "messages", ticket, json=body).status_code == 400
    too_long = call("POST", "messages", ticket, json={"id": "1", "text": "x" * 10_001})
    assert too_long.status_code == 413
    policy = server.http.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert ticket not in server.log
