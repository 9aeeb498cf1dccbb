"""Prometheus metrics. With several workers, any of them answers for all."""

import os

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.metrics_core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

from duologue.agent.core.exchange import Exchange
from duologue.agent.core.messages import FALLBACK_INTENT
from duologue.agent.store.store import Store

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._registry = CollectorRegistry()
        shared = SHARED_FOLDER in os.environ
        own = None if shared else self._registry
        if shared:
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        self._turns = Histogram(
            "duologue_turn_seconds",
            "From a turn's arrival to its commit.",
            ["channel"],
            buckets=_SECONDS,
            registry=own,
        )
        self._fallbacks = Counter(
            "duologue_fallbacks", "Turns with no likely intent.", ["channel"], registry=own
        )
        self._deliveries = Counter(
            "duologue_deliveries", "Attempts to deliver.", ["channel", "outcome"], registry=own
        )
        self._registry.register(self)

    def count_turn(self, channel: str, seconds: float, exchange: Exchange) -> None:
        self._turns.labels(channel).observe(seconds)
        if exchange.decisions and exchange.intent.name == FALLBACK_INTENT:
            self._fallbacks.labels(channel).inc()

    def count_delivery(self, channel: str, outcome: str) -> None:
        self._deliveries.labels(channel, outcome).inc()

    def collect(self) -> list[GaugeMetricFamily]:
        inbox, outbox = self._store.inbox.size(), self._store.outbox.size()
        return [
            GaugeMetricFamily("duologue_inbox_waiting", "Messages not yet applied.", inbox),
            GaugeMetricFamily("duologue_outbox_waiting", "Turns' replies not yet sent.", outbox),
        ]

    def text(self) -> bytes:
        return generate_latest(self._registry)
