"""An SSH arcade on loopback, and OpenSSH's own client, with none of the user's files."""

import io
import json
import os
import re
import shutil
import subprocess
import threading
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from unittest.mock import patch

import pytest

from termarcade import Options, Pad, load_game
from termarcade.cli import main
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import encode
from tests.audio.devices import wait_until
from tests.e2e.command import COMMAND, PATIENCE
from tools.testterm import Terminal

HOST = "127.0.0.1"
ISOLATED = ["-F", os.devnull, "-oIdentityAgent=none", "-oIdentitiesOnly=yes", "-oLogLevel=ERROR"]
SLOW_LINK = {"rate": 8000, "rtt": 0.2}  # 64 kbit/s
# Each of the server's processes imports this as it starts.
SITECUSTOMIZE = """
import sys, warnings
from termarcade.hosts.server import limits
{tweak}
"""


class Arcade:
    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        self.port = re.search(r":(\d+),", process.stderr.readline())[1]
        self.address = f"{HOST}:{self.port}"
        self.home, self.log = folder / "server", []
        self._reader = threading.Thread(target=lambda: self.log.extend(process.stderr), daemon=True)
        self._reader.start()

    def logged(self, *words):
        """Wait for a line of the log that has all these words, and give it."""

        def find():
            return next((line for line in self.log[:] if all(w in line for w in words)), None)

        assert wait_until(find, PATIENCE), "".join(self.log)
        return find()

    def admin(self, *words):
        """Run `termarcade admin`, and give its exit status and all that it printed."""
        printed = io.StringIO()
        in_its_home = patch.dict(os.environ, TERMARCADE_HOME=str(self.home))
        with in_its_home, redirect_stdout(printed), redirect_stderr(printed):
            return main(["admin", *map(str, words)]), printed.getvalue()

    def query(self, command):
        return json.loads(self.admin(command, "--json")[1])

    def scores(self):
        return json.loads(self.ask("guest", "scores").stdout)

    def arguments(self, user, *command, key=None, options=()):
        identity = key_file(self.folder, key) if key else "none"
        trust = [f"-oUserKnownHostsFile={self.folder}/known", "-oStrictHostKeyChecking=accept-new"]
        login = [f"-oIdentityFile={identity}", "-p", self.port, "-l", user]
        return [*ISOLATED, *trust, *login, *options, HOST, *command]

    def play(self, user, *command, key=None, options=(), **terminal):
        arguments = self.arguments(user, *command, key=key, options=options)
        return Terminal(["ssh", "-t", *arguments], **terminal)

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
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return status


def key_file(folder, name):
    if not (path := folder / name).exists():
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


@contextmanager
def open_arcade(folder, *flags, tweak="", port=0, env=None):
    """`tweak` is Python to run first, so that a test need not wait for a real limit."""
    if not shutil.which("ssh"):
        pytest.skip("needs OpenSSH's client")
    command = [*COMMAND, "serve", "--port", str(port), "--workers", "1", *map(str, flags)]
    env = {**os.environ, "TERMARCADE_HOME": str(folder / "server"), **(env or {})}
    if tweak:
        (site := folder / "site").mkdir(exist_ok=True)
        (site / "sitecustomize.py").write_text(SITECUSTOMIZE.format(tweak=tweak))
        env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(site), env.get("PYTHONPATH")]))
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Arcade(folder, process)
        finally:
            process.kill()  # and its workers then end by themselves


def shows(terminal, text):
    assert terminal.wait_for(text, PATIENCE), terminal.text()


def pause(terminal):
    terminal.send("\x1b[O")
    shows(terminal, "Paused")


@cache
def persons_run(seed=1, **options):
    """Give the file of a short run that the bot did not play."""
    run = RecordedRun(load_game("alive"), Options(seed=seed, **options))
    while not run.over:
        run.step(Pad(1 if run.state.tick // 45 % 2 else -1))
    return encode(run.recording())


def isolate_ssh(folder, monkeypatch):
    """Keep the `ssh` that termarcade itself runs away from the user's keys and settings."""
    (wrapper := folder / "bin" / "ssh").parent.mkdir()
    options = " ".join([*ISOLATED, "-oIdentityFile=none"])
    wrapper.write_text(f'#!/bin/sh\nexec {shutil.which("ssh")} {options} "$@"\n')
    wrapper.chmod(0o755)
    monkeypatch.setenv("PATH", f"{wrapper.parent}{os.pathsep}{os.environ['PATH']}")


def code_on(terminal):
    shows(terminal, "CODE ")
    return re.search(r"CODE ([A-Z]{4})\b", terminal.text())[1]


def places(terminal):
    """Give the place, name and score of each line of a duel's result."""
    return re.findall(r"(1st|2nd|3rd|4th) +(\w+(?: \d)?) +(\d+) ", terminal.text())


def together(terminals, condition, seconds):
    """Keep some terminals answering until something is true, and say whether it came true."""
    end = terminals[0].now() + seconds
    while not condition() and terminals[0].now() < end:
        for terminal in terminals * 10:
            terminal.wait(0.003)
    return bool(condition())
