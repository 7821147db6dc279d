"""The arcade as plain data, for `admin status` and `admin who`."""

import time
from typing import Any

from termarcade import __version__
from termarcade.cabinet.broadcast import Presence
from termarcade.hosts.server.messages import Health
from termarcade.hosts.server.supervisor.pool import Worker
from termarcade.hosts.server.supervisor.state import ServerState
from termarcade.hosts.server.supervisor.visits import Visit
from termarcade.store.dates import utc_timestamp
from termarcade.store.home import store_path


def status(server: ServerState) -> dict[str, Any]:
    """Describe the server."""
    path = store_path()
    return {
        "name": server.config.arcade.name,
        "version": __version__,
        "address": server.address,
        "uptime_seconds": round(time.monotonic() - server.began),
        "players": len(server.visits.players()),
        "max_players": server.flags.max_players,
        "connections": len(server.visits),
        "uploads": server.flags.uploads,
        "names": len(server.names),
        "store_bytes": path.stat().st_size if path.exists() else 0,
        "workers_replaced": server.pool.replaced,
        "workers": [_worker_row(server, worker) for worker in server.pool],
        "bans": [
            ban._asdict() | {"until": utc_timestamp(ban.until) if ban.until else None}
            for ban in server.bans.in_force()
        ],
    }


def who(server: ServerState) -> list[dict[str, Any]]:
    """Describe each player."""
    return [_player_row(visit) for visit in server.visits.players()]


def _worker_row(server: ServerState, worker: Worker) -> dict[str, Any]:
    players = sum(visit.worker == worker.number for visit in server.visits.players())
    row = {"worker": worker.number, "pid": worker.process.pid, "ready": worker.responsive}
    return row | {"players": players, **(worker.health or Health())._asdict()}


def _player_row(visit: Visit) -> dict[str, Any]:
    presence = visit.presence or Presence(visit.identity.name, "browsing")
    return {
        **visit.who,
        "key": visit.identity.fingerprint or None,
        "worker": visit.worker,
        "seconds": round(time.monotonic() - visit.began),
        "activity": presence.activity,
        "game": presence.game or None,
        "score": presence.score,
    }
