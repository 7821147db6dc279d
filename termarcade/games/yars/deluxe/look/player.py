"""The fly, its gun, and the cannon with its line of fire and its shots."""

from functools import cache, partial

from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import Pose, ghostly
from termarcade.engine.graphics.ink import GOLD, ORANGE, WHITE, Ink
from termarcade.engine.graphics.outline import outlined
from termarcade.engine.graphics.painting import Painting
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.look import art
from termarcade.games.yars.deluxe.look.art import ENERGY, LIME, LOW_ENERGY, SHEET
from termarcade.games.yars.deluxe.state import Bolt, YarsDeluxe

*FLYING, BITING = SHEET["fly"]
WING_BEATS, CHEWS = 8, 12  # frames a second
LANTERN_BEHIND = 2  # pixels
CANNON_X = 3  # the middle of its picture
MUZZLE_X = 7
LEAN_DOT_GAP = 16  # pixels, along the line of fire
BOLT_RADII = (1.3, 2.2, 3.6)  # pixels, for each size
BOLT_TEXTS = ("--=O", "-==@@ -==@@", "`-==@@` ===@@@@ `-==@@`")
BOLT_PICTURE = (28, 8)  # its head is in the middle
COOL_BOLT = (LOW_ENERGY, ENERGY, WHITE)  # from its edge inward
HOT_BOLT = (ORANGE, GOLD, WHITE)
HEAT = Ink(208, 3, 3, "~")
REBOUND = (art.BLOOD, art.HOT, WHITE)


def draw_line_of_fire(state: YarsDeluxe, canvas: Canvas) -> None:
    """Dot the way that a shot would go, as far as it would get. A wind-up fills the line in."""
    cannon = state.cannon
    size = cannon.loaded if cannon.wind_up else cannon.size
    row = min(grid.line_at(cannon.y), grid.ROWS - 1)
    end = _range(state, row, size) if size and state.cores else 0
    gap = LEAN_DOT_GAP if art.lean(canvas) else grid.TILE
    canvas.group(_paint_line, end, bool(cannon.wind_up), gap, y=grid.middle(row))
    _draw_heat(state, canvas)


def _draw_heat(state: YarsDeluxe, canvas: Canvas) -> None:
    """Light the way from a shot to the fly once the shot is hot, which is the sign to dodge."""
    cannon, fly = state.cannon, state.fly
    shots = [(bolt.x, bolt.y) for bolt in state.bolts if bolt.hot and not bolt.passed]
    shots += [(MUZZLE_X, cannon.y)] if cannon.wind_up and cannon.hot else []
    for x, y in shots:
        canvas.box(x, y - 1.5, max(1, fly.x + grid.TILE - x), 3, HEAT)


def _range(state: YarsDeluxe, row: int, size: int) -> float:
    """Give the x of the tile or the core that would stop a shot."""
    plough, y = tuning.CALIBRES[size - 1].plough, grid.middle(row)
    in_line = [core.x - core.size / 2 for core in state.cores if abs(core.y - y) < core.size / 2]
    end = min(in_line, default=WIDTH)
    for column in range(grid.COLUMNS):
        tile = state.tiles[grid.cell(column, row)]
        plough -= tile not in (grid.EMPTY, grid.LIT_POWDER)
        if plough < 0 or tile in (grid.ARMOUR, grid.MIRROR):
            return min(end, column * grid.TILE)
    return round(end)


def _paint_line(canvas: Canvas, end: float, firing: bool, gap: int) -> None:
    if end <= MUZZLE_X:
        return
    thick = 0.5 if canvas.fine and not firing else 1
    if canvas.look.textual:
        thick = 2
    for x in range(MUZZLE_X, int(end) - 1, gap):
        canvas.box(x, -thick / 2, 3 if firing else 1, thick, ENERGY if firing else LOW_ENERGY)
    canvas.box(end - 1, -1, 1, 2, ENERGY)


def draw_weapons(state: YarsDeluxe, canvas: Canvas) -> None:
    """Draw the cannon, which draws back and glows as it winds up, and all shots."""
    cannon = state.cannon
    if cannon.wind_up:
        ready = max(0, 1 - cannon.wind_up / tuning.WIND_UP_TICKS)
        canvas.sprite(SHEET["cannon"][cannon.loaded], CANNON_X - round(ready), cannon.y)
        glow = 1 + round(ready * cannon.loaded)
        canvas.sprite(ring(glow, WHITE, canvas.fine), MUZZLE_X - 1, cannon.y)
    else:
        canvas.sprite(SHEET["cannon"][cannon.size], CANNON_X, cannon.y)
    for shot in state.shots:
        width, height = (3, 1) if shot.vx else (1, 2)
        canvas.box(shot.x - width / 2, shot.y - height / 2, width, height, LIME)
    for bolt in state.bolts:
        canvas.sprite(_bolt_sprite(bolt, canvas), bolt.x, bolt.y, mark="threat")


