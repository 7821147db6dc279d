"""The picture fills any window, and everything can be done in the smallest."""

import pytest

from termarcade.cabinet.routes import Go
from termarcade.engine.graphics.ink import Look
from termarcade.engine.state import Options
from termarcade.games import BUILT_IN, load_game
from termarcade.render.layout import Layout
from tools.booth import Booth

SMALLEST = {"size": (40, 13), "glyphs": "octants"}


def test_the_picture_takes_nine_tenths_of_the_width_or_the_height():
    for size in ((x, y) for x in range(40, 320, 7) for y in range(13, 90, 3)):
        layout = Layout(size, Look(glyphs="octants"))
        across, down = len(layout.field_columns) / size[0], (len(layout.field) + 2) / size[1]
        assert across >= 0.9 or down >= 0.9, size


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_game_starts_scores_and_pauses_in_the_smallest_window(game):
    booth = Booth(game, fps=5, **SMALLEST)
    assert "Press Enter" in booth.text()
    booth.start().autopilot()
    assert booth.wait_until(lambda: booth.state.score, 30)
    booth.tap("p")
    assert str(booth.state.score) in booth.text().splitlines()[0] and "Paused" in booth.text()


@pytest.mark.parametrize(("key", "last"), [(",", "Frames a second"), ("?", "quit, keeping")])
def test_a_long_page_scrolls_to_its_end(key, last):
    booth, seen = Booth(**SMALLEST), ""
    booth.tap(key)
    assert last not in booth.text()
    for _ in range(20):
        booth.tap("down")
        booth.wait(1)
        seen += booth.text()
    assert last in seen


def test_the_menu_reaches_every_game():
    booth = Booth(None, fps=5, **SMALLEST)
    assert "Stayin" not in booth.text()
    booth.tap("left")
    booth.wait(0.5)
    assert "Stayin' Alive" in booth.text()


def test_the_edge_of_a_black_field_can_be_seen():
    booth = Booth("asteroids", size=(46, 19)).start()
    booth.wait(0.2)
    column = [booth.screen().buffer[row][0].bg for row in range(1, 18)]
    assert column[0] == column[-1] != "000000" and "000000" in column


@pytest.mark.parametrize("game", ["invaders", "alive"])
def test_the_smallest_title_card_says_who_is_who(game):
    text = Booth(game, **SMALLEST).text()
    assert all(f" {label}" in text for _, label in load_game(game).cast)


def test_the_smallest_steering_range_gives_its_advice_whole():
    booth = Booth(**SMALLEST)
    booth.cabinet.go(Go.PRACTICE)
    booth.wait(0.1)
    assert all(words in booth.text() for words in ("and shoot.", "keep going.", "Tab steering"))


def test_the_smallest_help_says_that_it_scrolls_and_spends_no_row_on_an_idle_key():
    booth = Booth("alive", **SMALLEST)
    booth.tap("?")
    assert "↑↓ scroll" in booth.text() and "not in this game" not in booth.text()


def test_the_smallest_settings_page_explains_the_chosen_row():
    booth = Booth(**SMALLEST)
    booth.tap(",")
    booth.tap("up")
    assert "never changes the game's speed" in booth.text()


def test_the_warning_of_low_health_leaves_the_clock_whole():
    booth = Booth("alive", reduced_flashing=True, **SMALLEST).start()
    booth.state.health = 10
    booth.wait(0.2)
    assert "LOW!" in booth.text() and "/ 2:00" in booth.text()


@pytest.mark.parametrize("columns", range(44, 51))
def test_a_figure_in_the_hud_is_shown_whole_or_not_at_all(columns):
    booth = Booth("asteroids", Options("deluxe", seed=1), size=(columns, 24), glyphs="octants")
    booth.start().wait(3)
    hud = booth.text().strip().splitlines()[0]
    assert "NOVA 0" in hud
    assert ("QUOTA:0/12" in hud) == (" Q" in hud)
