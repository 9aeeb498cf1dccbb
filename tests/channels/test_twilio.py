import uuid
from itertools import count

import pytest
from twilio.request_validator import RequestValidator

from tests.channels.standins import Twilio

WEBHOOK = "/webhooks/twilio/webhook"
PUBLIC = f"https://bot.example.com{WEBHOOK}"
numbers = count(100)


def message(sender, text, **more):
    ours = f"whatsapp:{Twilio.NUMBER}" if sender.startswith("whatsapp:") else Twilio.NUMBER
    form = {"MessageSid": f"SM{uuid.uuid4().hex}", "From": sender, "To": ours, "Body": text}
    return form | {"SmsStatus": "received", "FromCity": ""} | more


def signed(form, url=PUBLIC, token=Twilio.TOKEN):
    signature = RequestValidator(token).compute_signature(url, form)
    return {"data": form, "headers": {"X-Twilio-Signature": signature, "Host": "bot.example.com"}}


def credentials(twilio):
    return f"""
        twilio:
          account_sid: {Twilio.SID}
          auth_token: {Twilio.TOKEN}
          twilio_number: {Twilio.NUMBER}
          api_url: {twilio.url}
    """


@pytest.fixture
def phone():
    return f"+12025550{next(numbers)}"


@pytest.fixture(scope="module")
def twilio():
    with Twilio() as standin:
        yield standin


@pytest.fixture(scope="module")
def server(serve, twilio):
    return serve("parrot", credentials=credentials(twilio))


@pytest.fixture
def post(server):
    def post(*forms):
        for form in forms:
            answer = server.http.post(WEBHOOK, **signed(form))
            assert (answer.status_code, answer.text) == (200, "<Response/>")

    return post


def test_the_signature_covers_the_url_and_every_field(server, twilio, phone):
    form = message(phone, "/menu")
    changed = signed(form) | {"data": form | {"Body": "/count"}}
    for bad in (signed(form, token="other"), signed(form, f"{PUBLIC}2"), changed, {"data": form}):
        assert server.http.post(WEBHOOK, **bad).status_code == 403
    query = "?shop=a%20b"
    server.http.post(WEBHOOK + query, **signed(message(phone, " hello "), PUBLIC + query))
    assert twilio.wait_for(phone) == [{"To": phone, "From": Twilio.NUMBER, "Body": "Hello!"}]


def test_behind_a_proxy_the_signed_url_is_the_configured_one(serve, twilio, phone):
    outside = "https://example.com/bots/sms"
    setting = f"      webhook_url: '{outside}#rc=3&rp=all'"
    proxied = serve("parrot", credentials=credentials(twilio) + setting)
    assert proxied.http.post(WEBHOOK, **signed(message(phone, "/menu"))).status_code == 403
    proxied.http.post(WEBHOOK, **signed(message(phone, "hello"), outside))
    assert twilio.texts(phone) == ["Hello!"]


def test_repeats_and_reports_on_our_own_messages_are_not_answered(twilio, post, phone, echo):
    once = message(phone, echo("once"))
    post(once, once, message(phone, "/menu", SmsStatus="delivered"), message(phone, "hello"))
    assert twilio.texts(phone, 2) == ["once", "Hello!"]


def test_buttons_are_a_list_that_a_number_picks_from(twilio, post, phone):
    post(message(phone, "/menu"), message(phone, "1"))
    listed = "Which one?\n1. Tea\n2. Cake\n3. Map: https://example.com/map"
    assert twilio.texts(phone, 2) == [listed, "tea"]


def test_a_turn_is_one_sms_unless_it_is_too_long(twilio, post, phone, echo):
    words = "<Hangup/> & more. " * 100
    post(message(phone, "/count"), message(phone, echo(words.strip())))
    joined, *pieces = twilio.texts(phone, 3)
    assert joined == "1\n\n2\n\n3\n\n4\n\n5"
    assert " ".join(pieces) == words.strip()


def test_an_image_is_a_link_by_sms_and_a_picture_on_whatsapp(twilio, post, phone, show):
    image, chat = "https://example.com/a.png", f"whatsapp:{phone}"
    post(*(message(sender, show({"text": "Look", "image": image})) for sender in (phone, chat)))
    assert twilio.texts(phone) == [f"Look\n\n{image}"]
    text, picture = twilio.wait_for(chat, 2)
    assert (text["Body"], text["From"]) == ("Look", f"whatsapp:{Twilio.NUMBER}")
    assert picture["MediaUrl"] == image


def test_whatsapp_templates_their_buttons_and_locations(server, twilio, post, phone, show, heard):
    chat = f"whatsapp:{phone}"
    wrong, template = {"body": "a", "colour": "red"}, {"content_sid": "HX1"}
    post(
        message(chat, show({"json_message": wrong}, {"json_message": template})),
        message(chat, "Say hello", ButtonPayload="/greet"),
        message(chat, "", Latitude="1.5", Longitude="2.5"),
    )
    first, second, *_ = twilio.wait_for(chat, 3)
    assert (first["ContentSid"], second["Body"]) == ("HX1", "Hello!")
    located = '/locationData{"Latitude": "1.5", "Longitude": "2.5"}'
    assert heard(server, f"twilio::{chat}")[2] == located


def test_a_garbled_at_sign_is_mended_and_spanish_is_not(twilio, post, phone, echo):
    post(message(phone, echo("¡Hola! ana¡example.com")))
    assert twilio.texts(phone) == ["¡Hola! ana@example.com"]


def test_a_rate_limit_is_retried_and_an_opt_out_is_not(server, twilio, post, phone, echo):
    opted_out = twilio.error(400, 21610, f"{phone} has unsubscribed")
    twilio.faults[phone] += [opted_out, twilio.error(429, 20429, "Too Many Requests")]
    post(message(phone, echo("lost words")), message(phone, echo("kept words")))
    assert twilio.texts(phone) == ["kept words"]
    assert "error 21610" in server.log
    assert not any(private in server.log for private in (phone, "lost words", Twilio.TOKEN))
