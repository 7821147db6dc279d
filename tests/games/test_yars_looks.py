"""What the picture of Yars' Revenge tells the player."""

import pytest

from termarcade import Options, Run, load_game
from termarcade.games.yars import blast, tuning
from termarcade.games.yars.shield import SHAPES, whole_shield
from termarcade.games.yars.state import Cannon, Enemy
from tools.stills import Still

RED, LANE, WHITE = "ff0000", "af00af", "ffffff"


def fight(mode="standard", **changes):
    state = Run(load_game("yars"), Options(mode=mode, seed=1)).state
    state.phase_ticks = 1000  # the banner has gone
    for name, value in changes.items():
        setattr(state, name, value)
    return state


def colours(state, columns=range(80), rows=range(1, 23), **settings):
    buffer = Still("yars", state, **{"glyphs": "octants", **settings}).booth.screen().buffer
    cells = [buffer[row][column] for row in rows for column in columns]
    return frozenset({cell.bg for cell in cells} | {cell.fg for cell in cells if cell.data != " "})


@pytest.mark.parametrize("glyphs", ["octants", "halves"])
@pytest.mark.parametrize("columns", [range(20, 56), range(64, 70)], ids=["scenery", "shield"])
def test_each_stage_has_its_own_palette(columns, glyphs):
    states = [fight(shield=whole_shield(shape, 1)) for shape in range(SHAPES)]
    assert len({colours(state, columns, glyphs=glyphs) for state in states}) == SHAPES


@pytest.mark.parametrize("shape", range(SHAPES))
def test_scenery_is_dim_and_never_red(shape):
    for colour in colours(fight(shield=whole_shield(shape, 1)), range(20, 56)):
        red, green, blue = bytes.fromhex(colour)
        assert red <= blue <= 0xAF
        assert green <= 0x5F


def test_a_waiting_swirl_shows_where_it_aims():
    state = fight(enemy=Enemy(tuning.ENEMY_X, 22, form="spinning"))
    above, below = range(1, 9), range(15, 23)  # clear of the swirl, which is red too
    state.ship.y = 4
    assert RED in colours(state, rows=above) - colours(state, rows=below)
    state.ship.y = 40
    assert RED in colours(state, rows=below) - colours(state, rows=above)


@pytest.mark.parametrize(("stage", "marked"), [("armed", False), ("charging", True)])
def test_a_charging_cannon_marks_its_row(stage, marked):
    state = fight(cannon=Cannon(tuning.CANNON_X, 9, stage=stage))
    assert (LANE in colours(state, range(20, 56), [5])) == marked


@pytest.mark.parametrize("calm", [False, True])
def test_the_fireball_is_white_hot_unless_flashing_is_reduced(calm):
    state = fight(phase="victory", phase_ticks=blast.HOLD_TICKS + 2 * blast.FRAME_TICKS)
    assert (WHITE in colours(state, range(60, 80), reduced_flashing=calm)) != calm
