"""The rules of Pit Invaders, and what each key of a level file does to them."""

import pytest
from hypothesis import given, settings

from termarcade.engine.geometry import Body
from termarcade.engine.graphics.ink import Look
from termarcade.engine.graphics.text import spans_width
from termarcade.engine.pad import IDLE, Pad
from termarcade.engine.state import LevelText
from termarcade.games.invaders import GAME, art, tuning, view
from termarcade.games.invaders.campaign import campaign
from termarcade.games.invaders.pit import Arc, ground, lob
from termarcade.games.invaders.state import Bomb, Drop, Shot
from tests.drawing import picture_of
from tests.playing import bot_plays, new_run, pad_scripts, play, ticks_until

LEFT, RIGHT, FIRE = Pad(-1), Pad(1), Pad(fire=True)
NEVER = 10**9


def level(rows=(6,), damage=0, lives=1, kind=3, bonuses=(), **keys):
    text = f"[enemy.bug]\ndamage = {damage}\nlives = {lives}\ntype = {kind}\n[enemies]\n"
    text += "".join(f"bug = {count}\n" for count in rows)
    for number, (bonus, probability, amount) in enumerate(bonuses, 1):
        text += f"[bonus{number}]\ntype = {bonus}\nprobability = {probability}\n"
        text += f"{'force' if bonus == 'bullet' else 'health'} = {amount}\n"
    text += "[level]\n" + "".join(f"{key} = {value}\n" for key, value in keys.items())
    return LevelText("test.txt", text)


def begin(**keys):
    run = new_run("invaders", levels=(level(**keys),))
    return run, run.state


def strike(run, row=0, column=0):
    rank = run.state.rack.ranks[row]
    x = rank.column_x(column)
    run.state.shots.append(Shot(Arc(x, rank.y, 0, 0), x, rank.y))
    return play(run, 1)


@pytest.mark.parametrize("pad", [LEFT, RIGHT])
def test_the_cart_climbs_when_pushed_then_rolls_back_and_settles(pad):
    run, state = begin()
    floor = state.cart.y
    play(run, 150, pad)
    assert state.cart.x == 40 + 36 * pad.x and state.cart.y < floor - 6
    play(run, 300)
    assert abs(state.cart.x - 40) < 2 and state.cart.vx == 0


def test_a_nudge_moves_the_cart_a_pixel_or_two_and_it_stays():
    run, state = begin()
    play(run, GAME.controls.fine_ticks, RIGHT)
    play(run, 200)
    assert 1 <= state.cart.x - 40 <= 2


def test_the_first_tick_of_a_push_shows():
    (pushed, _), (still, _) = begin(), begin()
    pushed.step(RIGHT)
    still.step(IDLE)
    assert picture_of(pushed).rows() != picture_of(still).rows()


def test_a_heavier_cart_answers_more_slowly_but_reaches_the_rim():
    def climb(weight):
        run, state = begin(weight_cart=weight)
        return ticks_until(run, lambda: state.cart.x == 76, RIGHT)

    times = [climb(weight) for weight in (1, 5, 10, 15, 1000)]
    assert times == sorted(set(times))


def test_shots_take_the_slopes_tilt_and_some_of_the_carts_speed():
    assert lob(70, 0).vx < lob(55, 0).vx < lob(40, 0).vx == 0 < lob(10, 0).vx
    assert 0.1 < lob(40, 0.5).vx < 0.5


@pytest.mark.parametrize("way", [-1, 1])
def test_a_shot_arcs_bounces_off_the_wall_and_lands(way):
    run, state = begin()
    state.rack.ranks[0].y, state.rack.rest = 60, NEVER
    state.shots = [shot := Shot(Arc(40 + way * 30, 35, way * 0.4, -1), 0, 0)]
    path = []
    while state.shots:
        run.step(IDLE)
        path.append((abs(shot.x - 40), shot.y))
    outs, heights = zip(*path, strict=True)
    assert 39.5 < max(outs) <= 40 and outs[-1] < 25
    assert min(heights) < 10 and heights[-1] >= ground(shot.x)


