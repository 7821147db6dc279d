"""What the encoder sends, read back by a terminal emulator."""

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.graphics.frame import Frame
from termarcade.engine.graphics.ink import BLACK, GOLD, HIGHLIGHT, WHITE, Look
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.display import Display
from termarcade.terminal.encoder import Encoder
from tools.testterm import Screen, Stream

COLUMNS, ROWS = 14, 4
NAMES = pyte.graphics.FG_ANSI, pyte.graphics.FG_AIXTERM


def color_name(shade, colors):
    if colors == 256:
        return pyte.graphics.FG_BG_256[shade]
    return NAMES[0][30 + shade] if shade < 8 else NAMES[1][82 + shade]


def seen(cell):
    """Give a cell of the emulator as its upper colour, lower colour and glyph."""
    ink, paper = cell.fg, cell.bg.replace("bfight", "bright")
    halves = {" ": (paper, paper, ""), "▀": (ink, paper, ""), "▄": (paper, ink, "")}
    return halves.get(cell.data, (ink, paper, cell.data))


def emulate(frame, window, term="xterm-256color"):
    screen = Screen(*window)
    return Encoder(capabilities(term), frame, window), screen, Stream(screen)


@pytest.mark.parametrize(
    ("term", "colors"), [("xterm-256color", 256), ("screen", 256), ("xterm", 16), ("linux", 8)]
)
@given(st.data())
def test_an_emulator_shows_every_frame_as_it_was_drawn(term, colors, data):
    shades = st.sampled_from([16, 17, 196, 231, 255] if colors == 256 else range(colors))
    cells = st.tuples(shades, shades, st.sampled_from(["", "", "", "A", "~", "⣿", "♥"]))
    edits = st.lists(st.tuples(st.integers(0, COLUMNS * ROWS - 1), cells), max_size=40)
    frame = Frame(COLUMNS, ROWS, Look(colors))
    window = COLUMNS + data.draw(st.integers(0, 3)), ROWS + data.draw(st.integers(0, 3))
    encoder, screen, stream = emulate(frame, window, term)
    wanted = [(BLACK.shade(frame.look),) * 2 + ("",)] * (COLUMNS * ROWS)
    for changes in data.draw(st.lists(edits, min_size=1, max_size=4)):
        for place, (upper, lower, glyph) in changes:
            wanted[place] = upper, lower, glyph
            code = (glyph or "\0").encode("utf-16-le")
            frame.data[place * 4 : place * 4 + 4] = bytes((upper, lower)) + code
        stream.feed(encoder.encode())
        for place, (upper, lower, glyph) in enumerate(wanted):
            cell = screen.buffer[encoder.top + place // COLUMNS][encoder.left + place % COLUMNS]
            assert seen(cell) == (color_name(upper, colors), color_name(lower, colors), glyph)
        assert encoder.encode() == b""


def test_one_changed_cell_costs_one_move_and_one_glyph():
    frame = Frame(80, 24, Look())
    encoder, _, _ = emulate(frame, (80, 24))
    frame.write(3, 3, "ab", WHITE)
    encoder.encode()
    frame.write(4, 3, "c", WHITE)
    assert encoder.encode() == b"\x1b[4;5Hc"


def test_text_stays_text_and_wide_letters_keep_columns_lined_up():
    frame = Frame(20, 1, Look())
    encoder, screen, stream = emulate(frame, (20, 1))
    end = frame.write(0, 0, "\x1b[2J漢\u202eé|", GOLD)
    stream.feed(encoder.encode())
    assert screen.display[0].startswith("?[2J漢?é|")
    assert screen.buffer[0][end - 1].data == "|"


def test_with_no_color_a_highlight_is_reverse_video():
    frame = Frame(4, 1, Look(0))
    encoder, screen, stream = emulate(frame, (4, 1), "vt100")
    frame.write(0, 0, "a", BLACK, HIGHLIGHT)
    frame.write(1, 0, "b", GOLD)
    stream.feed(encoder.encode())
    cells = [screen.buffer[0][column] for column in (0, 1)]
    assert [(c.data, c.reverse, c.fg) for c in cells] == [
        ("a", True, "default"),
        ("b", False, "default"),
    ]


@pytest.mark.parametrize(
    ("size", "scale", "rows"),
    [((80, 23), 1, 23), ((119, 60), 1, 24), ((120, 35), 1.5, 35), ((200, 50), 2, 46)],
)
def test_the_picture_scales_in_half_steps(size, scale, rows):
    display = Display(capabilities("xterm"), Look(), size)
    assert (display.canvas.scale, display.frame.rows, display.fits) == (scale, rows, True)
