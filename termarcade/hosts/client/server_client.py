"""Asking an arcade server for something, through the system's ssh and with the player's keys."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from termarcade.engine.graphics.text import printable
from termarcade.store.address import Address

UNREACHABLE = 255  # ssh's own exit status
TIMEOUT = 180.0  # seconds, which allows for the server's playing the run again

_OPTIONS = (
    "BatchMode=no",  # which would rule out a guest's questionless login
    "PreferredAuthentications=publickey,keyboard-interactive",
    "StrictHostKeyChecking=accept-new",
    "ConnectTimeout=10",
    "ServerAliveInterval=10",
    "ClearAllForwardings=yes",
    "ForwardAgent=no",
    "ForwardX11=no",
    "ControlPath=none",
    "LogLevel=ERROR",
)


class Response(NamedTuple):
    """A request's exit status, its output, and the last line of its errors, made printable."""

    status: int
    output: bytes
    error_line: str


class ServerClient:
    """One server. Its host key is trusted at first sight and kept in `folder`."""

    def __init__(self, address: Address, folder: Path) -> None:
        self._address = address
        self._known_hosts = folder / "known_hosts"
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, user: str, command: str, data: bytes = b"") -> Response:
        """Run one of the server's commands. Nothing here can prompt, or print."""
        with suppress(OSError):
            self._known_hosts.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._process = process = self._start(user, command)
        except (OSError, ValueError) as error:
            return Response(UNREACHABLE, b"", f"cannot run ssh ({error}); install OpenSSH's client")
        try:
            output, errors = process.communicate(data, TIMEOUT)
        except subprocess.TimeoutExpired:
            return Response(UNREACHABLE, b"", "the server did not answer in time")
        finally:
            self.cancel()
        last = errors.decode(errors="replace").strip().rpartition("\n")[2]
        return Response(process.returncode, output, printable(last.strip()[:200]))

    def cancel(self) -> None:
        """End the request in progress, if there is one."""
        if process := self._process:
            process.kill()
            process.wait()

    def _start(self, user: str, command: str) -> "subprocess.Popen[bytes]":
        known = str(self._known_hosts).replace("%", "%%")
        options = [f"-o{option}" for option in (*_OPTIONS, f'UserKnownHostsFile="{known}"')]
        host, port = self._address
        return subprocess.Popen(
            ["ssh", "-T", *options, "-p", str(port), "-l", user, "--", host, command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, "SSH_ASKPASS_REQUIRE": "never"},
            start_new_session=True,  # with no terminal, it cannot ask for a passphrase
        )
