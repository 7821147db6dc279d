"""The local host on the Windows console, with a fake in place of blessed. This is not Windows."""

import io
import signal
import subprocess
import sys
from argparse import Namespace
from collections import deque
from contextlib import contextmanager

from termarcade.cabinet.routes import ShowMenu
from termarcade.cli.playing import new_session
from termarcade.hosts.local import host as local
from termarcade.hosts.local.windows import WindowsConsole


class FakeTerminal:
    width, height, is_raw = 80, 24, False

    def __init__(self, typed=""):
        self.typed = deque(typed)

    @contextmanager
    def raw(self):
        self.is_raw = True
        yield
        self.is_raw = False

    def kbhit(self, _timeout):
        assert self.is_raw
        return bool(self.typed)

    def getch(self):
        if (character := self.typed.popleft()) == "\x04":
            raise EOFError
        return character


def test_the_menu_is_drawn_and_left(monkeypatch):
    terminal, output = FakeTerminal("\x1b[0nq"), io.BytesIO()
    monkeypatch.setattr(local, "open_console", lambda: WindowsConsole(terminal, output))
    monkeypatch.setenv("TERM", "xterm-256color")
    session, worker = new_session(Namespace(mute=True))
    with local.local_host(session, worker, ShowMenu()) as host:
        assert host.run() == 0
    assert b"Yars" in output.getvalue() and b"\x1b[?1049l" in output.getvalue()
    assert not terminal.is_raw


def test_a_wait_ends_for_keys_a_wake_a_resize_or_a_signal():
    terminal = FakeTerminal("\x1b[Aя")
    with WindowsConsole(terminal, io.BytesIO()) as console:
        assert console.wait(None) == "\x1b[Aя".encode()
        console.wake()
        assert console.wait(None) == console.wait(0) == b""
        terminal.width = 100
        console.wait(None)
        assert console.pending_events.pop() == "resize" and console.size() == (100, 24)
        signal.raise_signal(signal.SIGINT)
        console.wait(None)
        assert console.exit_signal == signal.SIGINT


def test_a_closed_console_is_a_hang_up():
    with WindowsConsole(FakeTerminal("\x04"), io.BytesIO()) as console:
        console.wait(None)
        assert console.lost and console.exit_signal == 1


def test_only_the_posix_console_needs_posix():
    script = (
        "import blessed, signal, sys\n"
        "sys.modules.update(dict.fromkeys(['termios', 'tty', 'fcntl', 'pwd']))\n"
        "del signal.SIGHUP, signal.SIGWINCH, signal.SIGTSTP\n"
        "import termarcade.cli.play, termarcade.cli.doctor, termarcade.hosts.local.windows"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
