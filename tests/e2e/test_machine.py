"""Job control, dropped connections, odd windows and odd environments."""

import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from termarcade.store.store import Store
from tests.audio import devices
from tests.e2e.command import COMMAND, PATIENCE, launch, play_until, score, start_game
from tests.e2e.shell import assert_shell_works, bash, type_command, until
from tools.testterm import Terminal

YARS = ("--game", "yars", "--mute")


def children(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for task in tasks for child in task.read_text().split()]


def state(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]
    except OSError:
        return "gone"


def kept_runs(home):
    return len(Store(home / "arcade.db").interrupted(""))


def suspend_a_game(terminal):
    type_command(terminal, *YARS)
    start_game(terminal)
    until(terminal, lambda: terminal.kitty_flags == [31] * terminal.kitty)
    terminal.send("\x1b[122;5u" if terminal.kitty else "\x1a")
    assert terminal.wait_for("Stopped", PATIENCE)
    assert_shell_works(terminal)


@pytest.mark.parametrize(
    ("kitty", "back"), [(False, "fg"), (True, "fg"), (True, "bg; sleep 1; fg")]
)
def test_ctrl_z_gives_a_working_shell_and_fg_comes_back_paused(kitty, back):
    with bash(kitty=kitty) as terminal:
        suspend_a_game(terminal)
        terminal.send(f"clear; {back}\r")
        until(terminal, lambda: "Stopped" not in terminal.text() and "Paused" in terminal.text())
        until(terminal, lambda: terminal.kitty_flags == [31] * kitty)
        terminal.tap("q")
        assert_shell_works(terminal)


def test_a_suspended_game_can_be_killed_and_keeps_its_run(home):
    with bash(kitty=True) as terminal:
        suspend_a_game(terminal)
        (game,) = children(terminal.process.pid)
        terminal.send("kill %1\r")
        until(terminal, lambda: state(game) in ("gone", "Z"))
        assert_shell_works(terminal)
    assert kept_runs(home) == 1


def test_after_sigstop_and_sigcont_the_game_is_redrawn_and_paused():
    with launch(*YARS, kitty=True) as terminal:
        start_game(terminal)
        terminal.process.send_signal(signal.SIGSTOP)
        until(terminal, lambda: state(terminal.process.pid) == "T")
        terminal.wait(0.1)
        terminal.screen().reset()
        terminal.process.send_signal(signal.SIGCONT)
        assert terminal.wait_for("Paused", PATIENCE) and terminal.wait_for("SCORE ", PATIENCE)
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0 and terminal.left_dirty() == []


@pytest.mark.parametrize("sighup", [True, False])
def test_a_dropped_connection_keeps_the_run_and_leaves_no_child(sighup, home):
    home.mkdir()
    (home / "config.toml").write_text("fps = 0")  # a warning, with nowhere to be printed
    command = [*COMMAND, "--game", "yars"]
    if not sighup:  # outside the terminal's session, no signal comes
        command = ["sh", "-c", 'trap "" HUP; setsid --wait "$@"; exit $?', "sh", *command]
    with devices.pulse_sink() as device, Terminal(command, env=device.env) as terminal:
        assert terminal.wait_for("fps", PATIENCE)
        terminal.tap("enter")
        assert terminal.wait_for("SCORE ", PATIENCE)
        game = terminal.process.pid if sighup else children(terminal.process.pid)[0]
        until(terminal, lambda: children(game))
        players = children(game)
        play_until(terminal, lambda: score(terminal) > 0, "space")  # or there is nothing to keep
        terminal.hang_up()
        assert terminal.process.wait(PATIENCE) == 128 + signal.SIGHUP
        assert {state(player) for player in players} == {"gone"}
    assert kept_runs(home) == 1


def test_play_goes_on_when_home_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()  # even root cannot make a folder in it
    env = dict.fromkeys(("TERMARCADE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"))
    with launch(*YARS, env=env | {"HOME": str(tmp_path / "file")}) as terminal:
        start_game(terminal)
        terminal.tap("s")
        assert terminal.wait_for("Not keeping", PATIENCE)
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
        assert b"Not keeping" in terminal.output().split(b"\x1b[?1049l")[-1]


