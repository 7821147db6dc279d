"""One connection's login. Forwarding and subsystems stay as asyncssh leaves them: refused."""

import asyncio

import asyncssh

from termarcade.hosts.protocol import GUEST_NAME, UNLISTED
from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import Closed, Identity, LoggedIn, OfferKey
from termarcade.hosts.server.worker.channel import Channel
from termarcade.hosts.server.worker.state import WorkerState
from termarcade.hosts.server.worker.wire import PacedInput, send_no_filler

_MAX_NAME_CHARACTERS = 200  # that are passed on; far fewer make a name too long


class Login(asyncssh.SSHServer):
    """Authenticates a connection: by key first, so that its holder is known, or else as a guest.

    A private arcade takes a guest only to tell them why their listed key was turned down.
    """

    def __init__(self, worker: WorkerState, visit: int) -> None:
        self._worker = worker
        self._visit = visit
        self._channel: Channel | None = None
        self._name: str | None = None
        self._fingerprint = ""
        self._as_guest = self._has_listed_key = self._closed = False
        self._told: set[str] = set()  # the banners so far
        self._refusal = ""  # for the log, should the connection end now
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        """Set the limits on its time and its bytes."""
        self._connection, loop = conn, asyncio.get_running_loop()
        self._timer = loop.call_later(limits.LOGIN_SECONDS, self._cut_off, "too slow to log in")
        PacedInput(conn, lambda: self._cut_off("it sent too much"))

    def connection_lost(self, exc: Exception | None) -> None:
        """Tell the supervisor, once."""
        if self._closed:
            return
        self._closed = True
        self._worker.garbage.note_end(self._visit)
        self._stop_timer()
        self._worker.connections.pop(self._visit, None)
        refusal = self._refusal or (self._channel.refusal if self._channel else "")
        if isinstance(exc, asyncssh.IllegalUserName):
            refusal = f"SSH allows no such user name: {exc.reason}"
        name = (self._name or "")[:_MAX_NAME_CHARACTERS]
        self._worker.uplink.send(Closed(self._visit, name, refusal))

    def begin_auth(self, username: str) -> bool:
        """Say whether this name must log in. A connection gets one name."""
        if self._name not in (None, username):
            self._cut_off("it changed its name")
            return True
        self._name, self._refusal = username, self._refusal or "it did not log in"
        if self._worker.private:
            self._tell("This arcade is private.")
        return self._worker.private or username != GUEST_NAME

    def public_key_auth_supported(self) -> bool:
        """Offer public-key authentication to everyone."""
        return True

    async def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Turn down a key that is not the name's owner, so that the client tries its next."""
        offer = OfferKey(username[:_MAX_NAME_CHARACTERS], key.export_public_key())
        refusal = await self._worker.uplink.ask(self._visit, offer)
        if refusal == "" and username == self._name:
            self._fingerprint = key.get_fingerprint()
            return True
        if self._worker.private and isinstance(refusal, str):
            self._has_listed_key |= refusal != UNLISTED
            self._refusal = refusal
            self._tell(refusal)
        return False

    def kbdint_auth_supported(self) -> bool:
        """Offer keyboard-interactive login, which asks a guest nothing."""
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Let a guest in. Any key that was offered but never proved counts for nothing."""
        if self._worker.private and not self._has_listed_key:
            self._refusal = UNLISTED
            self._tell(UNLISTED)
            return False
        self._as_guest = True
        return True

    def password_auth_supported(self) -> bool:
        """Offer a password to clients that know no other way, unless the arcade is private."""
        return not self._worker.private

    def validate_password(self, username: str, password: str) -> bool:
        """Let a guest in, with any password."""
        self._as_guest = True
        return True

    def auth_completed(self) -> None:
        """Fix who this is."""
        name = (self._name or "")[:_MAX_NAME_CHARACTERS]
        self._identity = Identity(name, "" if self._as_guest else self._fingerprint)
        self._refusal = ""
        send_no_filler(self._connection)
        self._worker.uplink.send(LoggedIn(self._visit, self._identity))

    def session_requested(self) -> Channel | bool:
        """Give a connection one channel."""
        if self._channel or self._closed:
            return False
        self._channel = Channel(self._worker, self._visit, self._identity.name, self._stop_timer)
        self._worker.connections[self._visit] = self._channel.dismiss
        return self._channel

    def _tell(self, banner: str) -> None:
        if banner not in self._told:
            self._told.add(banner)
            self._connection.send_auth_banner(f"{banner}\n")

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _cut_off(self, reason: str) -> None:
        self._refusal = reason
        self._connection.abort()
