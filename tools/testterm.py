"""A scriptable terminal that types, answers queries and measures. Linux only."""

from __future__ import annotations

import contextlib
import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

import pyte

ARROWS = {"up": "A", "down": "B", "right": "C", "left": "D"}
NAMED = {"space": " ", "enter": "\r", "esc": "\x1b", "tab": "\t", "ctrl-c": "\x03"}
CONTROL = re.compile(
    rb"\x1b\[(?P<lead>[<=>?]?)(?P<args>[\d;:]*)(?P<final>[ -/]*[@-~])"
    rb"|\x1b[P_\]].*?(?:\x1b\\|\x07)|\x1b[()].",
    re.DOTALL,
)
UNFINISHED = re.compile(rb"\x1b(?:\[[0-?]*[ -/]*|[P_\]][^\x07\x1b]*\x1b?|[()])?\Z")
HOST_VARIABLES = ("COLORTERM", "NO_COLOR", "TMUX", "TERM_PROGRAM", "COLUMNS", "LINES", "LC_ALL")
HOST_VARIABLES += ("LC_CTYPE", "SSH_CONNECTION", "SSH_TTY")


class Screen(pyte.Screen):
    """pyte's screen, plus repeat and scroll sequences that xterm has."""

    last = " "

    @property
    def display(self) -> list[str]:
        """As pyte's, which measures every letter, and so took a fifth of a waiting test's time."""
        columns, rows = range(self.columns), (self.buffer[y] for y in range(self.lines))
        return ["".join([row[x].data for x in columns]) for row in rows]

    def draw(self, data: str) -> None:
        self.last = data[-1:] or self.last
        super().draw(data)

    def repeat(self, count: int = 1) -> None:
        self.draw(self.last * (count or 1))

    def scroll_up(self, count: int = 1) -> None:
        self._scroll(self.margins.bottom if self.margins else self.lines - 1, self.index, count)

    def scroll_down(self, count: int = 1) -> None:
        self._scroll(self.margins.top if self.margins else 0, self.reverse_index, count)

    def _scroll(self, edge: int, move, count: int) -> None:
        row, self.cursor.y = self.cursor.y, edge
        for _ in range(count or 1):
            move()
        self.cursor.y = row


