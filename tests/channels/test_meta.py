import hmac
import json
import uuid

import pytest

from tests.channels.standins import Meta

SECRET, NUMBER = "a-made-up-app-secret", "1065403"


@pytest.fixture(scope="module")
def meta():
    with Meta() as standin:
        yield standin


@pytest.fixture(scope="module")
def server(serve, meta):
    both = f"verify: open-sesame, secret: {SECRET}, api_url: '{meta.url}'"
    return serve(
        "parrot",
        credentials=f"facebook: {{{both}, page-access-token: {Meta.TOKEN}}}\n"
        f"whatsapp: {{{both}, access_token: {Meta.TOKEN}, phone_number_id: {NUMBER}}}",
    )


def notify(server, channel, entry, secret=SECRET):
    body = json.dumps({"entry": [entry]}).encode()
    signature = {
        "X-Hub-Signature-256": f"sha256={hmac.digest(secret.encode(), body, 'sha256').hex()}"
    }
    return server.http.post(f"/webhooks/{channel}/webhook", content=body, headers=signature)


def on_messenger(sender, kind="message", **said):
    event = {"sender": {"id": sender}, "timestamp": 1, kind: {"mid": uuid.uuid4().hex, **said}}
    return {"messaging": [event]}


def on_whatsapp(sender, kind, content, number=NUMBER):
    message = {"from": sender, "id": uuid.uuid4().hex, "type": kind, kind: content}
    return {
        "changes": [{"value": {"metadata": {"phone_number_id": number}, "messages": [message]}}]
    }


def test_the_webhook_is_verified_and_signed(server):
    path = "/webhooks/facebook/webhook?hub.mode=subscribe&hub.challenge=42&hub.verify_token="
    assert server.http.get(f"{path}open-sesame").text == "42"
    assert server.http.get(f"{path}wrong").status_code == 403
    assert notify(server, "facebook", on_messenger("1", text="hi"), "wrong").status_code == 403


def test_messenger_answers_once_and_again_after_a_rate_limit(server, meta, echo, heard):
    meta.faults["2"].append(613)
    entry = on_messenger("2", text=echo("hello"))
    for each in (entry, entry, on_messenger("2", text="ours", is_echo=True)):
        assert notify(server, "facebook", each).text == "success"
    assert meta.texts("2") == ["hello"]
    assert heard(server, "facebook::2") == [echo("hello")]


def test_a_messenger_button_carries_a_payload_of_any_length(server, meta, show, echo):
    words = "word " * 300 + "end"
    reply = {"text": "Pick.", "buttons": [{"title": "A" * 30, "payload": echo(words)}]}
    notify(server, "facebook", on_messenger("3", text=show(reply)))
    (button,) = meta.wait_for("3")[0]["attachment"]["payload"]["buttons"]
    assert (len(button["title"]), len(button["payload"]) <= 1000) == (20, True)
    notify(server, "facebook", on_messenger("3", "postback", payload=button["payload"]))
    assert meta.texts("3", 2)[1] == words


def test_whatsapp_lists_more_than_three_buttons(server, meta, show, echo):
    buttons = [{"title": name, "payload": echo(name)} for name in "abcd"]
    notify(server, "whatsapp", on_whatsapp("4", "text", {"body": echo("not ours")}, number="9"))
    text = {"body": show({"text": "Pick.", "buttons": buttons})}
    notify(server, "whatsapp", on_whatsapp("4", "text", text))
    rows = meta.wait_for("4")[0]["interactive"]["action"]["sections"][0]["rows"]
    picked = {"type": "list_reply", "list_reply": rows[3]}
    notify(server, "whatsapp", on_whatsapp("4", "interactive", picked))
    assert meta.texts("4", 2)[1] == {"body": "d"}
