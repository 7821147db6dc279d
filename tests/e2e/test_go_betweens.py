"""Playing through the real tmux, GNU screen and OpenSSH."""

import os
import shlex
import shutil
import subprocess
import tempfile

import pytest

from termarcade.store.store import Store
from tests.audio.devices import wait_until
from tests.e2e.command import COMMAND, PATIENCE, play_until, score, start_game
from tests.e2e.sshd import private_sshd
from tools.testterm import Terminal

YARS = [*COMMAND, "--game", "yars", "--mute"]


@pytest.fixture
def tmux():
    if not shutil.which("tmux"):
        pytest.skip("needs tmux")
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        command = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket"]
        yield command
        subprocess.run([*command, "kill-server"], capture_output=True, check=False)


def play_and_quit(terminal):
    start_game(terminal)
    play_until(terminal, lambda: terminal.wait_for("SCORE ") and score(terminal) > 0, "space")
    terminal.tap("q")
    assert terminal.wait_exit(PATIENCE) == 0 and terminal.left_dirty() == []


def test_play_in_tmux_inside_a_kitty_terminal(tmux):
    env = {"KITTY_WINDOW_ID": "1"}
    with Terminal([*tmux, "new-session", *YARS], size=(80, 25), kitty=True, env=env) as terminal:
        play_and_quit(terminal)


def test_play_over_ssh_with_key_releases():
    with private_sshd() as server, Terminal(server.ssh(YARS), kitty=True) as terminal:
        play_and_quit(terminal)
        assert b"\x1b[>31u" in terminal.output()


def test_a_dropped_ssh_connection_keeps_the_run(home):
    with private_sshd() as server, Terminal(server.ssh(YARS)) as terminal:
        start_game(terminal)
        terminal.process.kill()
        assert wait_until(lambda: Store(home / "arcade.db").interrupted(""))


def test_ssh_with_no_terminal_names_the_remedy():
    with private_sshd() as server:
        command = server.ssh(YARS, tty=False)
        result = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    assert result.returncode == 2 and "ssh -t" in result.stderr


def test_gnu_screen_is_left_clean_though_it_has_no_alternate_screen(tmp_path):
    if not shutil.which("screen"):
        pytest.skip("needs screen")
    tmp_path.chmod(0o700)
    script = f"{shlex.join(YARS)}; echo Goodbye; read line"
    command = ["screen", "-U", "-c", "/dev/null", "sh", "-c", script]
    with Terminal(command, env={"SCREENDIR": str(tmp_path)}) as terminal:
        try:
            start_game(terminal)
            terminal.tap("q")
            assert terminal.wait_for("Goodbye", PATIENCE)
            assert terminal.text().isascii() and "SCORE" not in terminal.text()
        finally:  # as screen would outlive its terminal
            subprocess.run(
                ["screen", "-X", "quit"],
                env={**os.environ, "SCREENDIR": str(tmp_path)},
                check=False,
            )
