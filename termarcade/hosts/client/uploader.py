"""Sends finished runs to the server that the player has named, on a thread of its own."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from termarcade.cabinet.session import Session
from termarcade.engine.graphics.text import printable
from termarcade.hosts.client.server_client import NOT_YOUR_NAME, ServerClient
from termarcade.store import outbox
from termarcade.store.address import parse_address
from termarcade.store.database import Database, StoreError

RETRY_SECONDS = 120.0
REFUSED = (1, 2)  # statuses after which sending again would not help


class ScoreUploader:
    """Empties the outbox whenever it can. Offline, the runs stay there."""

    def __init__(self, session: Session, database: Database, wake_host: Callable[[], None]) -> None:
        self._session = session
        self._server = session.settings.server
        self._database = database
        self._remote = ServerClient(parse_address(self._server), database.path.parent)
        self._wake_host = wake_host
        self._called = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._work, daemon=True)

    def start(self) -> None:
        """Send what is waiting, and from now on whatever the session queues."""
        self._session.on_queued = self._called.set
        self._thread.start()

    def stop(self, seconds: float) -> None:
        """Allow this long for a last round. What is not sent by then waits for next time."""
        self._stopping = True
        self._called.set()
        if self._thread.is_alive():
            self._thread.join(seconds)
        self._remote.hang_up()

    def _work(self) -> None:
        while True:
            last_round = self._stopping
            self._called.clear()
            with suppress(StoreError):  # the clerk reports the store's troubles
                while self._send_one():
                    pass
            if last_round:
                return
            if not self._stopping:
                self._called.wait(RETRY_SECONDS)

    def _send_one(self) -> bool:
        parcel, notices = outbox.first(self._database, self._server), self._session.notices
        if parcel is None:
            return False
        status, output, complaint = self._remote.ask(parcel.name, "submit", parcel.data)
        if status == 0:
            self._tell(notices.note, printable(output.decode(errors="replace").strip()[:60]))
        elif status in REFUSED:
            self._tell(notices.warn, f"refused a run. {complaint}")
        else:
            if status == NOT_YOUR_NAME:  # perhaps only until its key is unlocked
                self._tell(notices.warn, f"a run is waiting. {complaint}")
            return False
        outbox.remove(self._database, parcel.token)
        return True

    def _tell(self, say: Callable[[str], None], message: str) -> None:
        self._session.records.answers.append(partial(say, f"{self._server}: {message}"))
        self._wake_host()
