"""This process's terminal, waited on together with a child's."""

import select
import signal
from typing import Self

from termarcade.hosts.client.ssh_process import SshProcess
from termarcade.hosts.local.posix import PosixConsole

_STDIN = 0


class SshConsole(PosixConsole):
    """A console that also wakes when ssh has output, can take input, or ends."""

    def __enter__(self) -> Self:
        super().__enter__()
        # Any handler will do: the wake-up pipe is what ends the wait.
        before = signal.signal(signal.SIGCHLD, lambda _number, _frame: None)
        self._cleanup.callback(signal.signal, signal.SIGCHLD, before)
        return self

    def wait_with(self, ssh: SshProcess) -> bytes:
        """Sleep until either side can move, and give the keys. A full side holds up the other."""
        reading = [self._signal_pipe]
        reading += [] if ssh.backlog else [_STDIN]
        reading += [] if self.backlog else [ssh.descriptor]
        writing = [self._output] if self.backlog else []
        writing += [ssh.descriptor] if ssh.backlog else []
        readable, writable, _ = select.select(reading, writing, [])
        if self._output in writable:
            self.write(b"")
        if self._signal_pipe in readable:
            self._note_signals()
        return self._read() if _STDIN in readable else b""
