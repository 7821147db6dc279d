"""The gun: a press is a burst, and each shot is aimed at what lies near the ship's heading."""

from termarcade.engine.geometry import HEIGHT, WIDTH, direction, heading, length, rotated
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import damage, foes, rocks
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Shot, Solid
from termarcade.games.asteroids.space import drift, offset, within

Way = tuple[float, float]  # a unit vector


def run_gun(state: AsteroidsDeluxe, pressed: bool) -> None:
    """Work the trigger, and fly the shots, for one tick."""
    ship = state.ship
    if ship.gun.fires(pressed, tuning.RELOAD_TICKS):
        _begin_burst(state)
    if ship.burst:
        if not ship.burst % tuning.SHOT_GAP:
            _fire(state, ship.angle)
        ship.burst -= 1
    if state.shots:
        _fly_shots(state)


def target(state: AsteroidsDeluxe, degrees: float) -> Solid | None:
    """Give what a shot along a heading would be aimed at: the nearest, or else a weak point."""
    ship, (ahead_x, ahead_y) = state.ship, heading(degrees)
    best, least = None, tuning.AIM_REACH
    for solid in state.solids:
        across, down = offset(ship, solid, True)
        ahead, aside = across * ahead_x + down * ahead_y, abs(down * ahead_x - across * ahead_y)
        if 0 < ahead < tuning.AIM_REACH and aside < ahead * tuning.AIM_SLOPE + solid.radius / 2:
            rank = ahead * (tuning.WEAK_AIM_SHARE if solid.kind == "weak" else 1)
            if rank < least:
                best, least = solid, rank
    return best


def _begin_burst(state: AsteroidsDeluxe) -> None:
    ship = state.ship
    ship.burst = tuning.SHOTS_A_BURST * tuning.SHOT_GAP
    state.emit("shot", ship.x, ship.y)
    if state.has("stern"):
        _fire(state, ship.angle + 180)
    if state.has("dynamo"):
        for number in range(state.haul // tuning.ORE_PER_EXTRA_SHOT):
            side = (number // 2 + 1) * (1 if number % 2 else -1)
            _launch(state, _aim(state, ship.angle + side * tuning.TURN))


def _fire(state: AsteroidsDeluxe, degrees: float) -> None:
    way = _aim(state, degrees)
    _launch(state, way)
    if state.power_left("spread"):
        for side in (-1, 1):
            _launch(state, rotated(*way, side * tuning.SPREAD_DEGREES))


def _aim(state: AsteroidsDeluxe, degrees: float) -> Way:
    """Lead the target of a heading, if it has one."""
    solid = target(state, degrees)
    if not solid:
        return heading(degrees)
    across, down = offset(state.ship, solid, True)
    flight = length(across, down) / tuning.SHOT_SPEED
    return direction(across + solid.vx * flight, down + solid.vy * flight)


def _launch(state: AsteroidsDeluxe, way: Way) -> None:
    ship, (across, down) = state.ship, way
    x, y = (ship.x + across * tuning.MUZZLE) % WIDTH, (ship.y + down * tuning.MUZZLE) % HEIGHT
    state.shots.append(Shot(x, y, across * tuning.SHOT_SPEED, down * tuning.SHOT_SPEED))
    state.tally.shots += 1


def _fly_shots(state: AsteroidsDeluxe) -> None:
    solids = state.solids
    for shot in state.shots[:]:
        shot.life -= 1
        for solid in solids:
            touches = within(shot, solid, solid.radius + tuning.SHOT_RADIUS, True)
            if touches and solid.health > 0 and solid.number != shot.spared:
                _land(state, shot, solid)
                break
        drift(shot)
    state.shots = [shot for shot in state.shots if shot.life > 0]


def _land(state: AsteroidsDeluxe, shot: Shot, solid: Solid) -> None:
    way = direction(shot.vx, shot.vy)
    state.tally.shots_landed += shot.spared < 0
    if solid.kind == "iron":
        rocks.shove(solid, way)
        state.emit("clank", shot.x, shot.y)
    elif foes.shielded(solid, way):
        state.emit("clank", shot.x, shot.y)
    else:
        damage.strike(state, solid, 2 if state.has("slugs") else 1)
    if solid.kind == "crystal" and shot.spared < 0:
        _refract(state, shot, solid)
    if solid.health > 0 or not state.has("pierce"):
        shot.life = 0
    else:
        shot.life, shot.spared = tuning.SHOT_TICKS, solid.number


def _refract(state: AsteroidsDeluxe, shot: Shot, crystal: Solid) -> None:
    """Send three shots out of the far side of a crystal."""
    for side in (-1, 0, 1):
        vx, vy = rotated(shot.vx, shot.vy, side * tuning.REFRACT_DEGREES)
        state.shots.append(Shot(crystal.x, crystal.y, vx, vy, spared=crystal.number))
