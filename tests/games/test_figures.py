"""The modes that are not deluxe: their taglines, their ghosts, and their tallies' figures."""

import re
from pathlib import Path

import pytest

from termarcade import Pad, load_game, ticks
from termarcade.engine.figures import Counter, Figures
from termarcade.engine.geometry import Body
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Look
from termarcade.engine.pad import IDLE
from termarcade.engine.state import DIFFICULTIES
from termarcade.games import BUILT_IN
from termarcade.games.alive import tuning as alive_tuning
from termarcade.games.alive.state import Drop
from termarcade.games.asteroids.state import Rock
from termarcade.games.invaders.state import Shot
from termarcade.games.yars import tuning as yars_tuning
from tests.playing import new_run, ticks_until

MODES = [(game, mode) for game in BUILT_IN for mode in load_game(game).modes if mode != "deluxe"]
BALANCE = Path(__file__).parents[2] / "docs" / "balance.md"
FIRE = Pad(fire=True)


class Counted:
    """A run whose figures are kept."""

    def __init__(self, game, mode="standard"):
        self.run = new_run(game, mode=mode)
        self.state, self.counter = self.run.state, Counter(self.run.game.counting)

    def play(self, count=1, pad=IDLE):
        for _ in range(count):
            self.counter.take(self.state, self.run.step(pad))
        return self.counter.figures

    def bot_plays(self):
        return self.play(1, self.run.game.bot(self.state))


@pytest.mark.parametrize("game", BUILT_IN)
def test_each_mode_has_a_tagline_whose_start_fits_a_narrow_window(game):
    whole = load_game(game)
    assert tuple(whole.taglines) == whole.modes
    for line in whole.taglines.values():
        assert len(line) <= 60 and len(re.split("[.,:]", line)[0]) <= 38


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_par_is_the_model_players_score_or_enough_to_keep_blind_play_under_a_b(game, mode):
    rows = [line.split("|") for line in BALANCE.read_text(encoding="utf-8").splitlines()]
    rows = [row for row in rows if row[1:3] == [f" {game} ", f" {mode} "]][: len(DIFFICULTIES)]
    for row, par in zip(rows, load_game(game).counting.pars[mode], strict=True):
        model, lazy = (int(cell.split()[0].replace(",", "")) for cell in (row[5], row[9]))
        within_reach = row[6].strip() == "–"  # a mode that can be won has only so many points
        assert par == pytest.approx(max(model, 2.1 * lazy * within_reach), rel=0.05)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_ghost_is_drawn_where_the_ship_is(game, mode):
    run = new_run(game, mode=mode)
    for _ in range(20):
        run.step(Pad(x=1, y=1))
    for look in (Look(), Look(glyphs="ascii")):
        run.draw(field := Canvas(look))
        run.game.draw_ghost(ghost := Canvas(look), run.game.ghost(run.state))
        _, _, x, y, *_ = ghost.items[-1]
        places = [item[2:4] for item in field.items if item[:2] == ("sprite", "actor")]
        assert any(abs(x - at_x) + abs(y - at_y) <= 1 for at_x, at_y in places)


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_dead_ship_has_no_ghost(game):
    run = new_run(game, difficulty="hard")
    ticks_until(run, lambda: run.over or run.game.ghost(run.state) is None)
    assert run.game.ghost(run.state) is None


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_bot_hits_no_more_often_than_it_shoots(game, mode):
    counted = Counted(game, mode)
    for _ in range(ticks(15)):
        shots, hits, best_chain = counted.bot_plays()
        assert best_chain <= hits <= shots
    assert best_chain


@pytest.mark.parametrize(("game", "seconds"), [("scroller", 40), ("alive", 30)])
def test_the_best_chain_is_the_best_streak(game, seconds):
    counted, best = Counted(game), 0
    for _ in range(ticks(seconds)):
        figures = counted.bot_plays()
        best = max(best, counted.state.streak)
    assert figures.best_chain == best > 3


def test_in_yars_a_chunk_that_is_eaten_is_no_hit_and_one_that_is_shot_is():
    eater, gunner = Counted("yars"), Counted("yars")
    eater.state.ship.x = 55
    assert eater.play(ticks(2), Pad(x=1)) == Figures() and eater.state.score
    gunner.play(1, FIRE)
    assert gunner.play(ticks(2)) == Figures(1, 1, 1)


def test_in_yars_a_shot_that_leaves_the_field_ends_the_chain():
    counted = Counted("yars")
    for speed in (1, -1, 1):
        counted.state.shots.append(Body(40, counted.state.shield.y, speed * yars_tuning.SHOT_SPEED))
        figures = counted.play(ticks(1))
    assert (figures.hits, figures.best_chain) == (2, 1)


def test_in_asteroids_a_rock_that_is_rammed_is_no_hit():
    counted = Counted("asteroids")
    ship = counted.state.ship
    ship.safe = 0
    counted.state.rocks.append(Rock(ship.x, ship.y, size=0))
    assert counted.play(2) == Figures() and ship.safe


def test_in_asteroids_a_miss_ends_the_chain():
    counted = Counted("asteroids")
    ship, far = counted.state.ship, Rock(5, 5, size=0)
    ship.angle = 0
    for aimed in (True, True, False, True):
        counted.state.rocks = [far, *[Rock(ship.x + 12, ship.y, size=0)] * aimed]
        counted.play(1, FIRE)
        figures = counted.play(ticks(1.2))
    assert figures == Figures(4, 3, 2)


def test_in_invaders_a_shot_that_pierces_is_one_hit():
    counted = Counted("invaders", "original")
    state = counted.state
    arc = state.style.aim(state.rack.ranks[0].column_x(3), 0)
    state.bunkers, state.shots = [], [Shot(arc, arc.x, arc.y, power=9)]
    before = state.rack.left
    assert counted.play(ticks(2)).hits == 1 and before - state.rack.left > 1


def test_in_invaders_a_shot_counts_though_it_is_not_sounded():
    counted = Counted("invaders")
    counted.state.quiet_until = ticks(1)
    assert counted.play(2, FIRE).shots == 1


def test_in_alive_accuracy_is_the_share_of_good_things_touched():
    counted = Counted("alive")
    state = counted.state
    for kind in ("note", "heart", "skull", "note"):
        state.drops[0] = Drop(x=state.dancer.x, y=alive_tuning.BAD_FROM_Y + 0.5, kind=kind)
        figures = counted.play()
    assert figures == Figures(4, 3, 2)
