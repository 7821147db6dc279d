"""A player's way through a game, on a fake clock."""

import pytest

from termarcade.engine.state import Options
from tools.booth import Booth


def test_the_title_card_gives_goal_and_keys_and_waits():
    booth = Booth()
    booth.wait(5)
    assert all(words in booth.text() for words in ("shoot the enemy", "X cannon", "Press Enter"))
    booth.tap("space")
    assert "SCORE 0" in booth.text()


@pytest.mark.parametrize("fps", [60, 45, 30, 1])
def test_the_frame_rate_never_changes_the_speed(fps):
    booth = Booth(fps=fps).start().autopilot()
    tick, writes = booth.state.tick, len(booth.lags)
    booth.wait(10)
    assert booth.state.tick - tick == pytest.approx(600, abs=6)
    assert fps * 5 < len(booth.lags) - writes <= fps * 10 + 1


@pytest.mark.parametrize("key", ["p", "esc"])
def test_a_pause_stops_time_and_sends_nothing(key):
    booth = Booth().start()
    booth.tap(key)
    booth.wait(0.5)
    tick, since = booth.state.tick, booth.now()
    booth.wait(60)
    assert "Paused" in booth.text() and booth.cabinet.wake_at() is None
    assert (booth.state.tick, booth.output(since)) == (tick, b"")
    booth.tap("p")
    assert "Paused" not in booth.text() and tick < booth.state.tick < tick + 6


def test_a_short_stall_is_caught_up_and_a_long_one_pauses():
    booth = Booth().start()
    tick = booth.state.tick
    booth.stall(0.2)
    booth.wait(0)
    assert booth.state.tick == tick + 12
    booth.stall(3)
    booth.wait(0.1)
    assert booth.state.tick == tick + 12 and "Paused" in booth.text()


def test_game_over_offers_a_restart_in_place_and_quit():
    booth = Booth(fps=2).start()
    booth.wait(100)
    assert all(words in booth.text() for words in ("Game Over", "R restart", "Q quit"))
    booth.tap("space")
    assert "Game Over" in booth.text()
    booth.tap("r")
    booth.wait(0.5)
    assert booth.state.lives == 3 and "Game Over" not in booth.text()
    booth.tap("q")
    assert booth.cabinet.closed


def test_m_mutes():
    booth = Booth().start()
    booth.tap("m")
    booth.hold("space", 1)
    assert "yars-shot" not in booth.heard
    booth.tap("m")
    booth.hold("space", 1)
    assert "yars-shot" in booth.heard


def test_with_releases_two_keys_work_at_once_and_stop_on_the_next_tick():
    booth = Booth(link={"kitty": True}).start()
    ship = booth.state.ship
    booth.key("right")
    booth.key("up")
    booth.wait(0.3)
    booth.key("right", 3)
    booth.key("up", 3)
    place = ship.x, ship.y
    booth.wait(0.5)
    assert (ship.x, ship.y) == place == pytest.approx((19, 15), abs=0.6)


def test_without_releases_a_held_key_glides_across_the_silence():
    booth = Booth(steering="glide").start()
    booth.key("right")
    for _ in range(4):
        x = booth.state.ship.x
        booth.wait(0.12)
        assert booth.state.ship.x >= x + 1


@pytest.mark.parametrize("size", [(80, 23), (170, 50)])
def test_a_click_on_the_pause_button_stops_the_timer_and_another_resumes(size):
    booth = Booth("alive", size=size).start()
    booth.click("[Pause]")
    tick = booth.state.tick
    booth.wait(5)
    assert "Paused" in booth.text() and booth.state.tick == tick
    booth.click("[Resume]")
    booth.click("SCORE")
    assert "Paused" not in booth.text() and booth.state.tick > tick


def test_music_plays_only_during_play_and_obeys_its_switches():
    booth = Booth()
    heard = [booth.cabinet.music]
    for key in ("enter", "p", "p", "m", "m"):
        booth.tap(key)
        heard.append(booth.cabinet.music)
    assert heard == ["", "yars-music", "", "yars-music", "", "yars-music"]
    assert Booth(music=False).start().cabinet.music == ""
    assert Booth(mute=True).start().cabinet.music == ""


@pytest.mark.parametrize("size", [(80, 24), (80, 23), (40, 13)])
def test_a_tip_is_whole_in_the_last_row_and_then_gives_way(size):
    booth = Booth("yars", Options("deluxe", seed=1), size=size, glyphs="octants").start()
    assert booth.wait_until(booth.run.tip)
    booth.wait(0.1)
    tip = booth.run.tip()
    assert tip in booth.screen().display[-1] and booth.text().count(tip) == 1
    booth.state.hint_ticks = 1
    booth.wait(0.1)
    assert tip not in booth.text()
