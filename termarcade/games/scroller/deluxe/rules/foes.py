"""What each kind of enemy does."""

from collections.abc import Callable

from termarcade.engine.geometry import WIDTH, approach, clamp, sign, sine
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.rules import aiming, damage, roster, volleys
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Foe

_SNAKE_DEGREES = 9  # of its wave, for each pixel
_SNAKE_CALMS = 14  # pixels in which it straightens out
_GONE_X = WIDTH + 10  # for one that flies off to the right

Deed = Callable[[DuskDeluxe, Foe], None]


def act(state: DuskDeluxe) -> None:
    """Move every enemy but a boss's parts for one tick, and let it attack."""
    pace = state.pace
    for foe in list(state.foes):
        if foe.flash:
            foe.flash -= 1
        if foe.part:
            continue
        foe.x += foe.vx * pace
        if deed := _DEEDS.get(foe.kind):
            deed(state, foe)
        if foe.x < tuning.EXIT_X or (foe.vx > 0 and foe.x > _GONE_X):
            state.foes = [other for other in state.foes if other is not foe]
            state.squads = [squad for squad in state.squads if squad.number != foe.squad]


def _dart(_state: DuskDeluxe, dart: Foe) -> None:
    if not dart.swing:
        return
    ahead = max(0, dart.x - tuning.DARTS_SETTLE_X)
    if dart.path == "snake":
        share = sine(ahead * _SNAKE_DEGREES) * clamp(ahead / _SNAKE_CALMS, 0, 1)
    else:
        share = sine(90 * clamp(ahead / (WIDTH - tuning.DARTS_SETTLE_X), 0, 1))
    dart.y = lanes.middle(dart.lane) + dart.swing * share


def _keep_station(state: DuskDeluxe, foe: Foe) -> None:
    """Come in and stop, fire the kind's volleys, and leave."""
    if foe.vx:
        if foe.vx < 0 and foe.x <= tuning.STATION_X:
            foe.vx = 0
        return
    foe.timer -= state.pace
    foe.y = approach(foe.y, lanes.middle(foe.lane), tuning.LANE_CHANGE * state.pace)
    if foe.timer > 0 or foe.y != lanes.middle(foe.lane):
        return
    if foe.volleys >= tuning.VOLLEYS[foe.kind]:
        foe.vx = foe.breed.speed
    else:
        _VOLLEYS[foe.kind](state, foe)


def _count_volley(foe: Foe) -> None:
    foe.volleys += 1
    foe.timer = tuning.VOLLEY_TICKS[foe.kind]


def _pour(state: DuskDeluxe, gunner: Foe) -> None:
    """Pour a stream. Before each but the first, come one lane nearer to the ship."""
    if gunner.volleys and not gunner.path:
        gunner.lane += sign(state.ship.lane - gunner.lane)
        gunner.path = "closer"
        return
    volleys.threaten(state, "stream", gunner.lane, gunner)
    gunner.path = ""
    _count_volley(gunner)


def _snipe(state: DuskDeluxe, sniper: Foe) -> None:
    if aiming.attack_ship(state, "snipe", sniper):
        _count_volley(sniper)
    else:
        sniper.timer = tuning.SNIPER_RETRY_TICKS


def _lay(state: DuskDeluxe, layer: Foe) -> None:
    """Leave a mine, and go on across the sky."""
    roster.add(state, "mine", layer.x - layer.breed.half_width, layer.lane)
    state.emit("launch", layer.x, layer.y)
    if not layer.volleys:
        layer.swing = tuning.LAYER_STRIDE * (1 if layer.lane <= lanes.MIDDLE else -1)
    layer.lane = lanes.nearest(layer.lane + int(layer.swing))
    _count_volley(layer)


def _launch(state: DuskDeluxe, carrier: Foe) -> None:
    offset = tuning.LAUNCH_LANES[carrier.volleys % len(tuning.LAUNCH_LANES)]
    lane = lanes.nearest(carrier.lane + offset)
    dart = roster.add(state, "dart", carrier.x - carrier.breed.half_width, lane)
    dart.path, dart.swing = "pincer", carrier.y - dart.y
    _dart(state, dart)
    state.emit("launch", carrier.x, carrier.y)
    _count_volley(carrier)


def _fire_in_passing(state: DuskDeluxe, foe: Foe) -> None:
    places = tuning.FIRES_AT[foe.kind]
    if foe.volleys < len(places) and foe.x < places[foe.volleys]:
        aiming.attack_ship(state, "aimed", foe)
        foe.volleys += 1


def _mine(state: DuskDeluxe, mine: Foe) -> None:
    if not mine.volleys and mine.x < tuning.MINE_ARMS_X:
        volleys.threaten(state, "blast", mine.lane, mine)
        mine.volleys = 1


def _keg(state: DuskDeluxe, keg: Foe) -> None:
    """Roll to its lane. One that has been sent back bursts on the boss."""
    keg.y = approach(keg.y, lanes.middle(keg.lane), tuning.KEG_RETURN_SPEED)
    if keg.vx > 0 and keg.x >= tuning.KEG_BURSTS_X:
        damage.land_blow(state, keg)


def _chaser(_state: DuskDeluxe, chaser: Foe) -> None:
    if chaser.x > tuning.CHASER_SLOWS_X:
        chaser.vx = tuning.CHASER_CRUISE


def _bat(state: DuskDeluxe, bat: Foe) -> None:
    """Follow the ship from lane to lane, hang still for a moment, and pounce."""
    bat.y = approach(bat.y, lanes.middle(bat.lane), tuning.LANE_CHANGE * state.pace)
    bat.timer -= state.pace
    if bat.volleys:
        if not any(attack.owner == bat.number for attack in state.attacks):
            bat.vx = -tuning.POUNCE_SPEED
    elif bat.x < tuning.BAT_POUNCES_X:
        volleys.threaten(state, "pounce", bat.lane, bat)
        bat.vx, bat.volleys = 0, 1
    elif bat.timer <= 0:
        bat.lane += sign(state.ship.lane - bat.lane)
        bat.timer = tuning.BAT_TURN_TICKS


_VOLLEYS: dict[str, Deed] = {"gunner": _pour, "sniper": _snipe, "layer": _lay, "carrier": _launch}
_DEEDS: dict[str, Deed] = {
    **dict.fromkeys(_VOLLEYS, _keep_station),
    "dart": _dart,
    **dict.fromkeys(tuning.FIRES_AT, _fire_in_passing),
    "mine": _mine,
    "keg": _keg,
    "chaser": _chaser,
    "bat": _bat,
}
