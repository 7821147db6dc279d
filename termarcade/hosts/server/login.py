"""One connection's login. Forwarding and subsystems stay as asyncssh leaves them: refused."""

import asyncio
import ipaddress
import time

import asyncssh

from termarcade.hosts.client.server_client import ANONYMOUS
from termarcade.hosts.server import limits
from termarcade.hosts.server.channel import Channel
from termarcade.hosts.server.names import Identity
from termarcade.hosts.server.state import ServerState
from termarcade.terminal.token_bucket import TokenBucket

_IPV6_CUSTOMER = 64  # bits: one customer has all the addresses that share these


class Login(asyncssh.SSHServer):
    """A key is asked for first, so that its holder is known. Guests are then let in unasked."""

    def __init__(self, hall: ServerState, authorized: asyncssh.SSHAuthorizedKeys | None) -> None:
        self._hall = hall
        self._authorized = authorized
        self._name: str | None = None
        self._fingerprint = ""
        self._as_guest = False
        self._has_channel = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        """Count the connection. Just past a limit it is told why; far past one, it is cut off."""
        hall, self._connection = self._hall, conn
        self._peer = str(conn.get_extra_info("peername")[0])
        self._address = counted_as(self._peer)
        hall.addresses[self._address] += 1
        excess = hall.addresses[self._address] - limits.CONNECTIONS_PER_ADDRESS
        excess = excess if self._address else 0
        self._refusal = "Too many connections from your address. Close one first." * (excess > 0)
        self._timer = asyncio.get_running_loop().call_later(limits.LOGIN_SECONDS, conn.abort)
        _ration_input(conn)
        crowded = hall.addresses.total() > hall.max_players + limits.SPARE_CONNECTIONS
        if crowded or excess > limits.CONNECTIONS_PER_ADDRESS:
            asyncio.get_running_loop().call_soon(conn.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        """Stop counting it."""
        self._timer.cancel()
        self._hall.addresses[self._address] -= 1
        if not self._hall.addresses[self._address]:
            del self._hall.addresses[self._address]

    def begin_auth(self, username: str) -> bool:
        """Say whether this name must log in. A connection gets one name."""
        if self._name not in (None, username):
            self._connection.abort()
            return True
        self._name = username
        if self._authorized:
            self._connection.send_auth_banner("This arcade is private: it needs a listed key.\n")
        return bool(self._authorized) or username != ANONYMOUS

    def public_key_auth_supported(self) -> bool:
        """Keys are welcome."""
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Turn down a key that is not the name's owner, so that the client tries its next."""
        authorized, visitor = self._authorized, Identity(username, key.get_fingerprint())
        if authorized and authorized.validate(key, self._peer, self._peer) is None:
            return False
        if username != self._name or not self._hall.names.is_free_for(visitor):
            return False
        self._fingerprint = visitor.fingerprint
        return True

    def kbdint_auth_supported(self) -> bool:
        """Guests come in this way, unless the arcade is private."""
        return not self._authorized

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Let a guest in. Any key that was offered but never proved counts for nothing."""
        self._as_guest = True
        return True

    def session_requested(self) -> Channel | bool:
        """Give a connection one channel."""
        if self._has_channel or self._name is None:
            return False
        self._has_channel = True
        visitor = Identity(self._name, "" if self._as_guest else self._fingerprint)
        return Channel(self._hall, visitor, self._refusal, self._timer.cancel)


def _ration_input(connection: asyncssh.SSHServerConnection) -> None:
    """Cut off a client that sends too much of anything, be it keys, variables or window sizes."""
    ration = TokenBucket(limits.WIRE_BYTES_PER_SECOND, limits.WIRE_BURST_BYTES)
    receive = connection.data_received

    def rationed(data: bytes, datatype: int | None = None) -> None:
        if ration.allows(len(data), time.monotonic()):
            receive(data, datatype)
        else:
            connection.abort()

    connection.data_received = rationed  # type: ignore[method-assign]


def counted_as(peer: str) -> str:
    """Give the address that a peer's connections are counted under: none, for loopback."""
    address = ipaddress.ip_address(peer.partition("%")[0])
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return ""
    prefix = _IPV6_CUSTOMER if address.version == 6 else address.max_prefixlen
    return str(ipaddress.ip_network((address, prefix), strict=False))
