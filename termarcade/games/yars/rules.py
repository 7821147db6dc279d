"""The course of a run of Yars' Revenge: levels, lives, and the order of things in a tick."""

from termarcade.engine.pad import Pad
from termarcade.engine.state import Options
from termarcade.games.yars import enemy, flight, tuning, weapons
from termarcade.games.yars.shield import SHAPES, whole_shield
from termarcade.games.yars.state import Ship, Yars


def start(state: Yars, _options: Options) -> None:
    """Set up the first level."""
    state.lives = tuning.CHALLENGES[state.difficulty].lives + state.ruleset.extra_lives
    state.swirl_clock = state.swirl_period
    _begin_level(state)


def step(state: Yars, pad: Pad) -> None:
    """Play one tick. The swirl's clock runs through deaths and victories alike."""
    state.swirl_clock -= 1
    state.phase_ticks += 1
    if state.phase == "fight":
        _fight(state, pad)
    elif state.phase == "victory" and state.phase_ticks >= tuning.VICTORY_TICKS:
        state.level += 1
        _begin_level(state)
    elif state.phase == "death" and state.phase_ticks >= tuning.DEATH_TICKS:
        _begin_fight(state)


def _fight(state: Yars, pad: Pad) -> None:
    if state.dice.chance(tuning.DRIFT_WHIM):
        state.shield.way = -state.shield.way
    state.shield.drift(state.ruleset.drift_speed)
    if state.level % 2 and state.phase_ticks % tuning.ROTATION_TICKS == 0:
        state.shield.rotate()
    flight.fly(state, pad)
    enemy.act(state)
    enemy.hunt(state)
    shot_down = weapons.run_gun(state, pad)
    blasted = weapons.run_cannon(state, pad)
    if shot_down or blasted:
        _win_level(state)
    elif enemy.catches_ship(state) or weapons.cannon_hits_ship(state):
        _lose_life(state)


def _begin_level(state: Yars) -> None:
    state.shield = whole_shield((state.level - 1) % SHAPES, state.dice.pick((-1, 1)))
    _begin_fight(state)


def _begin_fight(state: Yars) -> None:
    state.phase, state.phase_ticks = "fight", 0
    state.ship = Ship()
    state.shots, state.missiles = [], []
    if state.cannon and state.cannon.stage != "armed":
        state.cannon = None
    enemy.send_home(state)


def _win_level(state: Yars) -> None:
    state.emit("kill", state.enemy.x, state.enemy.y, state.ruleset.prizes[state.enemy.form].points)
    state.phase, state.phase_ticks = "victory", 0


def _lose_life(state: Yars) -> None:
    state.emit("death", state.ship.x, state.ship.y)
    state.phase, state.phase_ticks = "death", 0
    state.lives -= 1
    if not state.lives:
        state.outcome = "lost"
