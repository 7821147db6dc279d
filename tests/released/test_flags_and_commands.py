"""The flags, settings and commands in docs/playing.md of release 0.1.0."""

import json
import re

import pytest

from termarcade.cli import main
from tests.e2e.command import PATIENCE, launch, play_until, score, start_game
from tools.booth import Booth

PREFERENCES = [
    *(["--colors", depth] for depth in ("auto", "256", "16", "8", "none")),
    *(["--detail", detail] for detail in ("auto", "full", "low")),
    *(["--steering", style] for style in ("auto", "glide", "nudge", "mouse")),
    *(["--fps", rate] for rate in ("1", "60")),
    *([flag] for flag in ("--mute", "--no-music", "--ascii", "--no-kitty")),
    ["--name", "twenty letters, this"],
]
ACTIONS = ("left", "right", "up", "down", "fire", "second", "autofire", "pause", "save", "load")
ACTIONS += ("scores", "restart", "mute", "settings", "help", "quit")
EVERY_SETTING = """
version = 1
difficulty = "easy"
name = "Zed"
mute = true
music = false
volume = 60
colors = "16"
ascii = true
fps = 20
detail = "low"
steering = "nudge"
kitty = false
server = ""
autofire = true
colorblind = true
reduced_flashing = true

[keys]
preset = "wasd"
"""


def status_of(*arguments):
    try:
        return main(list(arguments))
    except SystemExit as stop:
        return stop.code


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        capsys.readouterr()
        assert main([str(argument) for argument in arguments]) == 0
        return capsys.readouterr().out

    return run


def test_every_preference_is_taken(capsys):
    for flags in PREFERENCES:
        assert status_of("--resume", *flags) == 1
        assert "no interrupted run" in capsys.readouterr().err


def test_doctor_reports_without_a_terminal(printed):
    assert "Terminal" in printed("doctor", "--ascii")


def test_flags_choose_the_run_and_its_look(printed):
    run = ["--game", "yars", "--mode", "original", "--difficulty", "hard", "--seed", "5"]
    look = ["--colors", "16", "--ascii", "--fps", "5", "--detail", "low", "--mute", "--no-music"]
    with launch(*run, *look, "--steering", "nudge", "--no-kitty", kitty=True) as terminal:
        assert terminal.wait_for("Each tap is a small step", PATIENCE), terminal.text()
        assert re.search("original . hard", terminal.text())
        start_game(terminal)
        assert "MUTED" in terminal.text() and not any(terminal.kitty_flags)
        play_until(terminal, lambda: score(terminal) > 0, "space")
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
        assert terminal.output().isascii() and b"8;5;" not in terminal.output()
    assert json.loads(printed("replay", 1, "--verify"))["seed"] == 5


def test_a_flag_wins_over_the_file(home):
    home.mkdir()
    (home / "config.toml").write_text('name = "File"')
    with launch("--name", "Flag", "--mute") as terminal:
        assert terminal.wait_for("Player Flag", PATIENCE), terminal.text()


def test_daily_alone_opens_the_game_of_the_day():
    with launch("--daily", "--mute") as terminal:
        assert terminal.wait_for("Press Enter", PATIENCE), terminal.text()
        assert re.search(r"daily \d{4}-\d\d-\d\d", terminal.text())


def test_every_setting_and_action_is_read(home, printed):
    home.mkdir()
    keys = dict(zip(ACTIONS, "abcdefghijklmnop", strict=True))
    bindings = "".join(f'{action} = ["{key}"]\n' for action, key in keys.items())
    (home / "config.toml").write_text(EVERY_SETTING + bindings)
    booth = Booth(None)
    assert "Player Zed" in booth.text() and "easy" in booth.text()
    assert "line" not in booth.text() and booth.output().isascii()
    booth.tap(keys["settings"])
    shown = dict(re.findall(r"(\w[\w -]*?) +< (\w+) >", booth.text()))
    assert list(shown.values()) == [
        "on",
        "off",
        "60",
        "nudge",
        "on",
        "on",
        "on",
        "16",
        "low",
        "20",
    ]
    assert "ascii ..." in booth.text()
    booth = Booth("yars").start()
    booth.tap(keys["pause"])
    assert "Paused" in booth.text()


def test_list_and_scores(printed):
    assert re.search(r"yars.*standard.*original", printed("list"))
    assert json.loads(printed("list", "--json"))[1]["id"] == "scroller"
    assert "No scores yet" in printed("scores", "--game", "yars")
    assert json.loads(printed("scores", "--json")) == []


def test_sim_records_what_replay_verifies_and_exports(printed, tmp_path):
    run, copy, cast = (tmp_path / name for name in ("run.replay", "copy.replay", "run.cast"))
    sim = ("sim", "--game", "yars", "--seed", 3, "--seconds", 2)
    result = json.loads(printed(*sim, "--record", run))
    assert set(result) >= {"game", "seed", "ticks", "score", "outcome", "checksum"}
    assert result["ticks"] == 120 and result["score"] > 0
    assert json.loads(printed(*sim, "--idle"))["score"] == 0
    printed("replay", run, "--export", copy)
    assert json.loads(printed("replay", copy, "--verify")) == result
    printed("replay", run, "--export", cast)
    header, *frames = map(json.loads, cast.read_text(encoding="utf-8").splitlines())
    assert header["version"] == 2 and len(frames) > 10


def test_a_new_level_passes_the_check_and_plays(printed, tmp_path):
    printed("levels", "new", level := tmp_path / "mine.txt")
    assert "My level" in printed("levels", "check", level, level)
    assert json.loads(printed("sim", level, "--seconds", 1))["game"] == "invaders"


def test_exit_statuses(tmp_path):
    assert status_of("replay", str(tmp_path / "missing")) == 2
    assert [status_of("--fps", rate) for rate in ("0", "61")] == [2, 2]
    assert status_of("--resume") == 1
    assert status_of("--version") == status_of("serve", "--help") == 0
