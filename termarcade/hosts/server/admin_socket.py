"""The operator's socket: one line of JSON each way. Only the server's own user can open it."""

import json
import os
import socket
from contextlib import chdir
from pathlib import Path
from typing import Any

from termarcade.hosts.server import files, limits
from termarcade.store.home import data_folder

_ONLY_THE_OWNER = 0o177  # as a umask
_ANSWER_SECONDS = limits.LOCK_WAIT_SECONDS + 30


def listening_socket() -> socket.socket:
    """Make the socket, in place of any that a killed server left. Call it before any thread."""
    listener, umask = socket.socket(socket.AF_UNIX), os.umask(_ONLY_THE_OWNER)
    try:
        with chdir(data_folder()):  # a socket's whole path may have only about 100 bytes
            Path(files.ADMIN_SOCKET).unlink(missing_ok=True)
            listener.bind(files.ADMIN_SOCKET)
    finally:
        os.umask(umask)
    return listener


def ask_server(command: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Give the server's `result` or `error`, or raise `OSError`."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_ANSWER_SECONDS)
        with chdir(data_folder()):
            connection.connect(files.ADMIN_SOCKET)
        connection.sendall(json.dumps([command, arguments]).encode() + b"\n")
        line = connection.makefile("rb").readline()
    if not line:
        raise OSError("it closed before it answered")
    answer: dict[str, Any] = json.loads(line)
    return answer