def place_of(state: YarsDeluxe) -> Pose:
    """Give the middle of the fly as it is drawn: leaning into a bite, and never off the field."""
    fly = state.fly
    across, down = (fly.bite_x, fly.bite_y) if fly.bite else (0, 0)
    return min(fly.x + across, WIDTH - BITING.width / 2), fly.y + down


def draw_ghost(canvas: Canvas, pose: Pose) -> None:
    """Draw a rival's fly."""
    canvas.sprite(ghostly(FLYING[0]), pose[0], pose[1])


def draw_fly(state: YarsDeluxe, canvas: Canvas) -> None:
    """Draw the fly, whose lantern is as large as the cannon's next shot."""
    fly = state.fly
    if not state.hearts:
        return
    sprite, (x, y) = canvas.cycle(FLYING, WING_BEATS), place_of(state)
    if fly.bite:
        sprite = canvas.cycle((BITING, FLYING[0]), CHEWS)
    facing = -1 if fly.bite and fly.bite_x < 0 else 1
    if state.power_left("bubble"):
        canvas.sprite(ring(5, art.ICE, canvas.fine), x, y)
    size = state.cannon.size
    sprite = posed(sprite, facing, bool(state.power_left("frenzy")), size > 0)
    if not spectacle.player_shown(state, canvas):  # in a crowd it must never vanish
        sprite = silhouette(sprite, WHITE)
    if not (art.lean(canvas) or canvas.look.textual):
        canvas.sprite(outlined(sprite), x, y)
    if size:
        canvas.sprite(SHEET["lantern"][size - 1], x - facing * LANTERN_BEHIND, y)
    canvas.sprite(sprite, x, y)


@cache
def posed(sprite: Sprite, facing: int, frenzied: bool, lit: bool) -> Sprite:
    """Turn and colour the fly. A `lit` one has no tail of its own, to let its lantern show."""
    if lit:
        tail = art.INKS["fly-shade"]
        coarse, fine = (
            [[None if ink is tail else ink for ink in row] for row in drawing]
            for drawing in (sprite.pixels, sprite.fine)
        )
        sprite = Sprite(coarse, sprite.text, fine=fine)
    if frenzied:
        sprite = sprite.recolored({LIME: WHITE, art.INKS["wing"]: LIME})
    return sprite.mirrored() if facing < 0 else sprite


@cache
def ring(radius: int, ink: Ink, fine: bool) -> Sprite:
    """Give the outline of a circle."""

    def paint(picture: Painting) -> None:
        picture.paint(picture.disc(0, 0, radius) & ~picture.disc(0, 0, radius - 1), ink)

    return art.sprite_of(paint, (2 * radius, 2 * radius), fine, ink)


def _bolt_sprite(bolt: Bolt, canvas: Canvas) -> Sprite:
    inks = REBOUND if bolt.vx < 0 else HOT_BOLT if bolt.hot else COOL_BOLT
    if art.lean(canvas):
        return _comet(bolt.size, inks, 0, False)
    tail = 4 + 2 * bolt.size + canvas.cycle((0, 1), CHEWS) + (3 if bolt.hot else 0)
    return _comet(bolt.size, inks, tail, canvas.fine)


@cache
def _comet(size: int, inks: tuple[Ink, ...], tail: int, fine: bool) -> Sprite:
    paint = partial(_paint_comet, BOLT_RADII[size - 1], tail, inks)
    text = " ".join(row + "`" * (len(row) - 3) for row in BOLT_TEXTS[size - 1].split())
    sprite = art.sprite_of(paint, BOLT_PICTURE, fine, inks[1], text)
    return sprite.mirrored() if inks is REBOUND else sprite


def _paint_comet(radius: float, tail: float, inks: tuple[Ink, ...], picture: Painting) -> None:
    for ink, part in zip(inks, (1.15, 0.9, 0.55), strict=True):
        half = radius * part
        flame = picture.polygon([(0, -half), (0, half), (-tail * part, 0)])
        picture.paint(flame | picture.disc(0, 0, half), ink)
