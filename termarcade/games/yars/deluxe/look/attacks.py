"""Announced attacks: where each will land and how soon, and those that then last."""

from collections.abc import Callable

from termarcade.engine.deluxe.attacks import readiness
from termarcade.engine.deluxe.spectacle import EARLY_WARNING, LATE_WARNING, warning_ink
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import HEIGHT, WIDTH, direction, length
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE, Ink
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import silhouette
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.look.art import HOT, LIME, SHEET
from termarcade.games.yars.deluxe.rules import shield, volleys
from termarcade.games.yars.deluxe.state import YarsDeluxe

STEPS = 6  # in which a warning grows, so that few frames change it
DOT_GAP = 4  # pixels
RAY_LENGTHS = {"fan": 30, "ring": 14, "mine": 30, "wall": 10}  # pixels
ARROW_GAP = 8  # pixels
HORNET_LANE = 40  # pixels of its way that are marked
MORTAR_ARC = 14  # pixels high


def draw_attacks(state: YarsDeluxe, canvas: Canvas) -> None:
    """Draw every attack, as a warning or as the thing itself."""
    for attack in state.attacks:
        if attack.wait:
            ink = warning_ink(attack, canvas)
            if ink is EARLY_WARNING and canvas.look.textual:  # its dots would pass for scenery
                ink = LATE_WARNING
            WARNINGS[attack.kind](state, attack, ink, canvas)
        else:
            _draw_live(state, attack, canvas)


def _draw_live(state: YarsDeluxe, attack: Attack, canvas: Canvas) -> None:
    at, (width, height) = volleys.area(state, attack)
    if attack.kind == "snap":
        canvas.sprite(SHEET["grub"][1], at.x, at.y, mark="threat")
        return
    for inset, ink in ((-0.25, HOT), (0.75, WHITE)):
        x, y = at.x - width / 2 + inset, at.y - height / 2 + inset
        canvas.box(x, y, width - 2 * inset, height - 2 * inset, ink, mark="threat")


def _grown(attack: Attack) -> float:
    """Give how much of a warning is drawn, up to 1."""
    return min(STEPS, int(readiness(attack) * STEPS) + 2) / STEPS


def _mark(canvas: Canvas, x: float, y: float, width: float, height: float, ink: Ink) -> None:
    """Fill a box about a place. In text it takes a whole row, or it might fall between two."""
    height = max(height, 2) if canvas.look.textual else height
    canvas.box(x - width / 2, y - height / 2, width, height, ink, mark="threat")


