"""The calls that we make to Windows' console. It imports anywhere, but runs only on Windows."""

import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from ctypes import byref, c_int, c_int64, c_uint32, c_void_p
from functools import cache
from typing import Any

from termarcade.hosts.local.windows_records import RECORD_BYTES, Record, unpack_records

# Resize and mouse records, and no Quick Edit, whose selecting would freeze the game. Without
# "processed input" Ctrl-C is a key, and without "virtual terminal input" keys keep their releases.
INPUT_MODE = 0x08 | 0x10 | 0x80
OUTPUT_MODE = 0x01 | 0x02 | 0x04 | 0x08  # escape sequences, with a terminal's wrap and line feed
UTF_8 = 65001  # the code page
STANDARD_INPUT, STANDARD_OUTPUT = -10, -11

_READ_RECORDS = 1024  # at a time, so that a flood of input cannot hold up a frame
_FOREVER, _WAIT_FAILED = -1, -1
_HIGH_RESOLUTION, _TIMER_ACCESS = 0x02, 0x1F0003
_TIMER_TICKS = 10_000_000  # a second

_ctypes: Any = ctypes  # whose Windows names do not exist on the systems that check types


@cache
def kernel32() -> Any:
    """Give our own copy of the library, so that no other package's declarations apply."""
    library = _ctypes.WinDLL("kernel32", use_last_error=True)
    for name in ("GetStdHandle", "CreateEventW", "CreateWaitableTimerExW"):
        getattr(library, name).restype = _Handle
    return library


def draws_escapes() -> bool:
    """Say whether the console can obey escape sequences, which a legacy one cannot."""
    try:
        with _mode(kernel32().GetStdHandle(STANDARD_OUTPUT), OUTPUT_MODE):
            return True
    except OSError:
        return False


class _Handle(c_void_p):
    """A subclass, as ctypes would turn a plain pointer into an int, and pass back 32 bits of it."""


class WindowsApi:
    """This process's console. A call that fails raises OSError."""

    def __init__(self) -> None:
        self._kernel = kernel32()
        self._input = self._kernel.GetStdHandle(STANDARD_INPUT)
        self._output = self._kernel.GetStdHandle(STANDARD_OUTPUT)
        self._buffer = ctypes.create_string_buffer(RECORD_BYTES * _READ_RECORDS)
        self._woken = self._timer = _Handle()
        self._handler: object = None

    @contextmanager
    def opened(self, on_control: Callable[[int], None]) -> Iterator[None]:
        """Set the modes and code page, and have control events passed on, on their own thread."""
        kernel = self._kernel
        with ExitStack() as stack:
            stack.callback(self._close_handles)
            self._open_handles()
            self._handler = _control_handler(on_control)  # kept, as its thread may outlive us
            _check(kernel.SetConsoleCtrlHandler(self._handler, True))
            stack.callback(kernel.SetConsoleCtrlHandler, self._handler, False)
            stack.enter_context(_mode(self._input, INPUT_MODE))
            stack.enter_context(_mode(self._output, OUTPUT_MODE))
            stack.callback(kernel.SetConsoleOutputCP, kernel.GetConsoleOutputCP())
            _check(kernel.SetConsoleOutputCP(UTF_8))
            stack.callback(kernel.FlushConsoleInputBuffer, self._input)  # not the shell's keys
            yield

    def size(self) -> tuple[int, int]:
        """Give the window's columns and rows."""
        columns, rows = os.get_terminal_size(1)
        return columns, rows

    def write(self, data: bytes) -> None:
        """Send all of it."""
        written = c_uint32()
        while data:
            _check(self._kernel.WriteFile(self._output, data, len(data), byref(written), None))
            data = data[_check(written.value) :]

    def wait(self, seconds: float | None) -> None:
        """Sleep until there is a record or a `wake`, or for this long."""
        handles = [self._input, self._woken]
        if seconds is not None:
            # A wait's own time limit is rounded up to 15.6 ms, nearly a frame.
            due = c_int64(-max(round(seconds * _TIMER_TICKS), 1))  # negative means from now
            _check(self._kernel.SetWaitableTimer(self._timer, byref(due), 0, None, None, False))
            handles.append(self._timer)
        array = (_Handle * len(handles))(*handles)
        result = self._kernel.WaitForMultipleObjects(len(handles), array, False, _FOREVER)
        _check(result != _WAIT_FAILED)

    def wake(self) -> None:
        """End a `wait`, or the next one, from any thread."""
        self._kernel.SetEvent(self._woken)

    def read(self) -> list[Record]:
        """Give the records that are waiting, without blocking."""
        count = c_uint32()
        _check(self._kernel.GetNumberOfConsoleInputEvents(self._input, byref(count)))
        if not count.value:
            return []
        read = self._kernel.ReadConsoleInputW
        _check(read(self._input, self._buffer, _READ_RECORDS, byref(count)))
        return unpack_records(ctypes.string_at(self._buffer, count.value * RECORD_BYTES))

    def _open_handles(self) -> None:
        self._woken = _check(self._kernel.CreateEventW(None, False, False, None))
        create = self._kernel.CreateWaitableTimerExW
        fine = create(None, None, _HIGH_RESOLUTION, _TIMER_ACCESS)  # since Windows 10 1803
        self._timer = _check(fine or create(None, None, 0, _TIMER_ACCESS))

    def _close_handles(self) -> None:
        handles = self._woken, self._timer
        self._woken = self._timer = _Handle()
        for handle in filter(None, handles):
            self._kernel.CloseHandle(handle)


def _control_handler(on_control: Callable[[int], None]) -> object:
    def handle(event: int) -> bool:
        on_control(event)
        return True  # or the next handler would end the process at once

    return _ctypes.WINFUNCTYPE(c_int, c_uint32)(handle)


@contextmanager
def _mode(handle: _Handle, mode: int) -> Iterator[None]:
    kernel, before = kernel32(), c_uint32()
    _check(kernel.GetConsoleMode(handle, byref(before)))
    _check(kernel.SetConsoleMode(handle, mode))
    try:
        yield
    finally:
        kernel.SetConsoleMode(handle, before)


def _check(result: Any) -> Any:
    if not result:
        raise _ctypes.WinError(_ctypes.get_last_error())
    return result
