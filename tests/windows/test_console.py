"""The local host on the Windows console, with a fake API. `.ci/wine` uses the real one."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from argparse import Namespace
from collections import deque
from contextlib import contextmanager

import pytest

from termarcade import Options, load_game
from termarcade.cabinet.routes import ShowTitle
from termarcade.cli.playing import new_session
from termarcade.hosts.client.server_client import without_prompts
from termarcade.hosts.local import host as local
from termarcade.hosts.local.windows import WindowsConsole
from termarcade.hosts.local.windows_records import LEFT_CTRL, ResizeRecord
from termarcade.store.home import store_path
from termarcade.store.store import Store
from tools.windows_keys import tap

CLOSE_EVENT = 2


class FakeApi:
    """Each read takes one step: a list of records, or a function that gives one."""

    def __init__(self, *steps):
        self.steps, self.output, self.window = deque(steps), b"", (80, 24)
        self.woken = threading.Event()

    @contextmanager
    def opened(self, on_control):
        self.on_control = on_control
        yield

    def size(self):
        return self.window

    def write(self, data):
        self.output += data

    def wait(self, _seconds):
        pass

    def wake(self):
        self.woken.set()

    def read(self):
        if not self.steps:
            raise OSError("the console has gone")
        step = self.steps.popleft()
        return step() if callable(step) else step


@pytest.fixture
def play(monkeypatch):
    def play(api):
        monkeypatch.setattr(local, "open_console", lambda: WindowsConsole(api))
        monkeypatch.setenv("TERM", "xterm-256color")
        session, worker = new_session(Namespace(mute=True))
        with local.local_host(session, worker, ShowTitle(load_game("yars"), Options())) as host:
            return host.run()

    return play


SOME_TICKS = [[]] * 10


def test_ctrl_z_pauses_without_leaving_the_screen(play):
    ctrl_z, ctrl_c = tap("z", "\x1a", LEFT_CTRL), tap("c", "\x03", LEFT_CTRL)
    api = FakeApi(tap("enter"), ctrl_z, [], ctrl_c)
    assert play(api) == 128 + signal.SIGINT
    assert b"Paused" in api.output and api.output.count(b"\x1b[?1049l") == 1


def test_a_closing_window_is_held_up_until_the_run_is_kept(play):
    kept = []

    def handle_close():
        api.on_control(CLOSE_EVENT)
        kept.extend(Store(store_path()).interrupted(""))

    def close():
        api.woken.clear()
        closer.start()
        api.woken.wait()
        closer.join(0.2)  # in which a handler that did not wait would return
        assert closer.is_alive()
        return []

    closer = threading.Thread(target=handle_close)
    api = FakeApi(tap("enter"), *SOME_TICKS, close)
    assert play(api) == 129
    closer.join()
    assert [entry.board.game for entry in kept] == ["yars"]


def test_a_resize_and_a_ctrl_c_event_and_a_lost_console_are_reported():
    api = FakeApi([ResizeRecord()])
    with WindowsConsole(api) as console:
        api.window = (100, 30)
        console.wait(None)
        assert console.pending_events == {"resize"} and console.size() == (100, 30)
        api.on_control(0)
        assert console.exit_signal == signal.SIGINT and api.woken.is_set() and not console.lost
        console.wait(None)
        assert console.lost


@pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs OpenSSH's client")
def test_openssh_gives_up_on_a_passphrase_in_the_environment_that_it_gets_on_windows(tmp_path):
    key = str(tmp_path / "key")
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "secret", "-f", key], check=True)
    never_written, keyboard = os.pipe()  # on which it would otherwise wait for an answer
    with os.fdopen(never_written) as stdin, os.fdopen(keyboard, "w"):
        done = subprocess.run(
            ["ssh-keygen", "-y", "-f", key],
            stdin=stdin,
            capture_output=True,
            env=without_prompts("win32")["env"],
            start_new_session=True,
            timeout=30,
        )
    assert done.returncode and b"Enter passphrase" not in done.stderr


def test_only_the_posix_console_needs_posix():
    script = (
        "import blessed, signal, sys\n"
        "sys.modules.update(dict.fromkeys(['termios', 'tty', 'fcntl', 'pwd']))\n"
        "del signal.SIGHUP, signal.SIGWINCH, signal.SIGTSTP\n"
        "import termarcade.cli.play, termarcade.cli.doctor, termarcade.hosts.local.windows"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
