"""A player of deluxe Pit Invaders. It presses one key at a time: a step, or a shot."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import sign
from termarcade.engine.pad import IDLE, Pad
from termarcade.games.invaders.deluxe import ballistics, bosses, ground, sight, threats, tuning
from termarcade.games.invaders.deluxe.rules import driving, gunnery
from termarcade.games.invaders.deluxe.sight import Sight, Sighting
from termarcade.games.invaders.deluxe.state import LAST_STATION, PitDeluxe
from termarcade.levels.v2.model import STATIONS

QUICKEST_TICKS = 9  # between its keys
SEEING_TICKS = 3  # after its lag, by when it has seen what the last key did
MARGIN_TICKS = 5  # either side of a threat
STAY_TICKS = ticks(0.6)  # for which a station must be safe once it is there
LOOK_STATIONS = 4  # each way, within which it looks for a shot first
# What it thinks things are worth.
DANGER, FLAMES, STEP, TRICK, LAMP, PRIZE, LAUNCH = 50.0, 6.0, 0.45, 0.7, 0.9, 5.5, 4.7
HIT, CAUTIOUS_PLAIN = 2.5, 2.0
STALE = 0.2  # of a shot's or a launch's worth, on a stale side
LOW, LOW_Y = 0.3, 22  # for each pixel by which an invader is below this
FULL_RACK = 7  # invaders, from which a launch is worth its time

Dangers = list[list[tuple[int, int]]]  # for each station, spans of ticks from now


def play(state: PitDeluxe, lag: int = 0, bold: bool = True) -> Pad:
    """Choose the pad for `lag` ticks from now. Only a `bold` bot goes for tricks."""
    beat = max(QUICKEST_TICKS, lag + SEEING_TICKS)
    if state.tick % beat or state.phase != "play":
        return IDLE
    plan = _Plan(state, lag, beat, bold)
    if state.cart.air > lag:
        return plan.in_the_air()
    if way := plan.way():
        return Pad(x=way)
    if state.loaded and not state.ball and (state.boss or len(state.invaders) >= FULL_RACK):
        return Pad(second=True)
    return Pad(fire=plan.worth_firing())


class _Plan:
    """One decision."""

    def __init__(self, state: PitDeluxe, lag: int, beat: int, bold: bool) -> None:
        self._state, self._lag, self._beat, self._bold = state, lag, beat, bold
        self._here, self._sight = state.cart.station, Sight(state)
        self._marked = [shot.mark for shot in state.shots if shot.mark > 0 and not shot.struck]
        self._dangers: Dangers = [[] for _ in range(STATIONS)]
        for stations, start, end in threats.threats(state):
            for station in stations:
                self._dangers[station].append((start - MARGIN_TICKS, end + MARGIN_TICKS))
        if spike := state.pit.spike:
            self._dangers[spike.station].append((0, spike.left))
        bolts = [threats.stations_of(each) for each in state.attacks if each.kind == "bolt"]
        self._doomed = {station for bolt in bolts for station in bolt}  # to be left in good time

    def in_the_air(self) -> Pad:
        """Fire across the rack, unless it must steer to land in safety."""
        cart = self._state.cart
        reach = [each for each in range(STATIONS) if abs(each - self._here) <= cart.air_steps]
        near = sorted(reach, key=lambda station: abs(station - self._here))
        goal = min(near, key=lambda station: self._danger(station, 0, cart.air + STAY_TICKS))
        if goal != self._here:
            return Pad(x=sign(goal - self._here))
        return Pad(fire=driving.height_at(self._state, cart.air - self._lag) < tuning.LANDING_Y)

    def way(self) -> int:
        """Give the first step toward the best station, or off the lip."""
        near = [each for each in range(STATIONS) if abs(each - self._here) <= LOOK_STATIONS]
        worths = {station: self._worth(station) for station in near}
        if max(worths.values()) <= 0 or self._state.pickups or self._stale(self._here):
            worths |= {each: self._worth(each) for each in range(STATIONS) if each not in worths}
        for lip, way in ((0, -1), (LAST_STATION, 1)):
            if self._would_launch(lip, way):
                worths[lip + way] = self._launch_worth(lip, lip)
            elif bosses.needs_flight(self._state.boss):
                start = lip - way * tuning.RUN_UP
                worths[start] = self._launch_worth(lip, start) - STEP * tuning.RUN_UP
        return sign(max(worths, key=lambda station: worths[station]) - self._here)

    def worth_firing(self) -> bool:
        """Say whether the gun will be ready, and has something to hit from here."""
        state = self._state
        ready = state.cart.gun.reload <= self._lag + SEEING_TICKS and gunnery.has_shot(state)
        return ready and self._shot_worth(self._here, self._lag) > 0

    def _stale(self, station: int) -> bool:
        return self._bold and self._state.stale(station)

    def _launch_worth(self, lip: int, first_stop: int) -> float:
        worth = LAUNCH * (STALE if self._stale(lip) else 1)
        worth += HIT * bosses.needs_flight(self._state.boss)
        return worth - STEP * abs(first_stop - self._here) - self._risk(first_stop)

    def _worth(self, station: int) -> float:
        state, steps = self._state, abs(station - self._here)
        if risk := self._risk(station):
            return -risk - STEP * steps
        x = ground.station_x(station)
        prizes = [each.x for each in state.pickups if not each.vy]
        prizes += [each.x for each in state.invaders if each.doing == "dazed"]
        prize = PRIZE * any(abs(each - x) < tuning.BLAST_REACH + 1 for each in prizes)
        return prize + self._shot_worth(station, self._lag + steps * self._beat) - STEP * steps

    def _shot_worth(self, station: int, delay: int) -> float:
        state = self._state
        hit = self._sight.first_hit(ballistics.from_station(state, station), delay)
        if hit is None or hit.stopped or hit.number in self._marked:
            return 0
        urgency = max(0, hit.at.y - LOW_Y) * LOW * (hit.number > 0)
        worth = (HIT + self._trick_worth(station, hit)) * (STALE if self._stale(station) else 1)
        return worth + (hit.number == sight.SAUCER) + urgency

    def _trick_worth(self, station: int, hit: Sighting) -> float:
        if not (tricks := hit.at.tricks.bit_count()):
            return 0 if self._bold else CAUTIOUS_PLAIN
        if not self._bold:
            return 0
        lit = self._state.pit.lamps[station] or any(s.station == station for s in self._state.shots)
        return TRICK * tricks + (0 if lit or self._state.loaded else LAMP)

    def _would_launch(self, lip: int, way: int) -> bool:
        state = self._state
        run_up = max(0, state.cart.run_up * way) + abs(lip - self._here)
        rich = self._bold and len(state.invaders) >= FULL_RACK
        wanted = (rich or bosses.needs_flight(state.boss)) and not self._dangers[lip]
        return wanted and (run_up >= tuning.RUN_UP or driving.sprung(state))

    def _risk(self, goal: int) -> float:
        """Rate the way to a station, and a stay there."""
        way, at, risk = sign(goal - self._here), self._lag, 0.0
        for station in range(self._here + way, goal, way or 1):
            risk += self._danger(station, at, at + self._beat)
            at += self._beat
        risk += 0 if way else self._slip_risk()
        risk += FLAMES * bool(self._state.pit.flames[goal] or goal in self._doomed)
        return risk + self._danger(goal, at, at + self._beat + STAY_TICKS)

    def _slip_risk(self) -> float:
        state = self._state
        due = tuning.SLIP_TICKS - state.cart.still
        if state.pit.floor != "ice" or due > self._lag + 2 * self._beat:
            return 0
        return self._danger(self._here + driving.slip_way(state), due, due + STAY_TICKS)

    def _danger(self, station: int, first: int, last: int) -> float:
        """Rate being at a station between two ticks. What comes sooner is worse."""
        danger = 0.0
        for start, end in self._dangers[station]:
            if start <= last and end >= first:
                danger += DANGER * (1 + STAY_TICKS / (STAY_TICKS + max(0, start)))
        return danger
