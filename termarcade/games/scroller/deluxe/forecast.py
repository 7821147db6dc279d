"""When each lane will be deadly at the ship, going by what is on the screen."""

from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import WIDTH
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.rules import volleys
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Foe
from termarcade.games.scroller.deluxe.tuning import SHIP_X

AMBUSH_RUN = SHIP_X - tuning.EXIT_X - 1  # pixels from where a chaser appears


class Forecast:
    """`deadly` has a whole number for each lane, with a bit set for each deadly tick from now."""

    def __init__(self, state: DuskDeluxe, horizon: int) -> None:
        self.deadly = [0] * lanes.COUNT
        self.gusts: list[tuple[float, int]] = []  # ticks from now, and the way
        self._horizon, self._pace = horizon, state.pace
        slowed = state.power_left("slow") > horizon / 2
        self._stretch = tuning.SLOW_SKIP / (tuning.SLOW_SKIP - 1) if slowed else 1
        self._read_shots(state)
        for crag in state.crags:
            for lane in range(crag.top, crag.bottom + 1):
                self._cross(lane, crag.x - SHIP_X, tuning.SCROLL, tuning.CRAG_REACH)
        for foe in state.foes:
            self._read_foe(state, foe)
        for attack in state.attacks:
            self._read_attack(attack)

    def _read_shots(self, state: DuskDeluxe) -> None:
        burnt = state.ship.lane if state.lance.burning > self._horizon / 2 else None
        for shot in state.shots:
            away = shot.x - SHIP_X
            y = shot.arrival_y
            lane = lanes.at(y)
            if lane != burnt and abs(lanes.middle(lane) - y) < lanes.PITCH / 2:
                self._cross(lane, away, -shot.vx, tuning.HIT_REACH)

    def _read_foe(self, state: DuskDeluxe, foe: Foe) -> None:
        if not foe.vx or foe.kind in tuning.VOLLEYS or foe.x > WIDTH or foe.health <= 0:
            return
        away = foe.x - SHIP_X if foe.vx < 0 else SHIP_X - foe.x
        if foe.lane == state.ship.lane and foe.vx < 0 and not foe.breed.armoured:
            shooting = (foe.health + 1) * tuning.GUN_TICKS
            if away > shooting * -foe.vx * state.pace + tuning.RAM_REACH:
                return
        self._cross(foe.lane, away, abs(foe.vx), tuning.RAM_REACH)

    def _read_attack(self, attack: Attack) -> None:
        lane = lanes.at(attack.to_y)
        if reach := volleys.span(attack):
            for each in range(reach[0], reach[1] + 1):
                self._mark(each, attack.wait, attack.wait + attack.lasts)
        elif attack.kind == "ambush":
            speed = -tuning.BREEDS["chaser"].speed
            self._cross(lane, AMBUSH_RUN, speed, tuning.RAM_REACH, attack.wait)
        elif attack.kind == "pounce":
            away = attack.x - SHIP_X + tuning.BREEDS["bat"].half_width
            self._cross(lane, away, tuning.POUNCE_SPEED, tuning.RAM_REACH, attack.wait)
        elif attack.kind == "gust" and attack.wait:
            self.gusts.append((attack.wait * self._stretch, int(attack.to_y)))

    def _cross(self, lane: int, away: float, speed: float, reach: float, wait: int = 0) -> None:
        """Mark the ticks for which a thing that is so far away will be level with the ship."""
        speed *= self._pace
        self._mark(lane, wait + (away - reach) / speed, wait + (away + reach) / speed)

    def _mark(self, lane: int, start: float, end: float) -> None:
        first = max(0, int(start * self._stretch))
        last = min(self._horizon, int(end * self._stretch) + 1)
        if first <= last:
            self.deadly[lane] |= ((2 << (last - first)) - 1) << first
