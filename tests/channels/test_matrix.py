import os
import shutil
from pathlib import Path

import pytest

from tests.channels.synapse import Synapse, User


@pytest.fixture(scope="module")
def synapse(tmp_path_factory, free_port, eventually, missing_program):
    program = shutil.which(os.environ.get("SYNAPSE_HOMESERVER") or "synapse_homeserver")
    if not program:
        missing_program("Synapse is missing: install matrix-synapse, and set SYNAPSE_HOMESERVER")
    homeserver = Synapse(Path(program).absolute(), tmp_path_factory.mktemp("synapse"), free_port())
    try:
        eventually(homeserver.is_ready, 300)
        yield homeserver
    finally:
        homeserver.stop()


@pytest.fixture(scope="module")
def bot(synapse):
    return User(synapse, "parrot")


@pytest.fixture(scope="module")
def guest(synapse):
    return User(synapse, "guest1")


@pytest.fixture(scope="module")
def old_room(bot, guest):
    """The bot was spoken to here before it first ran."""
    room = guest.new_room(bot)
    bot.join(room)
    guest.say(room, "/menu")
    return room


@pytest.fixture(scope="module")
def server(serve, synapse, bot, guest, old_room, eventually):
    credentials = f"""
        matrix:
          homeserver: {synapse.url}/
          access_token: {bot.token}
          allowed_users: ["@guest*:localhost"]
    """
    server = serve("parrot", credentials=credentials)
    room = guest.new_room(bot)
    eventually(lambda: guest.membership_of(bot, room) == "join")
    return server


@pytest.fixture
def replies(server, bot, guest, eventually):
    def wait_for(room, count=1):
        eventually(lambda: len(guest.messages_from(bot, room)) >= count)
        return guest.messages_from(bot, room)

    return wait_for


def bodies(contents):
    return [content["body"] for content in contents]


def test_the_backlog_notices_edits_and_malformed_events_are_not_answered(
    server, guest, old_room, replies
):
    notice = guest.say(old_room, "/menu", msgtype="m.notice")
    guest.say(old_room, "/menu", **{"m.relates_to": {"rel_type": "m.replace", "event_id": notice}})
    guest.say(old_room, "private words", msgtype="m.image", url=5)
    guest.say(old_room, "hello", **{"m.relates_to": 5})
    assert replies(old_room) == [{"msgtype": "m.notice", "body": "Hello!", "m.mentions": {}}]
    assert "private words" not in server.log


def test_buttons_are_a_list_that_a_number_picks_from(bot, guest, replies):
    room = guest.new_room(bot)
    guest.say(room, "/menu")
    guest.say(room, "1")
    listed = "Which one?\n1. Tea\n2. Cake\n3. Map: https://example.com/map"
    assert bodies(replies(room, 2)) == [listed, "tea"]


def test_a_strangers_invitation_is_declined(server, synapse, bot, eventually):
    stranger = User(synapse, "stranger")
    room = stranger.new_room(bot)
    assert eventually(lambda: stranger.membership_of(bot, room) == "leave")


def test_in_a_group_it_answers_mentions_and_keeps_people_apart(
    server, synapse, bot, guest, replies, heard
):
    other = User(synapse, "guest2")
    room = guest.new_room(bot, other)
    other.join(room)
    guest.say(room, "parrot is a bird")
    root = guest.say(room, "parrot: hello")
    replies(room)
    thread = {"rel_type": "m.thread", "event_id": root}
    more = {"m.mentions": {"user_ids": [bot.id]}, "m.relates_to": thread}
    asked = other.say(room, "parrot /count", **more)
    first, second = replies(room, 2)
    assert first["m.relates_to"] == {"m.in_reply_to": {"event_id": root}}
    assert second["m.relates_to"] == {**thread, "m.in_reply_to": {"event_id": asked}}
    assert heard(server, f"matrix::{room} {guest.id}") == ["hello"]
    assert heard(server, f"matrix::{room} {other.id}") == ["/count"]


def test_long_text_is_split_and_is_never_markup(bot, guest, replies, echo):
    room, words = guest.new_room(bot), "@room <b>" + "😀" * 5000
    guest.say(room, echo(words))
    sent = replies(room, 2)
    assert "".join(bodies(sent)) == words
    assert all(each.keys() == {"msgtype", "body", "m.mentions"} for each in sent)


def test_a_rate_limit_is_waited_out(server, synapse, bot, guest, replies, show):
    admin, room = User(synapse, "admin", admin=True), guest.new_room(bot)
    limit = f"{synapse.admin}/users/{bot.id}/override_ratelimit"
    guest.say(room, "hello")
    replies(room)
    admin.call("POST", limit, {"messages_per_second": 1, "burst_count": 1})
    emotes = [{"json_message": {"msgtype": "m.emote", "body": letter}} for letter in "abc"]
    guest.say(room, show(*emotes))
    assert bodies(replies(room, 4)[1:]) == list("abc")
    admin.call("DELETE", limit)
    assert 'outcome="limited"' in server.operator.get("/metrics").text


def test_after_a_crash_it_catches_up_however_much_was_said(server, bot, guest, replies, echo):
    room = guest.new_room(bot)
    guest.say(room, echo("before"))
    replies(room)
    server.kill()
    guest.say(room, echo("early"))
    for _ in range(21):  # More than one sync holds.
        guest.say(room, "chatter", msgtype="m.notice")
    guest.say(room, echo("late"))
    new_room = guest.new_room()
    guest.say(new_room, echo("uninvited"))
    guest.call("POST", f"/rooms/{new_room}/invite", {"user_id": bot.id})
    guest.say(new_room, echo("invited"))
    server.start()
    assert bodies(replies(new_room)) == ["invited"]
    assert bodies(replies(room, 3)) == ["before", "early", "late"]
    assert bot.token not in server.log
