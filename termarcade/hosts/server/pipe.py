"""Messages between two of the server's own processes."""

import asyncio
import pickle
import socket
import struct
from collections.abc import AsyncIterator

_LENGTH = struct.Struct("!I")


class MessagePipe:
    """One end of a socket pair. It uses pickle, so no visitor's bytes may ever be sent as is."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer

    @classmethod
    async def on(cls, end: socket.socket) -> "MessagePipe":
        """Take over a connected socket."""
        return cls(*await asyncio.open_connection(sock=end))

    def send(self, message: object) -> None:
        """Send without waiting. If the other end has gone, the message is dropped."""
        if not self._writer.is_closing():
            data = pickle.dumps(message)
            self._writer.write(_LENGTH.pack(len(data)) + data)

    async def messages(self) -> AsyncIterator[object]:
        """Yield each message, until the other end has gone."""
        while True:
            try:
                (length,) = _LENGTH.unpack(await self._reader.readexactly(_LENGTH.size))
                data = await self._reader.readexactly(length)
            except (asyncio.IncompleteReadError, OSError):
                self._writer.close()
                return
            yield pickle.loads(data)
