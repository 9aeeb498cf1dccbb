import json
from itertools import count

import pytest
from aiohttp import web

from tests.channels.standins import Telegram

WEBHOOK = "/webhooks/telegram/webhook"
CAKE = "é" * 30 + "!!"
ids = count(1000)


def person(user):
    return {"id": user, "is_bot": False, "first_name": "Test"}


def message(user, text=None, chat=None, **more):
    place = {"id": chat or user, "type": "supergroup" if chat else "private"}
    body = {"message_id": next(ids), "date": 1, "chat": place, "from": person(user), "text": text}
    return {"update_id": next(ids), "message": body | more}


def press(user, data, query="new"):
    body = {"id": query, "from": person(user), "chat_instance": "1", "data": data}
    return {"update_id": next(ids), "callback_query": body}


@pytest.fixture
def user():
    return next(ids)


@pytest.fixture(scope="module")
def telegram():
    with Telegram() as standin:
        yield standin


@pytest.fixture(scope="module", autouse=True)
def polling(serve):
    """Launched beside the other server, as importing aiogram takes seconds."""
    with Telegram() as standin:
        standin.webhook = {"url": "https://old.example.com"}
        credentials = f"telegram: {{access_token: '{Telegram.TOKEN}', api_url: '{standin.url}'}}"
        yield serve("parrot", credentials=credentials, wait=False), standin


@pytest.fixture(scope="module")
def server(serve, telegram, eventually):
    credentials = f"""
        telegram:
          access_token: ${{BOT_TOKEN}}
          verify: parrot_bot
          webhook_url: https://bot.example.com{WEBHOOK}
          api_url: {telegram.url}
    """
    server = serve("parrot", "--debug", credentials=credentials, env={"BOT_TOKEN": Telegram.TOKEN})
    eventually(lambda: telegram.webhook)
    return server


@pytest.fixture
def post(server, telegram):
    def post(*updates):
        headers = {"X-Telegram-Bot-Api-Secret-Token": telegram.webhook["secret_token"]}
        for update in updates:
            assert server.http.post(WEBHOOK, json=update, headers=headers).status_code == 200

    return post


def test_the_webhook_is_registered_and_needs_its_secret(server, telegram, post, user):
    assert telegram.webhook["url"] == f"https://bot.example.com{WEBHOOK}"
    assert server.http.get("/webhooks/telegram/").json() == {"status": "ok"}
    for headers in ({}, {"X-Telegram-Bot-Api-Secret-Token": "é".encode()}):
        answer = server.http.post(WEBHOOK, json=message(user, "/menu"), headers=headers)
        assert answer.status_code == 403
    post(message(user, "hello"))
    assert telegram.texts(user) == ["Hello!"]


def test_an_edit_and_other_updates_get_200_and_later_messages_work(telegram, post, user):
    edit = {"update_id": next(ids), "edited_message": message(user, "/menu")["message"]}
    own = message(user, "/menu", **{"from": {**person(4242), "is_bot": True}})
    post(edit, own, {"update_id": next(ids), "newfangled": {}}, [], message(user, "hello"))
    assert telegram.texts(user) == ["Hello!"]


def test_a_redelivered_update_is_answered_once(telegram, post, user, echo):
    update = message(user, echo("once"))
    post(update, update, message(user, "hello"))
    assert telegram.texts(user, 2) == ["once", "Hello!"]


def test_a_button_payload_of_80_bytes_works(telegram, post, user, echo, eventually):
    assert len(echo(CAKE).encode()) == 80
    post(message(user, "/menu"))
    tea, cake, link = telegram.wait_for(user)[0]["keys"]
    assert link == {"text": "Map", "url": "https://example.com/map"}
    post(press(user, cake["callback_data"], "cake"), press(user, tea["callback_data"], "old"))
    assert telegram.texts(user, 3) == ["Which one?", CAKE, "tea"]
    eventually(lambda: "cake" in telegram.answered)


def test_long_text_is_split_by_utf16_units_and_never_read_as_markup(telegram, post, user, echo):
    words = "<b>*_[" + "😀" * 2500
    post(message(user, echo(words)))
    assert "".join(telegram.texts(user, 2)) == words
    assert not any("parse_mode" in sent for sent in telegram.wait_for(user))


def test_a_rate_limit_is_waited_out_and_no_part_is_repeated(telegram, post, user):
    post(message(user, "/count"))
    assert telegram.texts(user, 5) == list("12345")
    telegram.crowded.add(str(user))
    post(message(user, "hello"))
    assert telegram.texts(user, 6)[5:] == ["Hello!"]
    assert not telegram.too_early


