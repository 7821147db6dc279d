"""The last boss: a galleon that steals the haul with a beam, and at last the station."""

from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import HEIGHT, WIDTH, Body, clamp, sign
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, hulls, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe

LAYOUT = ((-12, -3, tuning.LURE_RADIUS), (7, 2, 3.5), (0, -1, 6), (-7, 2, 3.5))
BOW = 12, 0
TOWING_PHASE = 2
_MORTAR_LEADS = (0, 45)  # ticks ahead of the ship, at which the shells are aimed


def arrive(state: AsteroidsDeluxe, boss: Boss) -> None:
    """Build it."""
    hulls.assemble(state, boss, LAYOUT)


def act(state: AsteroidsDeluxe, boss: Boss, move: str) -> None:
    """Play one tick, on which a move may begin."""
    if move == "lunge":
        hulls.warn_of_lunge(state, boss)
    elif move in tuning.FOES:
        arrivals.send_foe(state, move)
    elif move == "mortar":
        _shell(state)
    elif move == "tractor":
        _turn_on_ship(state, boss)
        bow = hulls.place_on(state, boss, *BOW)
        end = volleys.beyond(bow, state.ship, tuning.WHOLE_FIELD)
        volleys.warn(state, move, bow, end, tuning.BOSS_OWNER)
    elif move:
        volleys.warn(state, move, boss, state.ship, tuning.BOSS_OWNER)
    hulls.sail(state, boss, LAYOUT)


def tow_place(state: AsteroidsDeluxe) -> Body | None:
    """Give where the station is dragged to, once the pirate has seized it."""
    boss = state.boss
    if boss and _towing(state, boss):
        place = volleys.beyond(boss, state.station, tuning.TOW_LINE)
        margin = tuning.DOCK_REACH
        return Body(clamp(place.x, margin, WIDTH - margin), clamp(place.y, margin, HEIGHT - margin))
    return None


def tail_cuts_line(state: AsteroidsDeluxe, boss: Boss) -> bool:
    """Say whether a long enough tail lies across the line by which she tows the station."""
    if not _towing(state, boss) or state.haul < tuning.BAIT_HAUL:
        return False
    gaps = (volleys.gap_to_line(gem, boss, state.station) for gem in state.tail)
    return min(gaps, default=WIDTH) < tuning.TOW_CUT_REACH


def _towing(state: AsteroidsDeluxe, boss: Boss) -> bool:
    due = boss.kind == "pirate" and boss.phase == TOWING_PHASE and boss.health > 0
    return due and bool(boss.move_name) and not state.bait_rest


def _turn_on_ship(state: AsteroidsDeluxe, boss: Boss) -> None:
    state.boss_facing = sign(state.ship.x - boss.x) or state.boss_facing


def _shell(state: AsteroidsDeluxe) -> None:
    ship = state.ship
    for lead in _MORTAR_LEADS:
        place = Body(ship.x + ship.vx * lead, ship.y + ship.vy * lead)
        volleys.warn(state, "mortar", place, place)
