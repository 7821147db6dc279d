"""How a boss moves, and what the moves of its pattern do."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import bosses as boss_kit
from termarcade.engine.deluxe.state import Attack, Boss
from termarcade.engine.geometry import HEIGHT, WIDTH, approach, sign
from termarcade.games.invaders.deluxe import bosses, ground, sight, threats
from termarcade.games.invaders.deluxe.rules import floor, harm, loose
from termarcade.games.invaders.deluxe.state import LAST_STATION, PitDeluxe
from termarcade.levels.v2.model import BREEDS

HIDDEN_ABOVE, HIDDEN_BELOW = -12, HEIGHT + 12  # the y of a boss that is out of view
CLIMB_SPEED = 0.9  # pixels a tick
STALK_SPEED = 0.8  # toward the station that it will plunge at, and back from there
PLUNGE_SPEED = 1.3
PLUNGE_TICKS = ticks(0.25)  # at the end of a plunge's warning
GAP_STATIONS = (2, 3)  # from the cart, where a wall's gap may have its middle


def bring_on(state: PitDeluxe, kind: str) -> None:
    """Bring a boss on: the drill up through the floor, and the others from above."""
    y = HIDDEN_BELOW if kind == "drill" else HIDDEN_ABOVE
    boss = boss_kit.bring_on(state, kind, bosses.PLANS[kind], WIDTH / 2, y)
    boss.vx, state.buried = state.dice.pick((-1, 1)), False


def act(state: PitDeluxe, boss: Boss) -> None:
    """Play one tick. A high multiplier shortens its rests."""
    if not state.attacks and boss.move_name:
        boss.rest -= state.fury - state.pace
    if move := boss_kit.next_move(state, boss, bosses.PLANS[boss.kind]):
        _begin(state, boss, move)
    plunge = next((each for each in state.attacks if each.kind == "plunge"), None)
    if plunge:
        _stalk(boss, plunge)
    elif state.buried:
        _tunnel(state, boss)
    else:
        _hover(state, boss)


def strike(state: PitDeluxe, boss: Boss, attack: Attack) -> None:
    """End a plunge, which buries the drill, or an eruption, which brings it up."""
    harm.blast(state, threats.stations_of(attack))
    floor.crater(state.pit, int(attack.to_x))
    state.buried = attack.kind == "plunge" and boss.kind == "drill"
    boss.x = ground.station_x(int(attack.to_x))
    if attack.kind == "erupt":
        boss.y = HEIGHT


def _begin(state: PitDeluxe, boss: Boss, move: str) -> None:
    here = state.cart.station
    if move in threats.FAR_REACHING:
        harm.clear_rail(state)
    if move == "wall":
        gaps = [here + way * far for way in (-1, 1) for far in GAP_STATIONS]
        gap = state.dice.pick([each for each in gaps if 0 <= each <= LAST_STATION])
        harm.announce(state, move, boss, gap, sight.BOSS)
    elif move == "bomb":
        harm.aim_bomb(state, boss, sight.BOSS)
    elif move == "fire":
        harm.aim_fire(state, boss, sight.BOSS)
    elif move == "spike":
        harm.throw_spike(state, boss, sight.BOSS)
    elif move not in ("moth", "borer"):
        harm.announce(state, move, boss, here, sight.BOSS)
    elif not loose.crowded(state):
        invader = loose.make(state, BREEDS[move[0]], boss.x, boss.y)
        invader.doing = "waiting"
        harm.announce(state, "dive" if move == "moth" else "burrow", boss, here, invader.number)


def _hover(state: PitDeluxe, boss: Boss) -> None:
    form = bosses.form_of(boss)
    boss.y = approach(boss.y, form.y, CLIMB_SPEED)
    boss.vx = form.speed * state.pace * (sign(boss.vx) or 1)
    if bosses.LEFT <= boss.x <= bosses.RIGHT:
        boss.x, boss.vx = ground.swing(boss.x, boss.vx, bosses.LEFT, bosses.RIGHT, 1)
    else:
        boss.x = approach(boss.x, WIDTH / 2, STALK_SPEED / 2)


def _tunnel(state: PitDeluxe, boss: Boss) -> None:
    """Go under the floor toward where it will come up, or until that is settled toward the cart."""
    eruptions = (int(each.to_x) for each in state.attacks if each.kind == "erupt")
    boss.x = approach(boss.x, ground.station_x(next(eruptions, state.cart.station)), STALK_SPEED)
    boss.y = approach(boss.y, HIDDEN_BELOW, PLUNGE_SPEED)


def _stalk(boss: Boss, plunge: Attack) -> None:
    boss.x = approach(boss.x, ground.station_x(int(plunge.to_x)), STALK_SPEED)
    if plunge.wait <= PLUNGE_TICKS:
        boss.y += PLUNGE_SPEED