def test_the_aiming_arc_lies_on_the_path_of_the_shot():
    run, state = begin(rows=(1,), lives=9)
    play(run, 200, RIGHT)
    run.step(Pad(1, fire=True))
    state.events.clear()
    state.cart.gun.reload = 0
    rows, shot = picture_of(run).rows(), state.shots[0]
    inks = [art.INKS[name].shade(Look()) for name in ("arc", "arc-far")]
    marks = {(c, r) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell.ink in inks}
    state.rack.ranks[0].y, path = 60, set()
    while state.shots:
        run.step(IDLE)
        path.add((int(shot.x), int(shot.y / 2)))
    assert len(marks) >= 15
    assert all(any(abs(c - x) <= 2 and abs(r - y) <= 1 for x, y in path) for c, r in marks)


@pytest.mark.parametrize(("interval", "gap"), [(0, 1), (100, 6), (1000, 60), (2500, 150)])
def test_interval_cart_is_the_reload_time(interval, gap):
    run, state = begin(interval_cart=interval)
    run.step(FIRE)
    first = state.shots[0]
    assert ticks_until(run, lambda: any(s is not first for s in state.shots), FIRE) == gap


@pytest.mark.parametrize(("lives", "hits"), [(0, 1), (1, 1), (3, 3)])
def test_an_invader_takes_its_lives_in_hits_and_each_scores(lives, hits):
    run, state = begin(lives=lives, fire_score=7)
    events = [name for _ in range(hits) for name in strike(run)]
    assert events == ["dent", "hit"] * (hits - 1) + ["kill", "hit"]
    assert (state.rack.left, state.score) == (5, 7 * hits)


def test_type_and_damage_show():
    looks = set()
    for kind in (1, 2, 3):
        run, state = begin(kind=kind, lives=3)
        for lives in (3, 2, 1):
            state.rack.ranks[0].lives[0] = lives
            looks.add(repr(picture_of(run).rows()))
    assert len(looks) == 9


@pytest.mark.parametrize("damage", [0, 1, 3, 9999])
def test_damage_is_taken_from_lives_cart(damage):
    run, state = begin(damage=damage, kind=1, lives_cart=7)
    state.bunkers = [0] * 40
    ticks_until(run, lambda: state.bombs)
    bomb = state.bombs[0]
    ticks_until(run, lambda: bomb not in state.bombs)
    assert state.lives == max(0, 7 - damage) and run.over == (damage > 7)


def test_types_aim_at_the_cart_near_it_and_anywhere():
    def misses(kind):
        run, state = begin(kind=kind)
        for _ in range(25):
            ticks_until(run, lambda: state.bombs)
            bomb = state.bombs.pop()
            while bomb.y < ground(bomb.x) - tuning.CART_LIFT:
                bomb.move()
            yield abs(bomb.x - state.cart.x)

    assert max(misses(1)) < 1
    assert all(2 < miss < 13 for miss in misses(2))
    assert max(misses(3)) > 25


def test_a_bunker_stops_enemy_fire_until_it_wears_away():
    run, state = begin()
    state.bomb_clock, lives = NEVER, []
    for _ in range(3):
        state.bombs = [Bomb(41, 20, 0, 0.4)]
        play(run, 60)
        lives.append(state.lives)
    assert lives == [3, 3, 2]


@pytest.mark.parametrize(("percent", "low", "high"), [(0, 0, 0), (25, 30, 70), (100, 200, 200)])
def test_probability_is_the_chance_of_a_drop_for_each_hit(percent, low, high):
    run, state = begin(lives=999, bonuses=[("health", percent, 1)])
    dropped = 0
    for _ in range(200):
        strike(run)
        dropped += len(state.drops)
        state.drops.clear()
    assert low <= dropped <= high


@pytest.mark.parametrize(("x", "lives"), [(40, 7), (10, 3)])
def test_health_falls_and_counts_only_if_caught(x, lives):
    run, state = begin(bonuses=[("health", 100, 4)])
    strike(run)
    drop = state.drops[0]
    drop.x, speed = x, drop.vy
    ticks_until(run, lambda: not state.drops)
    assert drop.vy > speed and state.lives == lives


def test_force_strengthens_one_shot_and_what_is_left_pierces():
    run, state = begin(rows=(1, 1, 1, 1), lives=2, bonuses=[("bullet", 100, 4)])
    state.rack.rest = NEVER
    strike(run)
    ticks_until(run, lambda: state.cart.force)
    run.step(FIRE)
    assert (state.shots[0].power, state.cart.force) == (5, 0)
    ticks_until(run, lambda: not state.shots)
    assert [rank.lives for rank in state.rack.ranks] == [[2]]


