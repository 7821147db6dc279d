"""A server's files, all of which are in the data folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager

from termarcade.hosts.server import limits
from termarcade.store.home import data_folder, store_path
from termarcade.store.store import Store

HOST_KEY = "ssh_host_ed25519_key"
CONFIG = "server.toml"
ADMIN_SOCKET = "admin.sock"
_LOCK = "server.lock"
OWN_FILES = (store_path().name, HOST_KEY, CONFIG, ADMIN_SOCKET, _LOCK)


class FolderInUse(Exception):
    """Another server runs on the data folder."""


@contextmanager
def only_server() -> Iterator[None]:
    """Keep other servers off the data folder, or raise `FolderInUse`."""
    folder = data_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / _LOCK).open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise FolderInUse(f"another server is running on {folder}") from None
        yield


def open_store() -> Store:
    """Give the store, with a server's limits."""
    store = Store(store_path(), limits.STORE_BYTES)
    store.database.lock_wait = limits.LOCK_WAIT_SECONDS
    return store


def host_key_fingerprint() -> str:
    """Read the server's key, making it the first time."""
    import asyncssh  # which `termarcade admin` does without

    path = data_folder() / HOST_KEY
    if not path.exists():
        draft = path.with_name(f"{path.name}.{os.getpid()}.new")
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    return asyncssh.read_private_key(path).get_fingerprint()
