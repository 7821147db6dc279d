"""What the encoder sends, read back by a terminal emulator."""

from functools import partial

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.graphics.ink import BLACK, GOLD, HIGHLIGHT, WHITE, Ink, Look
from termarcade.render.layout import Layout
from termarcade.render.packers import PACKERS
from termarcade.render.renderer import Renderer
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.encoder import Encoder
from tools.mosaics import SHAPES, is_inked
from tools.testterm import Screen, Stream

NAMES = pyte.graphics.FG_ANSI, pyte.graphics.FG_AIXTERM
COLUMNS = (*range(8), *range(76, 80))  # a few at each edge, so that changes often lie close
ROWS = 4


def color_name(shade, colors):
    if colors == 256:
        return pyte.graphics.FG_BG_256[shade]
    return NAMES[0][30 + shade] if shade < 8 else NAMES[1][82 + shade]


def seen(cell, grid):
    """Give a cell of the emulator as its letter, if any, and the colours of its pixels."""
    ink, paper = cell.fg, cell.bg.replace("bfight", "bright")
    if cell.data not in SHAPES:
        return cell.data, [ink, paper]
    places = [
        (x / grid.across, y / grid.down) for y in range(grid.down) for x in range(grid.across)
    ]
    return "", [ink if is_inked(cell.data, *place) else paper for place in places]


class Window:
    def __init__(self, look=None, size=(80, 24), term="xterm-256color"):
        look = look or Look()
        self.renderer, self.screen = Renderer(Layout(size, look), look), Screen(*size)
        self._encoder = Encoder(capabilities(term), self.renderer)
        self._stream = Stream(self.screen)

    def show(self, draw):
        draw(self.renderer.begin())
        output = self._encoder.encode(self.renderer.finish())
        self._stream.feed(output)
        return output


def draw_cells(surface, cells, grid):
    """Each cell is two shades, and a letter or the pixels that take the first."""
    for (column, row), (*shades, content) in cells.items():
        ink, paper = (Ink(shade, shade, shade) for shade in shades)
        if isinstance(content, str):
            surface.write(column + surface.layout.field_columns.start, row + 1, content, ink, paper)
            continue
        surface.fill(column + surface.layout.field_columns.start, row + 1, 1, 1, paper)
        for bit in range(len(grid.bits)):
            y, x = divmod(bit, grid.across)
            if content >> bit & 1:
                surface.dot(
                    column + (x + 0.5) / grid.across, (row + (y + 0.5) / grid.down) * 2, ink
                )


def expected(content, names, grid):
    if isinstance(content, str):
        return content, names
    return "", [names[not content >> bit & 1] for bit in range(len(grid.bits))]


@pytest.mark.parametrize(
    ("term", "colors", "glyphs"),
    [
        *(("xterm-256color", 256, glyphs) for glyphs in PACKERS if glyphs != "ascii"),
        ("screen", 256, "halves"),
        ("xterm", 16, "octants"),
        ("linux", 8, "halves"),
    ],
)
@given(st.data())
def test_an_emulator_shows_every_frame_as_it_was_drawn(term, colors, glyphs, data):
    shades = st.sampled_from([17, 46, 196, 231, 255] if colors == 256 else range(1, colors))
    cells = st.tuples(shades, shades, st.integers(0, 255) | st.sampled_from([0, "A", "~", "♥"]))
    places = [(column, row) for column in COLUMNS for row in range(ROWS)]
    edits = st.dictionaries(st.sampled_from(places), cells, max_size=40)
    size = 80 + data.draw(st.integers(0, 3)), 24
    window, black = Window(Look(colors, glyphs), size, term), BLACK.shade(Look(colors))
    layout, grid = window.renderer.layout, window.renderer.packer.grid
    wanted = dict.fromkeys(places, (black, black, 0))
    for changes in data.draw(st.lists(edits, min_size=1, max_size=4)):
        wanted |= changes
        draw = partial(draw_cells, cells=wanted, grid=grid)
        window.show(draw)
        for (column, row), (*pair, content) in wanted.items():
            cell = window.screen.buffer[row + 1][layout.field_columns.start + column]
            names = [color_name(shade, colors) for shade in pair]
            assert seen(cell, grid) == expected(content, names, grid)
        assert window.show(draw) == b""


def test_one_changed_cell_costs_one_move_and_one_glyph():
    window = Window()
    window.show(lambda surface: None)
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


@pytest.mark.parametrize("place", [0, 5, -1])
def test_where_glyphs_overhang_the_cells_beside_a_change_are_painted_again(place):
    layout = Layout((240, 24), Look())
    column = place % layout.columns
    renderer = Renderer(layout, Look())
    encoder = Encoder(capabilities("xterm-256color", overhangs=True), renderer)
    renderer.begin().write(column, 3, "a", WHITE)
    encoder.encode(renderer.finish())
    renderer.begin()
    screen = Screen(240, 24)
    Stream(screen).feed(b"\x1b#8" + encoder.encode(renderer.finish()))  # over a screen of Es
    wanted = "E" * (layout.left + column - 1) + "   "
    assert screen.display[layout.top + 3] == wanted.ljust(240, "E")
