"""The scene that follows a win, in every game."""

import pytest

from termarcade import Canvas, load_game, ticks
from termarcade.engine.graphics.ink import Look
from termarcade.games import BUILT_IN


@pytest.mark.parametrize("game", BUILT_IN)
@pytest.mark.parametrize(("look", "fine"), [(Look(), True), (Look(0, "ascii"), False)])
def test_the_ending_moves_and_owes_all_to_its_clock(game, look, fine):
    finale = load_game(game).variant("deluxe").finale

    def frame(now):
        canvas = Canvas(look, fine=fine)
        canvas.now = now
        finale.draw(canvas)
        return canvas.items

    times = range(0, finale.ticks + 1, ticks(1))
    frames = [frame(now) for now in times]
    assert frames == [frame(now) for now in reversed(times)][::-1]
    assert all(frames.count(each) == 1 for each in frames)
    assert max(map(len, finale.story)) <= 38
