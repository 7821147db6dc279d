"""Output to one SSH channel, and what its client has said about its terminal."""

import asyncio
from contextlib import suppress

import asyncssh

from termarcade.hosts.server import limits

_LINGER_SECONDS = 5.0  # for the client to read the last output, before it is cut off


class ChannelWriter:
    """Writes to a channel and ends it, without raising, however the client has behaved."""

    def __init__(self, channel: "asyncssh.SSHServerChannel[bytes]") -> None:
        self._channel = channel
        self._connection = channel.get_extra_info("connection")
        self.ended = False

    @property
    def has_terminal(self) -> bool:
        """Whether the client asked for a pseudo-terminal."""
        return self._channel.get_terminal_type() is not None

    @property
    def backed_up(self) -> bool:
        """Whether the client has stopped taking what we send."""
        # asyncssh has no public view of the socket's buffer, which a huge window lets grow.
        transport = getattr(self._connection, "_transport", None)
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
