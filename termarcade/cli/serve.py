"""`termarcade serve`: the SSH arcade."""

import asyncio
import os
import sys
import warnings
from argparse import Namespace
from importlib.util import find_spec

from termarcade.cli.failure import FAILED, Failure
from termarcade.engine.graphics.sheet import read_asset
from termarcade.store.database import StoreError

_UNIT_COMMAND = "/opt/termarcade/.venv/bin/termarcade"
_LIBRARIES = ("asyncssh", "prometheus_client", "confusable_homoglyphs")


def run(arguments: Namespace) -> int:
    """Serve until stopped."""
    if arguments.systemd_unit:
        print(_unit(), end="")
        return 0
    _require_support()
    return _serve(arguments)


def _unit() -> str:
    """Give the packaged unit, changed to run this installation."""
    python = sys.executable.replace("%", "%%")
    command = f'"{python}" -P -m termarcade'
    return read_asset("termarcade.service").replace(_UNIT_COMMAND, command)


def _serve(arguments: Namespace) -> int:
    warnings.filterwarnings("ignore", module="asyncssh")  # about its own use of old algorithms
    from termarcade.hosts.server.files import FolderInUse
    from termarcade.hosts.server.supervisor.config import ConfigError
    from termarcade.hosts.server.supervisor.main import serve
    from termarcade.hosts.server.supervisor.state import Flags

    given = {name: getattr(arguments, name) for name in Flags._fields}
    given["workers"] = arguments.workers or min(_cores(), arguments.max_players)
    given["uploads"] = arguments.uploads == "on"
    try:
        return asyncio.run(serve(Flags(**given)))
    except ConfigError as error:
        raise Failure(list(error.args)) from None
    except FolderInUse as error:
        raise Failure(f"{error}; stop it, or set another TERMARCADE_HOME", FAILED) from None
    except (OSError, StoreError, ValueError) as error:
        remedy = "check --host, --port and TERMARCADE_HOME"
        raise Failure(f"cannot open the arcade: {error}; {remedy}", FAILED) from None


def _require_support() -> None:
    if sys.platform == "win32":
        raise Failure("serve needs a POSIX system, such as Linux", FAILED)
    if missing := [name for name in _LIBRARIES if find_spec(name) is None]:
        from termarcade.installation import add_extra

        remedy = f"run: {add_extra('serve')}"
        raise Failure(f"serve needs {' and '.join(missing)}; {remedy}", FAILED)


def _cores() -> int:
    """Count those that this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
