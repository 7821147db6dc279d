"""The cannon. Its shot comes from behind the fly, and is the only thing that hurts a core."""

from termarcade.engine.geometry import Size, approach, touching
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.rules import cores, feeding, foes, shield
from termarcade.games.yars.deluxe.state import Bolt, Core, YarsDeluxe


def run_cannon(state: YarsDeluxe, pressed: bool) -> None:
    """Aim, wind up and fire the cannon, and fly its shots."""
    cannon = state.cannon
    if cannon.wind_up:
        cannon.wind_up -= 1
        cannon.hot = cannon.hot or _stays_late(state, tuning.CANNON_X, cannon.y, cannon.wind_up)
        if not cannon.wind_up:
            _launch(state)
    elif pressed and not cannon.held:
        _pull_trigger(state)
    else:
        cannon.y = state.fly.y
    cannon.held = pressed
    if state.bolts:
        flying = [bolt for bolt in state.bolts if _flies_on(state, bolt)]
        state.bolts = flying if state.cores else [bolt for bolt in flying if not state.ruin]


def _pull_trigger(state: YarsDeluxe) -> None:
    cannon = state.cannon
    if not cannon.size or state.sheltered:
        state.emit("empty", state.fly.x, state.fly.y)
        return
    cannon.y, cannon.loaded = grid.middle(state.fly.row), cannon.size
    cannon.food -= tuning.CALIBRES[cannon.size - 1].food
    shortfall = round(tuning.LEAST_NOTICE - _ticks_to_fly(state, tuning.CANNON_X))
    cannon.wind_up, cannon.hot = max(tuning.WIND_UP_TICKS, shortfall), False
    state.emit("charge", tuning.CANNON_X, cannon.y)
    state.teach("late" if "behind" in state.met else "behind")


def _ticks_to_fly(state: YarsDeluxe, x: float) -> float:
    return (state.fly.x - x) / tuning.BOLT_SPEED


def _stays_late(state: YarsDeluxe, x: float, y: float, wait: int = 0) -> bool:
    """Say whether the fly is at risk from a shot that leaves a place in `wait` ticks."""
    near = wait + _ticks_to_fly(state, x) < tuning.HOT_TICKS
    return near and abs(y - state.fly.y) < 1 and not state.safe


def _launch(state: YarsDeluxe) -> None:
    size, y, hot = state.cannon.loaded, state.cannon.y, state.cannon.hot
    plough = tuning.CALIBRES[size - 1].plough
    state.bolts.append(Bolt(tuning.CANNON_X, y, tuning.BOLT_SPEED, 0, size, plough, hot))
    state.tally.shots += 1
    state.emit(f"cannon-{size}", tuning.CANNON_X, y)


def _flies_on(state: YarsDeluxe, bolt: Bolt) -> bool:
    bolt.move()
    cell = grid.cell_at(bolt.x, bolt.y)
    if cell is None or _meets_fly(state, bolt):
        return False
    if bolt.passed and bolt.vx > 0 and state.has("seeker"):
        _seek(state, bolt)
    size = Size(tuning.BOLT_HIT_BOX.width, bolt.calibre.height)
    for core in state.cores:
        if core.form != "returning" and touching(bolt, size, core, Size(core.size, core.size)):
            _strike(state, bolt, core)
            return _stop(state, cell)
    if foes.blocks_bolt(state, bolt, size) or not _ploughs(state, bolt, cell):
        return _stop(state, cell)
    return True


def _meets_fly(state: YarsDeluxe, bolt: Bolt) -> bool:
    """Heat a shot that the fly stays in front of, and say whether it hits the fly."""
    fly = state.fly
    if not state.safe and touching(bolt, tuning.BOLT_HIT_BOX, fly, tuning.FLY_HIT_BOX):
        feeding.hit_fly(state)
        return True
    if bolt.passed:
        return False
    if bolt.x > fly.x + tuning.BOLT_HIT_BOX.width:
        _pass_fly(state, bolt)
    elif _stays_late(state, bolt.x, bolt.y):
        bolt.hot = True
    return False


def _pass_fly(state: YarsDeluxe, bolt: Bolt) -> None:
    bolt.passed = True
    if not bolt.hot:
        return
    state.emit("hot", state.fly.x, state.fly.y)
    if state.has("daredevil"):
        feeding.load(state, bolt.calibre.food // tuning.DAREDEVIL_SHARE)


def _seek(state: YarsDeluxe, bolt: Bolt) -> None:
    if targets := [core.y for core in state.cores if core.open and core.x > bolt.x]:
        nearest = min(targets, key=lambda y: abs(y - bolt.y))
        bolt.y = approach(bolt.y, nearest, tuning.SEEKER_SPEED)


def _ploughs(state: YarsDeluxe, bolt: Bolt, cell: int) -> bool:
    """Break the tiles that a shot meets, and say whether it goes on."""
    tile = state.tiles[cell]
    if tile in (grid.EMPTY, grid.LIT_POWDER):
        return True
    if tile == grid.ARMOUR:
        state.emit("blocked", bolt.x, bolt.y)
        return False
    shield.smash(state, cell)
    if tile == grid.MIRROR:
        bolt.vx, bolt.passed = -tuning.REBOUND_SPEED, True
        state.emit("rebound", bolt.x, bolt.y)
        return bolt.x - state.fly.x >= tuning.FAIR_RANGE or abs(bolt.y - state.fly.y) > 1
    bolt.plough -= 1
    return bolt.plough >= 0


def _stop(state: YarsDeluxe, cell: int) -> bool:
    if state.has("burst"):
        state.emit("burst", *grid.centre(cell))
        shield.blow_hole(state, cell)
    return False


def damage(state: YarsDeluxe, bolt: Bolt) -> int:
    """Give what a shot does to a core at home."""
    amount = bolt.calibre.hot_damage if bolt.hot else bolt.calibre.damage
    amount += tuning.BURST_DAMAGE if state.has("burst") else 0
    return int(amount * tuning.GLASS_FACTOR + 0.5) if state.has("glass") else amount


def _strike(state: YarsDeluxe, bolt: Bolt, core: Core) -> None:
    if not core.open:
        state.emit("blocked", bolt.x, bolt.y)
        return
    bolt.hot = bolt.hot and bolt.x > state.fly.x  # there is no risk behind the core
    jackpot = core.form == "flying"
    points = bolt.calibre.points * (2 if bolt.hot else 1)
    links = (tuning.HOT_LINKS if bolt.hot else 0) + (tuning.JACKPOT_LINKS if jackpot else 0)
    state.lengthen_chain(state.chain_rules, core.x, core.y, links)
    state.tally.shots_landed += 1
    if jackpot or (bolt.hot and bolt.size > 1):
        state.tally.gambles += 1
    if jackpot:
        state.award("jackpot", core.x, core.y, points * tuning.JACKPOT_POINTS)
    else:
        state.award("core-hit", core.x, core.y, points)
    if bolt.size == 1:
        state.teach("bigger")
    cores.wound(state, core, damage(state, bolt) * (tuning.JACKPOT_FACTOR if jackpot else 1))
