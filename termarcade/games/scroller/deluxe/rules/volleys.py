"""Announced attacks: how each begins, where it hurts, and what it lets fly.

An attack comes from `x` and `y`, and is bound for the lane at `to_y`. A gust's `to_y` is its way.
"""

from termarcade.engine.deluxe import attacks
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import WIDTH, clamp
from termarcade.games.scroller.deluxe import lanes, stages, tuning
from termarcade.games.scroller.deluxe.rules import flight, graze, roster
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Foe, Shot

# The attacks that hurt at the ship itself, and how many lanes above and below their own.
_SPANS = {
    "snipe": (0, 0),
    "beam": (0, 0),
    "blast": (1, 1),
    "lunge": (1, 1),
    "lightning": (lanes.LAST, 0),
    "geyser": (0, lanes.LAST),
}


def threaten(state: DuskDeluxe, kind: str, lane: int, source: Foe | None = None) -> Attack:
    """Announce an attack on a lane. One that has a source dies with it."""
    timing, y = tuning.ATTACKS[kind], lanes.middle(lane)
    attack = Attack(kind, WIDTH, y, tuning.SHIP_X, y, timing.warning, lasts=timing.lasts)
    if source:
        attack.x, attack.y = source.x - source.breed.half_width, source.y
        attack.owner = source.number
    attacks.announce(state, attack)
    if kind in stages.HINTS and not (state.boss and state.hint_ticks):
        state.teach(kind)  # at once: a hint that waited its turn would come after the strike
    return attack


def raise_gust(state: DuskDeluxe, way: int) -> None:
    """Announce a gust that will push the ship up (-1) or down (1)."""
    threaten(state, "gust", lanes.MIDDLE).to_y = way


def span(attack: Attack) -> tuple[int, int] | None:
    """Give the first and the last lane in which an attack hurts while it is live, if any."""
    if attack.kind not in _SPANS:
        return None
    lane, (above, below) = lanes.at(attack.to_y), _SPANS[attack.kind]
    return lanes.nearest(lane - above), lanes.nearest(lane + below)


def run_attacks(state: DuskDeluxe) -> None:
    """Let one tick pass for every attack."""
    for attack in attacks.advance_attacks(state):
        _strike(state, attack)
    for attack in state.attacks:
        if attack.wait:
            if attack.kind == "aimed":
                _follow_source(state, attack)
        elif attack.kind == "stream":
            if not attack.lasts % tuning.STREAM_TICKS:
                state.shots.append(Shot(attack.x, attack.to_y, -tuning.SHOT_SPEED))
        elif (y := _nearest_y(state, attack)) and abs(y - state.ship.y) < tuning.BODY_REACH:
            flight.hit(state)


def _nearest_y(state: DuskDeluxe, attack: Attack) -> float | None:
    """Give the height, in an attack's lanes, that is nearest to the ship."""
    if reach := span(attack):
        return clamp(state.ship.y, lanes.middle(reach[0]), lanes.middle(reach[1]))
    return None


def _follow_source(state: DuskDeluxe, attack: Attack) -> None:
    for foe in state.foes:
        if foe.number == attack.owner:
            attack.x, attack.y = foe.x - foe.breed.half_width, foe.y


def _strike(state: DuskDeluxe, attack: Attack) -> None:
    lane = lanes.at(attack.to_y)
    if attack.kind == "aimed":
        _shoot(state, attack, lane)
    elif attack.kind == "fan":
        for offset in tuning.FAN_LANES:
            _shoot(state, attack, lane + offset)
    elif attack.kind == "ambush":
        roster.add(state, "chaser", tuning.EXIT_X + 1, lane)
    elif attack.kind == "gust":
        state.ship.lane = lanes.nearest(state.ship.lane + int(attack.to_y))
    elif attack.owner != tuning.RIVAL and (y := _nearest_y(state, attack)):
        graze.pass_by(state, y, tuning.STRIKE_GRAZES)
    if attack.kind == "blast":
        state.foes = [foe for foe in state.foes if foe.number != attack.owner]


def _shoot(state: DuskDeluxe, attack: Attack, lane: int) -> None:
    """Fire one shot, which will be in the middle of a lane as it comes level with the ship."""
    slope = (lanes.middle(lane) - attack.y) / max(lanes.PITCH, attack.x - tuning.SHIP_X)
    speed = tuning.SHOT_SPEED
    state.shots.append(Shot(attack.x, attack.y, -speed, slope * speed, aimed=True))
