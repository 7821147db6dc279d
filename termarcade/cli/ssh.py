"""`termarcade ssh`: the system's ssh, with the remote game's sound played here."""

import os
import shutil
import signal
import subprocess
import sys
from argparse import Namespace

from termarcade.cli.failure import FAILED, Failure
from termarcade.hosts.local.environment import player_environment

NOT_FOUND = 127  # as in a shell


def run(arguments: Namespace) -> int:
    """Run ssh with the arguments as they were given, and give its exit status."""
    program = shutil.which("ssh")
    if program is None:
        remedy = "install OpenSSH's client (openssh-client on Debian and Ubuntu)"
        raise Failure(f"there is no `ssh` on the PATH; {remedy}", NOT_FOUND)
    try:
        return _run(program, arguments.ssh_arguments)
    except OSError as error:
        raise Failure(f"cannot run {program}: {error.strerror}", FAILED) from error


def _run(program: str, arguments: list[str]) -> int:
    on_terminal = os.isatty(0) and os.isatty(1)
    if sys.platform == "win32":  # which has no pseudo-terminal for us to listen on
        return subprocess.call([program, *["-t"] * on_terminal, *arguments])
    if not on_terminal:
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and ssh would inherit
        os.execve(program, [program, *arguments], player_environment())
    from termarcade.hosts.client.ssh_wrapper import run_ssh

    return run_ssh([program, "-t", *arguments])
