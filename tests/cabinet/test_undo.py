"""No single key throws away a live run."""

import pytest

from termarcade.store.settings import rebound
from tools.booth import Booth


def saved_then_played(seconds=6):
    booth = Booth("alive", fps=5).start().autopilot()
    booth.wait(1)
    booth.tap("s")
    booth.wait(seconds)
    return booth


def press(booth, *keys):
    for key in keys:
        booth.tap(key)
        booth.wait(0.3)


def waiting(booth):
    return [entry.ticks for entry in booth.worker.store.interrupted(booth.session.store.owner)]


def test_a_load_long_after_the_save_is_at_once_and_one_key_undoes_it():
    booth = Booth("invaders", fps=1).start().autopilot()
    press(booth, "s")
    booth.wait(100)
    run = booth.run
    press(booth, "v")
    before = run.summary()
    booth.wait(1)
    assert booth.run.loaded and booth.state.tick < 200 and "U undoes it" in booth.text()
    press(booth, "u")
    assert booth.run.summary() == before and before["ticks"] > 6000
    assert not booth.run.recording().loaded and "Paused" in booth.text()
    assert waiting(booth)[0] == before["ticks"]


@pytest.mark.parametrize("keys", ["v", "vvv", "pv", "pr", "prpr", "prv", "vuu"])
def test_the_run_comes_back_and_meanwhile_is_in_the_store(keys):
    booth = saved_then_played()
    run = booth.run
    press(booth, *keys)
    assert booth.run is not run and run.state.tick in waiting(booth)
    press(booth, "u")
    assert booth.run is run


def test_a_click_on_restart_can_be_undone():
    booth = saved_then_played()
    run = booth.run
    press(booth, "p")
    booth.click("R restart")
    booth.wait(0.3)
    assert "Restarted. U undoes it" in booth.text()
    press(booth, "u")
    assert booth.run is run


@pytest.mark.parametrize("key", ["r", "enter", "1", "u", "\x7f"])
def test_other_keys_leave_a_moving_run_alone(key):
    booth = Booth().start()
    run = booth.run
    press(booth, key)
    assert booth.run is run and "Paused" not in booth.text()


def test_where_u_is_bound_backspace_undoes():
    booth = saved_then_played(1)
    run, settings = booth.run, booth.session.settings
    settings.keys = rebound(settings.keys, "fire", ("u",))
    press(booth, "v")
    assert "Backspace undoes it" in booth.text()
    press(booth, "\x7f")
    assert booth.run is run


def test_after_a_quit_the_displaced_run_is_continued_from_the_latest_runs():
    booth = saved_then_played()
    run = booth.run
    press(booth, "v", "q")
    booth = Booth(None)
    press(booth, booth.session.settings.keys["scores"][0], "left", "down")
    assert "C continue" in booth.text()
    press(booth, "c")
    assert booth.run.summary() == run.summary() and not booth.run.loaded
