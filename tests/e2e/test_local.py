"""Playing, and every way of ending, on a pseudo-terminal."""

import json
import signal
import subprocess
import sys

import pytest

from tests.audio import devices
from tests.e2e.command import COMMAND, PATIENCE, launch, play_until, score, start_game
from tools.testterm import Terminal


@pytest.mark.parametrize("kitty", [False, True])
def test_play_score_quit_and_find_the_terminal_as_it_was(kitty):
    with devices.no_device() as device, launch("--game", "yars", kitty=kitty, env=device.env) as t:
        start_game(t)
        assert t.kitty_flags == [31] * kitty
        play_until(t, lambda: score(t) > 0, "space")
        t.tap("q")
        assert t.wait_exit(PATIENCE) == 0
        assert t.left_dirty() == [] and b"ALSA" not in t.output()


@pytest.mark.parametrize("ending", ["ctrl-c", signal.SIGTERM, signal.SIGINT, signal.SIGQUIT])
def test_the_terminal_is_restored_on_every_ending(ending):
    with launch("--game", "yars", "--mute", kitty=True) as terminal:
        start_game(terminal)
        if ending == "ctrl-c":
            terminal.tap(ending)
        else:
            terminal.process.send_signal(ending)
        assert terminal.wait_exit(PATIENCE) == 128 + (2 if ending == "ctrl-c" else ending)
        assert terminal.left_dirty() == []


def test_after_a_bug_of_ours_the_terminal_is_restored_before_the_message():
    script = (
        "from termarcade.engine.run import Run; Run.step = lambda *_: 1 / 0\n"
        "from termarcade.cli import main; main(['--game', 'yars', '--mute'])"
    )
    with Terminal([sys.executable, "-c", script], kitty=True) as terminal:
        assert terminal.wait_for("Press Enter", PATIENCE)
        terminal.tap("enter")
        assert terminal.wait_exit(PATIENCE) == 1
        assert terminal.left_dirty() == []
        assert b"ZeroDivisionError" in terminal.output().split(b"\x1b[?1049l")[-1]


def run_command(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, check=False)


def test_sim_prints_the_same_object_for_the_same_seed():
    arguments = ("sim", "--game", "yars", "--seed", "7", "--seconds", "20")
    first, second = (json.loads(run_command(*arguments).stdout) for _ in range(2))
    assert first == second
    assert list(first) == ["game", "seed", "ticks", "score", "outcome", "stage", "checksum"]
    assert (first["ticks"], first["outcome"]) == (1200, "playing") and first["score"] > 0
    assert json.loads(run_command("sim", "--game", "yars", "--idle").stdout)["outcome"] == "lost"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--game", "yars"], "ssh -t"),
        (["--game", "pong"], "choose from yars"),
        (["sim"], "--game"),
        (["sim", "--game", "yars", "--mode", "x"], "no mode 'x'"),
        (["sim", "--game", "yars", "--seconds", "nan"], "from 0 to"),
        (["--fps", "0"], "from 1 to 60"),
    ],
)
def test_a_mistake_gets_its_cause_and_status_2(arguments, cause):
    result = run_command(*arguments)
    assert result.returncode == 2 and cause in result.stderr and "Traceback" not in result.stderr


@pytest.mark.parametrize("backend", ["simpleaudio", "miniaudio"])
def test_music_reaches_the_device_and_stops_on_pause(backend, tmp_path):
    pytest.importorskip(backend)
    if backend == "miniaudio":
        (tmp_path / "simpleaudio.py").write_text("raise ImportError")
    with devices.pulse_sink() as device:

        def loudest_lately():
            return max(device.samples()[-4000:], default=0)

        with launch("--game", "yars", env={**device.env, "PYTHONPATH": str(tmp_path)}) as terminal:
            start_game(terminal)
            terminal.wait(1.5)  # past the opening jingle
            play_until(terminal, lambda: loudest_lately() > 300, "z")
            terminal.send("\x1b[O")
            assert terminal.wait_for("Paused")
            assert devices.wait_until(lambda: loudest_lately() == 0)


@pytest.mark.parametrize("ending", ["q", "term", "hang up"])
def test_an_interrupted_run_comes_back_paused(ending):
    with launch("--game", "yars", "--mute") as terminal:
        start_game(terminal)
        play_until(terminal, lambda: score(terminal) > 0, "space")
        terminal.send("\x1b[O")
        assert terminal.wait_for("Paused")
        picture = terminal.text()
        endings = {"term": terminal.process.terminate, "hang up": terminal.hang_up}
        endings.get(ending, lambda: terminal.tap("q"))()
        terminal.process.wait(PATIENCE)
    with launch("--resume", "--mute") as terminal:
        assert terminal.wait_for("Paused", PATIENCE)
        assert terminal.text().splitlines()[0] == picture.splitlines()[0]
