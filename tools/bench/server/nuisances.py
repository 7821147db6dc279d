"""The costliest things that one visitor can do within the limits. Each goes on until cancelled."""

import asyncio
import itertools
import zlib

from tools.bench.server.visitor import LEFT, RIGHT, TO_DELUXE, connect, visit

LARGEST = (240, 70)


async def nothing(_port):
    """For comparison."""
    await asyncio.Event().wait()


async def key_flood(port):
    """24 kB of Left and Right in the menu, as often as it is allowed."""
    async with visit(port, "flood") as terminal:
        while True:
            await asyncio.sleep(1)
            terminal.channel.write((RIGHT + LEFT) * 4000)
            await asyncio.sleep(6)


async def redraws(port):
    """Another deluxe demo in the largest window, in another size, ten times a second."""
    async with visit(port, "redraws", LARGEST, "foot") as terminal:
        await asyncio.sleep(1)
        terminal.channel.write(TO_DELUXE)
        for step in itertools.count():
            terminal.channel.change_terminal_size(LARGEST[0] - step % 40, LARGEST[1] - step % 7)
            terminal.channel.write(RIGHT)
            await asyncio.sleep(0.1)


async def board_turning(port):
    """Right held on the scoreboard."""
    async with visit(port, "boards") as terminal:
        await asyncio.sleep(1)
        terminal.channel.write(b"o")
        while True:
            terminal.channel.write(RIGHT)
            await asyncio.sleep(1 / 30)


async def packet_flood(port):
    """Bursts of tiny packets, on one connection after another."""
    while True:
        async with visit(port, "packets") as terminal:
            for _ in range(20):
                for _ in range(500):
                    terminal.channel.change_terminal_size(80, 24)
                await asyncio.sleep(0.05)


async def _requests(port, command, data=b""):
    while True:
        async with connect(port, "asker") as connection:
            await connection.run(command, input=data or None, encoding=None)


async def uploads(port):
    """An upload that unpacks to 4 MB of empty lists."""
    data = b"termarcade replay 1\n" + zlib.compress(b"[" + b"[]," * 1_300_000 + b"[]]")
    await _requests(port, "submit", data)


async def scores(port):
    """All the boards of a year."""
    await _requests(port, "scores")


ALL = (nothing, key_flood, redraws, board_turning, packet_flood, uploads, scores)