def test_images_and_rasas_custom_json(telegram, post, user, show):
    telegram.faults[str(user)] += [None, telegram.error(400, "Bad Request: wrong file identifier")]
    images = [{"image": f"https://example.com/{name}.png"} for name in ("good", "bad")]
    post(message(user, show(*images, {"json_message": {"latitude": 1.5, "longitude": 2.5}})))
    photo, link, place = telegram.wait_for(user, 3)
    assert (photo["method"], photo["photo"]) == ("sendPhoto", "https://example.com/good.png")
    assert link["text"] == "https://example.com/bad.png"
    assert (place["method"], place["latitude"]) == ("sendLocation", "1.5")


def test_each_member_of_a_group_has_a_conversation(server, telegram, post, heard):
    topic = {"chat": -100, "is_topic_message": True, "message_thread_id": 5}
    asked = message(1, "@Parrot_bot hello", **topic)
    post(message(1, "/menu@other_bot", **topic), asked)
    reply = telegram.wait_for(-100)[0]
    post(message(2, "/menu@parrot_bot", **topic))
    assert telegram.texts(-100, 2) == ["Hello!", "Which one?"]
    assert reply["message_thread_id"] == "5"
    assert json.loads(reply["reply_parameters"])["message_id"] == asked["message"]["message_id"]
    assert heard(server, "telegram::-100:5:1") == ["hello"]


def test_replies_follow_a_group_that_was_upgraded(telegram, post):
    telegram.faults["-7"].append(telegram.error(400, "upgraded", migrate_to_chat_id=-1007))
    post(message(1, "hello", chat=-7))
    assert telegram.texts(-1007) == ["Hello!"]


def test_start_locations_and_voice_notes_all_get_an_answer(server, telegram, post, user, heard):
    voice = {"file_id": "a", "file_unique_id": "a", "duration": 1}
    place = {"latitude": 1.5, "longitude": 2.5}
    post(message(user, "/start ad"), message(user, location=place), message(user, voice=voice))
    assert telegram.texts(user, 3)[0] == "Hello!"
    assert heard(server, f"telegram::{user}") == ["/greet", '{"lng": 2.5, "lat": 1.5}', ""]


def test_the_agent_can_speak_later_unasked(server, telegram, post, user, trigger):
    post(message(user, "/menu"))
    telegram.wait_for(user)
    trigger(server, f"telegram::{user}")
    assert telegram.texts(user, 2) == ["Which one?", "Hello!"]


def test_an_outage_is_retried_a_block_is_not_and_the_token_is_never_logged(
    server, telegram, post, user, echo
):
    page = web.Response(status=502, text=f"No route to /bot{Telegram.TOKEN}/sendMessage")
    telegram.faults[str(user)] += [telegram.error(403, "Forbidden: bot was blocked"), page]
    post(message(user, echo("lost")), message(user, echo("kept")))
    assert telegram.texts(user) == ["kept"]
    assert "bot was blocked" in server.log
    assert "Telegram can't be reached" in server.log
    assert Telegram.TOKEN.partition(":")[2] not in server.log


def test_polling_takes_over_from_a_webhook_and_confirms_what_it_stored(polling, echo, eventually):
    server, telegram = polling
    server.wait()
    first, unreadable = message(7, echo("one")), {"update_id": next(ids), "message": {}}
    telegram.updates += [first, first, unreadable, message(7, "/menu")]
    cake = telegram.wait_for(7, 2)[1]["keys"][1]
    telegram.updates.append(press(7, cake["callback_data"]))
    assert telegram.texts(7, 3) == ["one", "Which one?", CAKE]
    eventually(lambda: telegram.answered and not telegram.updates)
    assert server.http.post(WEBHOOK, json=first).status_code == 404
    assert server.stop() == 0
    assert "Unclosed" not in server.log


def test_a_phone_button_becomes_text(telegram, post, user, show):
    buttons = [{"title": "Ring", "url": "tel:112"}]
    post(message(user, show({"text": "Get help.", "buttons": buttons})))
    assert telegram.texts(user) == ["Get help.\nRing: 112"]


def test_the_parameter_of_start_is_kept(server, telegram, post, user):
    post(message(user, "/start spring-offer"))
    tracker = f"/conversations/telegram::{user}/tracker"
    post(message(user, "hello"))
    telegram.wait_for(user)
    assert "spring-offer" in server.operator.get(tracker).text
