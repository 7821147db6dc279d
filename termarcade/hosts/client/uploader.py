"""Sends finished runs to the server that the player has named, on a thread of its own."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from termarcade.cabinet.session import Session
from termarcade.engine.graphics.text import printable
from termarcade.hosts.client.server_client import ServerClient
from termarcade.hosts.protocol import BAD_USAGE, FAILED, NOT_YOUR_NAME, OK
from termarcade.store import outbox
from termarcade.store.address import parse_address
from termarcade.store.database import Database, StoreError

RETRY_SECONDS = 120.0
REFUSED = (FAILED, BAD_USAGE)  # statuses after which sending again would not help


class ScoreUploader:
    """Empties the outbox whenever it can. Offline, the runs stay there."""

    def __init__(self, session: Session, database: Database, wake_host: Callable[[], None]) -> None:
        self._session = session
        self._server = session.settings.server
        self._database = database
        self._client = ServerClient(parse_address(self._server), database.path.parent)
        self._wake_host = wake_host
        self._wake = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._work, daemon=True)

    def start(self) -> None:
        """Send what is waiting, and from now on whatever the session queues."""
        self._session.on_queued = self._wake.set
        self._thread.start()

    def stop(self, seconds: float) -> None:
        """Allow this long for a last round. What is not sent by then waits for next time."""
        self._stopping = True
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(seconds)
        self._client.cancel()

    def _work(self) -> None:
        while True:
            last_round = self._stopping
            self._wake.clear()
            with suppress(StoreError):  # the store's worker reports its errors
                while self._send_one():
                    pass
            if last_round:
                return
            if not self._stopping:
                self._wake.wait(RETRY_SECONDS)

    def _send_one(self) -> bool:
        upload, notices = outbox.first(self._database, self._server), self._session.notices
        if upload is None:
            return False
        status, output, error_line = self._client.ask(upload.name, "submit", upload.data)
        if status == OK:
            self._notify(notices.note, printable(output.decode(errors="replace").strip()[:60]))
        elif status in REFUSED:
            self._notify(notices.warn, f"refused a run. {error_line}")
        else:
            if status == NOT_YOUR_NAME:  # perhaps only until its key is unlocked
                self._notify(notices.warn, f"a run is waiting. {error_line}")
            return False
        outbox.remove(self._database, upload.token)
        return True

    def _notify(self, show: Callable[[str], None], message: str) -> None:
        self._session.store.answers.append(partial(show, f"{self._server}: {message}"))
        self._wake_host()
