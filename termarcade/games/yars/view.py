"""How a run of Yars' Revenge looks."""

from collections.abc import Sequence

from termarcade.engine.clock import TICKS_PER_SECOND, per_second, ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, direction, length, sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREY, SILVER, WHITE, Ink
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.yars import art, scenery
from termarcade.games.yars.blast import draw_blast
from termarcade.games.yars.stages import stage_of
from termarcade.games.yars.state import Cannon, Missile, Ship, Yars

MOST_HEARTS = 12  # more lives than this are shown as a number
HEAT_STEPS = (0.5, 0.24, 0.1)  # shares left on the swirl's clock
LEVEL_BANNER_TICKS = ticks(1.2)
WRECK_TICKS = ticks(0.4)  # for which the ship is held, white, before its wings fall
WING_TICKS = ticks(1.0)
WING_SPEED = per_second(7)
AIM_MARKS = range(19, 60, 5)  # pixels from a waiting swirl, starting outside any shield
LANE_MARKS = range(8, WIDTH - 20, 6)  # where the row of a charging cannon is marked
GHOST_TICKS = 9  # by which a flying swirl's afterimage lags
EXHAUST = (2.8, 4.3)  # pixels behind a missile; coarser pictures would blur it into the missile


def draw(state: Yars, canvas: Canvas) -> None:
    """Draw the field."""
    scenery.draw_arena(state, canvas)
    if state.phase == "victory":
        draw_blast(state, canvas)
        _draw_ship(state, canvas)
        return
    scenery.draw_shield(state.shield, canvas)
    _draw_warnings(state, canvas)
    _draw_weapons(state, canvas)
    _draw_ship(state, canvas)
    _draw_enemy(state, canvas)
    for missile in state.missiles:
        _draw_missile(missile, canvas)
    if state.phase == "fight" and state.phase_ticks < LEVEL_BANNER_TICKS:
        canvas.caption(WIDTH / 2, 5, f"LEVEL {state.level}", WHITE, BLACK, spaced=True)
        canvas.caption(WIDTH / 2, HEIGHT - 3, f" {stage_of(state.shield).title} ", SILVER, BLACK)


