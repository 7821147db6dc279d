"""How a run of Yars' Revenge looks."""

from termarcade.engine.clock import TICKS_PER_SECOND, ticks
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, GREY, RED, WHITE
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.yars import art, tuning
from termarcade.games.yars.shield import GLINT, layout
from termarcade.games.yars.state import Cannon, Yars

HEAT_STEPS = (ticks(15), ticks(7), ticks(3))  # left on the swirl's clock
LEVEL_BANNER_TICKS = ticks(1.2)
WRECK_TICKS = ticks(0.5)
BLAST_SWEEP_TICKS = ticks(0.35)  # for the blast to reach the left edge
BAND = 2  # pixels: one cell high, which is the cheapest thing to send
THIN_STEP = 2  # pixels that things move at a time on the thinnest link
THIN_SHOT_STEP = 4  # pixels
PLANET_AT = (22, HEIGHT - 7)


def draw(state: Yars, canvas: Canvas) -> None:
    """Draw the field."""
    canvas.layer(_paint_space)
    if state.phase == "victory":
        _draw_blast(state, canvas)
    else:
        shield, y = state.shield, canvas.snap(canvas.coarse(state.shield.y, BAND))
        canvas.layer(_paint_shield, shield.shape, y, bytes(shield.chunks))
        _draw_weapons(state, canvas)
    _draw_ship(state, canvas)
    if state.phase != "victory":
        _draw_threats(state, canvas)
    art.STARS.draw(canvas)
    if state.phase == "fight" and state.phase_ticks < LEVEL_BANNER_TICKS:
        canvas.text(WIDTH / 2 - 4, 8, f"L E V E L  {state.level}", WHITE)


def status(state: Yars) -> list[Span]:
    """Give the level, the lives, the swirl's clock and the cannon's readiness."""
    seconds = max(0, -(-state.swirl_clock // TICKS_PER_SECOND))
    heat = 1 - seconds * TICKS_PER_SECOND / tuning.SWIRL_PERIOD
    return [
        Span("LEVEL ", GREY),
        Span(f"{state.level:<3}"),
        Span(f"{'♥' * state.lives:<6} ", RED),
        Span("SWIRL ", GREY),
        *gauge(heat, 10, art.HEAT_INKS[_heat(state)][0]),
        Span("  CANNON" if state.cannon and state.cannon.stage == "armed" else "", GOLD),
    ]


def _heat(state: Yars) -> int:
    return sum(state.swirl_clock <= step for step in HEAT_STEPS)


def _stepped(canvas: Canvas, x: float, y: float) -> tuple[float, float]:
    if canvas.sparks:
        return x, y
    # A sprite of odd size has its centre in the middle of a pixel.
    return canvas.coarse(x - 0.5, THIN_STEP) + 0.5, canvas.coarse(y - 0.5, THIN_STEP) + 0.5


def _paint_space(canvas: Canvas) -> None:
    canvas.clear()
    if canvas.sparks:
        canvas.sprite(art.PLANET, *PLANET_AT)


def _paint_shield(canvas: Canvas, shape: int, y: float, chunks: bytes) -> None:
    size = tuning.CHUNK
    for place, chunk in zip(layout(shape).places, chunks, strict=True):
        if chunk:
            ink = art.INKS["glint"] if chunk == GLINT else art.RINGS[place.ring]
            ink = ink if canvas.sparks else art.MIDDLE
            canvas.box(place.column * size, y + place.row * size, size, size, ink)


def _draw_ship(state: Yars, canvas: Canvas) -> None:
    ship = state.ship
    if state.phase != "death":
        # At rest it is always exact. In flight, its hit box still lies within its picture.
        flying = (ship.across.way or ship.down.way) and not ship.bite
        at = _stepped(canvas, ship.x, ship.y) if flying else (ship.x, ship.y)
        canvas.sprite(canvas.cycle(art.SHIP, 12 if ship.bite else 5), *at)
    elif state.phase_ticks + canvas.now - state.tick < WRECK_TICKS:
        canvas.sprite(art.WRECK, ship.x, ship.y)


def _draw_weapons(state: Yars, canvas: Canvas) -> None:
    for shot in state.shots:
        canvas.sprite(art.SHOT, canvas.coarse(shot.x, THIN_SHOT_STEP), shot.y)
    if state.cannon:
        _draw_cannon(state.cannon, canvas)


def _draw_cannon(cannon: Cannon, canvas: Canvas) -> None:
    frames = {"armed": art.CANNON, "charging": art.CANNON_FLASH, "flying": art.BOLT}[cannon.stage]
    rate = 3 if cannon.stage == "armed" or canvas.calm else 12
    canvas.sprite(canvas.cycle(frames, rate), *_stepped(canvas, cannon.x, cannon.y))


def _draw_threats(state: Yars, canvas: Canvas) -> None:
    enemy = state.enemy
    if enemy.is_swirl:
        canvas.sprite(canvas.cycle(art.SWIRL, 15), *_stepped(canvas, enemy.x, enemy.y))
    else:
        # It keeps in step with its shield.
        heat, y = _heat(state), canvas.coarse(enemy.y, BAND)
        canvas.sprite(canvas.cycle(art.ENEMY_BY_HEAT[heat], 2 + heat), enemy.x, y)
    for missile in state.missiles:
        canvas.sprite(canvas.cycle(art.MISSILE, 4), missile.x, missile.y)


def _draw_blast(state: Yars, canvas: Canvas) -> None:
    """Bands of fire sweep out from the enemy, swell, and close to a line."""
    progress = state.phase_ticks / tuning.VICTORY_TICKS
    most = len(art.BLAST) if canvas.sparks and not canvas.calm else 2
    bands = 1 + int(4 * progress * (1 - progress) * (most - 0.5))
    left = max(0, WIDTH * (1 - state.phase_ticks / BLAST_SWEEP_TICKS))
    canvas.layer(_paint_bands, canvas.snap(left), state.enemy.y // BAND * BAND, bands)


def _paint_bands(canvas: Canvas, left: float, y: float, bands: int) -> None:
    for band in reversed(range(bands)):
        taper = band * band * 1.5  # so that the blast is a cone of flame, not a wall
        height = (2 * band + 1) * BAND
        canvas.box(left + taper, y - band * BAND, WIDTH, height, art.BLAST[band])