class Stream(pyte.ByteStream):
    """pyte's parser, taught those sequences."""

    csi: ClassVar = {**pyte.ByteStream.csi, "b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


def drawable(data: bytes) -> bytes:
    """Drop the private sequences that pyte would misread as text or as colours."""
    return CONTROL.sub(
        lambda m: m[0] if m["final"] and len(m["final"]) == 1 and not m["lead"] else b"", data
    )


class Terminal:
    """One program on a pseudo-terminal. Time passes only inside `wait`.

    kitty: support the kitty keyboard protocol.  silent: answer no query at all.
    rate: bytes a second that the link carries.  rtt: its round trip, in seconds.
    grid: seconds between the moments at which keys and replies leave, as with a new OpenSSH.
    version: the answer to a query for the terminal's model and version, if it gives one.
    name: the answer to a query for its name, such as "kitty(0.42.0)", if it gives one.
    env: additions to the environment; a value of None removes the variable.
    """

    def __init__(
        self,
        command: Sequence[str],
        *,
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str | None] | None = None,
        kitty: bool = False,
        silent: bool = False,
        rate: float | None = None,
        rtt: float = 0.0,
        grid: float = 0.0,
        version: str = "",
        name: str = "",
        cwd: str | None = None,
    ) -> None:
        self._set_up(size, kitty, silent, rate, rtt, grid, version, name)
        self._master, self._slave = os.openpty()
        os.set_blocking(self._master, False)
        self.resize(*size)
        self._termios = termios.tcgetattr(self._slave)
        self._start = time.monotonic()
        self.process = self._spawn(command, env or {}, cwd)

    def _set_up(self, size, kitty, silent, rate, rtt, grid=0.0, version="", name="") -> None:
        self.grid, self.version, self.name = grid, version, name
        self.kitty, self.silent, self.rate, self.rtt = kitty, silent, rate, rtt
        self.log: list[tuple[float, bytes]] = []  # (time shown, bytes)
        self.lags: list[tuple[float, float]] = []  # (time written, seconds until shown)
        self.modes: set[int] = {25}  # private modes now set
        self.kitty_flags: list[int] = []  # the keyboard protocol's stack
        self._down: deque[tuple[float, bytes]] = deque()
        self._up: deque[tuple[float, bytes]] = deque()
        self._link_free, self._tail, self._drawn = 0.0, b"", 0
        self._screen = Screen(*size)
        self._stream = Stream(self._screen)

    def _spawn(self, command, env, cwd) -> subprocess.Popen[bytes]:
        merged = {k: v for k, v in os.environ.items() if k not in HOST_VARIABLES}
        merged |= {"TERM": "xterm-256color", "LANG": "C.UTF-8", **env}
        return subprocess.Popen(
            command,
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            cwd=cwd,
            env={k: v for k, v in merged.items() if v is not None},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self) -> Terminal:
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.hang_up()

    # Time and the link

    def now(self) -> float:
        return time.monotonic() - self._start

    def wait(self, seconds: float) -> None:
        end = self.now() + seconds
        while (now := self.now()) < end:
            due = min([end] + [queue[0][0] for queue in (self._down, self._up) if queue])
            if select.select([self._master], [], [], max(due - now, 0.0005))[0]:
                self._transmit(os.read(self._master, 1 << 16))
            while self._down and self._down[0][0] <= self.now():
                self._show(self._down.popleft()[1])
            self._type()

    def wait_for(self, text: str, timeout: float = 5.0) -> bool:
        """Wait until the screen shows `text`, in any letter case."""
        end = self.now() + timeout
        while text.lower() not in self.text().lower():
            if self.now() > end:
                return False
            self.wait(0.02)
        return True

    def wait_exit(self, timeout: float = 2.0) -> int | None:
        end = self.now() + timeout
        while self.process.poll() is None and self.now() < end:
            self.wait(0.02)
        self.wait(0.05 + self.rtt)
        return self.process.poll()

    def _transmit(self, data: bytes) -> None:
        now = self.now()
        self._link_free = max(now, self._link_free) + (len(data) / self.rate if self.rate else 0)
        shown = self._link_free + self.rtt / 2
        self._down.append((shown, data))
        self.lags.append((now, shown - now))

    def _type(self) -> None:
        while self._up and self._up[0][0] <= self.now():
            _, data = self._up.popleft()
            with contextlib.suppress(BlockingIOError):
                data = data[os.write(self._master, data) :]
            if data:
                self._up.appendleft((self.now() + 0.001, data))

    def _show(self, data: bytes) -> None:
        data = self._tail + data
        cut = match.start() if (match := UNFINISHED.search(data)) else len(data)
        data, self._tail = data[:cut], data[cut:]
        now, logged = self.now(), 0
        for match in CONTROL.finditer(data):
            if match["final"] == b"n":  # the reply depends on what was drawn up to here
                self.log.append((now, data[logged : match.end()]))
                logged = match.end()
            if match["final"] and match["final"] not in b"mHC":
                reply = self._obey(*(match[part].decode() for part in ("lead", "args", "final")))
                if reply and not self.silent:
                    self.send(reply)
        if data[logged:]:
            self.log.append((now, data[logged:]))

    def _obey(self, lead: str, args: str, final: str) -> str | None:
        """Track a mode change, or return the reply to a query."""
        numbers = [int(n) for n in re.findall(r"\d+", args)]
        if lead == "?" and final in ("h", "l"):
            (self.modes.update if final == "h" else self.modes.difference_update)(numbers)
        elif final == "u" and lead == ">" and self.kitty:
            self.kitty_flags.append(sum(numbers[:1]))
        elif final == "u" and lead == "=" and self.kitty:
            self.kitty_flags[-1:] = [sum(numbers[:1])]
        elif final == "u" and lead == "<":
            del self.kitty_flags[-(sum(numbers[:1]) or 1) :]
        elif final == "u" and lead == "?" and self.kitty:
            return f"\x1b[?{sum(self.kitty_flags[-1:])}u"
        elif final == "$p" and lead == "?":
            return f"\x1b[?{args};{2 if self.kitty else 0}$y"
        elif final == "c" and lead == ">" and self.version:
            return f"\x1b[>{self.version}c"
        elif final == "q" and lead == ">" and self.name:
            return f"\x1bP>|{self.name}\x1b\\"
        elif final == "c" and not lead:
            return "\x1b[?62;22c"
        elif final == "n" and numbers == [5]:
            return "\x1b[0n"
        elif final == "n" and numbers == [6]:
            cursor = self.screen().cursor
            return f"\x1b[{lead}{cursor.y + 1};{cursor.x + 1}R"
        return None

    # What a player does

    def send(self, data: bytes | str) -> None:
        raw = data.encode() if isinstance(data, str) else data
        held_back = -self.now() % self.grid if self.grid else 0
        self._up.append((self.now() + held_back + self.rtt / 2, raw))
        self._type()

    def key(self, key: str, event: int = 1) -> None:
        """Send a press (1), repeat (2) or release (3), as the current mode reports it."""
        flags = sum(self.kitty_flags[-1:])
        if flags & 2 and key in ARROWS:
            self.send(f"\x1b[1;1:{event}{ARROWS[key]}")
        elif flags & 2 and flags & 8:
            code, modifiers = (99, 5) if key == "ctrl-c" else (ord(NAMED.get(key, key)), 1)
            self.send(f"\x1b[{code};{modifiers}:{event}u")
        elif event != 3 and key in ARROWS:
            self.send(("\x1bO" if 1 in self.modes else "\x1b[") + ARROWS[key])
        elif event != 3:
            self.send(NAMED.get(key, key))

    def click(self, text: str) -> None:
        """Click where the screen shows `text`."""
        row, line = next((n, s) for n, s in enumerate(self.screen().display) if text in s)
        for final in "Mm" if {1000, 1006} <= self.modes else "":
            self.send(f"\x1b[<0;{line.index(text) + 1};{row + 1}{final}")
        self.wait(0.06)

    def tap(self, key: str) -> None:
        self.hold(key, 0.06)

    def hold(self, key: str, seconds: float, delay: float = 0.5, interval: float = 1 / 30) -> None:
        """Hold a key as a keyboard does: one press, a pause of `delay`, then repeats."""
        end, gap = self.now() + seconds, delay
        self.key(key)
        while self.now() + gap < end:
            self.wait(gap)
            self.key(key, 2)
            gap = interval
        self.wait(end - self.now())
        self.key(key, 3)

    def resize(self, columns: int, rows: int) -> None:
        self.screen().resize(max(rows, 1), max(columns, 1))
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def hang_up(self) -> None:
        """Close the terminal under the program, as a dropped connection does."""
        if self._master >= 0:
            os.close(self._master)
            os.close(self._slave)
            self._master = -1

    # What a player sees, and what it costs

    def screen(self) -> Screen:
        for _, data in self.log[self._drawn :]:
            self._stream.feed(drawable(data))
        self._drawn = len(self.log)
        return self._screen

    def text(self) -> str:
        return "\n".join(self.screen().display)

    def frames(self) -> Iterator[tuple[float, Screen]]:
        """Play the log back at the present size: the screen after each write, with its time."""
        screen = Screen(self._screen.columns, self._screen.lines)
        stream = Stream(screen)
        for shown, data in self.log:
            stream.feed(drawable(data))
            yield shown, screen

    def output(self, since: float = 0.0) -> bytes:
        return b"".join(data for shown, data in self.log if shown >= since)

    def left_dirty(self) -> list[str]:
        """What the program has not put back; empty after a clean exit."""
        checks = {
            "termios changed": self._termios_changed(),
            "cursor hidden": 25 not in self.modes,
            "keyboard protocol on": any(self.kitty_flags),
            "colours set": self.screen().cursor.attrs[1:3] != ("default", "default"),
        }
        left_on = self.modes & {47, 1000, 1002, 1003, 1004, 1047, 1049, 2004, 2026, 2048}
        return [name for name, dirty in checks.items() if dirty] + [f"mode {m}" for m in left_on]

    def _termios_changed(self) -> bool:
        return termios.tcgetattr(self._slave) != self._termios

    def cpu(self) -> float:
        """CPU seconds so far, over the program's threads and living children."""
        return process_cpu(self.process.pid)

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def png(self, path: str) -> None:
        from tools.screenshot import render

        render(self.screen()).save(path)


def process_cpu(pid: int) -> float:
    total = 0.0
    with contextlib.suppress(OSError):
        # Linux's id for a process's CPU clock. Unlike schedstat, it counts threads that have ended.
        total += time.clock_gettime(~pid << 3 | 2)
    for task in Path(f"/proc/{pid}/task").glob("*"):
        with contextlib.suppress(OSError):
            total += sum(process_cpu(int(p)) for p in (task / "children").read_text().split())
    return total


def resident_mb(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
