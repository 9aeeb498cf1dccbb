"""Hands events to the broker that `endpoints.yml` names. Each raises unless all were taken."""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sql

from duologue.agent.pack.deployment import Broker, File, Kafka, RabbitMq, Sql

Events = Sequence[dict[str, Any]]
Publish = Callable[[Events], None]

PATIENCE_SECONDS = 20


def publisher_for(settings: Broker) -> Publish:
    """It connects when it is first called, and again after a failure."""
    match settings:
        case File():
            return _ToFile(settings)
        case Sql():
            return _ToSql(settings)
        case RabbitMq():
            return _ToRabbitMq(settings)
        case Kafka():
            return _ToKafka(settings)


class _ToFile:
    def __init__(self, settings: File) -> None:
        self._path = settings.path

    def __call__(self, events: Events) -> None:
        descriptor = os.open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write("".join(json.dumps(event) + "\n" for event in events))
            file.flush()
            os.fsync(descriptor)


class _ToSql:
    _TABLE = sql.Table(
        "events",
        sql.MetaData(),
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("sender_id", sql.String(255)),
        sql.Column("data", sql.Text),
    )

    def __init__(self, settings: Sql) -> None:
        self._engine = sql.create_engine(settings.address("events.db"), hide_parameters=True)
        self._has_table = False

    def __call__(self, events: Events) -> None:
        if not self._has_table:
            self._TABLE.create(self._engine, checkfirst=True)
            self._has_table = True
        rows = [{"sender_id": event["sender_id"], "data": json.dumps(event)} for event in events]
        with self._engine.begin() as database:
            database.execute(self._TABLE.insert(), rows)


class _ToRabbitMq:
    def __init__(self, settings: RabbitMq) -> None:
        self._settings = settings
        self._channel: Any = None

    def __call__(self, events: Events) -> None:
        import pika

        channel, self._channel = self._channel or self._connected(), None
        kept = pika.BasicProperties(content_type="application/json", delivery_mode=2)
        try:
            for event in events:
                channel.basic_publish(self._settings.exchange_name, "", json.dumps(event), kept)
            channel.tx_commit()
        except Exception:
            with suppress(Exception):
                channel.connection.close()
            raise
        self._channel = channel

    def _connected(self) -> Any:
        import pika

        settings = self._settings
        named = settings.url if "://" in settings.url else f"amqp://{settings.url}"
        where = pika.URLParameters(named)
        if "@" not in named:
            where.credentials = pika.PlainCredentials(settings.username, settings.password)
        if not named.rpartition(":")[2].partition("/")[0].isdecimal():
            where.port = settings.port
        # Nothing runs between batches that could answer a heartbeat.
        where.heartbeat, where.blocked_connection_timeout = 0, PATIENCE_SECONDS
        channel = pika.BlockingConnection(where).channel()
        channel.exchange_declare(settings.exchange_name, "fanout")
        for queue in settings.queues:
            channel.queue_declare(queue, durable=True)
            channel.queue_bind(queue, settings.exchange_name, "")
        channel.tx_select()
        return channel


class _ToKafka:
    def __init__(self, settings: Kafka) -> None:
        from confluent_kafka import Producer

        self._settings, protocol = settings, settings.security_protocol.upper()
        options: dict[str, Any] = {
            "bootstrap.servers": ",".join(settings.url),
            "client.id": settings.client_id,
            "security.protocol": protocol,
            "enable.idempotence": True,
            "message.timeout.ms": PATIENCE_SECONDS * 1000,
        }
        if "SASL" in protocol:
            options["sasl.mechanism"] = settings.sasl_mechanism
            options["sasl.username"] = settings.sasl_username
            options["sasl.password"] = settings.sasl_password
        if "SSL" in protocol:
            options["ssl.ca.location"] = settings.ssl_cafile
            options["ssl.certificate.location"] = settings.ssl_certfile
            options["ssl.key.location"] = settings.ssl_keyfile
            checked = "https" if settings.ssl_check_hostname else "none"
            options["ssl.endpoint.identification.algorithm"] = checked
        self._producer = Producer({key: v for key, v in options.items() if v is not None})

    def __call__(self, events: Events) -> None:
        errors: list[object] = []
        for event in events:
            self._producer.produce(
                self._settings.topic,
                json.dumps(event),
                event["sender_id"] if self._settings.partition_by_sender else None,
                on_delivery=lambda error, _: errors.append(error),
            )
        self._producer.flush()
        if error := next(filter(None, errors), None):
            raise ConnectionError(str(error))
