import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

MENU = ["Pick one.", "https://example.invalid/menu.png"]


def test_a_rest_message_with_an_id_is_applied_once_and_answered_alike(server, sender):
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: server.say("/count", sender, message_id="a"), range(4))
        assert list(answers) == [["1"]] * 4
    assert server.say("/count", sender, message_id="b") == ["2"]
    assert server.say("/count", sender, message_id="a") == ["1"]
    assert server.say("/count", f"{sender}2", message_id="b") == ["1"]


def test_a_slow_action_is_acknowledged_first_run_once_and_holds_up_nobody(
    server, service, sender, runs, eventually
):
    slow = [f"{sender}-{number}" for number in range(40)]
    for each in slow:
        for _ in range(2):
            service.post(server, '/dawdle{"seconds": 4}', each, "posted twice")
        assert service.texts(each) == []
    eventually(lambda: runs(f"callback::{slow[-1]}"))
    service.post(server, "/count", slow[-1])
    assert server.say("hello", sender) == ["Hello!"]
    assert service.texts(slow[-1]) == []
    eventually(lambda: len(service.texts(slow[-1])) == 2)
    assert service.texts(slow[-1]) == ["1", "2"]
    assert [len(runs(f"callback::{each}")) for each in slow] == [1] * 40


def test_a_retry_repeats_no_sent_part_and_later_replies_wait(server, service, sender, eventually):
    service.answers[sender] = [(200, {}), (500, {})]
    service.post(server, "/show_menu", sender)
    service.post(server, "/count", sender)
    eventually(lambda: len(service.texts(sender)) == 3)
    assert service.attempts[sender] == [*MENU, MENU[1], "1"]


def test_retry_after_is_honoured(server, service, sender, eventually):
    service.answers[sender] = [(429, {"Retry-After": "2"})]
    began = time.monotonic()
    service.post(server, "/count", sender)
    eventually(lambda: service.texts(sender))
    assert time.monotonic() - began >= 2
    assert service.attempts[sender] == ["1", "1"]


def test_an_undeliverable_reply_makes_way(server, service, sender, eventually):
    service.answers[sender] = [(410, {})]
    service.post(server, "/count", sender)
    service.post(server, "/count", sender)
    assert eventually(lambda: service.texts(sender)) == ["2"]


def test_after_a_kill_the_action_gets_the_same_key_and_reminders_fire(
    server, service, sender, runs, eventually
):
    alarmed, conversation = f"{sender}2", f"callback::{sender}"
    assert server.say('/set_alarm{"seconds": 2}', sender) == ["Alarm set."]
    service.post(server, '/set_alarm{"seconds": 2}', alarmed)
    service.post(server, '/dawdle{"seconds": 1}', sender)
    eventually(lambda: runs(conversation))
    server.kill()
    server.start()
    service.post(server, "/dawdle", sender)
    eventually(lambda: len(service.texts(sender)) == len(service.texts(alarmed)) == 2)
    assert service.texts(sender) == ["1", "2"]
    first, again, other = runs(conversation)
    assert first == again != other
    assert service.texts(alarmed) == ["Alarm set.", "Ring ring!"]
    assert server.say("hello", sender) == ["Ring ring!", "Hello!"]


def test_shutdown_finishes_what_is_under_way(serve_desk, service, sender, runs, eventually):
    server = serve_desk(credentials=service.credentials)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(server.say, '/dawdle{"seconds": 1}', sender)
        service.post(server, '/dawdle{"seconds": 1}', sender)
        service.post(server, "/count", sender)
        eventually(lambda: runs(sender))
        assert server.stop() == 0
        assert waiting.result() == ["1"]
    assert service.texts(sender) == ["1", "2"]
    assert [entry for entry in server.entries() if entry["level"] != "info"] == []


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def pair(request, serve_desk, tmp_path_factory):
    """Two servers on one store, as on two machines."""
    folder = tmp_path_factory.mktemp("pager")
    (folder / "in").touch()
    (folder / "out").touch()
    store = f"sqlite:///{folder}/chats.db"
    if request.param == "postgresql":
        store = request.getfixturevalue("postgres").new_database()
    options = {"store": store, "credentials": f"pager.Pager: {{folder: {folder}}}", "wait": False}
    servers = [serve_desk(**options) for _ in range(2)]
    for each in servers:
        each.wait()
    yield folder, servers
    for each in servers:
        each.kill()


def test_two_workers_take_one_senders_messages_one_after_the_other(pair, sender, runs):
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda s: s.say('/dawdle{"seconds": 0.1}', sender), pair[1] * 3)
        assert sorted(answers) == [[str(count)] for count in range(1, 7)]
    assert len(runs(sender)) == 6


def test_one_worker_receives_and_another_takes_over(pair, eventually):
    folder = pair[0]

    def lines(name):
        return (folder / name).read_text().splitlines()

    (folder / "in").write_text("/show_menu\n1\n/count\n")
    eventually(lambda: lines("out") == ["Pick one.", "Hello!", "1"])
    (receiver,) = lines("receivers")
    os.kill(int(receiver), signal.SIGKILL)
    with (folder / "in").open("a") as pages:
        pages.write("/count\n")
    eventually(lambda: lines("out")[-1] == "2")
    assert len(set(lines("receivers"))) == 2
