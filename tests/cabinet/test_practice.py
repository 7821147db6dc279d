"""The range in the settings, and what they say of the keyboard."""

import pytest

from termarcade.store.settings import ALLOWED
from tools.booth import Booth


def open_range(booth):
    booth.tap(",")
    booth.click("Try the steering")
    return booth


def switch_to(booth, steering):
    for _ in ALLOWED["steering"]:
        if f"Try the steering: {steering}" not in booth.text():
            booth.click("Tab next steering")
            booth.wait(0.1)
    assert booth.session.settings.steering == steering


def test_only_a_ship_that_is_lined_up_hits():
    booth = open_range(Booth(link={"kitty": True}))
    booth.hold("space", 1)
    assert "HITS 0" in booth.text()
    booth.hold("up", 12 / 30)  # pixels, over pixels a second
    booth.tap("space")
    booth.wait(1)
    assert "HITS 1" in booth.text()


def test_the_steering_changes_on_the_spot_and_is_kept():
    booth = open_range(Booth(link={"kitty": True}))
    switch_to(booth, "mouse")
    assert 1003 in booth.modes
    booth.send("\x1b[<35;20;10M")
    booth.wait(1)
    booth.tap("space")
    booth.wait(1)
    assert "HITS 1" in booth.text()
    switch_to(booth, "nudge")
    assert 1003 not in booth.modes and not booth.connection.releases
    assert "reports key releases" in booth.text()
    assert Booth().session.settings.steering == "nudge"


@pytest.mark.parametrize(
    ("booth_options", "words"),
    [
        ({"link": {"kitty": True}}, "reports key releases"),
        ({}, "reports no key releases"),
        ({"steering": "glide"}, "not asked for key releases"),
    ],
)
def test_settings_say_which_keyboard_was_found(booth_options, words):
    booth = Booth(**booth_options)
    booth.tap(",")
    assert words in booth.text() and "repeats after" not in booth.text()
    booth.hold("down", 0.7, delay=0.4)
    assert "repeats after 400 ms" in booth.text()


def turn_by_a_tap(booth):
    angle = booth.state.ship.angle
    booth.tap("right")
    booth.wait(1)
    return booth.state.ship.angle - angle


def test_a_paused_run_waits_and_then_has_its_own_controls_with_the_new_steering():
    booth = Booth("asteroids").start()
    tick = booth.state.tick
    switch_to(open_range(booth), "glide")
    booth.hold("left", 0.3)
    booth.click("Esc back")
    booth.click("Esc back")
    assert booth.state.tick == tick
    booth.tap("p")
    assert turn_by_a_tap(booth) == turn_by_a_tap(Booth("asteroids", steering="glide").start()) > 0