def status(state: Yars) -> list[Span]:
    """Give the level, the lives, the swirl's clock and the cannon's readiness."""
    seconds = max(0, -(-state.swirl_clock // TICKS_PER_SECOND))
    heat = max(0, 1 - seconds * TICKS_PER_SECOND / state.swirl_period)
    return [
        Span("LEVEL ", GREY),
        Span(f"{state.level:<3}"),
        Span(f"{_hearts(state.lives):<6} ", GOLD),
        Span("SWIRL ", GREY),
        *gauge(heat, 10, art.HEAT_INKS[_heat(state)]),
        _readiness(state),
    ]


def _hearts(lives: int) -> str:
    return "♥" * lives if lives <= MOST_HEARTS else f"♥{lives}"


def _readiness(state: Yars) -> Span:
    if state.sheltered:
        return Span(" NO FIRE", CYAN)
    return Span(
        "  CANNON" if state.cannon and state.cannon.stage == "armed" else "", art.INKS["cannon"]
    )


def _heat(state: Yars) -> int:
    left = state.swirl_clock / state.swirl_period
    return sum(left <= step for step in HEAT_STEPS)


def _draw_ship(state: Yars, canvas: Canvas) -> None:
    ship = state.ship
    if state.phase == "death":
        _draw_wreck(ship, state.phase_ticks + canvas.now - state.tick, canvas)
        return
    facing = (ship.facing_x, ship.facing_y)
    frames: Sequence[Sprite] = art.SHIPS[facing]
    if ship.bite:
        frames = art.BITING.get(facing, frames)
    elif not state.ruleset.ship_turns:
        frames = art.BANKING[ship.down.way]
    if state.sheltered:
        canvas.sprite(art.BUBBLE, ship.x, ship.y, mark="spark")
    canvas.sprite(canvas.cycle(frames, 12 if ship.bite else 8), ship.x, ship.y)


def _draw_wreck(ship: Ship, age: int, canvas: Canvas) -> None:
    if age < WRECK_TICKS:
        canvas.sprite(art.WRECKS[ship.facing_x, ship.facing_y], ship.x, ship.y)
    elif age < WRECK_TICKS + WING_TICKS:
        fallen = (age - WRECK_TICKS) * WING_SPEED
        for phase, side in enumerate((-1, 1)):
            wing = canvas.cycle(art.WING, 6, phase)
            canvas.sprite(wing, ship.x + side * (2 + fallen / 2), ship.y + fallen, mark="spark")


def _draw_warnings(state: Yars, canvas: Canvas) -> None:
    """Mark the ways that the cannon and the swirl are about to fly."""
    cannon, enemy, ship = state.cannon, state.enemy, state.ship
    if state.phase != "fight":
        return
    if cannon and cannon.stage == "charging":
        canvas.group(_paint_lane, mark="spark", y=cannon.y)
    if enemy.form == "spinning":
        across, down = direction(ship.x - enemy.x, ship.y - enemy.y)
        gap = length(ship.x - enemy.x, ship.y - enemy.y)
        for far in AIM_MARKS:
            if far < gap:
                x, y = enemy.x + across * far, enemy.y + down * far
                _draw_speck(x, y, art.INKS["danger"], canvas)


def _paint_lane(canvas: Canvas) -> None:
    for x in LANE_MARKS:
        canvas.box(x, -0.5, 3, 1, art.INKS["cannon-dark"])


def _draw_speck(x: float, y: float, ink: Ink, canvas: Canvas) -> None:
    canvas.box(x - 0.5, y - 0.5, 1, 1, ink, mark="spark")


def _draw_weapons(state: Yars, canvas: Canvas) -> None:
    for shot in state.shots:
        canvas.sprite(art.SHOTS[sign(shot.vx), sign(shot.vy)][0], shot.x, shot.y)
    if state.cannon:
        _draw_cannon(state.cannon, canvas)


def _draw_cannon(cannon: Cannon, canvas: Canvas) -> None:
    frames = {"armed": art.CANNON, "charging": art.CANNON_FLASH, "flying": art.BOLT}[cannon.stage]
    rate = 3 if cannon.stage == "armed" or canvas.calm else 12
    canvas.sprite(canvas.cycle(frames, rate), cannon.x, cannon.y, mark="threat")


def _draw_enemy(state: Yars, canvas: Canvas) -> None:
    enemy = state.enemy
    # With fewer colours, the afterimage would look like a second swirl.
    if enemy.form == "flying" and canvas.look.colors == 256 and not canvas.look.textual:
        x, y = enemy.x - enemy.vx * GHOST_TICKS, enemy.y - enemy.vy * GHOST_TICKS
        canvas.sprite(canvas.cycle(art.SWIRL_GHOST, 15), x, y, mark="spark")
    if enemy.is_swirl:
        sprite = canvas.cycle(art.SWIRL, 15)
    else:
        heat = _heat(state)
        sprite = canvas.cycle(art.ENEMY_BY_HEAT[heat], 2 + 2 * heat)
    canvas.sprite(sprite, enemy.x, enemy.y, mark="threat")


def _draw_missile(missile: Missile, canvas: Canvas) -> None:
    if (missile.vx or missile.vy) and canvas.fine:
        across, down = direction(missile.vx, missile.vy)
        for far, ink in zip(EXHAUST, (art.INKS["flame"], art.INKS["ember"]), strict=True):
            _draw_speck(missile.x - across * far, missile.y - down * far, ink, canvas)
    frames = art.MISSILE_GLOW if missile.warning else art.MISSILE
    canvas.sprite(canvas.cycle(frames, 6), missile.x, missile.y, mark="threat")