@pytest.mark.parametrize("interval", [5000, 12000])
def test_the_mystery_ship_waits_its_interval_between_passes(interval):
    run, state = begin(interval_mystery_ship=interval)
    for _ in range(2):
        assert ticks_until(run, lambda: state.mystery) == interval * 60 // 1000
        assert ticks_until(run, lambda: not state.mystery) * tuning.MYSTERY_SPEED > 80


def test_a_shot_from_the_floor_reaches_the_mystery_ship_for_its_score():
    run, state = begin(rows=(2,), mystery_ship_score=1234)
    state.rack.rest, state.mystery = NEVER, Body(40, tuning.MYSTERY_Y)
    assert "mystery" in play(run, 59, FIRE) and state.score == 1234


def test_the_last_rows_are_met_first_and_the_rest_enter_as_rows_clear():
    run, state = begin(rows=(6, 5, 4, 3, 2, 1))

    def rows():
        return [(len(rank.lives), rank.y) for rank in state.rack.ranks]

    assert rows() == [(1, 24), (2, 18), (3, 12), (4, 6)]
    strike(run)
    assert rows()[-1][1] < 0
    play(run, 60)
    assert rows() == [(2, 24), (3, 18), (4, 12), (5, 6)]


def test_the_march_quickens_as_invaders_fall():
    run, state = begin(rows=(8,))
    play(run, 600)
    before = state.rack.steps
    for column in range(7):
        strike(run, column=column)
    play(run, 600)
    assert state.rack.steps - before > before * 2 > 0


def test_levels_play_in_order_with_fresh_lives_and_the_last_one_wins():
    run = new_run("invaders", levels=(level((1,), lives_cart=8), level((2,), lives_cart=2)))
    state = run.state
    assert state.lives == 8
    strike(run)
    ticks_until(run, lambda: state.number == 2)
    assert (state.lives, state.rack.left, run.over) == (2, 2, False)
    strike(run, column=0)
    strike(run, column=1)
    assert state.outcome == "won"


@pytest.mark.parametrize("weight", [1, 10, 1000])
def test_the_bot_can_hit_each_place_of_a_full_rack(weight):
    for place in range(32):
        run, state = begin(rows=(8,) * 4, weight_cart=weight)
        rank = state.rack.ranks[place // 8]
        rank.lives = [int(column == place % 8) for column in range(8)]
        state.rack.ranks, state.rack.left = [rank], 1
        assert bot_plays(run, 120).outcome == "won"


def test_the_bot_clears_the_largest_formation():
    run, _ = begin(rows=(8, 2) * 50, interval_cart=100)
    assert bot_plays(run, 900).outcome == "won"


@pytest.mark.parametrize("seed", [1, 2])
def test_the_bot_clears_the_campaign(seed):
    state = bot_plays(new_run("invaders", seed=seed), 900)
    assert state.outcome == "won" and state.number == len(campaign()) >= 8


def test_doing_nothing_loses_and_sooner_on_hard():
    def lasts(difficulty):
        run = new_run("invaders", difficulty=difficulty)
        ticks_until(run, lambda: run.state.outcome == "lost")
        return run.state.tick

    assert lasts("easy") > lasts("hard")


@settings(max_examples=10)
@given(pad_scripts)
def test_nothing_leaves_its_bounds_or_piles_up_at_the_extremes(script):
    bonuses = [("health", 100, 9999), ("bullet", 100, 9999)] * 16
    keys = {"weight_cart": 1, "interval_cart": 0, "lives_cart": 9999, "interval_mystery_ship": 1}
    run, state = begin(rows=(8, 2) * 50, lives=9999, damage=9, bonuses=bonuses, **keys)
    state.drops = [Drop(40, 38, type="bullet", amount=10**6)]
    for pad, ticks in script:
        play(run, ticks, pad)
        low, high = state.rack.span()
        assert 4 <= state.cart.x <= 76 and 3 <= low <= high <= 77
        assert all(0 <= shot.x <= 80 for shot in state.shots)
        assert len(state.shots) < 200 and len(state.drops) < 800 and len(state.bombs) < 10
        assert spans_width(view.status(state)) <= 46
