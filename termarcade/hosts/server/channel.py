"""What a client may do with its one channel: play, read the scores, or send a run."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from typing import Any

import asyncssh

from termarcade.games import game_ids
from termarcade.hosts.client.server_client import NOT_YOUR_NAME, TRY_LATER
from termarcade.hosts.server import limits, requests
from termarcade.hosts.server.names import Identity
from termarcade.hosts.server.player import RemotePlayer
from termarcade.hosts.server.state import ServerState
from termarcade.hosts.server.writer import ChannelWriter
from termarcade.store.players import GUEST_PREFIX

_USUAL_WINDOW = (80, 24)


class Channel(asyncssh.SSHServerSession[bytes]):
    """A command is only ever compared with known words. Nothing is run."""

    def __init__(
        self, hall: ServerState, visitor: Identity, refusal: str, logged_in: Callable[[], None]
    ) -> None:
        self._hall = hall
        self._visitor = visitor
        self._refusal = refusal  # from the door, which cannot speak to the client itself
        self._logged_in = logged_in  # stops the login timer
        self._words: list[str] = []
        self._size = _USUAL_WINDOW
        self._seat: RemotePlayer | None = None
        self._task: asyncio.Task[None] | None = None
        self._upload = bytearray()
        self._uploaded: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    def connection_made(self, chan: "asyncssh.SSHServerChannel[bytes]") -> None:
        """Take the channel."""
        self._line = ChannelWriter(chan)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        """Note the window. A client that does not know its size gives zeros."""
        if all(term_size[:2]):
            self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        """Follow the window, within the limit."""
        self._size = min(width, limits.WINDOW[0]), min(height, limits.WINDOW[1])
        if self._seat:
            self._seat.size = self._size

    def shell_requested(self) -> bool:
        """With no command, the menu opens."""
        return True

    def exec_requested(self, command: str) -> bool:
        """Accept anything for now, so as to be able to refuse it in words."""
        self._words = command[:200].split()
        return True

    def session_started(self) -> None:
        """Do what was asked, or say why not."""
        words, games = self._words, game_ids()
        self._logged_in()
        if self._refusal:
            self._line.end(TRY_LATER, self._refusal)
        elif words[:1] == ["scores"] and words[1:] in ([], *([game] for game in games)):
            self._answer(requests.send_scores(self._hall, self._line, "".join(words[1:]) or None))
        elif objection := self._hall.names.objection(self._visitor):
            self._line.end(NOT_YOUR_NAME, objection)
        elif words == ["submit"]:
            self._answer(requests.take_run(self._hall, self._line, self._visitor, self._uploaded))
        elif words in ([], *([game] for game in games)):
            self._play("".join(words))
        else:
            self._line.end(2, f"This is an arcade, with no shell. Try: {', '.join(games)}, scores.")

    def data_received(self, data: bytes, datatype: int | None) -> None:
        """Take keys, or part of a run."""
        if self._seat:
            self._seat.receive(data)
        elif len(self._upload) + len(data) > limits.UPLOAD_BYTES:
            self._line.end(1, f"A run may take {limits.UPLOAD_BYTES >> 20} MiB at most.")
        elif not self._line.ended:
            self._upload += data

    def eof_received(self) -> bool:
        """The upload is whole, or the player has gone. Either way we still have things to say."""
        if self._seat:
            self._seat.leave()
        elif not (self._uploaded.done() or self._line.ended):
            self._uploaded.set_result(bytes(self._upload))
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        """Keep the run, and stop any work."""
        if self._seat:
            self._seat.leave()
        if self._task:
            self._task.cancel()
        self._line.end(0)
        self._seat = self._task = None

    def _play(self, game: str) -> None:
        hall, line = self._hall, self._line
        if not line.has_terminal or line.environment()["TERM"] == "dumb":
            line.end(2, "The arcade needs a terminal that can move its cursor: use `ssh -t`.")
            return
        owner = hall.names.owner_of(self._visitor)
        for seat in hall.seats[:]:  # most likely a dropped connection that has not timed out yet
            if seat.records.owner == owner and not owner.startswith(GUEST_PREFIX):
                seat.leave("You have connected from somewhere else.")
        if hall.closing or len(hall.seats) >= hall.max_players:
            line.end(1, "The arcade is full just now. Please come back in a few minutes.")
            return
        self._seat = RemotePlayer(hall, line, self._visitor, game)
        self._seat.size = self._size
        hall.admit(self._seat)

    def _answer(self, request: Coroutine[Any, Any, None]) -> None:
        self._task = asyncio.create_task(requests.answer(self._line, asyncio.create_task(request)))
