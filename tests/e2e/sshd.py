"""A private OpenSSH server on loopback, which uses none of the system's or the user's files."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.e2e.command import PATIENCE

HOST = "127.0.0.1"
CONFIG = """\
ListenAddress {host}:{port}
HostKey {folder}/host
AuthorizedKeysFile {folder}/client.pub
PidFile none
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
PermitUserRC no
DisableForwarding yes
SetEnv HOME={folder} TERMARCADE_HOME={home}
"""


class Server(NamedTuple):
    """A running sshd. Commands on it get the test's TERMARCADE_HOME."""

    folder: Path
    port: int

    def options(self):
        """Give the arguments of `ssh` that go before the host."""
        settings = {
            "User": getpass.getuser(),
            "IdentityFile": self.folder / "client",
            "IdentitiesOnly": "yes",
            "IdentityAgent": "none",
            "UserKnownHostsFile": self.folder / "known_hosts",
            "GlobalKnownHostsFile": os.devnull,
            "BatchMode": "yes",
            "Port": self.port,
        }
        return ["-F", os.devnull, *(f"-o{name}={value}" for name, value in settings.items())]

    def ssh(self, command, *, tty=True):
        """Give the command line that runs `command` on the server."""
        return ["ssh", *self.options(), "-t" if tty else "-T", HOST, shlex.join(command)]


@contextmanager
def private_sshd():
    program = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
    if not (program and shutil.which("ssh")):
        pytest.skip("needs OpenSSH's client and server")
    if os.getuid() == 0:  # root's sshd needs this empty folder, which Debian makes only at boot
        Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        server = Server(Path(name), _free_port())
        _write_files(server)
        log = server.folder / "log"
        with subprocess.Popen([program, "-D", "-f", f"{name}/config", "-E", log]) as process:
            try:
                _wait_until_listening(process, log)
                yield server
            finally:
                process.terminate()


def _free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def _write_files(server):
    folder, port = server
    for key in ("host", "client"):
        subprocess.run(
            ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True
        )
    (folder / "known_hosts").write_text(f"[{HOST}]:{port} {(folder / 'host.pub').read_text()}")
    home = os.environ.get("TERMARCADE_HOME", folder / "home")
    (folder / "config").write_text(CONFIG.format(host=HOST, port=port, folder=folder, home=home))
    (folder / "log").touch()


def _wait_until_listening(process, log):
    end = time.monotonic() + PATIENCE
    while "Server listening" not in log.read_text():
        assert process.poll() is None and time.monotonic() < end, log.read_text()
        time.sleep(0.02)
