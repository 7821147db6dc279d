"""The picture on all kinds of terminal, and over slow links."""

import re

import pytest

from termarcade.games import BUILT_IN
from termarcade.render.detail import Detail
from tools.booth import Booth


@pytest.mark.parametrize(
    ("env", "colors", "glyphs"),
    [
        ({"TERM": "linux", "COLORTERM": "truecolor"}, 8, "blocks"),
        ({"TERM": "vt100"}, 0, "ascii"),
        ({"TERM": "screen"}, 8, "braille"),
        ({"TERM": "screen.xterm-256color"}, 256, "braille"),
        ({"TERM": "tmux-256color"}, 256, "braille"),
        ({"TERM": "xterm-16color"}, 16, "braille"),
        ({"TERM": "xterm", "COLORTERM": "truecolor"}, 256, "braille"),
        ({"TERM": "xterm", "XTERM_VERSION": "XTerm(379)"}, 256, "braille"),
        ({"TERM": "../unheard.of"}, 8, "braille"),
        ({"NO_COLOR": "1"}, 0, "braille"),
        ({"LC_ALL": "C"}, 256, "ascii"),
        ({"LANG": "de_DE.ISO-8859-1"}, 256, "ascii"),
        ({"LANG": ""}, 256, "braille"),
    ],
)
def test_only_the_colors_and_glyphs_that_a_terminal_has_are_sent(env, colors, glyphs):
    booth = Booth("asteroids", env=env).start()
    booth.wait(3)
    output = booth.output().decode()
    assert "SCORE 0" in booth.text()
    assert (";5;" in output) == (colors == 256)
    assert bool(re.search(r"[\[;](9|10)\d[;m]", re.sub(r"\d8;5;\d+", "", output))) == (colors == 16)
    assert bool(re.search(r"\[[34]\d[;m]", output)) == bool(colors)
    assert output.isascii() == (glyphs == "ascii")
    assert bool(re.search("[\u2801-\u28ff]", output)) == (glyphs == "braille")


@pytest.mark.parametrize("column", [4, 5])
def test_glyphs_that_come_out_too_wide_give_way_to_ascii(column):
    booth = Booth(env={"LANG": ""}, link={"silent": True})
    assert "Press Enter" in booth.text() and not booth.text().isascii()
    booth.wait(3)
    booth.send(f"\x1b[1;{column}R")
    booth.wait(0.1)
    assert "Press Enter" in booth.text() and booth.text().isascii()


def test_a_terminal_that_prints_queries_is_asked_only_before_the_screen_is_cleared():
    booth = Booth(link={"silent": True}).start()
    booth.wait(5)
    assert not re.search(rb"\[[?\d]*[nu]", booth.output().split(b"\x1b[2J")[-1])


@pytest.mark.parametrize("size", [(80, 24), (101, 30)])
def test_every_cell_is_painted_so_that_no_theme_shows_through(size):
    buffer = Booth(size=size, env={"TERM": "screen"}).screen().buffer
    assert all(buffer[y][x].bg != "default" for y in range(size[1]) for x in range(size[0]))


@pytest.mark.parametrize("keys", ["", "o", ",", "?", "p", "v", "t", "enter space", "enter space p"])
def test_any_screen_survives_any_size(keys):
    booth = Booth(None)
    for key in keys.split():
        booth.tap(key)
    for size in ((0, 0), (1, 1), (500, 200), (79, 40)):
        booth.cabinet.resize(size)
        booth.cabinet.advance(booth.now(), can_draw=True)
        booth.connection._link.forget()
    booth.resize(40, 10)
    assert "Need 40x13" in booth.text()
    booth.resize(80, 23)
    assert ("Paused" in booth.text()) == ("enter" in keys) and "Need" not in booth.text()


