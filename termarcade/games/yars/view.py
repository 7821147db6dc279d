"""How a run of Yars' Revenge looks."""

from termarcade.engine.clock import TICKS_PER_SECOND, ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.graphics.ink import CYAN, GOLD, GREY, RED, WHITE
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.yars import art, tuning
from termarcade.games.yars.shield import GLINT, layout
from termarcade.games.yars.state import Cannon, Yars

MOST_HEARTS = 12  # more lives than this are shown as a number
HEAT_STEPS = (0.5, 0.24, 0.1)  # shares left on the swirl's clock
LEVEL_BANNER_TICKS = ticks(1.2)
WRECK_TICKS = ticks(0.5)
BLAST_SWEEP_TICKS = ticks(0.35)  # for the blast to reach the left edge
BAND = 2  # pixels: the height of each band of the blast, and of a mote's step
CORE_BANDS = 2  # of the blast; those around them are sparks, and a calm blast has none
PLANET_AT = (22, HEIGHT - 7)
MOTES = 10  # streaks of light that rise through the neutral zone
MOTE_TICKS = ticks(0.4)  # between a streak's steps


def draw(state: Yars, canvas: Canvas) -> None:
    """Draw the field."""
    zone = state.ruleset.zone
    _draw_space(canvas, zone)
    if state.phase == "victory":
        _draw_blast(state, canvas)
        _draw_ship(state, canvas)
        return
    shield = state.shield
    canvas.group(_paint_shield, shield.shape, bytes(shield.chunks), y=shield.y, main_ink=art.MIDDLE)
    _draw_weapons(state, canvas)
    _draw_ship(state, canvas)
    _draw_threats(state, canvas)
    if state.phase == "fight" and state.phase_ticks < LEVEL_BANNER_TICKS:
        canvas.text(WIDTH / 2 + (6 if zone else -4), 8, f"L E V E L  {state.level}", WHITE)


def status(state: Yars) -> list[Span]:
    """Give the level, the lives, the swirl's clock and the cannon's readiness."""
    seconds = max(0, -(-state.swirl_clock // TICKS_PER_SECOND))
    heat = max(0, 1 - seconds * TICKS_PER_SECOND / state.swirl_period)
    return [
        Span("LEVEL ", GREY),
        Span(f"{state.level:<3}"),
        Span(f"{_hearts(state.lives):<6} ", RED),
        Span("SWIRL ", GREY),
        *gauge(heat, 10, art.HEAT_INKS[_heat(state)][0]),
        _readiness(state),
    ]


def _hearts(lives: int) -> str:
    return "♥" * lives if lives <= MOST_HEARTS else f"♥{lives}"


def _readiness(state: Yars) -> Span:
    if state.sheltered:
        return Span(" NO FIRE", CYAN)
    return Span("  CANNON" if state.cannon and state.cannon.stage == "armed" else "", GOLD)


def _heat(state: Yars) -> int:
    left = state.swirl_clock / state.swirl_period
    return sum(left <= step for step in HEAT_STEPS)


def _draw_space(canvas: Canvas, zone: tuple[float, float] | None) -> None:
    canvas.clear()
    art.STARS.draw(canvas)
    if zone:
        canvas.group(_paint_zone, *zone, mark="scenery", phase=canvas.now // MOTE_TICKS)
    else:
        canvas.sprite(art.PLANET, *PLANET_AT, mark="decor")


def _paint_zone(canvas: Canvas, left: float, right: float, step: int) -> None:
    canvas.box(left, 0, right - left, HEIGHT, art.INKS["zone"])
    for x in (left, right - 1):
        canvas.box(x, 0, 1, HEIGHT, art.INKS["zone-edge"])
    for mote in range(MOTES):
        x = left + 1 + mote * (right - left - 2) // MOTES
        # Scattered heights and two speeds, so that no pattern shows.
        y = (mote * mote * 7 + mote * 6 - step * (1 + mote % 2)) * BAND % HEIGHT
        canvas.box(x, y, 1, BAND * (1 + mote % 2), art.INKS["shimmer"])


def _paint_shield(canvas: Canvas, shape: int, chunks: bytes) -> None:
    size = tuning.CHUNK
    for place, chunk in zip(layout(shape).places, chunks, strict=True):
        if chunk:
            ink = art.INKS["glint"] if chunk == GLINT else art.RINGS[place.ring]
            canvas.box(place.column * size, place.row * size, size, size, ink)


def _draw_ship(state: Yars, canvas: Canvas) -> None:
    ship = state.ship
    facing = (ship.facing_x, ship.facing_y)
    if state.phase != "death":
        canvas.sprite(canvas.cycle(art.SHIPS[facing], 12 if ship.bite else 5), ship.x, ship.y)
    elif state.phase_ticks + canvas.now - state.tick < WRECK_TICKS:
        canvas.sprite(art.WRECKS[facing], ship.x, ship.y)


def _draw_weapons(state: Yars, canvas: Canvas) -> None:
    for shot in state.shots:
        canvas.sprite(art.SHOTS[sign(shot.vx), sign(shot.vy)][0], shot.x, shot.y)
    if state.cannon:
        _draw_cannon(state.cannon, canvas)


def _draw_cannon(cannon: Cannon, canvas: Canvas) -> None:
    frames = {"armed": art.CANNON, "charging": art.CANNON_FLASH, "flying": art.BOLT}[cannon.stage]
    rate = 3 if cannon.stage == "armed" or canvas.calm else 12
    canvas.sprite(canvas.cycle(frames, rate), cannon.x, cannon.y, mark="threat")


def _draw_threats(state: Yars, canvas: Canvas) -> None:
    enemy = state.enemy
    if enemy.is_swirl:
        sprite = canvas.cycle(art.SWIRL, 15)
    else:
        heat = _heat(state)
        sprite = canvas.cycle(art.ENEMY_BY_HEAT[heat], 2 + heat)
    canvas.sprite(sprite, enemy.x, enemy.y, mark="threat")
    for missile in state.missiles:
        canvas.sprite(canvas.cycle(art.MISSILE, 4), missile.x, missile.y, mark="threat")


def _draw_blast(state: Yars, canvas: Canvas) -> None:
    """Bands of fire sweep out from the enemy, swell, and close to a line."""
    progress = state.phase_ticks / tuning.VICTORY_TICKS
    most = CORE_BANDS if canvas.calm else len(art.BLAST)
    bands = 1 + int(4 * progress * (1 - progress) * (most - 0.5))
    left = max(0, WIDTH * (1 - state.phase_ticks / BLAST_SWEEP_TICKS))
    y = state.enemy.y // BAND * BAND
    for band in reversed(range(bands)):
        taper = band * band * 1.5  # so that the blast is a cone of flame, not a wall
        top, height = y - band * BAND, (2 * band + 1) * BAND
        mark: Mark = "actor" if band < CORE_BANDS else "spark"
        canvas.box(left + taper, top, WIDTH, height, art.BLAST[band], mark=mark)
