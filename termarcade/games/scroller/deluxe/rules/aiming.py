"""Attacks on the lane that the ship is in. One that would leave no way out is held back."""

from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.forecast import AMBUSH_RUN, Forecast
from termarcade.games.scroller.deluxe.rules import volleys
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Foe


def attack_ship(state: DuskDeluxe, kind: str, source: Foe | None = None) -> bool:
    """Announce an attack on the ship's lane if one tap can escape it, and say whether it did."""
    if not has_exit(state, int(_arrival(kind, source) / state.pace)):
        return False
    volleys.threaten(state, kind, state.ship.lane, source)
    return True


def _arrival(kind: str, source: Foe | None) -> float:
    """Give the ticks, at pace 1, from an attack's announcement until it reaches the ship."""
    warning = tuning.ATTACKS[kind].warning
    if kind == "ambush":
        return warning - AMBUSH_RUN / tuning.BREEDS["chaser"].speed
    if source and kind in ("aimed", "fan"):
        return warning + (source.x - source.breed.half_width - tuning.SHIP_X) / tuning.SHOT_SPEED
    return warning


def has_exit(state: DuskDeluxe, arrival: int) -> bool:
    """Say whether a lane beside the ship looks clear, about `arrival` ticks from now."""
    deadly = Forecast(state, arrival + tuning.EXIT_AFTER).deadly
    pouring = [lanes.at(attack.to_y) for attack in state.attacks if attack.kind == "stream"]
    since = max(0, arrival - tuning.EXIT_BEFORE)
    return any(
        lane == lanes.nearest(lane) and lane not in pouring and not deadly[lane] >> since
        for lane in (state.ship.lane - 1, state.ship.lane + 1)
    )
