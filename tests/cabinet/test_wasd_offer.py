"""A player who reaches for W A S D is offered them."""

import pytest

from tools.booth import Booth

OFFER = "Press Y to steer with W A S D"


def press(booth, *keys):
    for key in keys:
        booth.tap(key)
        booth.wait(0.2)
    return booth.text()


@pytest.mark.parametrize("key", "wad")
def test_the_offer_does_not_pause_and_one_key_accepts_it_for_good(key):
    booth = Booth().start()
    assert OFFER in press(booth, key) and "Paused" not in booth.text()
    assert "WASD move" in press(booth, "y")
    x = booth.state.ship.x
    press(booth, "d")
    assert booth.state.ship.x > x
    assert "WASD move" in Booth().text()


def test_the_offer_is_not_repeated():
    booth = Booth().start()
    press(booth, "w")
    booth.wait(5)
    assert OFFER not in press(booth, "a", "up", "d")


def test_y_does_nothing_once_the_arrows_are_used():
    booth = Booth().start()
    assert "Arrows move" in press(booth, "y", "w", "up", "y")


def test_s_among_those_keys_leaves_the_save_alone():
    booth = Booth().start()
    assert "Saved" in press(booth, "p", "s")
    saved = booth.state.tick
    assert "Not saved" in press(booth, "p", "w", "s", "s")
    press(booth, "p", "v")
    assert booth.state.tick == saved


@pytest.mark.parametrize("key", ["p", "up"])
def test_s_saves_again_when_paused_or_after_an_arrow(key):
    assert "Saved" in press(Booth().start(), "w", key, "s")


def test_there_is_no_offer_with_keys_of_ones_own():
    booth = Booth().start()
    booth.session.settings.keys["second"] = ("z",)
    assert OFFER not in press(booth, "w")
