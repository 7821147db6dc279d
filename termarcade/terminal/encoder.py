"""Turn changed cells into the fewest bytes that bring the terminal's screen up to date."""

from collections.abc import Callable

from termarcade.engine.graphics.ink import BLACK, MARGIN, Ink
from termarcade.render.renderer import Change, Renderer
from termarcade.terminal.capabilities import Capabilities
from termarcade.terminal.pens import PITCH, SAME, pens_for

_UNSET = -1  # a colour that the terminal has not been given yet
_SAME_INK = SAME * PITCH
_MAX_REPRINT = 3  # spaces, beyond which moving the cursor is no longer
_LOST = -1  # as an index: the cursor could be anywhere


class Encoder:
    """Sends one renderer's changes to one terminal, and remembers the terminal's colours."""

    def __init__(self, terminal: Capabilities, renderer: Renderer) -> None:
        self._terminal = terminal
        self._frame = renderer.frame
        self._layout = renderer.layout
        self._look = renderer.look
        self._pens = pens_for(terminal, bool(renderer.look.colors))
        self._ink = self._paper = _UNSET
        self._pitch = renderer.layout.pitch
        self._jumps: dict[int, bytes] = {}  # to each cell, from anywhere
        self._packer = renderer.packer
        self._cleared = False

    def encode(self, changes: list[Change]) -> bytes:
        """Give the bytes for some changes. The first call paints the whole window first."""
        parts = [] if self._cleared else self._paint_window()
        if self._terminal.overhangs and self._look.colors:
            changes = self._with_neighbours(changes, parts)
        self._add_cells(changes, parts.append)
        return b"".join(parts)

    def _add_cells(self, changes: list[Change], add: Callable[[bytes], None]) -> None:
        """Give each cell's bytes to `add`. This is the program's hottest loop."""
        packer, pens, cursor = self._packer, self._pens, _LOST
        old_ink, old_paper = self._ink, self._paper
        for index, cell in changes:
            if index != cursor:
                add(self._move(cursor, index, old_paper))
            ink, paper, text, swapped, regular = packer[cell]
            if swapped and (ink == old_paper or paper == old_ink):
                ink, paper, text = paper, ink or 0, swapped
            if ink is not None and ink != old_ink:
                add(pens[ink * PITCH + (SAME if paper == old_paper else paper)])
                old_ink, old_paper = ink, paper
            elif paper != old_paper:
                add(pens[_SAME_INK + paper])
                old_paper = paper
            add(text)
            cursor = index + 1 if regular else _LOST
        self._ink, self._paper = old_ink, old_paper

    def _with_neighbours(self, changes: list[Change], parts: list[bytes]) -> list[Change]:
        """Wipe what old glyphs spilt to each side: add those cells, or paint the margin."""
        layout, indexes = self._layout, {index for index, _ in changes}
        for index, _ in changes:
            row, column = divmod(index, layout.pitch)
            for side in (-1, 1):
                if 0 <= column + side < layout.columns:
                    indexes.add(index + side)
                elif 0 <= (x := layout.left + column + side) < layout.window[0]:
                    parts += self._terminal.move(x, layout.top + row), self._spaces(1, MARGIN)
        return [(index, self._frame[index]) for index in sorted(indexes)]

    def _move(self, cursor: int, index: int, paper: int) -> bytes:
        """Move the cursor: along a row if it can, by printing spaces if that is shorter."""
        if (gap := index - cursor) <= index % self._pitch:
            if gap <= _MAX_REPRINT:
                blank = self._packer.grid.blank(paper)
                if self._frame[cursor:index].count(blank) == gap:
                    return b" " * gap
            if forward := self._terminal.forward(gap):
                return forward
        if (jump := self._jumps.get(index)) is None:
            layout, (row, column) = self._layout, divmod(index, self._pitch)
            jump = self._jumps[index] = self._terminal.move(layout.left + column, layout.top + row)
        return jump

    def _paint_window(self) -> list[bytes]:
        """Cover everything in spaces, as not every terminal erases in the paper's colour."""
        layout, parts = self._layout, [self._terminal.normal, self._terminal.clear]
        columns, rows = layout.window
        self._cleared = True
        for row in range(rows if self._look.colors else 0):
            inside = layout.columns if 0 <= row - layout.top < layout.rows else 0
            right = columns - layout.left - inside
            parts.append(self._terminal.move(0, row))
            for paper, width in ((MARGIN, layout.left), (BLACK, inside), (MARGIN, right)):
                if width:
                    parts.append(self._spaces(width, paper))
        return parts

    def _spaces(self, count: int, paper: Ink) -> bytes:
        before, self._paper = self._paper, paper.shade(self._look)
        return (
            b"" if self._paper == before else self._pens[_SAME_INK + self._paper]
        ) + b" " * count