def measure(booth, seconds):
    """Give frames a second, the 95th percentile of queueing delay, and ticks a second."""
    start, tick = booth.now(), booth.state.tick
    booth.wait(seconds)
    lags = sorted(lag - booth.rtt / 2 for sent, lag in booth.lags if sent >= start)
    return len(lags) / seconds, lags[len(lags) * 95 // 100], (booth.state.tick - tick) / seconds


def on_link(game, kilobits):
    booth = Booth(game, link={"rate": kilobits * 125, "rtt": 0.1, "name": "kitty(0.42.0)"})
    booth.wait(1)
    booth.start().autopilot().wait(2)
    return booth


@pytest.mark.parametrize("game", BUILT_IN)
@pytest.mark.parametrize(("kilobits", "fps", "delay"), [(256, 30, 0.05), (64, 15, 0.12)])
def test_on_a_slow_link_lag_stays_bounded_and_the_game_keeps_its_speed(game, kilobits, fps, delay):
    frames, lag, speed = measure(on_link(game, kilobits), 20)
    assert frames >= fps and lag < delay and speed == pytest.approx(60, abs=0.2)


def test_the_first_picture_shows_a_thin_link_before_more_is_piled_on_it():
    booth = Booth(None, link={"rate": 8000, "rtt": 0.1, "name": "kitty(0.42.0)"})
    booth.wait(5)
    assert max(lag for sent, lag in booth.lags if sent > 2) < 0.3
    assert booth.output().count(b"\x1b[2J") == 1


def test_detail_is_shed_and_comes_back_with_the_link():
    booth = on_link("scroller", 64)
    assert booth.connection.detail is Detail.PLAIN
    booth.rate = None
    booth.wait(10)
    assert booth.connection.detail is Detail.FULL
    booth.rate = 8000
    booth.wait(5)
    assert booth.connection.detail is not Detail.FULL and measure(booth, 5)[1] < 0.15


def test_a_link_that_stops_pauses_the_game_and_a_key_revives_a_lost_answer():
    booth = on_link("yars", 256)
    booth.silent, tick = True, booth.state.tick
    booth.wait(10)
    assert booth.state.tick - tick < 90
    booth.silent = False
    booth.tap("z")
    booth.wait(0.5)
    assert "Paused" in booth.text()


def test_after_an_outage_the_picture_moves_again_at_once():
    booth = on_link("yars", 10_000)
    booth._link_free = booth.now() + 10
    booth.wait(11)
    assert "Paused" in booth.text()
    booth.tap("p")
    assert measure(booth, 3)[0] > 30


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_a_fast_link_is_taken_for_fast_though_its_answers_come_on_a_grid(size):
    booth = Booth("asteroids", size=size, link={"grid": 0.0207, "rtt": 0.001})
    booth.wait(1)
    booth.start().autopilot().wait(1)
    start = booth.now()
    assert measure(booth, 6)[0] > 40 and booth.connection.detail is Detail.FULL
    assert booth.output(start).count(b"\x1b[5n") < 25


def test_a_slow_link_is_still_slow_on_a_grid():
    booth = on_link("scroller", 64)
    booth.grid = 0.0203
    assert measure(booth, 10)[1] < 0.12 and booth.connection.detail is Detail.PLAIN


def test_a_grid_does_not_flatter_a_link_until_a_queue_builds():
    booth = on_link("scroller", 256)
    booth.grid = 0.0203
    assert measure(booth, 10)[1] < 0.05


@pytest.mark.parametrize("size", [(120, 35), (160, 46)])
def test_the_game_waits_for_a_big_picture_on_a_thin_link_and_then_goes_on(size):
    booth = Booth("invaders", size=size, link={"rate": 8000, "rtt": 0.1})
    booth.wait(4)
    booth.start().wait(2)  # for the first picture, with all its scenery, to arrive
    booth.send("\x0c")
    start, tick = booth.now(), booth.state.tick
    booth.wait(1)
    assert max(lag for sent, lag in booth.lags if sent >= start) > 1
    assert booth.state.tick - tick < 30
    booth.wait(4)
    assert "Paused" not in booth.text() and measure(booth, 1)[2] > 55


def test_a_link_that_stops_under_a_big_picture_pauses_the_game():
    booth = on_link("invaders", 256)
    booth.send("\x0c")
    booth._link_free = booth.now() + 6
    booth.wait(8)
    assert "Paused" in booth.text()


@pytest.mark.parametrize(
    ("locale", "column", "unicode"),
    [
        ("en_IN", 3, True),
        ("en_US", 4, False),
        ("en_US", 0, False),
        ("C", 3, False),
        ("de_DE@euro", 3, False),
    ],
)
def test_where_a_locale_names_no_encoding_the_terminal_is_asked(locale, column, unicode):
    booth = Booth(env={"LANG": locale}, link={"silent": True})
    booth.send(f"\x1b[1;{column}R" if column else "")
    booth.wait(0.1)
    assert "Press Enter" in booth.text() and booth.text().isascii() != unicode


@pytest.mark.parametrize("version", ["41;2500;0", "1;4000;26", "65;7006;1"])
def test_only_xterm_pays_for_wiping_beside_changed_cells(version):
    booths = [Booth(link={"version": each}).start() for each in ("", version, "41;379;0")]
    for booth in booths:
        booth.wait(1)
    silent, other, xterm = (len(booth.output(0.5)) for booth in booths)
    assert silent == other < xterm


def test_time_spent_drawing_a_frame_is_not_blamed_on_the_link():
    booth = Booth().start()
    booth.wait(1)
    booth.cabinet.resize((80, 24))
    output = booth.cabinet.advance(begun := booth.now() + 0.02)
    booth.stall(0.22)
    booth.connection.note_writing(begun, booth.now())
    booth._transmit(output)
    booth.wait(0.1)
    assert len(output) > 2000 and booth.connection.detail is Detail.FULL
