"""What a client may do with its one channel: play, duel, read scores, send a run, or link a key."""

import asyncio
from collections.abc import Callable, Mapping

import asyncssh

from termarcade.cabinet.duel.referee import CODE_LENGTH
from termarcade.games import BUILT_IN, game_ids, id_for
from termarcade.hosts.protocol import BAD_USAGE, FAILED, NOT_ALLOWED, OK, TOO_LARGE, TRY_LATER
from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import Left, Reply, Request, Seat
from termarcade.hosts.server.worker.player import RemotePlayer
from termarcade.hosts.server.worker.state import WorkerState
from termarcade.hosts.server.worker.writer import ChannelWriter

_USUAL_WINDOW = (80, 24)  # columns and rows
_MAX_COMMAND_CHARACTERS = 200
_CUT_SHORT = Reply(TRY_LATER, "The request was cut short. Please try again later.")


class Channel(asyncssh.SSHServerSession[bytes]):
    """Routes one SSH session by its command, which is only compared with known words, never run."""

    def __init__(
        self, worker: WorkerState, visit: int, name: str, on_started: Callable[[], None]
    ) -> None:
        self.refusal = ""  # for the log, if it is this worker's and not the supervisor's
        self._worker = worker
        self._visit = visit
        self._name = name
        self._on_started = on_started  # stops the login timer
        self._command_words: list[str] | None = None
        self._size = _USUAL_WINDOW
        self._writer: ChannelWriter | None = None
        self._player: RemotePlayer | None = None
        self._task: asyncio.Task[None] | None = None
        self._input = bytearray()  # an upload, or what was typed before there was a seat
        self._input_ended = asyncio.Event()

    def connection_made(self, chan: "asyncssh.SSHServerChannel[bytes]") -> None:
        """Wrap the channel in a writer."""
        self._writer = ChannelWriter(chan)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        """Note the window. A client that does not know its size gives zeros."""
        if all(term_size[:2]):
            self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        """Record the window's size, capped at `limits.WINDOW`."""
        self._size = min(width, limits.WINDOW[0]), min(height, limits.WINDOW[1])
        if self._player:
            self._player.cabinet.size = self._size

    def shell_requested(self) -> bool:
        """Accept a session with no command, which opens the menu."""
        return self.exec_requested("")

    def exec_requested(self, command: str) -> bool:
        """Accept any first command, so that `session_started` can refuse it with a message."""
        if self._command_words is not None:
            return False
        self._command_words = command[:_MAX_COMMAND_CHARACTERS].split()
        return True

    def session_started(self) -> None:
        """Start the game or request that the command names, or end with the reason why not."""
        self._on_started()
        request, writer = _request_in(self._command_words or []), self._writer
        if request is None or writer is None:
            tries = ", ".join([*game_ids(), "duel GAME", "duel CODE", "scores", "link"])
            self._refuse(Reply(BAD_USAGE, f"This is an arcade, with no shell. Try: {tries}."))
        elif writer.takes_tiny_packets:
            self._refuse(Reply(FAILED, f"Packets must be of {limits.LEAST_PACKET_BYTES} bytes."))
        else:
            request = request._replace(has_terminal=writer.has_terminal)
            self._task = asyncio.create_task(self._serve(writer, request))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        """Pass input to the player, or add it to the upload, which has a size limit."""
        if self._player:
            self._player.receive(data)
        elif len(self._input) + len(data) > limits.UPLOAD_BYTES:
            self._refuse(Reply(FAILED, f"{TOO_LARGE} {limits.UPLOAD_BYTES >> 20} MiB at most."))
        elif not self._input_ended.is_set():
            self._input += data

    def eof_received(self) -> bool:
        """Complete the upload, or make the player leave. The channel stays open for output."""
        self._input_ended.set()
        if self._player:
            self._player.leave(Reply(OK), "its input ended")
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        """Keep the player's run, and drop any request in progress."""
        if self._player:
            self._player.leave(Reply(OK), "its connection ended")
        self._end(Reply(OK))
        self._player = None

    def dismiss(self, reply: Reply) -> None:
        """End with a message, after keeping any run."""
        if self._player:
            self._player.leave(reply)
        else:  # on `FAILED`, a client of 0.1.0 would drop the run that it is sending
            self._end(reply._replace(status=NOT_ALLOWED))

    async def _serve(self, writer: ChannelWriter, request: Request) -> None:
        try:
            if request.command == "submit":
                await asyncio.wait_for(self._input_ended.wait(), limits.REQUEST_SECONDS)
                request = request._replace(data=bytes(self._input))
            if writer.ended:
                return
            answer = await self._worker.uplink.ask(self._visit, request)
            if isinstance(answer, Seat):
                self._sit(writer, answer, request)
            elif isinstance(answer, Reply):
                await asyncio.wait_for(writer.write_slowly(answer.output), limits.REQUEST_SECONDS)
                self._end(answer)
        except TimeoutError:
            self._refuse(_CUT_SHORT)

    def _sit(self, writer: ChannelWriter, seat: Seat, request: Request) -> None:
        if writer.ended or self._input_ended.is_set() or self._worker.closing:
            self._worker.uplink.send(Left(self._visit, "it ended before it began"))
            self._end(Reply(OK))
            return
        try:
            self._player = self._worker.add_player(writer, self._visit, self._name, seat, request)
        except Exception as error:  # as when no more threads can be started
            self._worker.uplink.report(self._visit, error)
            self._worker.uplink.send(Left(self._visit, "it could not be seated"))
            self._end(_CUT_SHORT)
            return
        self._player.cabinet.size = self._size

    def _refuse(self, reply: Reply) -> None:
        self.refusal = self.refusal or reply.message
        self._end(reply)

    def _end(self, reply: Reply) -> None:
        self._input_ended.set()
        self._input.clear()
        if self._writer:
            self._writer.end(reply.status, reply.message)


def _request_in(words: list[str]) -> Request | None:
    games = game_ids()
    match words:
        case [] | [_] if set(words) <= set(games):
            return Request("play", "".join(words))
        case ["scores"] | ["scores", _] if set(words[1:]) <= set(games):
            return Request("scores", "".join(words[1:]))
        case ["duel", word] if id_for(word) in BUILT_IN or len(word) == CODE_LENGTH:
            return Request("duel", id_for(word))
        case ["submit"] | ["link"] | ["link", _]:
            return Request(words[0], "".join(words[1:]))
    return None
