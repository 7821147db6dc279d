"""A phone's taps and swipes, beside a real mouse."""

import pytest

from tools.booth import Booth

WHEEL_UP, WHEEL_DOWN = "\x1b[<64;40;12M", "\x1b[<65;40;12M"


def click(booth, column, row, seconds=0):
    booth.send(f"\x1b[<0;{column};{row}M")
    booth.wait(seconds)
    booth.send(f"\x1b[<0;{column};{row}m")


def shots(booth, seconds):
    before = booth.heard.count("yars-shot")
    booth.wait(seconds)
    return booth.heard.count("yars-shot") - before


def place(booth):
    return booth.state.ship.x, booth.state.ship.y


def on_a_phone(game="yars", **settings):
    booth = Booth(game, **settings)
    booth.click("Press Enter")
    return booth


@pytest.mark.parametrize("steering", ["auto", "mouse"])
def test_a_tap_goes_there_with_autofire_until_a_key_steers(steering):
    booth = on_a_phone(steering=steering)
    click(booth, 25, 6)
    assert shots(booth, 2) >= 3
    assert place(booth) == pytest.approx((24.5, 9), abs=1.5)
    booth.tap("down")
    assert shots(booth, 2) == 0 and booth.state.ship.y > 11


@pytest.mark.parametrize("game", ["scroller", "asteroids", "invaders", "alive"])
def test_a_tap_steers_every_game(game):
    booth = on_a_phone(game)
    click(booth, 70, 4)
    booth.wait(0.05)
    pad = booth.session.controller.read(booth.run, booth.now())
    assert (pad.x or pad.y) and pad.fire


def test_the_taps_that_start_and_resume_a_run_do_not_steer():
    booth = on_a_phone()
    start = place(booth)
    booth.click("[Pause]")
    booth.click("P resume")
    booth.click("SCORE")
    assert shots(booth, 1) == 0 and place(booth) == start


def test_a_stray_click_of_a_real_mouse_does_nothing():
    booth = Booth().start()
    start = place(booth)
    click(booth, 25, 6, seconds=0.07)
    assert shots(booth, 1) == 0 and place(booth) == start


def test_a_brush_of_the_trackpad_does_nothing_while_the_keys_are_in_use():
    booth = Booth().start()
    x = booth.state.ship.x
    booth.tap("up")
    click(booth, 25, 6)
    assert shots(booth, 1) == 0 and booth.state.ship.x == x


def test_a_real_mouse_fires_once_for_a_click_and_its_wheel_does_nothing():
    booth = Booth(steering="mouse").start()
    booth.send("\x1b[<35;25;6M")
    click(booth, 25, 6)
    booth.send(WHEEL_DOWN * 3)
    assert shots(booth, 2) == 1
    assert place(booth) == pytest.approx((24.5, 9), abs=1.5)


def test_the_wheel_steers_by_small_steps():
    booth = Booth().start()
    y = booth.state.ship.y
    booth.send(WHEEL_UP * 2)
    assert shots(booth, 1) == 0 and 3 <= y - booth.state.ship.y <= 5


def test_the_ship_follows_a_swipe_and_fires():
    booth = on_a_phone()
    y = booth.state.ship.y
    booth.send(WHEEL_DOWN * 2)  # a finger moving up
    assert shots(booth, 1) >= 2 and 3 <= y - booth.state.ship.y <= 5


def test_the_wheel_moves_sideways_where_there_is_no_up():
    booth = Booth("alive").start()
    x = booth.state.dancer.x
    booth.send(WHEEL_DOWN * 2)
    booth.wait(0.5)
    assert booth.state.dancer.x > x + 3


def test_the_wheel_scrolls_the_menu_and_a_list_and_stops_at_their_ends():
    booth = Booth(None)
    booth.send(WHEEL_DOWN * 7 + WHEEL_UP * 2)
    assert booth.start().run.game.id == "asteroids"
    booth.tap(",")
    booth.click("Keys")
    assert "Quit" not in booth.text()
    booth.send(WHEEL_DOWN * 30)
    booth.wait(0.1)
    assert "Quit" in booth.text()