def _paint_brackets(canvas: Canvas, at: Point, half: float, ink: Ink) -> None:
    """Mark the corners of a square."""
    (x, y), arm = at, max(2, half // 2 + 1) if half > 2 else 1
    for across in (-1, 1):
        for down in (-1, 1):
            _mark(canvas, x + across * (half - arm / 2), y + down * (half - 0.5), arm, 1, ink)
            _mark(canvas, x + across * (half - 0.5), y + down * (half - arm / 2), 1, arm, ink)


def _paint_rays(canvas: Canvas, rays: tuple[tuple[Point, Point], ...], far: int, ink: Ink) -> None:
    for (x, y), (across, down) in rays:
        for out in range(DOT_GAP, far + 1, DOT_GAP):
            _mark(canvas, x + across * out, y + down * out, 1, 1, ink)


def _paint_arrows(canvas: Canvas, start: int, stop: int, y: float, ink: Ink) -> None:
    way = 1 if stop > start else -1
    for x in range(start, stop, way * ARROW_GAP):
        if canvas.look.textual:
            canvas.text(x, y, ">>" if way > 0 else "<<", ink, mark="threat")
            continue
        _mark(canvas, x + way, y, 2, 2, ink)
        for down in (-1.5, 1.5):
            _mark(canvas, x, y + down, 2, 1, ink)


def _paint_down_arrows(canvas: Canvas, x: float, stop: int, ink: Ink) -> None:
    for y in range(2, stop, ARROW_GAP):
        if canvas.look.textual:
            canvas.text(x, y, "\\/", ink, mark="threat")
            continue
        for across in (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5):  # a thin V: a bold one passes for a heart
            _mark(canvas, x + across, y + 2 - abs(across), 1, 1, ink)


def _paint_dashes(canvas: Canvas, y: float, dash: int, ink: Ink) -> None:
    for x in range(DOT_GAP // 2, WIDTH, DOT_GAP):
        _mark(canvas, x, y, dash, 1, ink)


def _paint_upright(canvas: Canvas, x: float, dash: int, ink: Ink) -> None:
    for y in range(DOT_GAP // 2, HEIGHT, DOT_GAP):
        _mark(canvas, x, y, 1, dash, ink)


def _bullets(state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    """Dot the way of each bullet that is to come."""
    rays = tuple(((b.x, b.y), direction(b.vx, b.vy)) for b in volleys.bullets_of(state, attack))
    whole = RAY_LENGTHS.get(attack.kind) or length(attack.to_x - attack.x, attack.to_y - attack.y)
    canvas.group(_paint_rays, rays, round(whole * _grown(attack)), ink, mark="threat")


def _turret(state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    if volleys.bullets_of(state, attack):
        _bullets(state, attack, ink, canvas)
        _mark(canvas, attack.x - 1, attack.y, 2, 2, WHITE)
        canvas.group(_paint_brackets, (attack.to_x, attack.to_y), 3, ink, mark="threat")


def _wall(state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    _bullets(state, attack, ink, canvas)
    for bullet in volleys.bullets_of(state, attack):
        _mark(canvas, bullet.x, bullet.y, 2, 2, ink)
    canvas.group(_paint_brackets, (WIDTH - 6, attack.to_y), 6, LIME)


def _swirl(state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    """Mark every row in which the core would hit the fly."""
    size = max((core.size for core in state.cores), default=tuning.CORE_SIZE)
    rows = int((size - tuning.CORE_MERCY + tuning.FLY_HIT_BOX.height) / 2 // grid.TILE)
    start = round(attack.x - size)
    stop = round(start * (1 - _grown(attack)))
    for row in range(-rows, rows + 1):
        y = attack.y + row * grid.TILE
        canvas.group(_paint_arrows, start, stop, y, ink, mark="threat")


def _hornet(_state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    stop = round(HORNET_LANE * _grown(attack))
    canvas.group(_paint_arrows, ARROW_GAP, stop, attack.y, ink, mark="threat")


def _wasps(_state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    stop = round(WIDTH * (1 - _grown(attack)))
    canvas.group(_paint_dashes, attack.y, 1, ink, mark="threat")
    canvas.group(_paint_arrows, WIDTH - 3, max(stop, WIDTH // 2), attack.y, ink, mark="threat")


def _dive(_state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    stop = round((HEIGHT - grid.TILE) * min(1, 2 * _grown(attack)))
    canvas.group(_paint_down_arrows, attack.x, stop, ink, mark="threat")


def _missile(_state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    canvas.sprite(silhouette(SHEET["missile"][0], ink), attack.x, attack.y, mark="threat")
    _close_in(attack, (attack.x, attack.y), ink, canvas)


def _hatch(state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    if state.tiles[grid.cell_at(attack.x, attack.y) or 0] == grid.EGG:
        canvas.sprite(silhouette(SHEET["cracks"][0], ink), attack.x, attack.y, mark="threat")
        _close_in(attack, (attack.x, attack.y), ink, canvas)


def _snap(_state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    _close_in(attack, (attack.to_x, attack.to_y), ink, canvas)


def _close_in(attack: Attack, at: Point, ink: Ink, canvas: Canvas) -> None:
    """Draw brackets that shrink onto a cell."""
    canvas.group(_paint_brackets, at, round(6 - 3 * _grown(attack)), ink, mark="threat")


def _row_beam(_state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    canvas.group(_paint_dashes, attack.y, 1 + int(3 * readiness(attack)), ink, mark="threat")


def _bar(_state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    canvas.group(_paint_upright, attack.x, 1 + int(3 * readiness(attack)), ink, mark="threat")


def _beam(state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    """Dot each column that the beam will sweep, down to its roof."""
    for x in range(round(attack.to_x), round(attack.x) + 1, grid.TILE):
        ray = (x, attack.y), (0, 1)
        canvas.group(_paint_rays, (ray,), round(shield.roof(state, x) - 2), ink, mark="threat")


def _blast(_state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    """Mark the whole blast, and a square that grows to meet it."""
    at, half = (attack.x, attack.y), round(tuning.BLAST_SIZE.width / 2)
    canvas.group(_paint_brackets, at, half, ink, mark="threat")
    canvas.group(_paint_brackets, at, 3 + int(2.5 * readiness(attack)), ink, mark="threat")


def _mortar(state: YarsDeluxe, attack: Attack, ink: Ink, canvas: Canvas) -> None:
    _blast(state, attack, ink, canvas)
    part = readiness(attack)
    x = attack.to_x + (attack.x - attack.to_x) * part
    y = attack.to_y + (attack.y - attack.to_y) * part - 4 * MORTAR_ARC * part * (1 - part)
    canvas.sprite(silhouette(SHEET["missile"][0], ink), x, y, mark="threat")


WARNINGS: dict[str, Callable[[YarsDeluxe, Attack, Ink, Canvas], None]] = {
    "fan": _bullets,
    "ring": _bullets,
    "mine": _bullets,
    "turret": _turret,
    "wall": _wall,
    "swirl": _swirl,
    "hornet": _hornet,
    "wasps": _wasps,
    "dive": _dive,
    "missile": _missile,
    "hatch": _hatch,
    "snap": _snap,
    "row-beam": _row_beam,
    "bar": _bar,
    "beam": _beam,
    "blast": _blast,
    "mortar": _mortar,
}
