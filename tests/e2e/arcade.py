"""An SSH arcade on loopback, and OpenSSH's own client, with none of the user's files."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.e2e.command import PATIENCE
from tools.testterm import Terminal

HOST = "127.0.0.1"
ISOLATED = ["-F", os.devnull, "-oIdentityAgent=none", "-oIdentitiesOnly=yes", "-oLogLevel=ERROR"]
SERVE = """
import sys
from termarcade.hosts.server import limits
{tweak}
from termarcade.cli import main
sys.exit(main(sys.argv[1:]))
"""


class Arcade:
    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        self.port = re.search(r":(\d+),", process.stderr.readline())[1]
        self.address = f"{HOST}:{self.port}"

    def arguments(self, user, *command, key=None, options=()):
        identity = key_file(self.folder, key) if key else "none"
        trust = [f"-oUserKnownHostsFile={self.folder}/known", "-oStrictHostKeyChecking=accept-new"]
        login = [f"-oIdentityFile={identity}", "-p", self.port, "-l", user]
        return [*ISOLATED, *trust, *login, *options, HOST, *command]

    def play(self, user, *command, key=None, **terminal):
        return Terminal(["ssh", "-t", *self.arguments(user, *command, key=key)], **terminal)

    def ask(self, user, *command, data=b"", **login):
        return subprocess.run(
            ["ssh", *self.arguments(user, *command, **login)],
            input=data,
            capture_output=True,
            timeout=PATIENCE * 2,
            start_new_session=True,
        )

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)


def key_file(folder, name):
    if not (path := folder / name).exists():
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


@contextmanager
def open_arcade(folder, *flags, tweak="", port=0, env=None):
    """`tweak` is Python to run first, so that a test need not wait for a real limit."""
    if not shutil.which("ssh"):
        pytest.skip("needs OpenSSH's client")
    command = [sys.executable, "-c", SERVE.format(tweak=tweak), "serve", "--port", str(port)]
    env = {**os.environ, "TERMARCADE_HOME": str(folder / "server"), **(env or {})}
    with subprocess.Popen(
        [*command, *flags], env=env, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Arcade(folder, process)
        finally:
            process.kill()


def isolate_ssh(folder, monkeypatch):
    """Keep the `ssh` that termarcade itself runs away from the user's keys and settings."""
    (wrapper := folder / "bin" / "ssh").parent.mkdir()
    options = " ".join([*ISOLATED, "-oIdentityFile=none"])
    wrapper.write_text(f'#!/bin/sh\nexec {shutil.which("ssh")} {options} "$@"\n')
    wrapper.chmod(0o755)
    monkeypatch.setenv("PATH", f"{wrapper.parent}{os.pathsep}{os.environ['PATH']}")
