"""What the encoder sends, read back by a terminal emulator."""

from functools import partial

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.graphics.ink import BLACK, GOLD, HIGHLIGHT, WHITE, Ink, Look
from termarcade.render.layout import Layout
from termarcade.render.renderer import Renderer
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.encoder import Encoder
from tools.testterm import Screen, Stream

NAMES = pyte.graphics.FG_ANSI, pyte.graphics.FG_AIXTERM
COLUMNS = (*range(8), *range(76, 80))  # a few at each edge, so that changes often lie close
ROWS = 4


def color_name(shade, colors):
    if colors == 256:
        return pyte.graphics.FG_BG_256[shade]
    return NAMES[0][30 + shade] if shade < 8 else NAMES[1][82 + shade]


def seen(cell):
    """Give a cell of the emulator as its upper colour, lower colour and glyph."""
    ink, paper = cell.fg, cell.bg.replace("bfight", "bright")
    halves = {" ": (paper, paper, ""), "▀": (ink, paper, ""), "▄": (paper, ink, "")}
    return halves.get(cell.data, (ink, paper, cell.data))


class Window:
    def __init__(self, look=None, size=(80, 24), term="xterm-256color"):
        self.renderer, self.screen = Renderer(Layout(size), look or Look()), Screen(*size)
        self._encoder = Encoder(capabilities(term), self.renderer)
        self._stream = Stream(self.screen)

    def show(self, draw):
        draw(self.renderer.begin())
        output = self._encoder.encode(self.renderer.finish())
        self._stream.feed(output)
        return output


def draw_cells(surface, cells):
    for (column, row), (upper, lower, glyph) in cells.items():
        inks = [Ink(shade, shade, shade) for shade in (upper, lower)]
        if glyph:
            surface.write(column, row + 1, glyph, *inks)
        for half, ink in enumerate(() if glyph else inks):
            surface.dot(column, row * 2 + half, ink)


@pytest.mark.parametrize(
    ("term", "colors"), [("xterm-256color", 256), ("screen", 256), ("xterm", 16), ("linux", 8)]
)
@given(st.data())
def test_an_emulator_shows_every_frame_as_it_was_drawn(term, colors, data):
    shades = st.sampled_from([16, 17, 196, 231, 255] if colors == 256 else range(colors))
    cells = st.tuples(shades, shades, st.sampled_from(["", "", "", "A", "~", "⣿", "♥"]))
    places = [(column, row) for column in COLUMNS for row in range(ROWS)]
    edits = st.dictionaries(st.sampled_from(places), cells, max_size=40)
    size = 80 + data.draw(st.integers(0, 3)), 24 + data.draw(st.integers(0, 3))
    window, black = Window(Look(colors), size, term), BLACK.shade(Look(colors))
    layout, wanted = window.renderer.layout, dict.fromkeys(places, (black, black, ""))
    for changes in data.draw(st.lists(edits, min_size=1, max_size=4)):
        wanted |= changes
        window.show(partial(draw_cells, cells=wanted))
        for (column, row), (upper, lower, glyph) in wanted.items():
            cell = window.screen.buffer[layout.top + row + 1][layout.left + column]
            assert seen(cell) == (color_name(upper, colors), color_name(lower, colors), glyph)
        assert window.show(partial(draw_cells, cells=wanted)) == b""


def test_one_changed_cell_costs_one_move_and_one_glyph():
    window = Window()
    window.show(lambda surface: surface.write(3, 3, "ab", WHITE))
    assert window.show(lambda surface: surface.write(3, 3, "ac", WHITE)) == b"\x1b[4;5Hc"


def test_text_stays_text_and_wide_letters_keep_columns_lined_up():
    window = Window()
    window.show(lambda surface: surface.write(0, 0, "\x1b[2J漢\u202eéq\u0323|", GOLD))
    assert window.screen.display[0].startswith("?[2J漢?éq\u0323|")
    assert window.screen.buffer[0][9].data == "|"


def test_with_no_color_a_highlight_is_reverse_video():
    def draw(surface):
        surface.write(0, 0, "a", BLACK, HIGHLIGHT)
        surface.write(1, 0, "b", GOLD)

    window = Window(Look(0), term="vt100")
    window.show(draw)
    cells = [window.screen.buffer[0][column] for column in (0, 1)]
    assert [(c.data, c.reverse, c.fg) for c in cells] == [
        ("a", True, "default"),
        ("b", False, "default"),
    ]
