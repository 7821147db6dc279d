"""A fortress: how it goes up, and how its core patrols and attacks."""

from termarcade.engine.deluxe.state import Pickup
from termarcade.games.yars.deluxe import forts, grid, tuning
from termarcade.games.yars.deluxe.rules import cores, flight, foes, volleys
from termarcade.games.yars.deluxe.state import Core, Fort, YarsDeluxe

_AS_TILES = str.maketrans({forts.GRUB: grid.PLAIN} | dict.fromkeys("C:P", grid.EMPTY))


def found(state: YarsDeluxe, name: str) -> None:
    """Begin a fortress, which the seed may turn upside down."""
    plan = forts.FORTS[name]
    cells = plan.cells(flipped=state.dice.chance(0.5))
    state.fort = Fort(name, cells.translate(_AS_TILES), grid.COLUMNS)
    state.fort.temper, state.fort.turrets = tuning.TEMPER_TICKS, tuning.TURRET_TICKS
    state.pickups, state.ruin, state.bolts = [], None, []
    for cell in grid.cells_of(cells, forts.CORE):
        cores.new_core(state, *grid.centre(cell)).health = plan.health
        state.fort.rows = _patrol(cells, cell)
    for cell in grid.cells_of(cells, forts.GRUB):
        foes.release(state, "grub", *grid.centre(cell)).goal = cell
    if places := grid.cells_of(cells, forts.PRIZE):
        drop_prize(state, state.dice.pick(places))
    state.emit("fort")


def _patrol(cells: str, start: int) -> list[int]:
    """List the rows of a patrol from the core's own: down, all the way up, and back."""
    rows = [cell // grid.COLUMNS for cell in grid.cells_of(cells, (forts.CORE, forts.PATROL))]
    loop = rows + rows[-2:0:-1]
    first = loop.index(start // grid.COLUMNS)
    return loop[first:] + loop[:first]


def drop_prize(state: YarsDeluxe, cell: int) -> None:
    """Leave a pickup in a cell. A heart comes only to a fly that has lost one."""
    hurt = state.hearts < state.most_hearts
    kind = state.dice.pick([kind for kind in tuning.PRIZES if hurt or kind != "heart"])
    state.pickups.append(Pickup(*grid.centre(cell), kind=kind, life=tuning.PICKUP_TICKS))


def build(state: YarsDeluxe) -> None:
    """Go on putting it up from the right, a column at a time."""
    fort = state.fort
    if not fort.age % tuning.BUILD_TICKS:
        fort.front -= 1
        for cell in range(fort.front, len(fort.blueprint), grid.COLUMNS):
            state.set_tile(cell, fort.blueprint[cell])
    flight.sweep_back(state, fort.front - 2)
    if not fort.building:
        _raise_outposts(state)


def _raise_outposts(state: YarsDeluxe) -> None:
    """Put up all that stands on the fly's side of the field, but nothing on the fly."""
    taken = grid.cell(*state.fly.destination)
    for cell, tile in enumerate(state.fort.blueprint):
        if cell % grid.COLUMNS < tuning.FIRST_FORT_COLUMN and cell != taken:
            state.set_tile(cell, tile)


def defend(state: YarsDeluxe, core: Core) -> None:
    """Let a fortress's core patrol, and attack when its temper runs out."""
    fort = state.fort
    cores.move(state, core)
    if core.form != "home":
        return
    core.rested += 1
    if core.rested >= tuning.CORE_REST_TICKS:
        fort.rows = fort.rows[1:] + fort.rows[:1]
        core.home_y, core.rested = grid.middle(fort.rows[0]), 0
    fort.temper -= state.urgency
    if fort.temper <= 0:
        temper = forts.FORTS[fort.name].temper
        volleys.begin(state, core, temper[fort.attacks % len(temper)])
        fort.temper, fort.attacks = tuning.TEMPER_TICKS, fort.attacks + 1
