import json
import os
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pika
import pytest
from confluent_kafka import OFFSET_BEGINNING, Consumer, Producer, TopicPartition

from duologue import Agent
from duologue.agent.pack.deployment import Kafka, RabbitMq, Sql, read_deployment
from duologue.agent.pack.reader import read_pack
from duologue.agent.server.brokers import publisher_for

EVENTS = [{"sender_id": "ada", "event": "slot", "name": "n", "value": n} for n in range(3)]


class Services(BaseHTTPRequestHandler):
    """An nlg server and a model server."""

    def __init__(self, archive, tags, *arguments):
        self.archive, self.tags = archive, tags
        super().__init__(*arguments)

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        text = f"Well met, {asked['tracker']['sender_id']}."
        known = asked["response"] == "utter_greet"
        self.answer(200 if known else 500, json.dumps({"text": text}).encode())

    def do_GET(self):
        self.tags.append(self.headers["If-None-Match"])
        self.answer(*((304, b"") if self.tags[-1] else (200, self.archive.read_bytes())))

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", "first")
        self.send_header("filename", "pulled.tar")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def server(serve_desk, desk_model, tmp_path_factory):
    folder, tags = tmp_path_factory.mktemp("deployment"), []
    archive = Path(shutil.make_archive(folder / "model", "tar", desk_model))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Services, archive, tags)) as services:
        Thread(target=services.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{services.server_port}"
        (folder / "endpoints.yml").write_text(
            f"nlg: {{url: '{url}/nlg'}}\n"
            f"models: {{url: '{url}/latest', wait_time_between_pulls: 0.2}}\n"
            f"event_broker: {{type: file, path: '{folder}/not-yet/events.log'}}\n"
            "tracing: {type: jaeger}\n"
        )
        started = serve_desk("--endpoints", folder / "endpoints.yml")
        started.folder, started.tags = folder, tags
        yield started
        services.shutdown()


def test_nlg_words_a_response_and_the_domain_stands_in_when_it_fails(server):
    assert server.say("/greet", "ada") == ["Well met, ada."]
    assert server.say("/ring", "ada") == ["Ring ring!"]


def test_the_model_server_is_polled_with_the_tag(server, eventually):
    eventually(lambda: "first" in server.tags)
    assert server.operator.get("/status").json()["model_file"] == "pulled.tar"


def test_events_wait_for_the_broker_and_come_masked(server, sender, eventually):
    for text in ("/unlock_card", "Ada", "73914682"):
        assert server.say(text, sender)
    log = server.folder / "not-yet" / "events.log"
    log.parent.mkdir()
    eventually(lambda: log.exists() and "Unlocked" in log.read_text(), seconds=120)
    events = [json.loads(line) for line in log.read_text().splitlines()]
    said = [e["text"] for e in events if (e["sender_id"], e["event"]) == (sender, "user")]
    assert said == ["/unlock_card", "Ada", "***"]
    assert "73914682" not in log.read_text()


def test_the_launch_names_what_it_does_not_use(server):
    assert "'tracing' isn't used" in server.log


def deployment_of(desk, folder, text):
    (folder / "endpoints.yml").write_text(text)
    return read_deployment(read_pack(desk, {"@endpoints": str(folder / "endpoints.yml")}))


def test_redis_and_mongo_get_a_remedy(desk, tmp_path):
    text = "tracker_store: {type: mongod, url: '${UNSET}'}\nlock_store: {type: redis}\n"
    deployment = deployment_of(desk, tmp_path, text)
    assert deployment.store is None
    assert ["PostgreSQL" in each.message for each in deployment.warnings] == [True, True]


def test_a_postgres_tracker_store_is_shared_with_rasa(desk, desk_model, postgres, tmp_path):
    import psycopg

    url = postgres.new_database()
    with psycopg.connect(url) as database:
        database.execute("CREATE TABLE events (id serial, sender_id text, data text)")
    host, name = url.partition("@")[2].split("/")
    text = f"tracker_store: {{type: SQL, dialect: postgresql, url: '{host}', db: {name}, username: duologue}}"  # noqa: E501
    store = deployment_of(desk, tmp_path, text).store
    for text, reply in (("/unlock_card", "Whose card?"), ("Ada", "Which PIN?")):
        with Agent.load(desk, model=desk_model, store=store) as agent:
            assert agent.send(text).text == reply
    with psycopg.connect(url) as database:
        tables = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        assert tables.fetchall() == [("events",)]


def test_a_sql_broker_gets_rasas_rows(tmp_path):
    publisher_for(Sql(db=str(tmp_path / "events.db")))(EVENTS)
    with closing(sqlite3.connect(tmp_path / "events.db")) as database:
        rows = database.execute("SELECT data FROM events WHERE sender_id = 'ada' ORDER BY id")
        assert [json.loads(data) for (data,) in rows] == EVENTS


def test_kafka_gets_the_events_in_order(eventually):
    cluster = Producer({"test.mock.num.brokers": 1})
    (broker,) = cluster.list_topics(timeout=30).brokers.values()
    url = f"{broker.host}:{broker.port}"
    publisher_for(Kafka(url=(url,), security_protocol="PLAINTEXT", partition_by_sender=True))(
        EVENTS
    )
    with closing(Consumer({"bootstrap.servers": url, "group.id": "test"})) as consumer:
        topic = cluster.list_topics("rasa_core_events").topics["rasa_core_events"]
        consumer.assign(
            [TopicPartition(topic.topic, n, OFFSET_BEGINNING) for n in topic.partitions]
        )
        assert [json.loads(each.value()) for each in consumer.consume(3, 30)] == EVENTS


@pytest.fixture
def rabbitmq(missing_program, free_port, eventually, tmp_path):
    program, port = Path("/usr/lib/rabbitmq/bin/rabbitmq-server"), free_port()
    if not program.exists():
        missing_program("RabbitMQ is missing: apt-get install rabbitmq-server")
    mapper = str(free_port())
    settings = {
        "NODENAME": "test@localhost",
        "NODE_IP_ADDRESS": "127.0.0.1",
        "NODE_PORT": port,
        "DIST_PORT": free_port(),
        "MNESIA_BASE": tmp_path,
        "LOG_BASE": tmp_path,
        "ENABLED_PLUGINS_FILE": tmp_path / "plugins",
        "SERVER_ADDITIONAL_ERL_ARGS": "+sbwt none -start_epmd false "
        "-kernel inet_dist_use_interface {127,0,0,1}",
    }
    env = {f"RABBITMQ_{key}": str(value) for key, value in settings.items()}
    env |= {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "ERL_EPMD_PORT": mapper}
    options = {"env": env, "stdout": subprocess.DEVNULL, "process_group": 0, "cwd": tmp_path}
    commands = (["epmd", "-port", mapper, "-address", "127.0.0.1"], [program])
    processes = [subprocess.Popen(command, **options) for command in commands]

    def connected():
        with suppress(pika.exceptions.AMQPError):
            return pika.BlockingConnection(pika.ConnectionParameters("127.0.0.1", port))

    try:
        with eventually(connected, seconds=300) as connection:
            yield port, connection.channel()
    finally:
        for process in processes:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def test_each_of_rabbitmqs_queues_gets_the_events(rabbitmq):
    port, channel = rabbitmq
    publisher_for(RabbitMq(url="127.0.0.1", port=port, queues=("one", "two")))(EVENTS)
    for queue in ("one", "two"):
        assert [json.loads(channel.basic_get(queue, True)[2]) for _ in EVENTS] == EVENTS
