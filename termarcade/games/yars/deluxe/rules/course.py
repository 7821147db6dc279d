"""The order of things in a tick of deluxe Yars, and what its tables bring on."""

from termarcade.engine.deluxe import bosses
from termarcade.engine.deluxe.course import Course
from termarcade.engine.deluxe.state import Boss, Pickup
from termarcade.engine.deluxe.tables import Spawn
from termarcade.engine.geometry import WIDTH, Size, touching
from termarcade.engine.pad import Pad
from termarcade.games.yars.deluxe import grid, stages, tuning
from termarcade.games.yars.deluxe.goals import MEDALS
from termarcade.games.yars.deluxe.rules import (
    cannon,
    cores,
    duel,
    feeding,
    flight,
    foes,
    fortress,
    gun,
    mother,
    serpent,
    shield,
    twins,
    volleys,
)
from termarcade.games.yars.deluxe.state import Fly, Fort, YarsDeluxe, Zone

_ARRIVALS = {"twins": twins.arrive, "serpent": serpent.arrive, "mother": mother.arrive}
_ACTS = {"twins": twins.act, "serpent": serpent.act, "mother": mother.act}
_WEAVE = (0, 0, 1, 1, 2, 2, 1, 1, 0, 0, -1, -1, -2, -2)  # rows, for a line of crumbs


def _open_stage(state: YarsDeluxe) -> None:
    state.fly, state.fort, state.ruin = Fly(), Fort(), None
    state.shots, state.bolts, state.cannon.wind_up = [], [], 0


def _spawn(state: YarsDeluxe, spawn: Spawn, number: int) -> None:
    if spawn.kind == "fort":
        fortress.found(state, spawn.style)
    elif spawn.kind == "boss":
        fortress.found(state, spawn.style)
        _ARRIVALS[spawn.style](state)
        core = state.cores[0]
        bosses.bring_on(state, spawn.style, stages.BOSSES[spawn.style], core.x, core.y)
    elif spawn.kind == "crumb":
        _drop_crumb(state, spawn, number)
    elif spawn.kind == "zone":
        state.zone = Zone()
    elif state.cores and not state.power_left("freeze"):
        foes.summon(state, spawn.kind)


def _drop_crumb(state: YarsDeluxe, spawn: Spawn, number: int) -> None:
    rows = {"weave": _WEAVE[number % len(_WEAVE)], "down": number // 2, "up": -(number // 2)}
    y = grid.middle(int(spawn.y) + rows.get(spawn.style, 0))
    crumb = Pickup(WIDTH + 1, y, -tuning.CRUMB_SPEED, kind="crumb", life=tuning.PICKUP_TICKS)
    state.pickups.append(crumb)


def _play(state: YarsDeluxe, pad: Pad) -> None:
    state.fort.age += 1
    if state.ruin:
        state.ruin.age += 1
    flight.fly(state, pad)
    gun.run_gun(state, pad.fire)
    cannon.run_cannon(state, pad.second)
    if state.fort.building:
        fortress.build(state)
        _between_fights(state)
    elif state.cores:
        _fight(state)
    else:
        _between_fights(state)
    feeding.take_pickups(state)


def _fight(state: YarsDeluxe) -> None:
    state.chain.tick(state.chain_rules)
    feeding.relieve_famine(state)
    shield.regrow(state)
    for core in state.cores:
        core.flash = max(0, core.flash - 1)
    if not state.power_left("freeze"):
        _let_enemies_act(state)
    _run_dangers(state)
    if state.overtime:
        state.teach("overtime")


def _between_fights(state: YarsDeluxe) -> None:
    """Keep a rival's hazard coming, which waits for no fortress."""
    if state.duel:
        _run_dangers(state)


def _run_dangers(state: YarsDeluxe) -> None:
    volleys.strike(state)
    foes.meet_fly(state)
    if _fly_bullets(state) or _in_harms_way(state):
        feeding.hit_fly(state)


def _let_enemies_act(state: YarsDeluxe) -> None:
    if state.boss:
        _run_boss(state, state.boss)
    else:
        fortress.defend(state, state.cores[0])
    volleys.man_turrets(state)
    volleys.brood(state)
    foes.act(state)
    if (zone := state.zone) and not state.fort.age % tuning.ZONE_STEP_TICKS:
        zone.x += zone.way
        if zone.x in tuning.ZONE_RANGE:
            zone.way = -zone.way


def _run_boss(state: YarsDeluxe, boss: Boss) -> None:
    """Play a boss's pattern, whose clock stands while it is away from home."""
    if state.route or boss.move_name == "lunge" or any(core.form != "home" for core in state.cores):
        boss.rest += state.pace
    _ACTS[boss.kind](state, boss, bosses.next_move(state, boss, stages.BOSSES[boss.kind]))


def _fly_bullets(state: YarsDeluxe) -> bool:
    """Move the bullets, and say whether one has hit the fly."""
    flying, hit, zone = [], False, state.zone
    for bullet in state.bullets:
        bullet.move()
        if touching(bullet, tuning.BULLET_SIZE, state.fly, tuning.FLY_HIT_BOX):
            hit = True
        elif bullet.on_field(1) and not (zone and zone.holds(bullet.x)):
            flying.append(bullet)
    state.bullets = flying
    return hit


def _in_harms_way(state: YarsDeluxe) -> bool:
    """Say whether the fly touches a swirl or a crawling head, or is inside a blast or a beam."""
    fly = state.fly
    for core in state.cores:
        side = core.size - tuning.CORE_MERCY
        charging = core.form == "flying" or (state.route and core.form == "home")
        if charging and touching(core, Size(side, side), fly, tuning.FLY_HIT_BOX):
            return True
    areas = (volleys.area(state, attack) for attack in state.attacks if not attack.wait)
    return any(touching(*area, fly, tuning.FLY_HIT_BOX) for area in areas)


def _wave_cleared(state: YarsDeluxe) -> bool:
    if state.cores or state.pickups:
        return False
    return state.ruin is None or state.ruin.age >= tuning.AFTERMATH_TICKS


def _present(state: YarsDeluxe) -> list[str]:
    kinds = ["shield"] if state.cores else []
    kinds += [foe.kind for foe in state.foes if foe.on_field()]
    kinds += [attack.kind for attack in state.attacks if attack.kind != "swirl"]
    kinds += [material.name for tile, material in grid.MATERIALS.items() if tile in state.tiles]
    kinds += ["zone"] if state.zone else []
    return kinds + [pickup.kind for pickup in state.pickups]


COURSE: Course[YarsDeluxe] = Course(
    stages=lambda _state: stages.STAGES,
    bosses=stages.BOSSES,
    upgrades=tuning.UPGRADES,
    challenges=tuning.CHALLENGES,
    hints=stages.HINTS,
    open_stage=_open_stage,
    spawn=_spawn,
    play=_play,
    wave_cleared=_wave_cleared,
    clear_field=cores.clear_field,
    present=_present,
    medals=MEDALS,
    duel_rules=duel.RULES,
    land_hazard=duel.land_hazard,
)
