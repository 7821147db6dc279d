"""Sends finished runs to the server that the player has named, on a thread of its own."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from termarcade.cabinet.session import Session
from termarcade.engine.graphics.text import printable
from termarcade.hosts.client.server_client import UNREACHABLE, Response, ServerClient
from termarcade.hosts.protocol import (
    FAILED,
    NAME_ADVICE,
    NOT_ALLOWED,
    OK,
    TOO_LARGE,
    TRY_LATER,
    VERDICT,
)
from termarcade.store import outbox
from termarcade.store.address import parse_address
from termarcade.store.database import Database, StoreError
from termarcade.store.outbox import QueuedRun
from termarcade.store.settings import DEFAULT_NAME

RETRY_SECONDS = 120.0
_HOW_TO_RENAME = "To name it, press O, choose the run, and press N."
# In ssh's last line. 15 is the code with which a server hangs up on a name that SSH forbids.
_SSH_NAME_TROUBLE = ("username", "user name", "permission denied", ":15: ")
_OLD_SERVERS_FAULT = "name a file, or an id"  # 0.1.0 blames the run if it cannot read its own pipe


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
                self._send_round()
            if last_round:
                return
            if not self._stopping:
                self._wake.wait(RETRY_SECONDS)

    def _send_round(self) -> None:
        """Try each waiting run once, unless the server cannot be reached."""
        tried: set[str] = set()
        refused_names: set[str] = set()
        while upload := outbox.first(self._database, self._server, tried):
            tried.add(upload.token)
            if upload.name == DEFAULT_NAME and not self._session.preferences.has_name:
                self._warn(f"a run is waiting for your name. {_HOW_TO_RENAME}")
            elif upload.name not in refused_names:
                response = self._client.ask(upload.name, "submit", upload.data)
                if _refuses_name(response):
                    refused_names.add(upload.name)
                elif response.status == UNREACHABLE:
                    return
                self._settle(upload, response)

    def _settle(self, upload: QueuedRun, response: Response) -> None:
        """Say what became of a run, and take it off the queue if it was ranked or judged bad."""
        status, output, error_line = response
        if status == OK:
            answer = printable(output.decode(errors="replace").strip()[:60])
            self._notify(self._session.notices.note, answer)
        elif _is_verdict(response):
            self._warn(f"refused a run. {error_line}")
        else:
            if status != TRY_LATER:
                remedy = _HOW_TO_RENAME if _refuses_name(response) else ""
                self._warn(f"a run by {upload.name} is waiting. {error_line} {remedy}".strip())
            return
        outbox.remove(self._database, upload.token)

    def _warn(self, message: str) -> None:
        self._notify(self._session.notices.warn, message)

    def _notify(self, show: Callable[[str], None], message: str) -> None:
        self._session.store.answers.append(partial(show, f"{self._server}: {message}"))
        self._wake_host()


def _refuses_name(response: Response) -> bool:
    """Say whether the server, or ssh itself, will not have the user name."""
    words = response.error_line.lower()
    if response.status == UNREACHABLE:
        return any(sign in words for sign in _SSH_NAME_TROUBLE)
    return response.status == NOT_ALLOWED and NAME_ADVICE in words


def _is_verdict(response: Response) -> bool:
    judged = response.status == FAILED and response.error_line.startswith((VERDICT, TOO_LARGE))
    return judged and _OLD_SERVERS_FAULT not in response.error_line