def test_play_goes_on_with_no_home_and_no_account(tmp_path):
    script = (
        "import pwd, sys; pwd.getpwuid = {}.__getitem__\n"
        f"from termarcade.cli import main; sys.exit(main({YARS}))"
    )
    env = dict.fromkeys(("HOME", "TERMARCADE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"))
    with Terminal([sys.executable, "-c", script], env=env, cwd=tmp_path) as terminal:
        assert terminal.wait_for("no home folder", PATIENCE), terminal.text()
        terminal.tap("enter")
        assert terminal.wait_for("SCORE ", PATIENCE)
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
        assert b"Not keeping" in terminal.output()
    assert list(tmp_path.iterdir()) == []


def test_no_sound_comes_out_at_the_far_end_of_ssh():
    with devices.pulse_sink() as device:
        env = {**device.env, "SSH_CONNECTION": "127.0.0.1 1 127.0.0.1 2"}
        with launch("--game", "yars", env=env) as terminal:
            start_game(terminal)
            terminal.hold("space", 1)
            assert children(terminal.process.pid) == [] and not any(device.samples())


def test_a_dumb_terminal_gets_one_line_and_status_2():
    with launch(*YARS, env={"TERM": "dumb"}) as terminal:
        assert terminal.wait_exit(PATIENCE) == 2
        (line,) = terminal.output().splitlines()
        assert b"ssh -t" in line and b"\x1b" not in line


def test_with_no_term_the_game_plays():
    with launch(*YARS, env={"TERM": None}) as terminal:
        start_game(terminal)
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0 and terminal.left_dirty() == []


@pytest.mark.parametrize("env", [{"LANG": "C"}, {"LC_CTYPE": "C"}, {"LC_ALL": "C"}])
def test_the_c_locale_gets_ascii_though_python_hides_it(env):
    with launch(*YARS, env=env) as terminal:
        start_game(terminal)
        assert terminal.output().isascii()


@pytest.mark.parametrize("rtt", [0.3, 1.2])
def test_late_answers_do_not_land_in_the_shell(rtt):
    with bash(kitty=True, rtt=rtt) as terminal:
        type_command(terminal, *YARS)
        assert terminal.wait_for("Press Enter", PATIENCE)
        terminal.tap("q")
        assert_shell_works(terminal)


def test_a_run_survives_a_window_of_no_size_and_a_huge_one():
    with launch(*YARS) as terminal:
        start_game(terminal)
        terminal.resize(0, 0)
        terminal.wait(0.5)
        terminal.resize(500, 200)
        assert terminal.wait_for("Paused", PATIENCE * 2) and terminal.wait_for("SCORE ", PATIENCE)
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0 and terminal.left_dirty() == []


@pytest.mark.parametrize(
    ("env", "size"),
    [({}, "80 x 24"), ({"COLUMNS": "100", "LINES": "30"}, "100 x 30"), ({"LINES": "-"}, "80 x 24")],
)
def test_a_terminal_that_never_reports_a_size_is_given_one(env, size):
    command = ["sh", "-c", 'stty rows 0 cols 0; exec "$@"', "sh", *COMMAND, "doctor", "--mute"]
    with Terminal(command, size=(100, 30), env=env) as terminal:
        assert terminal.wait_for(size, PATIENCE), terminal.text()


def test_a_damaged_store_is_set_aside_and_the_run_kept(home):
    home.mkdir()
    (home / "arcade.db").write_text("not a database " * 100)
    with launch(*YARS) as terminal:
        assert terminal.wait_for("Arrows move", PATIENCE)
        terminal.tap("enter")
        assert terminal.wait_for("SCORE ", PATIENCE)
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0 and b"set aside" in terminal.output()
    (aside,) = home.glob("*.damaged-*")
    assert aside.read_text().startswith("not a database") and kept_runs(home) == 1


def test_play_goes_on_when_no_file_can_grow():
    command = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *COMMAND, *YARS]
    with Terminal(command, env={"PYTHONDONTWRITEBYTECODE": "1"}) as terminal:
        start_game(terminal)
        terminal.tap("s")
        assert terminal.wait_for("Not keeping", PATIENCE)
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0 and terminal.left_dirty() == []


def test_play_goes_on_while_the_store_is_locked(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "arcade.db")) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        with launch(*YARS) as terminal:
            start_game(terminal)
            terminal.tap("s")
            play_until(terminal, lambda: score(terminal) > 0, "space")
            lock.rollback()
            terminal.tap("q")
            assert terminal.wait_exit(PATIENCE) == 0
    assert kept_runs(home) == 1
