"""The floor, which keeps the beat and marks where things will land.

Its back row shows the next beat, closing from the ends of a tile; its front row, the beat after.
"""

from typing import NamedTuple

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GREY, Ink
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.kinds import KINDS, PICKUPS, PRIZES, TRAVELLERS
from termarcade.games.alive.deluxe.look import art
from termarcade.games.alive.deluxe.rules import hazards
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue

ROW = 2  # pixels high
ROW_LABELS = ("next", "then")
APRON = Ink(234, 0, 0, " ")
# Grey, so that any colour on the floor means something.
CHEQUER = (Ink(238, 8, 4, "-"), Ink(236, 0, 0, "."))


class Marking(NamedTuple):
    """The inks of a tile on which something will land."""

    bright: Ink
    dim: Ink


NOTE, GOLD, GIFT, DANGER = (
    Marking(art.INKS[name], art.INKS[f"{name}-dim"]) for name in ("note", "gold", "gift", "danger")
)
_PRIZES = {"note": NOTE, "record": GOLD, "bomb": GOLD, "ring": GOLD, **dict.fromkeys(PICKUPS, GIFT)}


def draw(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw the tiles."""
    canvas.box(0, tiles.FLOOR_Y, WIDTH, HEIGHT - tiles.FLOOR_Y, APRON, mark="scenery")
    beat, phase = divmod(state.clock, state.beat_ticks)
    turn = beat if canvas.animated else 0
    for row in (0, 1):
        markings = _markings(state, (beat + 1 + row) * state.beat_ticks)
        for tile in range(tiles.COUNT):
            if tile not in markings:
                _draw_tile(canvas, tile, row, CHEQUER[(turn + tile + row) % 2])
            else:
                _draw_marking(canvas, tile, row, markings[tile], phase / state.beat_ticks)
    if canvas.line_length >= WIDTH:
        for row, label in enumerate(ROW_LABELS):
            canvas.text(tiles.LEFT / 2, tiles.FLOOR_Y + row * ROW + 1, label, GREY, APRON)


def _markings(state: AliveDeluxe, beat: int) -> dict[int, Marking]:
    """Say how each tile is marked for the beat on some tick. Danger covers a prize."""
    prizes = dict.fromkeys(state.glints, GOLD)
    dangers: dict[int, Marking] = {}
    for cue in filter(state.in_view, state.cues):
        kind = state.seems(cue)
        if kind in _PRIZES and cue.due == beat:
            midas = kind == "note" and state.power_left("midas")
            prizes[cue.tile] = GOLD if midas else _PRIZES[kind]
        if kind not in PRIZES:
            dangers |= dict.fromkeys(_threatened(state, cue, beat), DANGER)
    return prizes | dangers


def _threatened(state: AliveDeluxe, cue: Cue, beat: int) -> list[int]:
    beats = (beat - cue.due) // state.beat_ticks
    if not 0 <= beats <= KINDS[cue.kind].lasts or cue.kind in ("camera", "swell", "whistle"):
        return []
    if cue.kind in TRAVELLERS:
        return [cue.tile + cue.way * beats]
    if cue.kind == "drone" and beat - state.clock > state.beat_ticks:
        return []  # it has yet to choose
    covered = [tile for tile in range(tiles.COUNT) if hazards.covers(cue, tile)]
    return [tile for tile in covered if cue.kind != "bomb" or tile != cue.tile]


def _draw_tile(canvas: Canvas, tile: int, row: int, ink: Ink) -> None:
    left, seam = tiles.LEFT + tile * tiles.PITCH, 0.5 if canvas.fine else 0
    canvas.box(left, tiles.FLOOR_Y + row * ROW, tiles.PITCH - seam, ROW, ink)


def _draw_marking(canvas: Canvas, tile: int, row: int, marking: Marking, closed: float) -> None:
    _draw_tile(canvas, tile, row, marking.dim if row else marking.bright)
    gap = tiles.PITCH - 2 * (1 + int(closed * tuning.BAR))
    if not row and gap and canvas.animated:
        left = tiles.middle(tile) - gap / 2
        canvas.box(left, tiles.FLOOR_Y, gap, ROW, marking.dim, mark="threat")
