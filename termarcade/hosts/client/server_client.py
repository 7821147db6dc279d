"""Asking an arcade server for something, through the system's ssh and with the player's keys."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from termarcade.engine.graphics.text import printable
from termarcade.store.address import Address

UNREACHABLE = 255  # ssh's own exit status
TIMEOUT = 180.0  # seconds, which allows for the server's playing the run again

_CREATE_NO_WINDOW = 0x0800_0000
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
        lines = errors.decode(errors="replace").strip().split("\n")
        last = next((line for line in reversed(lines) if not line.startswith("Disconnected")), "")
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
            **without_prompts(sys.platform),
        )


def without_prompts(platform: str) -> dict[str, Any]:
    """Give the arguments of `Popen` with which ssh cannot ask for a passphrase."""
    if platform != "win32":  # with no terminal, it cannot ask
        return {"env": {**os.environ, "SSH_ASKPASS_REQUIRE": "never"}, "start_new_session": True}
    # It gets a hidden console of its own. So that it does not wait there for an answer, its
    # questions go to a program that cannot start, which counts as giving none.
    asking = {"SSH_ASKPASS_REQUIRE": "force", "SSH_ASKPASS": os.devnull}
    return {"env": {**os.environ, **asking}, "creationflags": _CREATE_NO_WINDOW}
