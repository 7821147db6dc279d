"""`termarcade ssh`, with OpenSSH at both ends and the game in an ordinary remote shell."""

import os
import shlex
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from termarcade.audio import library
from tests.audio import devices
from tests.e2e.command import COMMAND, PATIENCE, launch, play_until, start_game
from tests.e2e.shell import PROMPT, assert_shell_works, type_command, until
from tests.e2e.sshd import private_sshd
from tools.testterm import Terminal

YARS = [*COMMAND, "--game", "yars"]
BASH = ["env", f"PS1={PROMPT}", "HISTFILE=", "bash", "--norc", "--noprofile", "-i"]


@pytest.fixture
def server():
    with private_sshd() as running:
        yield running


@contextmanager
def connect(server, command, near=devices.no_device, **options):
    """Give the terminal and the near device. The far end has a device too, and must not use it."""
    with near() as device, devices.alsa_file() as far:
        remote = ["env", *(f"{name}={value}" for name, value in far.env.items()), *command]
        line = [word for word in server.ssh(remote) if word != "-t"]
        with launch(*line, env=device.env, **options) as terminal:
            yield terminal, device
        assert not far.streams()


def test_effects_and_music_reach_the_near_device_only(server):
    effects = [library.load(n) for n in library.names() if "yars" in n and "music" not in n]
    music = library.load("yars-music")[10_000:12_000]
    with connect(server, BASH, devices.alsa_file) as (terminal, device):
        assert terminal.wait_for(PROMPT, PATIENCE)
        type_command(terminal, "--game", "yars")
        start_game(terminal)
        play_until(terminal, lambda: any(map(device.heard, effects)), "space")
        until(terminal, lambda: device.heard(music))
        terminal.tap("q")
        assert_shell_works(terminal)
        terminal.send("exit 7\r")
        assert terminal.wait_exit(PATIENCE) == 7 and terminal.left_dirty() == []
        assert b"7717" not in terminal.output()


def test_plain_ssh_gets_no_message(server):
    with Terminal(server.ssh(YARS)) as terminal:
        start_game(terminal)
        terminal.hold("space", 0.5)
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
        assert b"\x1b]" not in terminal.output() and 7717 not in terminal.modes


def test_the_doctor_sees_the_relay_and_the_window(server):
    with connect(server, [*COMMAND, "doctor"], size=(90, 30)) as (terminal, _):
        assert terminal.wait_for("relayed", PATIENCE) and "90 x 30" in terminal.text()
        terminal.resize(100, 32)
        assert terminal.wait_for("100 x 32", PATIENCE)


def test_the_reply_misses_the_shell_when_the_game_leaves_at_once(server):
    with connect(server, BASH, rtt=0.3) as (terminal, _):
        assert terminal.wait_for(PROMPT, PATIENCE)
        terminal.send(shlex.join(YARS) + "\rq")
        until(terminal, lambda: b"\x1b[?1049l" in terminal.output())
        assert_shell_works(terminal)
        assert b"7717" not in terminal.output()


@pytest.mark.parametrize("victim", ["ssh", "wrapper"])
def test_an_end_in_mid_game_restores_the_terminal(server, victim):
    with connect(server, YARS, kitty=True) as (terminal, _):
        start_game(terminal)
        pid, number = terminal.process.pid, signal.SIGTERM
        if victim == "ssh":
            children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
            pid, number = int(children[0]), signal.SIGKILL
        os.kill(pid, number)
        assert terminal.wait_exit(PATIENCE) == 128 + number and terminal.left_dirty() == []
        assert "ended in mid-game" in terminal.text()


def test_off_a_terminal_it_is_plain_ssh(server):
    data = b"\x1b[?7717h\n\0"
    command = [*COMMAND, *server.ssh(["cat"], tty=False)]
    assert subprocess.check_output(command, input=data) == data


def test_a_missing_ssh_names_the_remedy(tmp_path):
    env = os.environ | {"PATH": str(tmp_path)}
    result = subprocess.run([*COMMAND, "ssh"], env=env, capture_output=True, text=True, check=False)
    assert result.returncode == 127 and "openssh-client" in result.stderr
