"""What a shot would hit first, allowing for how things move. The arc and the bot both use it."""

from typing import NamedTuple

from termarcade.engine.deluxe.bosses import ARRIVAL_TICKS
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import Placed, Size, touching
from termarcade.games.invaders.deluxe import ballistics, bosses, ground, tuning
from termarcade.games.invaders.deluxe.ballistics import Launch, Waypoint
from termarcade.games.invaders.deluxe.state import Invader, PitDeluxe

BOSS, SAUCER = -1, -2  # in place of an invader's number
_HIDDEN = ("waiting", "tunnelling", "lurking")
_HALF_WIDTH = tuning.INVADER.width / 2 + tuning.SHOT_RADIUS
_HALF_HEIGHT = tuning.INVADER.height / 2 + tuning.SHOT_RADIUS


class Sighting(NamedTuple):
    """Where a shot would hit, the number of what it would hit, and whether that would stop it."""

    at: Waypoint
    number: int
    stopped: bool


def size_of(invader: Invader) -> Size | None:
    """Give an invader's hit box. Underground or inside a boss it has none."""
    if invader.doing in _HIDDEN:
        return None
    return tuning.MITE if invader.breed.kind == "mite" else tuning.INVADER


def touches(round_thing: Placed, target: Placed, size: Size, radius: float) -> bool:
    """Say whether something round touches a box."""
    return touching(round_thing, Size(2 * radius, 2 * radius), target, size)


def boss_exposed(state: PitDeluxe) -> bool:
    """Say whether there is a boss that has arrived, and is above the floor."""
    boss = state.boss
    return bool(boss and boss.health and boss.age >= ARRIVAL_TICKS and not state.buried)


def part_at(state: PitDeluxe, x: float, y: float, radius: float) -> bosses.Part | None:
    """Give the part of the boss that something round touches."""
    if (boss := state.boss) and boss_exposed(state):
        return _part_touched(boss, x, y, radius)
    return None


def _part_touched(boss: Boss, x: float, y: float, radius: float) -> bosses.Part | None:
    for part in bosses.form_of(boss).parts:
        near = abs(boss.y + part.y - y) < part.height / 2 + radius
        if near and abs(boss.x + part.x - x) < part.width / 2 + radius:
            return part
    return None


def _boss_span(boss: Boss) -> tuple[float, float]:
    """Give the heights between which a shot can touch a boss."""
    reaches = [
        (part.y, part.height / 2 + tuning.SHOT_RADIUS) for part in bosses.form_of(boss).parts
    ]
    return (
        boss.y + min(y - reach for y, reach in reaches),
        boss.y + max(y + reach for y, reach in reaches),
    )


class Sight:
    """The targets of one tick: the rack, the saucer and the boss. Loose invaders are too quick."""

    def __init__(self, state: PitDeluxe) -> None:
        self._state = state
        self._rows: dict[int, dict[int, Invader]] = {}
        for invader in state.invaders:
            if invader.doing == "marching":
                self._rows.setdefault(invader.row, {})[invader.column] = invader
        self._boss = state.boss if boss_exposed(state) else None
        self._top, self._bottom = self._span()
        winched = state.power_left("winch") or state.rack.entering
        self._sinks_in = ballistics.LONGEST_FLIGHT * 2 if winched else state.rack.sink_wait

    def first_hit(self, launch: Launch, delay: int = 0) -> Sighting | None:
        """Follow a shot that leaves `delay` ticks from now."""
        boss, rows, saucer = self._boss, self._rows, self._state.saucer
        top, bottom = self._top, self._bottom
        for point in ballistics.path(launch):
            if not top < point.y < bottom:
                continue
            later = point.age + delay
            if rows and (invader := self._in_rack(point, later)):
                stopped = ballistics.stopped_by(invader.breed.shield, point.tricks)
                return Sighting(point, invader.number, stopped)
            if boss and (part := self._on_boss(boss, point, later)):
                return Sighting(point, BOSS, ballistics.stopped_by(part.shield, point.tricks))
            level = saucer and abs(point.y - saucer.y) < _HALF_HEIGHT
            if saucer and level and abs(point.x - saucer.x - saucer.vx * later) < _HALF_WIDTH:
                return Sighting(point, SAUCER, stopped=False)
        return None

    def _span(self) -> tuple[float, float]:
        """Give the heights between which there is anything to hit."""
        state = self._state
        middles = [state.rack.place(0, row)[1] for row in self._rows]
        middles += [state.saucer.y] if state.saucer else []
        edges = [
            y + reach for y in middles for reach in (-_HALF_HEIGHT, _HALF_HEIGHT + tuning.SINK)
        ]
        edges += _boss_span(self._boss) if self._boss else ()
        return min(edges, default=0), max(edges, default=0)

    def _in_rack(self, point: Waypoint, later: int) -> Invader | None:
        rack = self._state.rack
        down = point.y - rack.y - (tuning.SINK if later >= self._sinks_in else 0)
        if (row := self._rows.get(round(down / tuning.ROW_PITCH))) is None:
            return None
        across = point.x - ground.swing(rack.x, rack.vx, rack.left, rack.right, later)[0]
        left = int(across // tuning.COLUMN_PITCH)
        for invader in (row.get(left), row.get(left + 1)):
            if invader and abs(invader.column * tuning.COLUMN_PITCH - across) < _HALF_WIDTH:
                return invader
        return None

    def _on_boss(self, boss: Boss, point: Waypoint, later: int) -> bosses.Part | None:
        moved = ground.swing(boss.x, boss.vx, bosses.LEFT, bosses.RIGHT, later)[0] - boss.x
        return _part_touched(boss, point.x - moved, point.y, tuning.SHOT_RADIUS)
