"""The audio child process: opens a back end, and runs commands until standard input closes."""

import faulthandler
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import NoReturn

from termarcade.audio import library, protocol
from termarcade.audio.backend import Backend

OPEN_LIMIT_SECONDS = 5.0
COMMAND_LIMIT_SECONDS = 3.0
# Any later than this, a sound no longer seems to belong to what caused it.
STALE_SECONDS = 0.25


def main(backend_name: str) -> NoReturn:
    """Serve the game with one back end until standard input closes or the back end fails."""
    try:
        answers = _take_stdout()
        lines: SimpleQueue[str] = SimpleQueue()
        threading.Thread(target=_read_commands, args=(lines,), daemon=True).start()
        with _time_limit(OPEN_LIMIT_SECONDS):
            backend = _open(backend_name)
        os.write(answers, protocol.READY)
        _serve(backend, lines)
    finally:
        # An ordinary exit can hang while a back end's threads are running.
        os._exit(1)


def _take_stdout() -> int:
    """Keep the pipe to the game private, and send whatever libraries print to nowhere."""
    answers = os.dup(sys.stdout.fileno())
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return answers


def _read_commands(lines: SimpleQueue[str]) -> NoReturn:
    """Read on a thread of its own, to see the game go even while the back end is stuck."""
    try:
        for line in sys.stdin.buffer:
            lines.put(line.decode())
    finally:
        os._exit(0)


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """End the process if the block takes too long.

    simpleaudio holds the GIL while it waits for a device, so no Python thread could do this;
    faulthandler's timer runs in C.
    """
    faulthandler.dump_traceback_later(seconds, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()


def _open(name: str) -> Backend:
    if name == protocol.SIMPLEAUDIO:
        from termarcade.audio.simpleaudio_backend import SimpleaudioBackend

        return SimpleaudioBackend()
    if name == protocol.MINIAUDIO:
        # miniaudio imports numpy if it can, which is slow and of no use here.
        sys.modules["numpy"] = None  # type: ignore[assignment]
        from termarcade.audio.miniaudio_backend import MiniaudioBackend

        return MiniaudioBackend()
    raise ValueError(f"unknown back end: {name}")


def _serve(backend: Backend, lines: SimpleQueue[str]) -> NoReturn:
    timeout = None
    while True:
        try:
            line = lines.get(timeout=timeout)
        except Empty:
            line = ""
        with _time_limit(COMMAND_LIMIT_SECONDS):
            _run_command(backend, line)
            timeout = backend.update()


def _run_command(backend: Backend, line: str) -> None:
    """Carry out one command; do nothing for a stale cue, an unknown sound or an empty line."""
    match line.split():
        case [protocol.PLAY | protocol.MUSIC, name, *_] if not library.has(name):
            pass  # the game found it by a path of its own, which this process lacks
        case [protocol.PLAY, name, asked] if time.monotonic() - float(asked) < STALE_SECONDS:
            backend.play(name)
        case [protocol.MUSIC, name, origin]:
            backend.time_music(name, float(origin))
        case [protocol.MUSIC, name]:
            backend.set_music(name)
        case [protocol.MUSIC]:
            backend.set_music(None)
        case [protocol.VOLUME, percent]:
            # Squared, because the ear is not linear: 50% should sound about half as loud.
            backend.set_gain((float(percent) / protocol.FULL_VOLUME_PERCENT) ** 2)
