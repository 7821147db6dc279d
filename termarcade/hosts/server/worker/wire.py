"""Where we reach below asyncssh's public interface: to limit a connection, and to save CPU."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

import asyncssh
from asyncssh.constants import MSG_IGNORE
from asyncssh.packet import SSHPacketLogger

from termarcade.hosts.server import limits
from termarcade.terminal.token_bucket import TokenBucket

PIECE_BYTES = 2048  # parsed in one turn of the loop: at worst, fifty packets


class PacedInput:
    """Stands between a socket and asyncssh, which would parse a whole burst in one go."""

    def __init__(
        self, connection: asyncssh.SSHServerConnection, on_excess: Callable[[], None]
    ) -> None:
        self._receive = connection.data_received
        self._transport = transport_of(connection)
        self._on_excess = on_excess
        self._bucket = TokenBucket(limits.WIRE_BYTES_PER_SECOND, limits.WIRE_BURST_BYTES)
        connection.data_received = self._take  # type: ignore[method-assign]

    def _take(self, data: bytes, datatype: int | None = None) -> None:
        if not self._bucket.allows(len(data), time.monotonic()):
            self._on_excess()
        elif len(data) <= PIECE_BYTES or self._transport is None:
            self._receive(data)
        else:
            self._transport.pause_reading()
            self._pass_on(self._transport, memoryview(data))

    def _pass_on(self, transport: asyncio.Transport, data: memoryview) -> None:
        self._receive(bytes(data[:PIECE_BYTES]))
        if len(data) > PIECE_BYTES and not transport.is_closing():
            asyncio.get_running_loop().call_soon(self._pass_on, transport, data[PIECE_BYTES:])
        else:
            transport.resume_reading()


def send_no_filler(connection: asyncssh.SSHServerConnection) -> None:
    """Drop the empty packet that asyncssh puts before each one, which doubles a frame's cost.

    It guards against an attack on CBC ciphers, and we offer none.
    """
    send = connection.send_packet

    def send_unless_filler(kind: int, *parts: bytes, **named: Any) -> None:
        if kind != MSG_IGNORE:
            send(kind, *parts, **named)

    connection.send_packet = send_unless_filler  # type: ignore[method-assign, assignment]


def skip_packet_log() -> None:
    """Stop asyncssh from wording a debug line for every packet, which it then throws away."""
    for name in ("log_sent_packet", "log_received_packet"):
        setattr(SSHPacketLogger, name, lambda *_: None)


def transport_of(connection: asyncssh.SSHServerConnection) -> asyncio.Transport | None:
    """Give a connection's socket until it closes. asyncssh has no public way to."""
    return getattr(connection, "_transport", None)
