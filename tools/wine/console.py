"""Runs `termarcade` on this process's real console, with a script at the keyboard.

Wine's console draws no escape sequences and answers no query, so a copy of the output goes to
pyte, whose answers go back in as key records, as a Windows terminal's do.
"""

import os
import sys
import threading
import time
import traceback
from ctypes import byref, c_short, c_uint32
from queue import SimpleQueue
from unittest.mock import patch

import pyte

from termarcade.cli import main
from termarcade.hosts.local.windows_api import STANDARD_INPUT, STANDARD_OUTPUT, WindowsApi, kernel32
from termarcade.hosts.local.windows_records import ResizeRecord
from termarcade.input.controller import Controller
from tools.windows_keys import keyless, pack

PATIENCE = 60.0  # seconds; only a failure waits this long
POLL = 0.02  # seconds
SIZE = (80, 25)
NEVER = 10**9


class ScriptedConsole:
    """The keyboard and the screen of a game that runs on the main thread."""

    def __init__(self):
        for descriptor, name in enumerate(("CONIN$", "CONOUT$")):
            os.dup2(os.open(name, os.O_RDWR | os.O_BINARY), descriptor)
        self.pads = []  # that the game was given, one for each tick
        self._kernel = kernel32()
        self._input = self._kernel.GetStdHandle(STANDARD_INPUT)
        self._output = SimpleQueue()
        self._screen = pyte.Screen(*SIZE)
        self._set_size(*SIZE)
        self._screen.write_process_input = lambda reply: self._put(keyless(reply))
        self._stream = pyte.ByteStream(self._screen)
        self._ended = False

    def play(self, arguments, script):
        """Run a command while `script` runs on another thread, and give its exit status."""
        write, read = WindowsApi.write, Controller.read

        def copy_output(api, data):
            write(api, data)
            self._output.put(data)

        def copy_pad(*arguments):
            self.pads.append(pad := read(*arguments))
            return pad

        player = threading.Thread(target=self._follow, args=(script,))
        with (
            patch.object(WindowsApi, "write", copy_output),
            patch.object(Controller, "read", copy_pad),
            # A busy machine must not pause the game, or a pause would prove nothing.
            patch("termarcade.cabinet.cabinet.MAX_CATCH_UP", NEVER),
            patch("termarcade.terminal.connection.STALLED", NEVER),
        ):
            player.start()
            status = main([*arguments, "--mute"])
        self._ended = True
        player.join()
        return status

    def modes(self):
        """Give the input mode, the output mode and the code page."""
        modes = [c_uint32(), c_uint32()]
        for stream, mode in zip((STANDARD_INPUT, STANDARD_OUTPUT), modes, strict=True):
            assert self._kernel.GetConsoleMode(self._kernel.GetStdHandle(stream), byref(mode))
        return modes[0].value, modes[1].value, self._kernel.GetConsoleOutputCP()

    def send(self, *records):
        """Put records in, and wait until the game has read them."""
        self._put(records)
        self.until(lambda: not self._unread(), "the input to be read")

    def resize(self, columns, rows):
        """Change the window's size."""
        self._screen.resize(rows, columns)
        self._set_size(columns, rows)
        self.send(ResizeRecord())  # which wine does not send by itself

    def shows(self, text):
        """Say whether this is on the screen."""
        return any(text in line for line in self._screen.display)

    def place_of(self, text):
        """Give the column and the row of something on the screen."""
        self.see(text)
        rows = enumerate(self._screen.display)
        return next((line.index(text), row) for row, line in rows if text in line)

    def see(self, text):
        """Wait until this is on the screen."""
        self.until(lambda: self.shows(text), repr(text))

    def ticks(self, count):
        """Wait for this many more ticks, and give their pads."""
        start = len(self.pads)
        self.until(lambda: len(self.pads) >= start + count, "the game to go on")
        return self.pads[start : start + count]

    def until(self, condition, what):
        """Draw and answer until the condition holds."""
        give_up = time.monotonic() + PATIENCE
        while True:
            for _ in range(self._output.qsize()):
                self._stream.feed(self._output.get())
            if condition():
                return
            assert time.monotonic() < give_up, f"waited in vain for {what}"
            time.sleep(POLL)

    def _follow(self, script):
        try:
            script()
            self.until(lambda: self._ended, "the game to end")
        except Exception:
            traceback.print_exc()
            print(ascii("\n".join(self._screen.display)).replace("\\n", "\n"), file=sys.stderr)
            sys.stderr.flush()
            os._exit(1)  # the game would wait for keys for ever

    def _set_size(self, columns, rows):
        output = self._kernel.GetStdHandle(STANDARD_OUTPUT)
        window = (c_short * 4)(0, 0, columns - 1, rows - 1)
        # The buffer must hold the window at all times, so which goes first depends on the change.
        self._kernel.SetConsoleWindowInfo(output, True, window)
        assert self._kernel.SetConsoleScreenBufferSize(output, rows << 16 | columns)
        assert self._kernel.SetConsoleWindowInfo(output, True, window)

    def _put(self, records):
        data, count = b"".join(map(pack, records)), c_uint32()
        assert self._kernel.WriteConsoleInputW(self._input, data, len(records), byref(count))

    def _unread(self):
        count = c_uint32()
        assert self._kernel.GetNumberOfConsoleInputEvents(self._input, byref(count))
        return count.value
