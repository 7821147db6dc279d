"""The speaker keeps its promises, whatever the back end does."""

import os
import subprocess
import sys
import threading
import time

import pytest

from termarcade.audio import library
from termarcade.audio.child import STALE_SECONDS
from tests.audio import fakes
from tests.audio.devices import PATIENCE_SECONDS, wait_until
from tests.audio.fakes import is_running

SHOT = "yars-shot"
GAME = """
import time
from termarcade.audio.speaker import Speaker
speaker = Speaker(["simpleaudio"])
while True:
    speaker.play("yars-shot")
    time.sleep(0.02)
"""


@pytest.fixture
def speaker(fake, make_speaker):
    return make_speaker("simpleaudio")


def shoot_until(speaker, condition):
    return wait_until(lambda: speaker.play(SHOT) or condition())


def test_nothing_heavy_happens_before_the_first_cue():
    script = (
        "import sys, threading; from termarcade.audio.speaker import Speaker; "
        "s = Speaker(); s.set_volume(5); s.set_music(None); "
        "print(threading.active_count(), s.backend, {'subprocess', 'wave'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1 None set()\n"


def test_close_ends_the_child_and_the_threads_for_good(fake, speaker):
    fake.install()
    assert speaker.wait_ready(PATIENCE_SECONDS) == "simpleaudio"
    speaker.close()
    speaker.play(SHOT)
    assert speaker.backend == "none"
    assert wait_until(lambda: not is_running(fake.pid()))
    assert wait_until(lambda: not any(t.name.startswith("audio") for t in threading.enumerate()))


def test_the_child_is_out_of_reach_of_terminal_signals(fake, speaker):
    fake.install()
    speaker.start()
    assert os.getsid(fake.pid()) != os.getsid(0)


def test_a_noisy_library_is_not_heard_from(fake, speaker, capfd):
    fake.install(on_import=fakes.NOISE, on_play=fakes.NOISE)
    assert shoot_until(speaker, lambda: len(fake.played()) > 1)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("when", ["on_import", "on_play"])
def test_a_crash_leaves_no_backend(fake, speaker, when):
    fake.install(**{when: fakes.CRASH})
    assert shoot_until(speaker, lambda: speaker.backend == "none")


def test_a_child_that_hangs_while_opening_is_closed(fake, speaker):
    fake.install(on_import=fakes.HANG_WITH_GIL)
    assert speaker.wait_ready(0.01) == "none"
    pid = fake.pid()
    assert speaker.backend is None
    speaker.close()
    assert wait_until(lambda: not is_running(pid))


def test_a_flood_of_cues_does_not_wait_for_a_hung_child(fake, speaker):
    fake.install(on_play=fakes.HANG_WITH_GIL)
    assert shoot_until(speaker, fake.played)
    for _ in range(20_000):
        speaker.play(SHOT)
    assert len(fake.played()) == 1
    speaker.close()
    assert wait_until(lambda: not is_running(fake.pid()))


@pytest.mark.parametrize("fault", ["pass", fakes.HANG, fakes.HANG_WITH_GIL])
def test_the_child_goes_when_the_game_is_killed(fake, fault):
    fake.install(on_play=fault)
    with subprocess.Popen([sys.executable, "-c", GAME]) as game:
        try:
            assert wait_until(fake.played)
        finally:
            game.kill()
    assert wait_until(lambda: not is_running(fake.pid()))


def test_cues_from_before_a_slow_start_are_dropped(fake, speaker):
    fake.install(on_import=f"time.sleep({STALE_SECONDS})")
    speaker.play("yars-kill")
    assert shoot_until(speaker, fake.played)
    assert set(fake.played()) == {len(library.load(SHOT))}


def test_names_that_are_not_bundled_are_ignored(fake, speaker):
    fake.install()
    speaker.wait_ready(PATIENCE_SECONDS)
    for name in ["", "../sounds/yars-kill", "yars-kill.wav", "x 0\nmusic yars-kill", "\udcff"]:
        speaker.play(name)
        speaker.set_music(name)
    assert shoot_until(speaker, fake.played)
    assert set(fake.played()) == {len(library.load(SHOT))}


def test_asking_again_does_not_restart_the_music(fake, speaker):
    fake.install()
    speaker.set_music("yars-kill")
    assert wait_until(fake.played)
    speaker.set_music("yars-kill")
    time.sleep(0.05)
    assert shoot_until(speaker, lambda: len(fake.played()) > 1)
    assert set(fake.played()[1:]) == {len(library.load(SHOT))}


def test_modules_in_the_current_folder_are_not_imported(fake, speaker, tmp_path, monkeypatch):
    fake.install()
    folder = tmp_path / "downloads"
    folder.mkdir()
    for module in ("termarcade", "simpleaudio", "wave", "queue"):
        (folder / f"{module}.py").write_text("raise SystemExit")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", ".", prepend=os.pathsep)
    assert speaker.wait_ready(PATIENCE_SECONDS) == "simpleaudio"
