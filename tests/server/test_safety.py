import json
import socket
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from duologue.agent.server.access import Access

WEBHOOK = "/webhooks/rest/webhook"
HELLO = {"message": "hello"}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@pytest.fixture(scope="module")
def public(serve_desk):
    """As behind a proxy, with a token for chatting and none for operators."""
    return serve_desk(
        *("--public-host", "chat.example.com", "--allow-origin", "https://Shop.example.com/"),
        *("--rate-limit", 5),
        credentials="rest: {token: '${CHAT_TOKEN}'}",
        env={"DUOLOGUE_TOKEN": "", "CHAT_TOKEN": "only-for-chatting"},
    )


def test_it_binds_loopback_and_keeps_its_files_private(server, sender):
    server.say("hello", sender)
    assert [e["url"] for e in server.entries() if e["message"] == "ready"] == [server.url]
    store = Path(server.store.removeprefix("sqlite:///"))
    assert {stat.S_IMODE(f.stat().st_mode) for f in store.parent.glob("chats.db*")} == {0o600}


def test_reading_needs_the_token_on_loopback_too(server):
    token = server.operator.headers["Authorization"].split()[1]
    assert server.http.get("/conversations").status_code == 401
    assert server.http.get("/conversations", params={"token": "wröng"}).status_code == 401
    assert server.http.get("/conversations", params={"token": token}).status_code == 200


def test_with_no_token_conversations_are_closed_and_the_log_says_how_to_open_them(public):
    for token in ("None", "only-for-chatting"):
        assert public.http.get("/conversations", headers=bearer(token)).status_code == 401
    assert public.http.get("/conversations?token=").status_code == 401
    assert "DUOLOGUE_TOKEN" in public.log


def test_any_other_address_than_loopback_is_public_and_limited():
    for host in ("0.0.0.0", "::", "", "192.0.2.1", "chat.example.com"):
        assert (Access(host).private, Access(host).messages_a_minute) == (False, 120)
    for host in ("127.0.0.1", "::1", "localhost"):
        assert (Access(host).private, Access(host).messages_a_minute) == (True, 0)


def test_rest_needs_a_token_where_others_can_reach_it(public, server):
    for path in (WEBHOOK, "/model/parse"):
        assert public.http.post(path, json=HELLO).status_code == 401
    assert public.http.get("/metrics").status_code == 401
    assert public.http.post(WEBHOOK, json=HELLO, headers=bearer("only-for-chatting")).is_success
    proxied = {"X-Forwarded-For": "192.0.2.1"}
    assert server.http.post(WEBHOOK, json=HELLO, headers=proxied).status_code == 401
    assert server.operator.post(WEBHOOK, json=HELLO, headers=proxied).is_success


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example:5005", "Origin": "http://other.example:5005"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:5005", "Origin": "http://localhost:5005"}, 200),
        ({"Host": "[::1]:5005"}, 200),
    ],
)
def test_other_sites_pages_cannot_call(server, headers, status):
    assert server.http.post(WEBHOOK, json=HELLO, headers=headers).status_code == status


def test_a_named_site_can_call(public, sender):
    site = {"Host": "chat.example.com", "Origin": "https://shop.example.com"}
    asking = public.http.options(WEBHOOK, headers={**site, "Access-Control-Request-Method": "POST"})
    answer = public.http.post(
        WEBHOOK, json={"sender": sender, **HELLO}, headers=site | bearer("only-for-chatting")
    )
    for each in (asking, answer):
        assert each.is_success
        assert each.headers["Access-Control-Allow-Origin"] == site["Origin"]


def test_the_rate_limit_holds_one_sender_and_no_other(public, sender):
    def send(who):
        body = {"sender": who, **HELLO}
        return public.http.post(WEBHOOK, json=body, headers=bearer("only-for-chatting"))

    answers = [send(sender) for _ in range(7)]
    assert [answer.status_code for answer in answers[:5]] == [200] * 5
    assert answers[-1].status_code == 429
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 12
    assert all(send(f"{sender}-{number}").is_success for number in range(60))


