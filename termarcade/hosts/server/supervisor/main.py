"""Starting and stopping the arcade."""

import asyncio
import signal
import traceback
from contextlib import AsyncExitStack
from typing import Any

from termarcade.hosts.server import admin_socket, files
from termarcade.hosts.server.supervisor.admin import Admin
from termarcade.hosts.server.supervisor.admin_service import AdminService
from termarcade.hosts.server.supervisor.config import read_config
from termarcade.hosts.server.supervisor.dispatch import Dispatcher
from termarcade.hosts.server.supervisor.listener import Listener
from termarcade.hosts.server.supervisor.state import Flags, ServerState
from termarcade.hosts.server.supervisor.upkeep import Upkeep
from termarcade.store.home import data_folder

STORE_WAIT = 10.0  # seconds, at closing


async def serve(flags: Flags) -> int:
    """Run until a signal says to stop, and give the exit status."""
    loop = asyncio.get_running_loop()
    signals: asyncio.Queue[int] = asyncio.Queue()
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        loop.add_signal_handler(number, signals.put_nowait, number)
    config = read_config(flags.authorized_keys)
    async with AsyncExitStack() as at_exit:
        at_exit.enter_context(files.only_server())
        server = ServerState(flags, config)
        loop.set_exception_handler(lambda _loop, context: _log_error(server, context))
        admin = await _open(server, at_exit)
        while (received := await signals.get()) == signal.SIGHUP:
            await admin.perform("reload", {})
        server.log.write("stop", signal=signal.Signals(received).name)
    return 128 + received


async def _open(server: ServerState, at_exit: AsyncExitStack) -> AdminService:
    """Start everything, and have `at_exit` stop it in the opposite order."""
    fingerprint, upkeep = files.host_key_fingerprint(), Upkeep(server)
    port = await Listener(server).bind()
    server.address = f"{server.flags.host}:{port.sockets[0].getsockname()[1]}"
    admin = AdminService(Admin(server, upkeep), server.log)
    control = await asyncio.start_unix_server(admin.answer, sock=admin_socket.listening_socket())
    at_exit.push_async_callback(_close, server, port, control)
    _start_metrics(server)
    server.storage.start()
    await server.pool.start(server.flags.workers, Dispatcher(server))
    at_exit.callback(asyncio.create_task(upkeep.run()).cancel)
    await port.start_serving()
    server.log.start(f"termarcade: listening on {server.address}, with host key {fingerprint}")
    return admin


def _start_metrics(server: ServerState) -> None:
    if server.flags.metrics_port is not None:
        from termarcade.hosts.server.supervisor import metrics  # which others start sooner without

        try:
            port = metrics.serve_metrics(server, server.flags.metrics_port)
        except OSError as error:
            raise OSError(f"--metrics-port {server.flags.metrics_port}: {error}") from error
        server.log.write("metrics", url=f"http://{metrics.HOST}:{port}/metrics")


async def _close(server: ServerState, *listeners: asyncio.Server) -> None:
    server.closing = True
    for listener in listeners:
        listener.close()
    (data_folder() / files.ADMIN_SOCKET).unlink(missing_ok=True)
    await server.pool.stop()
    if not server.storage.finish(STORE_WAIT):
        server.log.write("error", cause="the store did not answer in time")
    server.log.close()


def _log_error(server: ServerState, context: dict[str, Any]) -> None:
    error = context.get("exception")
    trace = "".join(traceback.format_exception(error)) if error else ""
    server.log.write("error", cause=f"{context['message']} {trace}".strip())
