"""Output to one SSH channel, and what its client has said about its terminal."""

import asyncio
from contextlib import suppress

import asyncssh

from termarcade.hosts.server import limits
from termarcade.hosts.server.worker.wire import transport_of

_LINGER_SECONDS = 5.0  # for the client to read the last output, before it is cut off
_PIECE_BYTES = 32_768  # of a long answer, encrypted in one turn of the loop
_WAIT_SECONDS = 0.005


class ChannelWriter:
    """Writes to a channel and ends it, without raising, however the client has behaved."""

    def __init__(self, channel: "asyncssh.SSHServerChannel[bytes]") -> None:
        self._channel = channel
        self._connection = channel.get_extra_info("connection")
        self.ended = False

    @property
    def has_terminal(self) -> bool:
        """Whether the client asked for a pseudo-terminal, of a kind that can move its cursor."""
        return self._channel.get_terminal_type() not in (None, "dumb")

    @property
    def takes_tiny_packets(self) -> bool:
        """Whether the client would have a frame cut into thousands of them."""
        return getattr(self._channel, "_send_pktsize", _PIECE_BYTES) < limits.LEAST_PACKET_BYTES

    @property
    def backed_up(self) -> bool:
        """Whether the client has stopped taking what we send."""
        transport = transport_of(self._connection)  # whose buffer a huge window lets grow
        unsent = transport.get_write_buffer_size() if transport else 0
        return bool(self._channel.get_write_buffer_size() + unsent > limits.BACKLOG_BYTES)

    @property
    def environment_too_large(self) -> bool:
        """Whether the client's variables, all of which asyncssh keeps, exceed the limit."""
        sent = self._channel.get_environment_bytes().items()
        return sum(len(name) + len(value) + 1 for name, value in sent) > limits.VARIABLES_BYTES

    def environment(self) -> dict[str, str]:
        """Give the client's variables, and none of the server's."""
        sent = self._channel.get_environment_bytes().items()
        variables = {name.decode("latin-1"): value[:64].decode("latin-1") for name, value in sent}
        return variables | {"TERM": self._channel.get_terminal_type() or ""}

    def write(self, data: bytes) -> None:
        """Send bytes, or drop them if the channel has closed."""
        with suppress(OSError):
            self._channel.write(data)

    async def write_slowly(self, data: bytes) -> None:
        """Send many bytes, no faster than the client takes them, and letting others run."""
        for start in range(0, len(data), _PIECE_BYTES):
            while self.backed_up and not self.ended:
                await asyncio.sleep(_WAIT_SECONDS)
            if self.ended:
                return
            self.write(data[start : start + _PIECE_BYTES])
            await asyncio.sleep(0)

    def end(self, status: int, message: str = "") -> None:
        """Finish with an exit status, and perhaps a line for the client's standard error."""
        if self.ended:
            return
        self.ended = True
        with suppress(OSError):
            if message:
                self._channel.write_stderr(f"{message}\r\n".encode(errors="replace"))
            self._channel.exit(status)
        linger = limits.REQUEST_SECONDS if self.backed_up else _LINGER_SECONDS
        asyncio.get_running_loop().call_later(linger, self._connection.abort)
