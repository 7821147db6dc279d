"""Carries out what comes in on the operator's socket, and logs it."""

import asyncio
import json
import traceback
from contextlib import closing
from typing import Any

from termarcade.engine.codec import BadData
from termarcade.hosts.server.supervisor.admin import Admin, Refused
from termarcade.hosts.server.supervisor.config import ConfigError
from termarcade.hosts.server.supervisor.log import Log
from termarcade.store.database import StoreError

_QUERIES = ("status", "who")  # which change nothing, and may be asked all day
_COMMANDS = frozenset(name for name in vars(Admin) if not name.startswith("_"))


class AdminService:
    """Does one act at a time. A query never waits for an act."""

    def __init__(self, admin: Admin, log: Log) -> None:
        self._admin = admin
        self._log = log
        self._lock = asyncio.Lock()

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Serve one connection."""
        with closing(writer):
            try:
                command, arguments = json.loads(await reader.readline())
                answer = await self.perform(command, arguments)
            except (ValueError, TypeError):
                answer = {"error": ["that is not a request of this version of termarcade"]}
            writer.write(json.dumps(answer).encode() + b"\n")

    async def perform(self, command: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """Give a command's `result`, or the lines of its `error`."""
        if (name := command.replace("-", "_")) not in _COMMANDS:
            return {"error": [f"the running server has no command {command}; restart it"]}
        work = getattr(self._admin, name)(**arguments)
        if command in _QUERIES:
            return {"result": await work}
        async with self._lock:
            answer = await self._outcome(work)
        shown = {key: value for key, value in arguments.items() if key != "key" and value}
        error = "; ".join(answer.get("error", ()))
        self._log.write("admin", command=command, **shown, done=answer.get("result"), error=error)
        return answer

    async def _outcome(self, work: Any) -> dict[str, Any]:
        try:
            return {"result": await work}
        except (Refused, ConfigError, StoreError, BadData) as error:
            return {"error": list(map(str, error.args))}
        except Exception:
            self._log.write("error", cause=traceback.format_exc())
            return {"error": ["the server ran into a bug of its own; its log has more"]}
