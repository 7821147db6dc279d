"""Starting and stopping the SSH server."""

import asyncio
import gc
import os
import signal
from pathlib import Path

import asyncssh

from termarcade.games import game_ids, load_game, skipped_games
from termarcade.hosts.server import limits
from termarcade.hosts.server.login import Login
from termarcade.hosts.server.state import ServerState, log
from termarcade.store.worker import StoreWorker

STORE_WAIT = 30.0  # seconds, at closing
# The client's order of preference wins, so offering only these is the way to get AES-GCM,
# which costs under half as much as OpenSSH's first choice. CTR is for clients that lack it.
_CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes256-ctr")


def host_key(path: Path) -> asyncssh.SSHKey:
    """Read the server's key, making it the first time."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.{os.getpid()}.new")
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    return asyncssh.read_private_key(path)


async def listen(
    server: ServerState, address: tuple[str, int], authorized: asyncssh.SSHAuthorizedKeys | None
) -> asyncssh.SSHAcceptor:
    """Start accepting SSH connections. With `authorized`, only its keys may log in."""
    key = host_key(server.worker.store.database.path.with_name("ssh_host_ed25519_key"))
    acceptor = await asyncssh.listen(
        *address,
        server_factory=lambda: Login(server, authorized),
        server_host_keys=[key],
        config=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        encryption_algs=_CIPHERS,
        compression_algs=None,
        keepalive_interval=limits.KEEPALIVE_SECONDS,
    )
    where = f"{address[0]}:{acceptor.get_port()}"
    log.info("listening on %s, with host key %s", where, key.get_fingerprint())
    return acceptor


def _load_games() -> None:
    """Import them all now, so that no import holds up the players later."""
    for game in game_ids():
        load_game(game)
    for problem in skipped_games():
        log.warning(problem)
    gc.freeze()  # a full collection would otherwise walk all of this in mid-frame


async def serve(
    worker: StoreWorker,
    address: tuple[str, int],
    max_players: int,
    authorized: asyncssh.SSHAuthorizedKeys | None,
) -> int:
    """Run until a signal says to stop, and give the exit status."""
    server, loop = ServerState(worker, max_players), asyncio.get_running_loop()
    signals: asyncio.Queue[int] = asyncio.Queue()
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        loop.add_signal_handler(number, signals.put_nowait, number)
    _load_games()
    acceptor = await listen(server, address, authorized)
    worker.start(lambda: None)
    tasks = asyncio.gather(server.run_clock(), server.run_maintenance())
    exit_signal = await signals.get()
    acceptor.close()
    await server.close()
    tasks.cancel()
    await asyncio.gather(tasks, return_exceptions=True)
    if not worker.finish(STORE_WAIT):
        log.warning("the store did not answer in time, so the last runs may not be kept")
    return 128 + exit_signal
