"""What each kind of foe does, and what it leaves."""

from collections.abc import Callable

from termarcade.engine.deluxe import attacks
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import HEIGHT, WIDTH, Body, clamp, distance, length, sine
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, haul, motion, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid
from termarcade.games.asteroids.space import drift, within

HARMLESS = ("thief", "limpet")  # to touch
_COMET_MARGIN = 8  # pixels off the field, at which one is gone


def act(state: AsteroidsDeluxe) -> None:
    """Let one tick pass for every foe."""
    for foe in state.foes[:]:
        foe.age += 1
        foe.flash = max(0, foe.flash - 1)
        _HABITS[foe.kind](state, foe)
        if foe.kind == "comet":
            foe.move()
        else:
            drift(foe)


def die(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Score a kill, and shed its ore and all that it stole."""
    attacks.cancel_attacks(state, foe.number)
    haul.shed(state, foe, foe.build.ore + foe.load)
    state.earn("kill", foe, foe.build.points)
    if foe.kind == "thief" and foe.load:
        state.emit("recovered", foe.x, foe.y)


def split(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Leave a hunter's darts."""
    if foe.kind == "hunter":
        for number in range(tuning.HUNTER_DARTS):
            _release_dart(state, foe, number * 360 / tuning.HUNTER_DARTS)


def shielded(foe: Solid, way: tuple[float, float]) -> bool:
    """Say whether a shot that flies along a unit vector meets a ram's shield."""
    head_on = -(way[0] * foe.face_x + way[1] * foe.face_y)
    return foe.kind == "ram" and head_on > tuning.RAM_SHIELD_COSINE


def begin_charge(state: AsteroidsDeluxe, attack: Attack) -> None:
    """Send a ram down the lane that it has announced."""
    for foe in state.foes:
        if foe.number == attack.owner:
            foe.aim(attack.to_x, attack.to_y, foe.build.speed)
            foe.mode = "charging"
            foe.timer = length(attack.to_x - foe.x, attack.to_y - foe.y) / foe.build.speed


def release_comet(state: AsteroidsDeluxe, attack: Attack) -> None:
    """Send a comet down its lane."""
    comet = state.new_solid("comet", attack.x, attack.y)
    comet.aim(attack.to_x, attack.to_y, comet.build.speed)
    comet.face_x, comet.face_y = volleys.course(attack)
    state.foes.append(comet)


def _release_dart(state: AsteroidsDeluxe, source: Solid, degrees: float) -> None:
    if arrivals.has_room_for(state, "dart"):
        dart = state.new_solid("dart", source.x, source.y)
        motion.launch(dart, degrees, dart.build.speed)
        state.foes.append(dart)


def _steer(foe: Solid, goal: Body, speed: float) -> None:
    """Turn by degrees toward a body, or away from it if the speed is below 0."""
    across, down = motion.way_to(foe, goal)
    foe.vx += (across * speed - foe.vx) * tuning.STEERING
    foe.vy += (down * speed - foe.vy) * tuning.STEERING


def _reloaded(state: AsteroidsDeluxe, foe: Solid, reload_ticks: int) -> bool:
    """Count toward a foe's next attack, and say whether it is due. The first comes sooner."""
    foe.timer += state.heat * (2 if foe.age < reload_ticks / 2 else 1)
    if foe.timer < reload_ticks:
        return False
    foe.timer = 0
    return True


def _mine(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Sleep, but home on a ship that is still or has a long tail."""
    awake = state.ship.still > tuning.MINE_PATIENCE or state.haul >= tuning.MINE_BAIT
    if awake and not foe.mode:
        state.emit("mine-wake", foe.x, foe.y)
    foe.mode = "awake" if awake else ""
    _steer(foe, state.ship, foe.build.speed * state.pace * awake)


def _saucer(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Weave along, and stop to fire."""
    speed = 0 if volleys.busy(state, foe.number) else foe.build.speed
    foe.vx, foe.vy = speed * (1 if foe.number % 2 else -1), speed * sine(foe.age * 2) / 2
    if _reloaded(state, foe, tuning.SAUCER_RELOAD):
        volleys.warn(state, "bolt", foe, state.ship, foe.number)


def _thief(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Snatch the end of the tail, and run. In a while it warps out with it."""
    if foe.load:
        _steer(foe, state.ship, -tuning.THIEF_GETAWAY_SPEED)
        foe.timer -= 1
        if foe.timer <= 0:
            foe.health = 0
            state.emit("getaway", foe.x, foe.y)
    elif not state.tail:
        far = motion.gap(foe, state.ship) > tuning.ARRIVAL_ROOM
        _steer(foe, state.ship, tuning.THIEF_GETAWAY_SPEED * (1 if far else -1))
    elif within(foe, state.tail[-1], tuning.THIEF_REACH, True):
        foe.load, foe.timer = haul.take(state, tuning.THIEF_GRAB), tuning.THIEF_GETAWAY_TICKS
        state.emit("theft", foe.x, foe.y)
    else:
        _steer(foe, state.tail[-1], foe.build.speed * state.pace)


def _ram(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Face the ship, charge past it, and rest with its back turned."""
    if volleys.busy(state, foe.number):
        return
    foe.timer -= 1 if foe.mode == "charging" else state.heat
    if foe.timer > 0:
        return
    if foe.mode == "charging":
        foe.mode, foe.timer, foe.vx, foe.vy = "resting", tuning.RAM_REST, 0, 0
        return
    end = volleys.beyond(foe, state.ship, distance(foe, state.ship) + tuning.RAM_OVERSHOOT)
    end.x, end.y = clamp(end.x, 0, WIDTH - 1), clamp(end.y, 0, HEIGHT - 1)
    volleys.warn(state, "charge", foe, end, foe.number)
    foe.mode, (foe.face_x, foe.face_y) = "aiming", volleys.course(state.attacks[-1])


def _hunter(state: AsteroidsDeluxe, foe: Solid) -> None:
    _steer(foe, state.ship, foe.build.speed * state.pace)


def _dart(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Chase the ship until its fuel is gone."""
    if foe.age > tuning.GRACE_TICKS:
        _hunter(state, foe)
    if foe.age > tuning.DART_TICKS:
        foe.health = 0
        state.emit("fizzle", foe.x, foe.y)


def _limpet(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Fly to the station, and hold it shut."""
    station = state.station
    if foe.mode == "latched":
        foe.x, foe.y = station.x, station.y
    elif within(foe, station, foe.radius, True):
        foe.mode, foe.vx, foe.vy = "latched", 0, 0
        state.emit("latch", foe.x, foe.y)
    else:
        _steer(foe, station, foe.build.speed)


def _sniper(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Keep away, and stand to fire a beam across the field."""
    if volleys.busy(state, foe.number):
        foe.vx = foe.vy = 0
        return
    _steer(foe, state.ship, -foe.build.speed)
    if _reloaded(state, foe, tuning.SNIPER_RELOAD):
        end = volleys.beyond(foe, state.ship, tuning.WHOLE_FIELD)
        volleys.warn(state, "beam", foe, end, foe.number)


def _carrier(state: AsteroidsDeluxe, foe: Solid) -> None:
    foe.vx = foe.build.speed
    if _reloaded(state, foe, tuning.CARRIER_RELOAD):
        _release_dart(state, foe, 90 if foe.y < state.ship.y else 270)
        state.emit("launch", foe.x, foe.y)


def _comet(state: AsteroidsDeluxe, foe: Solid) -> None:
    """Cross the field once, and leave ore in the lane."""
    if not foe.on_field(_COMET_MARGIN):
        foe.health = 0
    elif foe.on_field() and not foe.age % tuning.COMET_ORE_EVERY:
        haul.drop(state, foe.x, foe.y)


_HABITS: dict[str, Callable[[AsteroidsDeluxe, Solid], None]] = {
    "mine": _mine,
    "saucer": _saucer,
    "thief": _thief,
    "ram": _ram,
    "hunter": _hunter,
    "dart": _dart,
    "limpet": _limpet,
    "sniper": _sniper,
    "carrier": _carrier,
    "comet": _comet,
}
