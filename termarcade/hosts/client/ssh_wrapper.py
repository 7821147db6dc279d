"""Stand between this terminal and `ssh`, and play the far end's sound here."""

import sys
import termios
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing

from termarcade.audio.speaker import Speaker
from termarcade.hosts.client.cue_player import CuePlayer
from termarcade.hosts.client.ssh_console import SshConsole
from termarcade.hosts.client.ssh_process import SshProcess
from termarcade.terminal.repair import REPAIR

MAX_UNSENT = 16_384  # bytes waiting for ssh, past which a far end that never reads gets no reply
LAST_READS = 64  # after ssh has ended; bounded, as a child of its own may go on writing
SETTLE = 0.2  # seconds in which the terminal's answers to a lost game are swallowed
LAST_WAIT = 1.0  # seconds that a stalled terminal is given once we have been told to end

# ssh's own error messages were written on the game's screen, and have gone with it.
_CUT_OFF = b"termarcade: the connection ended in mid-game\r\n"


def run_ssh(command: Sequence[str]) -> int:
    """Run an ssh command line to its end, restore the terminal, and give the exit status."""
    modes = termios.tcgetattr(sys.stdin)
    with ExitStack() as stack:
        speaker = stack.enter_context(closing(Speaker()))
        console = stack.enter_context(SshConsole())
        ssh = stack.enter_context(closing(SshProcess(command, modes, console.size())))
        wrapper = SshWrapper(console, ssh, CuePlayer(speaker))
        stack.callback(wrapper.restore_terminal)
        return wrapper.run()


class SshWrapper:
    """The loop that carries keys and the window's size one way, and output the other."""

    def __init__(self, console: SshConsole, ssh: SshProcess, cue_player: CuePlayer) -> None:
        self._console = console
        self._ssh = ssh
        self._cue_player = cue_player

    def run(self) -> int:
        """Copy both ways until ssh ends or we are told to, and give the exit status."""
        console, ssh = self._console, self._ssh
        while (status := ssh.status) is None:
            ssh.write(console.wait_with(ssh))
            if console.exit_signal:
                return 128 + console.exit_signal
            if console.pending_events:
                self._handle_events()
            if not console.backlog:
                self._show_output()
        for _ in range(LAST_READS):
            self._show_output()
        return status

    def restore_terminal(self) -> None:
        """Stop the music, undo the modes of a game that could not, and finish writing."""
        console = self._console
        console.write(self._cue_player.finish())
        if self._cue_player.in_game:
            console.write(REPAIR + _CUT_OFF)
        while console.backlog and not console.exit_signal:
            console.wait(None)
        give_up = time.monotonic() + LAST_WAIT
        while console.backlog and (remaining := give_up - time.monotonic()) > 0:
            console.wait(remaining)
        if self._cue_player.in_game and not console.lost:
            time.sleep(SETTLE)  # the console discards unread input as it closes

    def _show_output(self) -> None:
        if not (data := self._ssh.read()):
            return
        shown, reply = self._cue_player.feed(data)
        # The reply goes first, so it is ahead of the answer that a leaving game waits for.
        if len(self._ssh.backlog) < MAX_UNSENT:
            self._ssh.write(reply)
        if shown:
            self._console.write(shown)

    def _handle_events(self) -> None:
        console = self._console
        events, console.pending_events = console.pending_events, set()
        if "suspend" in events:
            console.suspend()
        console.set_raw_mode()
        self._ssh.resize(console.size())
