"""How a run of Yars' Revenge looks."""

from termarcade.engine.clock import TICKS_PER_SECOND, ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, GOLD, GREY, RED, WHITE
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.yars import art, tuning
from termarcade.games.yars.shield import GLINT, layout
from termarcade.games.yars.state import Cannon, Yars

HEAT_STEPS = (0.5, 0.24, 0.1)  # shares left on the swirl's clock
LEVEL_BANNER_TICKS = ticks(1.2)
WRECK_TICKS = ticks(0.5)
BLAST_SWEEP_TICKS = ticks(0.35)  # for the blast to reach the left edge
BAND = 2  # pixels: one cell high, which is the cheapest thing to send
THIN_STEP = 2  # pixels that things move at a time on the thinnest link
THIN_SHOT_STEP = 4  # pixels
PLANET_AT = (22, HEIGHT - 7)
MOTES = 10  # streaks of light that rise through the neutral zone
MOTE_TICKS = ticks(0.4)  # between a streak's steps


def draw(state: Yars, canvas: Canvas) -> None:
    """Draw the field."""
    zone = state.ruleset.zone
    canvas.layer(_paint_space, zone)
    if state.phase == "victory":
        _draw_blast(state, canvas)
    else:
        shield, y = state.shield, canvas.snap(canvas.coarse(state.shield.y, BAND))
        canvas.layer(_paint_shield, shield.shape, y, bytes(shield.chunks))
        if zone:
            _draw_shimmer(canvas, *zone)
        _draw_weapons(state, canvas)
    _draw_ship(state, canvas)
    if state.phase != "victory":
        _draw_threats(state, canvas)
    art.STARS.draw(canvas)
    if state.phase == "fight" and state.phase_ticks < LEVEL_BANNER_TICKS:
        canvas.text(WIDTH / 2 + (6 if zone else -4), 8, f"L E V E L  {state.level}", WHITE)


def status(state: Yars) -> list[Span]:
    """Give the level, the lives, the swirl's clock and the cannon's readiness."""
    seconds = max(0, -(-state.swirl_clock // TICKS_PER_SECOND))
    heat = max(0, 1 - seconds * TICKS_PER_SECOND / state.swirl_period)
    return [
        Span("LEVEL ", GREY),
        Span(f"{state.level:<3}"),
        Span(f"{'♥' * state.lives:<6} ", RED),
        Span("SWIRL ", GREY),
        *gauge(heat, 10, art.HEAT_INKS[_heat(state)][0]),
        _readiness(state),
    ]


def _readiness(state: Yars) -> Span:
    if state.sheltered:
        return Span(" NO FIRE", CYAN)
    return Span("  CANNON" if state.cannon and state.cannon.stage == "armed" else "", GOLD)


def _heat(state: Yars) -> int:
    left = state.swirl_clock / state.swirl_period
    return sum(left <= step for step in HEAT_STEPS)


def _stepped(canvas: Canvas, x: float, y: float) -> tuple[float, float]:
    if canvas.sparks:
        return x, y
    # A sprite of odd size has its centre in the middle of a pixel.
    return canvas.coarse(x - 0.5, THIN_STEP) + 0.5, canvas.coarse(y - 0.5, THIN_STEP) + 0.5


def _paint_space(canvas: Canvas, zone: tuple[float, float] | None) -> None:
    canvas.clear()
    if zone:
        canvas.box(zone[0], 0, zone[1] - zone[0], HEIGHT, art.INKS["zone"])
        for x in (zone[0], zone[1] - 1):
            canvas.box(x, 0, 1, HEIGHT, art.INKS["zone-edge"])
    elif canvas.sparks:
        canvas.sprite(art.PLANET, *PLANET_AT)


def _draw_shimmer(canvas: Canvas, left: float, right: float) -> None:
    now = canvas.now if canvas.scenery else 0
    canvas.layer(_paint_motes, left, right, now // MOTE_TICKS)


def _paint_motes(canvas: Canvas, left: float, right: float, step: int) -> None:
    for mote in range(MOTES):
        x = left + 1 + mote * (right - left - 2) // MOTES
        # Scattered heights and two speeds, so that no pattern shows.
        y = (mote * mote * 7 + mote * 6 - step * (1 + mote % 2)) * BAND % HEIGHT
        canvas.box(x, y, 1, BAND * (1 + mote % 2), art.INKS["shimmer"])


def _paint_shield(canvas: Canvas, shape: int, y: float, chunks: bytes) -> None:
    size = tuning.CHUNK
    for place, chunk in zip(layout(shape).places, chunks, strict=True):
        if chunk:
            ink = art.INKS["glint"] if chunk == GLINT else art.RINGS[place.ring]
            ink = ink if canvas.sparks else art.MIDDLE
            canvas.box(place.column * size, y + place.row * size, size, size, ink)


def _draw_ship(state: Yars, canvas: Canvas) -> None:
    ship = state.ship
    facing = (ship.facing_x, ship.facing_y)
    if state.phase != "death":
        # At rest it is always exact. In flight, its hit box still lies within its picture.
        flying = (ship.across.way or ship.down.way) and not ship.bite
        at = _stepped(canvas, ship.x, ship.y) if flying else (ship.x, ship.y)
        canvas.sprite(canvas.cycle(art.SHIPS[facing], 12 if ship.bite else 5), *at)
    elif state.phase_ticks + canvas.now - state.tick < WRECK_TICKS:
        canvas.sprite(art.WRECKS[facing], ship.x, ship.y)


def _draw_weapons(state: Yars, canvas: Canvas) -> None:
    for shot in state.shots:
        x = canvas.coarse(shot.x, THIN_SHOT_STEP) if shot.vx else shot.x
        y = canvas.coarse(shot.y, THIN_SHOT_STEP) if shot.vy else shot.y
        canvas.sprite(art.SHOTS[sign(shot.vx), sign(shot.vy)][0], x, y)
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
