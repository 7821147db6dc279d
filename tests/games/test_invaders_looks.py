"""What a player of Pit Invaders must be able to tell apart."""

from dataclasses import replace

import pytest

from termarcade.engine.graphics.ink import Look
from termarcade.games.invaders import view
from termarcade.games.invaders.state import Bomb, Drop
from tests.drawing import picture_of
from tests.playing import new_run

LOOKS = [Look(glyphs="octants"), Look(glyphs="halves"), Look(glyphs="ascii"), Look(16, "octants")]
in_each_look = pytest.mark.parametrize("look", LOOKS, ids=lambda look: f"{look[1]}-{look[0]}")
AFTER_THE_BANNER = 200  # ticks


def quiet_run():
    """Give a run with one invader, and no banner or arc."""
    run = new_run("invaders")
    state = run.state
    state.phase_ticks, state.cart.gun.reload = AFTER_THE_BANNER, 50
    del state.rack.ranks[1:]
    rank = state.rack.ranks[0]
    rank.x, rank.y, rank.lives = 40, 12, [1]
    return run


def cells(run, look):
    rows = picture_of(run, look=look).rows()
    return {(c, r): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}


def added(before, after):
    return {place: cell for place, cell in after.items() if cell != before[place]}


def colours(some):
    return {shade for cell in some.values() for shade in cell[1:]} - {None, 0, 16}


@in_each_look
@pytest.mark.parametrize("damage", [1, 2])
def test_bombs_share_no_colour_with_hearts_or_bonuses(look, damage):
    run = quiet_run()
    empty, state = cells(run, look), run.state
    state.drops = [Drop(20, 8, type="health"), Drop(30, 8, type="bullet")]
    friendly = colours(added(empty, cells(run, look)))
    friendly |= {ink.shade(look) for text, ink in view.status(state) if "♥" in text}
    state.drops, state.bombs = [], [Bomb(20, 8, damage=damage)]
    hostile = colours(added(empty, cells(run, look)))
    assert hostile and not hostile & friendly


@pytest.mark.parametrize("look", [*LOOKS, Look(0)], ids=str)
@pytest.mark.parametrize("kind", [1, 2, 3])
def test_each_stage_of_damage_shows_and_leaves_the_body_whole(look, kind):
    run, stages = quiet_run(), []
    (rank,) = run.state.rack.ranks
    rank.enemy = replace(rank.enemy, type=kind, lives=4)
    for lives in (4, 3, 2, 1):
        rank.lives = [lives]
        rows = picture_of(run, look=look).rows()
        stages.append([tuple(rows[row][37:43]) for row in (5, 6)])
    caps, bodies = zip(*stages, strict=True)
    assert len(set(caps)) == 4 and len(set(bodies)) == 1


@in_each_look
def test_the_arc_of_a_cart_at_rest_is_a_line_of_strokes(look):
    run = quiet_run()
    run.state.rack.ranks[0].x, run.state.bunkers = 10, []
    without = cells(run, look)
    run.state.cart.gun.reload = 0
    arc = added(without, cells(run, look))
    assert {row for _, row in arc} >= set(range(2, 16))
    assert not {cell.text.decode() for cell in arc.values()} & set(".·'*")


def test_every_second_level_is_a_new_place():
    run, pictures = quiet_run(), []
    for number in range(1, 11):
        run.state.number = number
        pictures.append(tuple(cells(run, LOOKS[0]).values()))
    assert pictures[::2] == pictures[1::2] and len(set(pictures)) == 5


def test_the_alarm_of_a_low_rack_stays_above_the_rack_and_its_bombs():
    run = quiet_run()
    rack = run.state.rack
    rack.ranks[0].y += rack.clearance() - 1
    top = picture_of(run, look=Look(glyphs="octants")).rows()[:2]
    assert b"Clear the lowest row!" in b"".join(cell[0] for row in top for cell in row)
