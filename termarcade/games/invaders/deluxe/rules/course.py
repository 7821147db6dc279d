"""The order of things in a tick of deluxe Pit Invaders, and what its waves bring on."""

from termarcade.engine.deluxe.attacks import advance_attacks
from termarcade.engine.deluxe.course import Course
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.deluxe.tables import Spawn
from termarcade.engine.geometry import sign
from termarcade.engine.pad import Pad
from termarcade.engine.state import LevelText, Options
from termarcade.games.invaders.deluxe import bosses, ground, stages, threats, tuning
from termarcade.games.invaders.deluxe.goals import MEDALS
from termarcade.games.invaders.deluxe.rules import (
    big_ball,
    boss_fight,
    driving,
    duel,
    floor,
    gifts,
    gunnery,
    harm,
    loose,
    rack,
    wounds,
)
from termarcade.games.invaders.deluxe.state import Bomb, Cart, Invader, Pit, PitDeluxe, Spike
from termarcade.levels.reader import parse_stage_level
from termarcade.levels.syntax import essence
from termarcade.levels.v2.model import Breed

AIR_HINT_WAVE = 2  # from 0


class PitCourse(Course[PitDeluxe]):
    """A course whose stages may be the player's own files."""

    def start(self, state: PitDeluxe, options: Options) -> None:
        """Begin a run. Every snapshot holds the files, so it holds them without their comments."""
        for source in options.levels:
            parse_stage_level(source)  # whose errors have the lines as they were written
        state.levels = tuple(LevelText(each.name, essence(each.text)) for each in options.levels)
        super().start(state, options)


def _open_stage(state: PitDeluxe) -> None:
    level = stages.level_of(state)
    shape = [float(height) for height in level.pit]
    state.pit = Pit(level.floor, level.wind, shape, list(shape), lamps=state.pit.lamps)
    state.cart = cart = Cart(helmet=state.cart.helmet)
    cart.x = ground.station_x(cart.station)
    cart.y = driving.height_at(state, 0)
    state.pace = min(state.pace, tuning.MOST_PACE)
    state.shots, state.ball = [], None


def _spawn(state: PitDeluxe, spawn: Spawn, _number: int) -> None:
    if spawn.kind == "rack":
        rack.bring_on(state, stages.wave_of(state))
    elif spawn.kind == "boss":
        boss_fight.bring_on(state, spawn.style)
    else:
        gifts.send_saucer(state, spawn.style)


def _play(state: PitDeluxe, pad: Pad) -> None:
    floor.settle(state)
    driving.drive(state, pad)
    if state.phase == "play":
        state.chain.tick(state.chain_rules)
        _let_enemies_act(state)
    gunnery.run_gun(state, pad.fire)
    big_ball.run_ball(state, pad.second)
    gifts.run(state)
    state.invaders = [invader for invader in state.invaders if invader.lives]


def _let_enemies_act(state: PitDeluxe) -> None:
    rack.march(state)
    if state.boss:
        boss_fight.act(state, state.boss)
    for invader in state.invaders:
        _move(state, invader)
    for attack in advance_attacks(state):
        _strike(state, attack)
    if state.bombs:
        for bomb in harm.fall(state):
            _land(state, bomb)
    harm.burn(state)
    harm.prick(state)


def _move(state: PitDeluxe, invader: Invader) -> None:
    if invader.flash:
        invader.flash -= 1
    if invader.doing == "marching":
        invader.x, invader.y = state.rack.place(invader.column, invader.row)
        return
    loose.act(state, invader)
    cart = state.cart
    stepped_on = abs(cart.x - invader.x) < tuning.BLAST_REACH and not cart.air
    if invader.doing == "dazed" and stepped_on and cart.still < tuning.DAZED_TICKS - invader.wait:
        wounds.squash(state, invader)


def _strike(state: PitDeluxe, attack: Attack) -> None:
    owner = next((each for each in state.invaders if each.number == attack.owner), None)
    if attack.kind in threats.BOMBING:
        attack.x = (owner or state.boss or attack).x
        harm.drop_bombs(state, attack)
    elif attack.kind == "landing":
        rack.land(state)
    elif attack.kind == "mend":
        rack.mend(state, attack)
    elif owner:
        loose.strike(state, owner, attack)
    elif state.boss and attack.kind in ("plunge", "erupt"):
        boss_fight.strike(state, state.boss, attack)


def _land(state: PitDeluxe, bomb: Bomb) -> None:
    station = bomb.flight.station
    harm.blast(state, [station])
    if bomb.kind == "fire":
        state.emit("flames", bomb.x, bomb.y)
        for each in ground.around(station):
            state.pit.flames[each] = tuning.FLAME_TICKS
    elif bomb.kind == "spike":
        state.pit.spike = Spike(station, tuning.SPIKE_TICKS)
    elif bomb.kind == "egg":
        loose.hatch_mite(state, bomb.x, bomb.y, sign(state.cart.station - station) or 1)
    else:
        floor.crater(state.pit, station)


def _clear_field(state: PitDeluxe) -> None:
    for invader in state.invaders:
        state.emit("gone", invader.x, invader.y)
    state.invaders, state.bombs, state.saucer = [], [], None
    harm.clear_rail(state)


def _armoured_diver(breed: Breed) -> bool:
    return breed.attack == "dive" and breed.shield == "below"


def _present(state: PitDeluxe) -> list[str]:
    """Name what there is to shoot or dodge, and while there is any, what else is in play."""
    kinds = [attack.kind for attack in state.attacks]
    kinds += ["spike"] if state.pit.spike else []
    kinds += [invader.breed.kind for invader in reversed(state.invaders)]
    kinds += ["boss"] if state.boss else []
    kinds += ["saucer"] if state.saucer else []
    kinds += [pickup.kind for pickup in state.pickups if pickup.kind != "heart"]
    if not kinds:
        return kinds
    lessons = {
        "loaded": state.loaded,
        state.pit.floor: True,
        "wind": state.pit.wind > 0,
        "spite": state.spite > 0,
        "armoured": any(_armoured_diver(invader.breed) for invader in state.invaders),
        "lamp": any(state.pit.lamps),
        "air": state.script.number >= AIR_HINT_WAVE,
    }
    return [name for name, due in lessons.items() if due] + kinds


COURSE = PitCourse(
    stages=stages.stages_of,
    bosses=bosses.PLANS,
    upgrades=tuning.UPGRADES,
    challenges=tuning.CHALLENGES,
    hints=stages.HINTS,
    open_stage=_open_stage,
    spawn=_spawn,
    play=_play,
    wave_cleared=lambda state: not rack.members(state),
    clear_field=_clear_field,
    present=_present,
    medals=MEDALS,
    duel_rules=duel.RULES,
    land_hazard=duel.land_hazard,
)
