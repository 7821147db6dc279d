"""The end of a fortress or a boss: a wave from its core throws its tiles outward."""

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import direction
from termarcade.engine.graphics.canvas import Canvas
from termarcade.games.yars.deluxe import grid
from termarcade.games.yars.deluxe.look import bosses, tiles
from termarcade.games.yars.deluxe.state import Ruin, YarsDeluxe

WAVE_SPEED = per_second(80)
WAVE_TICKS = ticks(1.2)  # until it and its debris have gone
DEBRIS_SPEED = per_second(45)
DEBRIS_TICKS = ticks(0.6)
DEBRIS_SPACING = 3  # cells for each that is seen to fly
FIREBALL_RADIUS = 13  # pixels


def standing_tiles(state: YarsDeluxe) -> str:
    """Give the tiles to draw: those in play, or those of a ruin that the wave has yet to reach."""
    ruin = state.ruin
    if ruin is None or (age := _wave_age(state, ruin)) >= WAVE_TICKS:
        return state.tiles
    return "".join(
        tile if tile != grid.EMPTY and _reached_at(ruin, cell) > age else grid.EMPTY
        for cell, tile in enumerate(ruin.tiles)
    )


def draw_ruin(state: YarsDeluxe, ruin: Ruin, canvas: Canvas) -> None:
    """Draw the explosion and the debris."""
    if boss := state.boss:
        if ruin.age < spectacle.BREAK_TICKS:
            bosses.draw_dying(boss, spectacle.shudder(ruin.age, canvas), canvas)
        for at in bosses.death_places(boss):
            spectacle.draw_boss_death(canvas, at, bosses.SIZES[boss.kind], ruin.age)
    else:
        spectacle.draw_fireball(canvas, (ruin.x, ruin.y), FIREBALL_RADIUS, ruin.age)
    if 0 <= (age := _wave_age(state, ruin)) < WAVE_TICKS:
        _draw_debris(state, ruin, age, canvas)


def _wave_age(state: YarsDeluxe, ruin: Ruin) -> int:
    return ruin.age - (spectacle.BREAK_TICKS if state.boss else 0)


def _reached_at(ruin: Ruin, cell: int) -> float:
    return grid.gap(cell, ruin.x, ruin.y) / WAVE_SPEED


def _draw_debris(state: YarsDeluxe, ruin: Ruin, age: int, canvas: Canvas) -> None:
    stone = tiles.stone_of(state)
    for cell in range(0, len(ruin.tiles), DEBRIS_SPACING):
        flown = age - _reached_at(ruin, cell)
        if ruin.tiles[cell] != grid.EMPTY and 0 <= flown < DEBRIS_TICKS:
            x, y = grid.centre(cell)
            across, down = direction(x - ruin.x, y - ruin.y)
            far = flown * DEBRIS_SPEED * (1 - cell % 5 / 8)  # at five speeds, to break up the rings
            side, ink = (2, stone.light) if flown < DEBRIS_TICKS / 2 else (1, stone.body)
            canvas.box(x + across * far, y + down * far, side, side, ink, mark="spark")
