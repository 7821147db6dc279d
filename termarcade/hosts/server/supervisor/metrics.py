"""Prometheus metrics, on loopback."""

import asyncio
from collections.abc import Iterator
from typing import Any

from prometheus_client import CollectorRegistry, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from termarcade.hosts.server.supervisor.state import ServerState
from termarcade.hosts.server.supervisor.status import status

HOST = "127.0.0.1"
_WAIT_SECONDS = 5.0
_OF_THE_ARCADE = {
    "players": "Players who have a seat",
    "max_players": "Seats",
    "connections": "Connections, players' included",
    "store_bytes": "The size of the store",
}
_OF_A_WORKER = {  # the metric, its field in the status, and its meaning
    "worker_players": ("players", "Players on a worker"),
    "frames_per_second": ("frames_per_second", "A worker's frame rate; 0 with no players"),
    "tick_lag_seconds": ("lag_seconds", "The most that a frame ended after it was due, in 1 s"),
    "store_queue": ("store_queue", "Jobs of a worker's players that wait for the store"),
}


def serve_metrics(server: ServerState, port: int) -> int:
    """Answer on a thread from now on, and give the port. Raise `OSError` if it is taken."""
    registry = CollectorRegistry(auto_describe=False)
    registry.register(_Collector(server))
    http_server, _thread = start_http_server(port, HOST, registry)
    return http_server.server_port


class _Collector(Collector):
    def __init__(self, server: ServerState) -> None:
        self._server = server
        self._loop = asyncio.get_running_loop()

    def collect(self) -> Iterator[Metric]:
        """Read the state on the loop's thread, which alone may."""
        reading = asyncio.run_coroutine_threadsafe(self._read(), self._loop)
        now, counts = reading.result(_WAIT_SECONDS)
        for name, meaning in _OF_THE_ARCADE.items():
            yield GaugeMetricFamily(f"termarcade_{name}", meaning, now[name])
        for name, (field, meaning) in _OF_A_WORKER.items():
            gauge = GaugeMetricFamily(f"termarcade_{name}", meaning, labels=["worker"])
            for worker in now["workers"]:
                gauge.add_metric([str(worker["worker"])], worker[field])
            yield gauge
        events = CounterMetricFamily("termarcade_events", "Lines in the log", labels=["event"])
        for event, count in counts.items():
            events.add_metric([event], count)
        yield events
        replaced = now["workers_replaced"]
        yield CounterMetricFamily("termarcade_workers_replaced", "Workers that ended", replaced)

    async def _read(self) -> tuple[dict[str, Any], dict[str, int]]:
        return status(self._server), dict(self._server.log.counts)
