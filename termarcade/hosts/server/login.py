"""One connection's login. Forwarding and subsystems stay as asyncssh leaves them: refused."""

import asyncio
import ipaddress
import time

import asyncssh

from termarcade.hosts.protocol import GUEST_NAME
from termarcade.hosts.server import limits
from termarcade.hosts.server.channel import Channel
from termarcade.hosts.server.names import Identity
from termarcade.hosts.server.state import ServerState
from termarcade.terminal.token_bucket import TokenBucket

_IPV6_CUSTOMER = 64  # bits: one customer has all the addresses that share these
_TOO_MANY_CONNECTIONS = "Too many connections from your address. Close one first."


class Login(asyncssh.SSHServer):
    """Authenticates a connection: by key first, so that its holder is known, or else as a guest."""

    def __init__(self, server: ServerState, authorized: asyncssh.SSHAuthorizedKeys | None) -> None:
        self._server = server
        self._authorized = authorized
        self._name: str | None = None
        self._fingerprint = ""
        self._as_guest = False
        self._has_channel = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        """Count the connection. Just past a limit it is told why; far past one, it is cut off."""
        server, self._connection = self._server, conn
        self._peer = str(conn.get_extra_info("peername")[0])
        self._address = address_group(self._peer)
        server.connections[self._address] += 1
        excess = server.connections[self._address] - limits.CONNECTIONS_PER_ADDRESS
        excess = excess if self._address else 0
        self._refusal = _TOO_MANY_CONNECTIONS if excess > 0 else ""
        self._timer = asyncio.get_running_loop().call_later(limits.LOGIN_SECONDS, conn.abort)
        _limit_input(conn)
        overloaded = server.connections.total() > server.max_players + limits.SPARE_CONNECTIONS
        if overloaded or excess > limits.CONNECTIONS_PER_ADDRESS:
            asyncio.get_running_loop().call_soon(conn.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        """Stop counting the connection, and cancel its login timer."""
        self._timer.cancel()
        self._server.connections[self._address] -= 1
        if not self._server.connections[self._address]:
            del self._server.connections[self._address]

    def begin_auth(self, username: str) -> bool:
        """Say whether this name must log in. A connection gets one name."""
        if self._name not in (None, username):
            self._connection.abort()
            return True
        self._name = username
        if self._authorized:
            self._connection.send_auth_banner("This arcade is private: it needs a listed key.\n")
        return bool(self._authorized) or username != GUEST_NAME

    def public_key_auth_supported(self) -> bool:
        """Offer public-key authentication to everyone."""
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Turn down a key that is not the name's owner, so that the client tries its next."""
        authorized, identity = self._authorized, Identity(username, key.get_fingerprint())
        if authorized and authorized.validate(key, self._peer, self._peer) is None:
            return False
        if username != self._name or not self._server.names.is_free_for(identity):
            return False
        self._fingerprint = identity.fingerprint
        return True

    def kbdint_auth_supported(self) -> bool:
        """Offer keyboard-interactive login, which guests use, unless the arcade is private."""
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
        identity = Identity(self._name, "" if self._as_guest else self._fingerprint)
        return Channel(self._server, identity, self._refusal, self._timer.cancel)


def _limit_input(connection: asyncssh.SSHServerConnection) -> None:
    """Cut off a client that sends too much of anything, be it keys, variables or window sizes."""
    bucket = TokenBucket(limits.WIRE_BYTES_PER_SECOND, limits.WIRE_BURST_BYTES)
    receive = connection.data_received

    def receive_within_limit(data: bytes, datatype: int | None = None) -> None:
        if bucket.allows(len(data), time.monotonic()):
            receive(data, datatype)
        else:
            connection.abort()

    connection.data_received = receive_within_limit  # type: ignore[method-assign]


def address_group(peer: str) -> str:
    """Give the address that a peer's connections are counted under: none, for loopback."""
    address = ipaddress.ip_address(peer.partition("%")[0])
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return ""
    prefix = _IPV6_CUSTOMER if address.version == 6 else address.max_prefixlen
    return str(ipaddress.ip_network((address, prefix), strict=False))
