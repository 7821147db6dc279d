"""A scripted visitor's terminal."""

import asyncio
import random
import time
from contextlib import asynccontextmanager

import asyncssh

from termarcade.games import BUILT_IN
from tools.bench.server.arcade import HOST

UP, DOWN, RIGHT, LEFT = b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D"
REPEAT_SECONDS = 1 / 30
HOLD_REPEATS = 20  # of one key, before the next is held
TO_DELUXE = b"\t\t"  # in the menu


class Terminal(asyncssh.SSHClientSession):
    """Answers status queries as a terminal does, and notes what it is shown."""

    def __init__(self):
        self.arrivals = []  # the times of its frames
        self.pauses = self.endings = 0
        self._was_over = False

    def connection_made(self, chan):
        """Keep the channel."""
        self.channel = chan

    def data_received(self, data, datatype):
        """Take a frame."""
        self.arrivals.append(time.monotonic())
        self.pauses += b"Paused" in data
        self.endings += b"Your score" in data and not self._was_over
        self._was_over = b"Your score" in data
        if (count := data.count(b"\x1b[5n")) and not self.channel.is_closing():
            self.channel.write(b"\x1b[0n" * count)

    async def start(self, game, mode):
        """Go from the menu into a run."""
        while not self.arrivals:
            await asyncio.sleep(0.05)
        self.channel.write(TO_DELUXE if mode == "deluxe" else b"")
        self.channel.write(b"%d" % (list(BUILT_IN).index(game) + 1))

    async def hold_keys(self, seconds, keys=(UP, DOWN, LEFT, RIGHT, b" ", b" ")):
        """Hold one key after another. Enter, between them, starts again after an ending."""
        began = time.monotonic()
        for repeat in range(int(seconds / REPEAT_SECONDS)):
            await asyncio.sleep(began + repeat * REPEAT_SECONDS - time.monotonic())
            if repeat % HOLD_REPEATS == 0:
                key = random.choice(keys)
            self.channel.write(key if repeat % (3 * HOLD_REPEATS) else b"\r")


def connect(port, name):
    """Log in as a guest, with none of the user's files."""
    login = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
    return asyncssh.connect(HOST, port, username=name, password="", **login)


@asynccontextmanager
async def visit(port, name, size=(80, 24), term="xterm-256color"):
    """Open the menu, and give the terminal."""
    async with connect(port, name) as connection:
        _, terminal = await connection.create_session(
            Terminal, term_type=term, term_size=size, encoding=None
        )
        terminal.connection = connection
        yield terminal
