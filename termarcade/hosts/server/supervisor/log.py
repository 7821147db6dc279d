"""The server's log: one line on standard error for each event."""

import json
import re
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from queue import Full, Queue

from termarcade.store.dates import utc_timestamp

MAX_WAITING = 10_000  # lines; more are dropped, so that a reader who stops cannot stop the arcade
MAX_VALUE = 4_000  # characters
_CLOSING_SECONDS = 2.0
_BARE = re.compile(r"[\w.:/+-]+", re.ASCII)


class Log:
    """Writes `TIME EVENT key=value…`. A value that is not a plain word is a JSON string."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()  # by event
        self._lines: Queue[str | None] = Queue(MAX_WAITING)
        self._thread = threading.Thread(target=self._write_lines, daemon=True)

    def start(self, first_line: str) -> None:
        """Write this line, and after it all that has waited."""
        print(first_line, file=sys.stderr, flush=True)
        self._thread.start()

    def write(self, event: str, **fields: object) -> None:
        """Log an event. Fields that are empty or None are left out."""
        self.counts[event] += 1
        pairs = (f"{key}={_quoted(each)}" for key, each in fields.items() if each not in ("", None))
        with suppress(Full):
            self._lines.put_nowait(" ".join([utc_timestamp(time.time()), event, *pairs]))

    def close(self) -> None:
        """Wait a moment for the last lines."""
        with suppress(Full):
            self._lines.put(None, timeout=_CLOSING_SECONDS)
        if self._thread.is_alive():
            self._thread.join(_CLOSING_SECONDS)

    def _write_lines(self) -> None:
        # Unbuffered, as Python cannot exit while a thread is stuck in a buffered write.
        with open(sys.stderr.fileno(), "wb", buffering=0, closefd=False) as stream:
            while line := self._lines.get():
                with suppress(OSError):
                    stream.write(f"{line}\n".encode())


def _quoted(value: object) -> str:
    text = str(value)
    if len(text) > MAX_VALUE:  # the end of a traceback says the most
        text = f"...{text[-MAX_VALUE:]}"
    return text if _BARE.fullmatch(text) else json.dumps(text).replace("\x7f", "\\u007f")
