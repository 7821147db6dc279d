"""A worker's end of its pipe to the supervisor."""

import asyncio
import itertools
import logging
import traceback
from collections.abc import AsyncIterator

from termarcade.hosts.server.messages import (
    Answer,
    OfferKey,
    Question,
    Reply,
    Request,
    Seat,
    Trouble,
)
from termarcade.hosts.server.pipe import MessagePipe


class Uplink:
    """Sends messages and asks questions. Only `report` may be called from another thread."""

    def __init__(self, pipe: MessagePipe) -> None:
        self.send = pipe.send
        self._pipe = pipe
        self._loop = asyncio.get_running_loop()
        self._numbers = itertools.count()
        self._waiting: dict[int, asyncio.Future[str | Seat | Reply]] = {}

    async def messages(self) -> AsyncIterator[object]:
        """Yield each message but the answers, until the supervisor has gone."""
        async for message in self._pipe.messages():
            if not isinstance(message, Answer):
                yield message
            elif not (future := self._waiting.pop(message.number)).cancelled():
                future.set_result(message.result)

    async def ask(self, visit: int, about: OfferKey | Request) -> str | Seat | Reply:
        """Give the supervisor's answer."""
        question = Question(next(self._numbers), visit, about)
        self._waiting[question.number] = self._loop.create_future()
        self.send(question)
        return await self._waiting[question.number]

    def report(self, visit: int, trouble: BaseException | str) -> None:
        """Have an error logged."""
        text = trouble if isinstance(trouble, str) else "".join(traceback.format_exception(trouble))
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.send, Trouble(visit, text))

    def log_handler(self) -> logging.Handler:
        """Give a handler through which libraries' warnings reach the one log."""
        return _Forwarder(self)


class _Forwarder(logging.Handler):
    def __init__(self, uplink: Uplink) -> None:
        super().__init__()
        self._uplink = uplink

    def emit(self, record: logging.LogRecord) -> None:
        self._uplink.report(0, self.format(record))