def test_an_address_with_no_token_is_limited_too(public):
    stranger = {"X-Forwarded-For": "192.0.2.1"}
    statuses = [public.http.get("/version", headers=stranger).status_code for _ in range(90)]
    assert (statuses[:50], 429 in statuses) == ([200] * 50, True)
    assert public.http.get("/health", headers=stranger).is_success


def test_a_megabyte_is_refused_before_it_is_read_and_delays_nobody(server, sender):
    body = json.dumps({"sender": sender, "message": "x" * 1_000_000}).encode()
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        head = f"POST {WEBHOOK} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
        connection.sendall(head.encode() + body[:100])
        assert connection.recv(1000).startswith(b"HTTP/1.1 413")
        assert server.say("hello", sender) == ["Hello!"]
    for content in (body, iter([body[:600_000], body[600_000:]])):
        answer = server.http.post(WEBHOOK, content=content)
        assert (answer.status_code, "1 MB" in answer.text) == (413, True)


def test_no_channel_reaches_anothers_conversation(server, service, sender, eventually):
    service.post(server, "/count", sender)
    eventually(lambda: service.texts(sender))
    for name in (sender, f"callback::{sender}", f"rest::callback::{sender}", f"rest::{sender}"):
        assert server.say("/count", name) == ["1"]
    tracker = server.operator.get(f"/conversations/callback::{sender}/tracker").json()
    assert tracker["slots"]["counted"] == 1


def test_the_log_is_json_with_no_message_and_no_secret(server, service, sender, eventually):
    assert "Sorry" in server.say('/crash{"seconds": "my private words"}', sender)[0]
    service.answers[sender] = [(500, {})]
    service.post(server, "hello", sender)
    eventually(lambda: service.texts(sender))
    entries = [json.loads(line) for line in server.log.splitlines()]
    crash = next(entry for entry in entries if entry.get("error") == "ValueError")
    assert "action_crash" in crash["message"]
    assert "actions.py" in crash["at"][-1]
    assert "a delivery failed" in server.log
    for secret in ("private words", "the-operators-token", service.url):
        assert secret not in server.log


def test_export_gives_out_and_forget_erases_one_person(server, duologue, desk, sender):
    for number, text in enumerate(("/unlock_card", "Zebedee", "x4711x")):
        server.say(text, sender, message_id=number)
    server.say("/count", f"{sender}2")
    options = (desk, "--store", server.store, "--sender", sender)
    shown = [
        duologue("export", *options).stdout,
        *(
            server.operator.get(f"/conversations/{sender}/{p}").text
            for p in ("tracker", "messages")
        ),
    ]
    assert all("Zebedee" in text and "x4711x" not in text for text in shown)
    assert json.loads(duologue("export", *options, "--unmasked").stdout)["slots"]["pin"] == "x4711x"

    path = Path(server.store.removeprefix("sqlite:///"))
    with closing(sqlite3.connect(path)) as database:
        deflated = database.execute("SELECT data FROM events WHERE sender = ?", [sender]).fetchall()
    assert deflated
    assert duologue("forget", *options).returncode == 0
    for file in path.parent.glob("chats.db*"):
        assert not any(trace in file.read_bytes() for (trace,) in ((b"Zebedee",), *deflated))
    again = duologue("export", *options)
    assert (again.returncode, "nothing is stored" in again.stderr) == (1, True)
    assert server.operator.get(f"/conversations/{sender}/tracker").json()["slots"]["holder"] is None
    assert server.say("/count", f"{sender}2") == ["2"]
    assert server.operator.delete(f"/conversations/{sender}2").json() == {"erased": True}
    assert server.say("/count", f"{sender}2") == ["1"]


def test_an_export_is_private_and_has_no_escape_codes(server, duologue, desk, sender, tmp_path):
    for text in ("/unlock_card", "Ada\x1b[2J\x9b\x07"):
        server.say(text, sender)
    out = tmp_path / "data.json"
    out.touch(mode=0o644)
    duologue("export", desk, "--store", server.store, "--sender", sender, "--out", out)
    assert out.stat().st_mode & 0o777 == 0o600
    assert json.loads(out.read_text())["slots"]["holder"] == "Ada"
    assert "\\u00" not in out.read_text()
