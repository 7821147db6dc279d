"""The bosses: each is a hull, which in most phases carries parts that do the shooting."""

from collections.abc import Callable

from termarcade.engine.deluxe import bosses
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import approach, sign
from termarcade.games.scroller.deluxe import lanes, stages, tuning
from termarcade.games.scroller.deluxe.rules import aiming, arrivals, roster, volleys
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Foe

_LUNGE_TICKS = (tuning.BOSS_X - tuning.LUNGE_X) / tuning.LUNGE_SPEED
_MINE_LANES = (-2, 2)  # from the ship's


def arrive(state: DuskDeluxe, kind: str) -> None:
    """Bring a boss on from the right, into a clear sky."""
    roster.clear_sky(state)
    y = lanes.middle(stages.FORMS[kind][0].lane)
    boss = bosses.bring_on(state, kind, stages.BOSSES[kind], tuning.BOSS_X, y)
    state.slide, state.turn = tuning.ARRIVAL_SLIDE, 0
    _fit_parts(state, boss)


def act(state: DuskDeluxe, boss: Boss) -> None:
    """Play a boss for one tick."""
    if boss.phase != state.fitted:
        _change_phase(state, boss)
    state.slide = max(0, state.slide - tuning.BOSS_SLIDE)
    if state.slide:
        boss.rest = max(boss.rest, 2 * state.pace)
    _move(state, boss)
    if name := bosses.next_move(state, boss, stages.BOSSES[boss.kind]):
        _begin_move(state, name)
    if state.overtime:
        state.teach("overtime")


def _begin_move(state: DuskDeluxe, name: str) -> None:
    if name in PART_MOVES:
        parts = [foe for foe in state.foes if foe.part]
        state.turn += 1
        PART_MOVES[name](state, parts[state.turn % len(parts)])
    elif name in HULL_MOVES:
        HULL_MOVES[name](state)
    else:
        arrivals.begin(state, name)


def _change_phase(state: DuskDeluxe, boss: Boss) -> None:
    """Clear the sky and bare the next parts. The flagship is overtaken by one section."""
    roster.clear_sky(state)
    if boss.kind == "flagship":
        state.slide = tuning.SECTION
    _fit_parts(state, boss)


def _fit_parts(state: DuskDeluxe, boss: Boss) -> None:
    form = stages.FORMS[boss.kind][boss.phase]
    state.boss_lane, state.fitted = form.lane, boss.phase
    for part in form.parts:
        foe = roster.add(state, part.kind, boss.x, part.lane)
        foe.part, foe.swing, foe.vx = True, part.along, 0
    _carry_parts(state, boss)


def _move(state: DuskDeluxe, boss: Boss) -> None:
    biting = any(each.kind == "lunge" and each.wait < _LUNGE_TICKS for each in state.attacks)
    if biting:
        boss.x = approach(boss.x, tuning.LUNGE_X, tuning.LUNGE_SPEED)
    else:
        boss.x = approach(boss.x, tuning.BOSS_X, tuning.LUNGE_SPEED / 2 * state.pace)
    boss.y = approach(boss.y, lanes.middle(state.boss_lane), tuning.BOSS_CLIMB * state.pace)
    _carry_parts(state, boss)


def _carry_parts(state: DuskDeluxe, boss: Boss) -> None:
    opens = stages.FORMS[boss.kind][boss.phase].opens
    for foe in state.foes:
        if foe.part:
            foe.shut = opens not in ("", boss.move_name) and not state.overtime
            foe.x, foe.y = boss.x + foe.swing + state.slide, boss.y + foe.lane * lanes.PITCH


def _lanes_about(lane: int, offsets: tuple[int, ...]) -> list[int]:
    """Give the lanes at some offsets from one, but for those that are off the field."""
    return [lane + offset for offset in offsets if 0 <= lane + offset < lanes.COUNT]


def _along_own_lane(kind: str, *offsets: int) -> Callable[[DuskDeluxe, Foe], None]:
    """Make a move in which one part attacks the lanes at some offsets from its own."""

    def move(state: DuskDeluxe, part: Foe) -> None:
        for lane in _lanes_about(state.boss_lane + part.lane, offsets):
            volleys.threaten(state, kind, lane, part)

    return move


def _all_along_own_lanes(kind: str) -> Callable[[DuskDeluxe, Foe], None]:
    def move(state: DuskDeluxe, _part: Foe) -> None:
        for foe in state.foes:
            if foe.part:
                volleys.threaten(state, kind, state.boss_lane + foe.lane, foe)

    return move


def _at_the_ship(kind: str) -> Callable[[DuskDeluxe, Foe], None]:
    def move(state: DuskDeluxe, part: Foe) -> None:
        aiming.attack_ship(state, kind, part)

    return move


def _lunge(state: DuskDeluxe, maw: Foe) -> None:
    state.boss_lane = state.ship.lane
    volleys.threaten(state, "lunge", state.boss_lane, maw)
    _along_own_lane("stream", *tuning.SAND_LANES)(state, maw)


def _sow_mines(state: DuskDeluxe, part: Foe) -> None:
    state.emit("launch", part.x, part.y)
    for lane in _lanes_about(state.ship.lane, _MINE_LANES):
        roster.add(state, "mine", part.x, lane)


def _blow(state: DuskDeluxe, engine: Foe) -> None:
    """Push the ship away from an engine's side of the sky."""
    volleys.raise_gust(state, -sign(engine.lane))


def _gasp(state: DuskDeluxe, maw: Foe) -> None:
    """Pour from where the head will come to rest: just now it may be close to the ship."""
    for lane in _lanes_about(state.boss_lane, tuning.GASP_LANES):
        volleys.threaten(state, "stream", lane, maw).x = tuning.BOSS_X - maw.breed.half_width
    state.emit("burst", tuning.BOSS_X, lanes.middle(state.boss_lane))


def _roll_keg(state: DuskDeluxe) -> None:
    """Roll one out to a lane that the ship must travel to."""
    near = [state.ship.lane + offset for offset in tuning.KEG_LANES]
    lane = state.dice.pick([lane for lane in near if lane in tuning.HULL_LANES])
    keg = roster.add(state, "keg", tuning.KEG_FROM_X, lane)
    keg.y = lanes.middle(tuning.HULL_LANES[-1])
    state.emit("launch", keg.x, keg.y)


def _flare(state: DuskDeluxe) -> None:
    """Fire a beam down every lane but one, which is a tap or two from the ship."""
    gap = state.dice.pick(_lanes_about(state.ship.lane, tuning.GAP_LANES))
    for lane in range(lanes.COUNT):
        if lane != gap:
            volleys.threaten(state, "beam", lane).x = tuning.FLARE_X


# What each move does, given the part whose turn it is.
PART_MOVES: dict[str, Callable[[DuskDeluxe, Foe], None]] = {
    "pour": _along_own_lane("stream", 0),
    "gasp": _gasp,
    "beam": _along_own_lane("beam", 0),
    "salvo": _all_along_own_lanes("stream"),
    "beams": _all_along_own_lanes("beam"),
    "aim": _at_the_ship("aimed"),
    "fan": _at_the_ship("fan"),
    "snipe": _at_the_ship("snipe"),
    "ambush": _at_the_ship("ambush"),
    "lunge": _lunge,
    "mines": _sow_mines,
    "blow": _blow,
}
HULL_MOVES: dict[str, Callable[[DuskDeluxe], None]] = {
    "keg": _roll_keg,
    "flare": _flare,
}
