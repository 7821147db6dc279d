"""What every game sends, and shows, when detail is shed for a thin link."""

import pytest

from tools.booth import Booth

GAMES = ("yars", "asteroids", "invaders", "scroller", "alive")
SECONDS = 30
MOST_BYTES_A_SECOND = 7000  # which a 64 kbit/s link carries


@pytest.mark.parametrize("game", GAMES)
def test_low_detail_fits_a_thin_link(game):
    booth = Booth(game, fps=30, detail="low").start().autopilot()
    booth.wait(1)
    start = booth.now()
    booth.wait(SECONDS)
    assert not booth.run.over
    assert 0 < len(booth.output(start)) / SECONDS < MOST_BYTES_A_SECOND
