"""Invaders out of the rack: moths that dive, mites that hop, and borers."""

from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import approach, sign
from termarcade.games.invaders.deluxe import ground, threats, tuning
from termarcade.games.invaders.deluxe.rules import harm
from termarcade.games.invaders.deluxe.state import (
    LAST_STATION,
    MIDDLE_STATION,
    Flight,
    Invader,
    PitDeluxe,
)
from termarcade.levels.v2.model import Breed

MITE = Breed("mite", "none")


def make(state: PitDeluxe, breed: Breed, x: float, y: float) -> Invader:
    """Put a new invader on the field, with no place in the rack."""
    state.invaders_made += 1
    state.invaders.append(Invader(state.invaders_made, breed, breed.lives, x=x, y=y))
    return state.invaders[-1]


def crowded(state: PitDeluxe) -> bool:
    """Say whether there are too many loose invaders for any more."""
    return sum(invader.column < 0 for invader in state.invaders) >= tuning.MOST_LOOSE


def hatch_mite(state: PitDeluxe, x: float, y: float, way: int) -> None:
    """Make a mite, whose first hop is one way."""
    if not crowded(state):
        mite = make(state, MITE, x, y)
        mite.doing, mite.turns = "hopping", tuning.HOPS
        _hop(state, mite, way)


def strike(state: PitDeluxe, invader: Invader, attack: Attack) -> None:
    """End the warning of an invader's dive, its drop to the ground, or its snap."""
    if attack.kind == "dive":
        invader.doing = "diving"
        invader.flight = Flight(invader.x, invader.y, int(attack.to_x), tuning.DIVE_TICKS)
    elif attack.kind == "burrow":
        _burrow(state, invader)
    else:
        harm.blast(state, threats.stations_of(attack))
        invader.doing, invader.wait, invader.turns = "dazed", tuning.DAZED_TICKS, invader.turns - 1


def _burrow(state: PitDeluxe, invader: Invader) -> None:
    """Take an invader out of the rack for good, and drop it well away from the cart."""
    way = 1 if state.cart.station < MIDDLE_STATION else -1
    station = state.cart.station + way * tuning.BURROW_STATIONS
    invader.doing, invader.column, invader.turns = "dropping", -1, tuning.SNAPS
    invader.flight = Flight(invader.x, invader.y, station, threats.fall_ticks(state, invader.y))


def act(state: PitDeluxe, invader: Invader) -> None:
    """Play one tick of an invader that is not marching. One that leaves has no lives."""
    if invader.doing in ("diving", "hopping", "dropping"):
        flight = invader.flight
        flight.age += 1
        invader.x, invader.y = ground.flown(state.pit.heights, flight, flight.age)
        if flight.left <= 0:
            _land(state, invader)
    elif invader.doing == "returning":
        _return(state, invader)
    elif invader.doing != "waiting":
        _bore(state, invader)
    elif state.boss and _has_attack(state, invader):
        invader.x, invader.y = state.boss.x, state.boss.y
    else:
        invader.lives = 0


def _has_attack(state: PitDeluxe, invader: Invader) -> bool:
    """Say whether its attack still stands: the end of a boss's phase calls off all."""
    return any(attack.owner == invader.number for attack in state.attacks)


def _land(state: PitDeluxe, invader: Invader) -> None:
    station = invader.flight.station
    if invader.doing == "dropping":
        invader.doing = "tunnelling"
    elif invader.doing == "diving":
        harm.blast(state, ground.around(station))
        invader.doing = "returning"
    else:
        harm.blast(state, [station])
        invader.turns -= 1
        invader.lives = int(invader.turns > 0)
        _hop(state, invader, sign(state.cart.station - station) or 1)


def _hop(state: PitDeluxe, mite: Invader, way: int) -> None:
    here = ground.station_at(mite.x)
    far = min(tuning.HOP_STATIONS, abs(state.cart.station - here) or tuning.HOP_STATIONS)
    station = here + way * far if 0 <= here + way * far <= LAST_STATION else here - way * far
    mite.flight = Flight(mite.x, mite.y, station, tuning.HOP_TICKS, hump=tuning.HOP_HEIGHT)


def _return(state: PitDeluxe, invader: Invader) -> None:
    """Fly back to the rack, or with no place in it away over the top."""
    x, y = invader.x, float(threats.ROOF_Y)
    if invader.column >= 0:
        x, y = state.rack.place(invader.column, invader.row)
    invader.x = approach(invader.x, x, tuning.RETURN_SPEED * 2)
    invader.y = approach(invader.y, y, tuning.RETURN_SPEED)
    if (invader.x, invader.y) != (x, y):
        return
    if invader.column >= 0:
        invader.doing = "marching"
    else:
        invader.lives = 0


def _bore(state: PitDeluxe, borer: Invader) -> None:
    station = state.cart.station
    if borer.doing == "tunnelling":
        borer.x = approach(borer.x, ground.station_x(station), tuning.TUNNEL_SPEED * state.pace)
        if borer.x == ground.station_x(station):
            borer.doing = "lurking"
            harm.announce(state, "snap", borer, station, borer.number)
    elif borer.doing == "dazed":
        borer.wait -= 1
        if borer.wait <= 0:
            borer.doing, borer.lives = "tunnelling", borer.lives if borer.turns > 0 else 0
    elif not _has_attack(state, borer):
        borer.doing = "tunnelling"
    borer.y = ground.surface(state.pit.heights, borer.x) - tuning.INVADER.height / 2
