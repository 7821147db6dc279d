"""What a client may do with its one channel: play, read the scores, or send a run."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from typing import Any

import asyncssh

from termarcade.games import game_ids
from termarcade.hosts.protocol import BAD_USAGE, FAILED, NOT_YOUR_NAME, OK, TRY_LATER
from termarcade.hosts.server import limits, requests
from termarcade.hosts.server.names import Identity
from termarcade.hosts.server.player import RemotePlayer
from termarcade.hosts.server.state import ServerState
from termarcade.hosts.server.writer import ChannelWriter
from termarcade.store.players import GUEST_PREFIX

_USUAL_WINDOW = (80, 24)  # columns and rows
_MAX_COMMAND_CHARACTERS = 200


class Channel(asyncssh.SSHServerSession[bytes]):
    """Routes one SSH session by its command, which is only compared with known words, never run."""

    def __init__(
        self, server: ServerState, identity: Identity, refusal: str, on_started: Callable[[], None]
    ) -> None:
        self._server = server
        self._identity = identity
        self._refusal = refusal  # from `Login`, which cannot write to the client itself
        self._on_started = on_started  # stops the login timer
        self._command_words: list[str] = []
        self._size = _USUAL_WINDOW
        self._player: RemotePlayer | None = None
        self._task: asyncio.Task[None] | None = None
        self._upload = bytearray()
        self._uploaded: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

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
            self._player.size = self._size

    def shell_requested(self) -> bool:
        """Accept a session with no command, which opens the menu."""
        return True

    def exec_requested(self, command: str) -> bool:
        """Accept any command, so that `session_started` can refuse it with a message."""
        self._command_words = command[:_MAX_COMMAND_CHARACTERS].split()
        return True

    def session_started(self) -> None:
        """Start the game or request that the command names, or end with the reason why not."""
        words, games = self._command_words, game_ids()
        self._on_started()
        if self._refusal:
            self._writer.end(TRY_LATER, self._refusal)
        elif words[:1] == ["scores"] and words[1:] in ([], *([game] for game in games)):
            self._start_request(
                requests.send_scores(self._server, self._writer, "".join(words[1:]) or None)
            )
        elif refusal := self._server.names.refusal(self._identity):
            self._writer.end(NOT_YOUR_NAME, refusal)
        elif words == ["submit"]:
            self._start_request(
                requests.submit_run(self._server, self._writer, self._identity, self._uploaded)
            )
        elif words in ([], *([game] for game in games)):
            self._play("".join(words))
        else:
            usage = f"This is an arcade, with no shell. Try: {', '.join(games)}, scores."
            self._writer.end(BAD_USAGE, usage)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        """Pass input to the player, or add it to the upload, which has a size limit."""
        if self._player:
            self._player.receive(data)
        elif len(self._upload) + len(data) > limits.UPLOAD_BYTES:
            self._writer.end(FAILED, f"A run may take {limits.UPLOAD_BYTES >> 20} MiB at most.")
        elif not self._writer.ended:
            self._upload += data

    def eof_received(self) -> bool:
        """Complete the upload, or make the player leave. The channel stays open for output."""
        if self._player:
            self._player.leave()
        elif not (self._uploaded.done() or self._writer.ended):
            self._uploaded.set_result(bytes(self._upload))
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        """Save the player's run, and cancel any request in progress."""
        if self._player:
            self._player.leave()
        if self._task:
            self._task.cancel()
        self._writer.end(OK)
        self._player = self._task = None

    def _play(self, game: str) -> None:
        server, writer = self._server, self._writer
        if not writer.has_terminal or writer.environment()["TERM"] == "dumb":
            writer.end(
                BAD_USAGE, "The arcade needs a terminal that can move its cursor: use `ssh -t`."
            )
            return
        owner = server.names.owner_of(self._identity)
        # An earlier connection has most likely dropped, and not yet timed out.
        for player in server.players[:]:
            if player.store_client.owner == owner and not owner.startswith(GUEST_PREFIX):
                player.leave("You have connected from somewhere else.")
        if server.closing or len(server.players) >= server.max_players:
            writer.end(FAILED, "The arcade is full just now. Please come back in a few minutes.")
            return
        self._player = server.add_player(writer, self._identity, game)
        self._player.size = self._size

    def _start_request(self, request: Coroutine[Any, Any, None]) -> None:
        self._task = asyncio.create_task(
            requests.supervise(self._writer, asyncio.create_task(request))
        )
