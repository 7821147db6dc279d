"""`termarcade doctor`, on a terminal and off one."""

import os
import shlex
import subprocess

from termarcade.hosts.local import checkup
from tests.audio import devices
from tests.e2e.command import COMMAND, PATIENCE, launch
from tests.e2e.shell import until
from tools.testterm import Terminal


def report(terminal):
    terminal.tap("q")
    assert terminal.wait_exit(PATIENCE) == 0 and terminal.left_dirty() == []
    return terminal.output().split(b"\x1b[?1049l")[-1].decode()


def test_it_puts_right_a_terminal_that_was_left_in_every_mode():
    spoil = r"stty raw -echo; printf '\033[?1049h\033[>11u\033[>11u\033[?1003h\033[?25l'"
    script = f"{spoil}; exec {shlex.join(COMMAND)} doctor --mute"
    with Terminal(["sh", "-c", script], kitty=True) as terminal:
        assert terminal.wait_for("kitty keyboard protocol", PATIENCE)
        assert "kitty keyboard protocol" in report(terminal)


def test_it_says_which_glyphs_were_chosen_and_why():
    with launch("doctor", "--mute", name="kitty(0.26.5)") as terminal:
        assert terminal.wait_for("sextants", PATIENCE)
        assert "sextants: kitty(0.26.5) draws them" in report(terminal)


def test_it_shows_keys_and_plays_a_sound():
    with devices.pulse_sink() as device, launch("doctor", env=device.env, kitty=True) as terminal:
        assert terminal.wait_for("Audio", PATIENCE)
        until(terminal, lambda: "audio" in terminal.text().partition("Audio")[2][:30])
        terminal.tap("left")
        terminal.tap("space")
        assert terminal.wait_for("space, left", PATIENCE)
        until(terminal, lambda: any(device.samples()))
        assert "ms round trip" in report(terminal)


def test_each_lack_has_its_remedy():
    with devices.no_device() as device:
        env = {**device.env, "NO_COLOR": "1", "LANG": "C"}
        with launch("doctor", env=env, silent=True) as terminal:
            assert terminal.wait_for("no back end", PATIENCE)
            text = " ".join(report(terminal).split())
    for remedy in ("Unset NO_COLOR", "C.UTF-8", "--steering mouse", "--detail low"):
        assert remedy in text
    assert "other programs can play" in text and "install" not in text  # miniaudio is there


def test_where_miniaudio_is_missing_the_remedy_installs_it(monkeypatch):
    monkeypatch.setattr(checkup, "find_spec", lambda _name: None)
    monkeypatch.setattr(checkup, "_sound_remedy", checkup._sound_remedy.__wrapped__)  # uncached
    assert checkup.audio("none", mute=False, remote=False).remedy.endswith("miniaudio")


def run_doctor(**env):
    command = [*COMMAND, "doctor", "--mute"]
    return subprocess.check_output(command, env=os.environ | env, text=True)


def test_off_a_terminal_it_prints_what_it_can(home):
    home.mkdir()
    (home / "config.toml").write_text("fps = 0")
    text = run_doctor(TERM="xterm-256color")
    assert "-t`" in text and f"writable: {home}" in text and "1 mistake" in text and "fps" in text
    assert "\x1b" not in text and [path.name for path in home.iterdir()] == ["config.toml"]


def test_it_finds_a_data_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "not writable" in run_doctor(TERMARCADE_HOME=str(tmp_path / "file" / "home"))
