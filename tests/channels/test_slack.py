import json
import time
from itertools import count
from urllib.parse import urlencode

import pytest
from aiohttp import web
from slack_sdk.signature import SignatureVerifier

from tests.channels.standins import Slack

WEBHOOK = "/webhooks/slack/webhook"
SECRET = "a-made-up-signing-secret"
ids = count(1000)


def event(channel, text, **more):
    body = {"type": "message", "user": f"U{channel}", "channel": channel, "text": text}
    body |= {"ts": f"{next(ids)}.1", "channel_type": "im" if channel[0] == "D" else "channel"}
    return {"type": "event_callback", "event_id": f"Ev{next(ids)}", "event": body | more}


def press(channel, action):
    return {
        "type": "block_actions",
        "user": {"id": f"U{channel}"},
        "channel": {"id": channel},
        "message": {"ts": "1.1"},
        "actions": [{**action, "action_ts": f"{next(ids)}.1"}],
    }


def envelope(payload):
    kind = "events_api" if "event" in payload else "interactive"
    return {"type": kind, "envelope_id": f"e{next(ids)}", "payload": payload}


def request(payload, secret=SECRET, age=0):
    body, kind = json.dumps(payload), "application/json; charset=utf-8"
    if "actions" in payload:
        body, kind = urlencode({"payload": body}), "application/x-www-form-urlencoded"
    timestamp = str(int(time.time()) - age)
    signature = SignatureVerifier(secret).generate_signature(timestamp=timestamp, body=body)
    headers = {"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": signature}
    return {"content": body, "headers": {**headers, "Content-Type": kind}}


@pytest.fixture
def dm():
    return f"D{next(ids)}"


@pytest.fixture(scope="module")
def slack():
    with Slack() as standin:
        yield standin


@pytest.fixture(scope="module")
def server(serve, slack, eventually):
    credentials = f"""
        slack:
          slack_token: {Slack.TOKEN}
          slack_signing_secret: {SECRET}
          slack_app_token: {Slack.APP_TOKEN}
          slack_channel: CHOME
          use_threads: true
          conversation_granularity: channel
          slack_retry_reason_header: x-slack-retry-reason
          slack_retry_number_header: x-slack-retry-num
          errors_ignore_retry: None
          api_url: {slack.url}/api
    """
    server = serve("parrot", credentials=credentials)
    eventually(lambda: slack.sockets)
    return server


@pytest.fixture
def post(server):
    def post(*payloads):
        for payload in payloads:
            assert server.http.post(WEBHOOK, **request(payload)).status_code == 200

    return post


@pytest.fixture(params=["events", "socket"])
def send(request, post, slack, eventually):
    """Returns once all are acknowledged."""

    def push(*payloads):
        envelopes = list(map(envelope, payloads))
        for each in envelopes:
            slack.push(each)
        eventually(lambda: all(each["envelope_id"] in slack.acknowledged for each in envelopes))

    return post if request.param == "events" else push


def test_requests_need_a_fresh_signature(server, slack, post, dm):
    check = {"type": "url_verification", "challenge": "abc"}
    assert server.http.post(WEBHOOK, **request(check)).json() == {"challenge": "abc"}
    asked = event(dm, "/menu")
    for bad in (request(asked, secret="other"), request(asked, age=400), {"json": asked}):
        assert server.http.post(WEBHOOK, **bad).status_code == 403
    post(event(dm, "hello"))
    assert slack.texts(dm) == ["Hello!"]


def test_a_slow_action_posted_twice_is_acknowledged_first_and_run_once(slack, post, dm):
    slow = event(dm, "/slow")
    post(slow, slow)
    assert slack.sent[dm] == []
    post(event(dm, "hello"))
    assert slack.texts(dm, 2) == ["Done at last.", "Hello!"]


def test_a_retry_counts_when_it_is_the_first_copy_seen(server, slack, dm):
    retry = request(event(dm, "hello"))
    retry["headers"] |= {"X-Slack-Retry-Num": "1", "X-Slack-Retry-Reason": "http_timeout"}
    server.http.post(WEBHOOK, **retry)
    assert slack.texts(dm) == ["Hello!"]


def test_echoes_edits_and_other_events_are_ignored_and_order_is_kept(slack, send, dm, echo):
    send(
        event(dm, "/menu", bot_id="BBOT"),
        event(dm, "/menu", user=Slack.BOT),
        event(dm, "/menu", subtype="message_changed"),
        {"type": "event_callback", "event": {"type": "reaction_added"}},
        {"type": "app_rate_limited"},
        *(event(dm, echo(letter)) for letter in "abc"),
    )
    assert slack.texts(dm, 3) == list("abc")


