"""`termarcade serve`: the SSH arcade."""

import asyncio
import logging
import sys
import warnings
from argparse import Namespace
from importlib.util import find_spec
from typing import Any

from termarcade.cli.failure import FAILED, Failure
from termarcade.hosts.server import limits
from termarcade.store.database import StoreError
from termarcade.store.home import store_path
from termarcade.store.store import Store
from termarcade.store.worker import StoreWorker


def run(arguments: Namespace) -> int:
    """Serve until stopped."""
    if sys.platform == "win32":
        raise Failure("serve needs a POSIX system, such as Linux", FAILED)
    if find_spec("asyncssh") is None:
        remedy = f"in the clone, run: {sys.executable} -m pip install '.[serve]'"
        raise Failure(f"serve needs asyncssh; {remedy}", FAILED)
    warnings.filterwarnings("ignore", module="asyncssh")  # about its own use of old algorithms
    from termarcade.hosts.server.main import serve

    logging.basicConfig(format="termarcade: %(message)s")
    logging.getLogger("termarcade").setLevel(logging.INFO)
    worker = StoreWorker(Store(store_path(), limits.STORE_BYTES))
    address, authorized = (arguments.host, arguments.port), _authorized(arguments.authorized_keys)
    try:
        return asyncio.run(serve(worker, address, arguments.max_players, authorized))
    except (OSError, StoreError, ValueError) as error:
        remedy = "check --host, --port and TERMARCADE_HOME"
        raise Failure(f"cannot open the arcade: {error}; {remedy}", FAILED) from None


def _authorized(path: str | None) -> Any:
    import asyncssh

    try:
        return None if path is None else asyncssh.read_authorized_keys(path)
    except (OSError, ValueError) as error:
        raise Failure(f"cannot use {path}: {error}; it needs one public key a line") from None
