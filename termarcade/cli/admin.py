"""`termarcade admin`: an operator's acts on the running server."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from termarcade.cli.failure import FAILED, Failure
from termarcade.engine.bounded_read import read_bounded
from termarcade.engine.clock import as_time, ticks
from termarcade.engine.decoding import decode
from termarcade.engine.graphics.text import fitted, printable
from termarcade.store.database import StoreError
from termarcade.store.home import data_folder
from termarcade.store.settings import MAX_NAME

MAX_KEY_BYTES = 16 * 1024


class _NotRunning(Failure):
    """No server answers on the data folder."""


def run(arguments: Namespace) -> int:
    """Ask the server, and print its answer."""
    if sys.platform == "win32":
        raise Failure("admin needs a POSIX system, such as Linux", FAILED)
    if arguments.act == "backup":
        print(printable(_back_up(Path(arguments.file).absolute())))
        return 0
    result = _ask(arguments.act, _arguments_for_server(arguments))
    if getattr(arguments, "json", False):
        print(json.dumps(result))
    else:
        print("\n".join(map(printable, _lines(arguments.act, result))))
    return 0


def _lines(act: str, result: Any) -> list[str]:
    if act == "status":
        return _status_lines(result)
    return _who_lines(result) if act == "who" else [result]


def _arguments_for_server(arguments: Namespace) -> dict[str, Any]:
    given = {k: v for k, v in vars(arguments).items() if k not in ("command", "act", "json")}
    if "text" in given:
        given["text"] = " ".join(given["text"])
    if "file" in given:
        given["key"] = _read_key(given.pop("file"))
    elif "key" in given and not given["key"].startswith("SHA256:") and " " not in given["key"]:
        given["key"] = _read_key(given["key"])
    return given


def _read_key(path: str) -> str:
    try:
        data = read_bounded(Path(path), MAX_KEY_BYTES)
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}; name a public key's file") from None
    text = decode(data).text.strip()
    if len(data) > MAX_KEY_BYTES or "PRIVATE KEY" in text:
        raise Failure(f"{path} is not a public key; name the file that ends in .pub")
    return text


def _ask(command: str, arguments: dict[str, Any]) -> Any:
    from termarcade.hosts.server.admin_socket import ask_server  # which Windows cannot import

    try:
        answer = ask_server(command, arguments)
    except (FileNotFoundError, ConnectionRefusedError):
        remedy = "start `termarcade serve`, or set TERMARCADE_HOME as it is set there"
        raise _NotRunning(f"no server is running on {data_folder()}; {remedy}", FAILED) from None
    except PermissionError:
        raise Failure(f"only the server's own user may act on {data_folder()}", FAILED) from None
    except OSError as error:
        raise Failure(f"the server did not answer: {error}; see its log", FAILED) from None
    if "error" in answer:
        raise Failure(answer["error"], FAILED)
    return answer["result"]


def _back_up(target: Path) -> str:
    """Copy the data, whether or not the server is running."""
    from termarcade.hosts.server.backup import write_backup
    from termarcade.hosts.server.files import HOST_KEY, OWN_FILES

    if target.resolve() in [(data_folder() / name).resolve() for name in OWN_FILES]:
        raise Failure(f"{target} is one of the server's own files; name another")
    try:
        _ask("backup", {"file": str(target)})
    except _NotRunning:
        if not (data_folder() / HOST_KEY).exists():
            raise
    try:
        write_backup(target)
    except (OSError, StoreError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Failure(f"cannot write {target}: {cause}", FAILED) from None
    return f"Wrote {target}. It holds the host key, so keep it private."


def _status_lines(status: dict[str, Any]) -> list[str]:
    hours, uploads = status["uptime_seconds"] / 3600, "on" if status["uploads"] else "off"
    return [
        f"{status['name'] or 'termarcade'} on {status['address']}, up {hours:.1f} h",
        "{players} of {max_players} players, {connections} connections".format(**status),
        f"{status['names']} names, {status['store_bytes'] / 1e6:.1f} MB stored, uploads {uploads}",
        *map(_worker_line, status["workers"]),
        *map(_ban_line, status["bans"]),
    ]


def _worker_line(worker: dict[str, Any]) -> str:
    line = "worker {worker} (pid {pid}): {players} players, {frames_per_second:.0f} frames/s"
    lag = f"lag {worker['lag_seconds'] * 1000:.0f} ms, store queue {worker['store_queue']}"
    return f"{line.format(**worker)}, {lag}{'' if worker['ready'] else ', not answering'}"


def _ban_line(ban: dict[str, Any]) -> str:
    until = f"until {ban['until']}" if ban["until"] else "for good"
    covered = ", ".join([ban["name"], *ban["keys"], *ban["addresses"]])
    return f"banned {until}: {covered}" + (f" ({ban['reason']})" if ban["reason"] else "")


def _who_lines(players: list[dict[str, Any]]) -> list[str]:
    return [_player_line(player) for player in players] or ["Nobody is playing."]


def _player_line(player: dict[str, Any]) -> str:
    doing = player["activity"] + (" {game}, {score}".format(**player) if player["game"] else "")
    where = f"{player['address']:<15} {as_time(ticks(player['seconds'])):>6}"
    return f"{fitted(player['name'], MAX_NAME)} {where}  {doing:<24} {player['key'] or 'guest'}"