def test_a_mention_that_comes_twice_is_answered_once_in_its_thread(server, slack, send, heard):
    room = f"C{next(ids)}"
    mention = event(room, "<@UBOT> hello")
    twin = event(room, "<@UBOT> hello", type="app_mention", ts=mention["event"]["ts"])
    send(event(room, "/count"), mention, twin, event(room, "<@UBOT>: /menu", thread_ts="5.5"))
    assert slack.texts(room, 2) == ["Hello!", "Which one?"]
    assert [sent["thread_ts"] for sent in slack.sent[room]] == [mention["event"]["ts"], "5.5"]
    assert heard(server, f"slack::U{room}_{room}") == ["hello", "/menu"]


def test_its_own_channel_needs_no_mention(slack, post):
    post(event("CHOME", "hello"))
    assert slack.texts("CHOME") == ["Hello!"]


def test_buttons_and_menus(slack, send, dm, echo):
    send(event(dm, "/menu"))
    tea, _, link = slack.wait_for(dm)[0]["blocks"][1]["elements"]
    pressed = press(dm, tea)
    menu = {"type": "static_select", "selected_option": {"value": echo("picked")}}
    send(press(dm, link), pressed, pressed, press(dm, menu))
    assert slack.texts(dm, 3) == ["Which one?", "tea", "picked"]


def test_many_long_buttons_fit_the_block_limits(slack, post, dm, echo, show):
    buttons = [
        {"title": "&" * 80, "payload": echo("x" * (2100 if n == 29 else 1))} for n in range(30)
    ]
    post(event(dm, show({"text": "Pick", "buttons": buttons})))
    first, second = (sent["blocks"][1]["elements"] for sent in slack.wait_for(dm, 2))
    assert (len(first), len(second)) == (25, 5)
    post(press(dm, second[-1]))
    assert slack.texts(dm, 3)[2] == "x" * 2100


def test_users_text_is_unescaped_coming_in_and_escaped_going_out(server, slack, post, dm, heard):
    typed = '/echo{"words": "<!channel> &lt;3 &amp;amp; <mailto:a@b.co|a@b.co> <http://b.co>"}'
    post(event(dm, typed))
    assert slack.texts(dm) == ["&lt;!channel&gt; &lt;3 &amp;amp; a@b.co http://b.co"]
    assert "<3 &amp; a@b.co" in heard(server, f"slack::U{dm}_{dm}")[0]


def test_long_text_is_measured_as_escaped_and_no_entity_is_cut(slack, post, dm, echo):
    post(event(dm, echo("&amp;" * 1000)))
    assert slack.texts(dm, 2) == ["&amp;" * 600, "&amp;" * 400]


def test_images_blocks_and_attachments(slack, post, dm, show):
    blocks = [{"type": "divider"}]
    replies = {"image": "https://example.com/a.png"}, {"json_message": {"blocks": blocks}}
    post(event(dm, show(*replies, {"attachment": {"color": "good"}})))
    image, custom, attached = slack.wait_for(dm, 3)
    assert image["blocks"][0]["image_url"] == "https://example.com/a.png"
    assert custom["blocks"] == blocks
    assert attached["attachments"] == [{"color": "good"}]


def test_an_outage_and_a_rate_limit_lose_and_repeat_nothing(server, slack, post, dm):
    page = web.Response(status=502, text="<html>Bad gateway</html>")
    slack.faults[dm] += [None, page]
    slack.crowded.add(dm)
    post(event(dm, "/count"))
    assert slack.texts(dm, 5) == list("12345")
    assert not slack.too_early
    assert "Slack is unavailable: status 502" in server.log


def test_the_socket_is_opened_again_when_slack_asks(server, slack, dm, eventually):
    before = len(slack.sockets)
    slack.push({"type": "disconnect", "reason": "refresh_requested"})
    eventually(lambda: len(slack.sockets) > before)
    slack.push(envelope(event(dm, "hello")))
    assert slack.texts(dm) == ["Hello!"]


def test_a_refused_token_stops_the_launch_and_is_not_shown(serve, slack):
    keys = f"slack_token: xoxb-wrong-one, slack_signing_secret: s, api_url: '{slack.url}/api/'"
    refused = serve("parrot", credentials=f"slack: {{{keys}}}", wait=False)
    assert refused.process.wait(600) == 1
    assert "Slack refuses the credentials (invalid_auth)" in refused.log
    assert "Traceback" not in refused.log
    assert "xoxb-wrong-one" not in refused.log


def test_an_emojis_name_is_heard_as_the_emoji(server, slack, post, dm, echo):
    post(event(dm, echo(":+1::skin-tone-3:")))
    assert slack.texts(dm) == ["👍"]
