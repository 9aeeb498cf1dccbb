"""2,000 messages, some sent twice, while workers are killed and the database restarts."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import httpx
import pytest

from duologue.agent.core.events import UserUttered
from duologue.agent.store.store import Store

SENDERS, MESSAGES_EACH = 20, 100
IDS = [str(number) for number in range(1, MESSAGES_EACH + 1)]


def until_acknowledged(client, channel, sender, message_id):
    body = {"sender": sender, "message": "/count", "metadata": {"message_id": message_id}}
    for _ in range(3000):
        try:
            answer = client.post(f"/webhooks/{channel}/webhook", json=body)
            if answer.status_code != 503:
                return answer.raise_for_status()
        except httpx.TransportError:
            pass
        time.sleep(0.1)
    raise TimeoutError


def talk(server, channel, sender, acknowledged):
    random = Random(sender[-2:])
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False, verify=False) as client:
        for position, message_id in enumerate(IDS):
            again = [random.choice(IDS[: position + 1])] if random.random() < 0.2 else []
            for each in (message_id, *again):
                answer = until_acknowledged(client, channel, sender, each)
                if channel == "rest":
                    assert [message["text"] for message in answer.json()] == [each]
            acknowledged.append(message_id)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_no_acknowledged_message_is_lost_repeated_or_reordered(
    database, request, serve_desk, service, eventually
):
    postgres = request.getfixturevalue("postgres") if database == "postgresql" else None
    server = serve_desk(
        *("--workers", 2 if postgres else 1),
        store=postgres and postgres.new_database(),
        credentials=service.credentials,
    )
    killed = set()

    def kill_a_worker():
        def living():
            return [e["pid"] for e in server.entries() if "url" in e and e["pid"] not in killed]

        killed.add(worker := eventually(living)[0])
        os.kill(worker, signal.SIGKILL)

    def kill_all():
        server.kill()
        killed.update(entry["pid"] for entry in server.entries())
        server.start()

    def restart_database():
        postgres.stop()
        assert server.http.get("/health").status_code == 503
        postgres.start()

    faults = [kill_all] * 4
    if postgres:
        faults = [kill_all, restart_database, kill_a_worker, kill_a_worker, kill_a_worker]
    senders = {f"{database}{n:02}": "rest" if n % 2 else "callback" for n in range(SENDERS)}
    acknowledged = []
    with ThreadPoolExecutor(SENDERS) as pool:
        talks = [pool.submit(talk, server, senders[who], who, acknowledged) for who in senders]
        for number, fault in enumerate(faults, 1):
            due = 300 * number
            eventually(lambda due=due: len(acknowledged) >= due, seconds=300)
            fault()
        for each in talks:
            each.result()
    assert len(acknowledged) == 2000

    pushed = [who for who in senders if senders[who] == "callback"]
    eventually(lambda: all(len(service.texts(who)) >= MESSAGES_EACH for who in pushed), 300)
    server.stop()
    assert [service.texts(who) for who in pushed] == [IDS] * len(pushed)
    with closing(Store(server.store, 1)) as store:
        for who in senders:
            events = store.events_of(f"callback::{who}" if who in pushed else who)
            assert [e.message_id for e in events if isinstance(e, UserUttered)] == IDS
        assert store.inbox.size() == store.outbox.size() == 0
