"""The rules of deluxe Pit Invaders: the tricks, and each pit, invader, pickup, upgrade and boss."""

import pytest

from termarcade import Options, Pad, ticks
from termarcade.engine.deluxe import upgrades
from termarcade.engine.deluxe.bosses import ARRIVAL_TICKS
from termarcade.engine.deluxe.state import Pickup
from termarcade.engine.pad import IDLE
from termarcade.engine.state import LevelText
from termarcade.games.invaders.deluxe import ballistics, bosses, ground, sight, threats, tuning
from termarcade.games.invaders.deluxe.rules import harm
from termarcade.games.invaders.deluxe.rules.course import COURSE
from termarcade.games.invaders.deluxe.state import Spike
from tests.playing import new_run, play, ticks_until
from tools.booth import Booth

LEFT, RIGHT, FIRE, BALL = Pad(x=-1), Pad(x=1), Pad(fire=True), Pad(second=True)
NEVER = 1e9
MIDDLE, SLOPE, LIP = 6, 10, 12  # a shot from the slope banks, and falls on the rack


class Range:
    """A rack that keeps still, and is quiet until it is `provoked`. Or else a quiet boss."""

    def __init__(self, rows="jjjjjjj", *taken, at=MIDDLE, level="", wave="speed=0\nsink=20000"):
        wave += "".join(f"\nrow={row}" for row in rows.split())
        text = f"[level]\nversion=2\n{level}\n[wave 1]\n{wave}\n[wave 2]\nrow=l\nspeed=0"
        self.run = new_run("invaders", mode="deluxe", levels=(LevelText("range", text),))
        self.state = state = self.run.state
        state.phase, state.pace = "play", 1.0
        for name in taken:
            upgrades.take(state, COURSE.upgrade(name))
        self.wait(1 / 60)
        state.rack.reload_wait = NEVER
        self.put(at)
        self.wait(1.2 if state.boss else 0.5)
        if state.boss:
            state.boss.age = ARRIVAL_TICKS

    def put(self, station):
        self.state.cart.station, self.state.cart.x = station, ground.station_x(station)

    def wait(self, seconds, pad=IDLE):
        return play(self.run, ticks(seconds), pad)

    def until(self, event):
        names = []
        while event not in names:
            assert len(names) < 500 and self.state.tick < ticks(90)
            names += play(self.run, 1)
        return names

    def tap(self, pad, times=1):
        return [name for _ in range(times) for name in self.wait(0.05, pad) + self.wait(0.1)]

    def shoot(self):
        return self.tap(FIRE) + self.wait(1.7)

    def provoke(self):
        self.state.rack.reload_wait = 0
        names = self.wait(1 / 60)
        self.state.rack.reload_wait = NEVER
        return names

    def give(self, gift):
        self.state.pickups.append(Pickup(self.state.cart.x, self.state.cart.y, kind=gift, life=9))
        self.wait(0.05)

    def fly(self):
        self.put(LIP - tuning.RUN_UP)
        return self.tap(RIGHT, tuning.RUN_UP + 1)

    @property
    def left(self):
        return len(self.state.invaders)

    @property
    def hits(self):
        return self.state.tally.hits_taken


def test_on_an_ordinary_keyboard_a_tap_is_one_station_and_the_cart_stays_there():
    booth = Booth("invaders", Options("deluxe", seed=1)).start()
    for key, station in [("right", 7), ("right", 8), ("left", 7)]:
        booth.tap(key)
        booth.wait(0.6)
        assert booth.state.cart.x == ground.station_x(station)


def test_a_held_stick_runs_on_and_the_mouse_stops_under_the_pointer():
    game = Range()
    game.wait(0.6, LEFT)
    assert game.state.cart.station <= 2
    for _ in range(ticks(2)):
        game.run.step(Pad(*game.run.game.follow(game.state, 58, 40)))
    assert game.state.cart.x == 58


def test_a_plain_shot_kills_one_and_earns_nothing_more():
    game = Range("jjjjjjj jjjjjjj")
    assert game.shoot().count("kill") == 1
    assert (game.state.score, game.state.chain.links, any(game.state.pit.lamps)) == (50, 0, False)


def test_a_trick_pierces_scores_more_lengthens_the_chain_and_lights_its_station_once():
    game = Range("jjjjjjj jjjjjjj jjjjjjj", at=SLOPE)
    assert game.shoot().count("bank-lob") == 2 and game.state.score == 300
    assert "lamp" not in game.shoot()
    assert game.state.chain.links == 4
    assert [n for n, lit in enumerate(game.state.pit.lamps) if lit] == [SLOPE]


@pytest.mark.parametrize("station", range(13))
def test_the_arc_tells_the_truth_about_a_marching_rack_in_a_wind(station):
    game = Range("j.jj.j .j..j.", at=station, level="wind=4", wave="speed=6")
    game.wait(1.2)
    seen = sight.Sight(game.state).first_hit(ballistics.from_cart(game.state))
    before = list(game.state.invaders)
    game.shoot()
    dead = [each.number for each in before if not each.lives]
    assert seen.number in dead if seen else not dead


def test_a_launch_needs_a_run_up_and_shots_from_the_air_are_tricks():
    game = Range("jjjjjjj jjjjjjj", at=LIP)
    assert "launch" not in game.tap(RIGHT) and game.state.hint == "run-up"
    assert "launch" in game.fly()
    names = game.wait(1.6, FIRE)
    assert names.count("air") >= 4 and "touchdown" in names and sum(game.state.pit.lamps) == 1


def test_a_run_up_is_lost_by_standing_still():
    game = Range(at=LIP - tuning.RUN_UP)
    game.tap(RIGHT, tuning.RUN_UP)
    game.wait(2)
    assert "launch" not in game.tap(RIGHT)


def test_a_side_goes_stale_until_a_trick_from_the_other():
    game = Range(FULL, at=SLOPE)
    game.state.pit.streak = tuning.FRESH_TRICKS - 1
    assert "stale" in game.shoot() and game.state.hint == "stale"
    links, score = game.state.chain.links, game.state.score
    kills = game.shoot().count("kill")
    assert kills and (game.state.chain.links, game.state.score) == (links, score + 50 * kills)
    game.put(LIP - SLOPE)
    assert "bank-lob" in game.shoot() and not game.state.stale(SLOPE)


@pytest.mark.parametrize(("stage", "top"), [(1, 4), (3, 6), (5, 8)])
def test_each_stage_allows_a_higher_multiplier(stage, top):
    state = new_run("invaders", mode="deluxe", stage=stage).state
    state.lengthen_chain(state.chain_rules, 0, 0, 500)
    assert state.chain.multiplier == top


def test_a_rack_bombs_elsewhere_while_the_cart_has_enough_to_dodge():
    game = Range("eeeeeee", at=SLOPE)
    for _ in range(tuning.MOST_NEAR + 2):
        game.provoke()
    aimed = [threat.stations == (SLOPE,) for threat in threats.threats(game.state)]
    assert aimed == [True] * tuning.MOST_NEAR + [False] * 2


def test_fire_and_a_spike_do_not_pen_the_cart_in_together():
    game = Range("f", at=SLOPE)
    game.state.pit.spike = Spike(8, ticks(4))
    assert "bomb-warning" in game.provoke()
    game = Range("e", at=5)
    game.tap(RIGHT, 4)
    harm.aim_fire(game.state, game.state.invaders[0], 0)
    assert "bomb-warning" in game.provoke()


def test_a_flight_can_be_steered_only_a_little():
    game = Range()
    game.fly()
    game.wait(1.2, LEFT)
    assert game.state.cart.station == LIP - tuning.AIR_STEPS


def test_a_patient_rack_attacks_once_and_then_waits_for_a_trick():
    game = Range(at=SLOPE, wave="speed=0\nsink=20000\nreload=500\ntemper=patient")
    game.state.rack.reload_wait = 0
    assert game.wait(5).count("bomb-warning") == 1
    assert "bomb-warning" in game.shoot() + game.wait(1)


def test_a_player_who_only_reads_is_hit_once_in_the_first_twenty_seconds():
    run = new_run("invaders", mode="deluxe")
    assert "hurt" in play(run, ticks(5)) and "hurt" not in play(run, ticks(15))


@pytest.mark.parametrize(("pad", "hits"), [(LEFT, 1), (IDLE, 0)])
def test_an_eye_throws_a_spike_in_the_way_of_a_rolling_cart(pad, hits):
    game = Range("e", at=5)
    game.tap(RIGHT, 4)
    assert "spike-warning" in game.provoke()
    game.until("thud")
    game.wait(1, pad)
    assert game.hits == hits
    game.wait(3.1)
    assert game.state.pit.spike is None


def test_no_bombs_cut_off_the_way_downhill_while_a_spike_bars_the_other():
    game = Range("e", at=7)
    game.state.pit.spike = Spike(8, ticks(4))
    game.state.lengthen_chain(tuning.CHAIN, 0, 0, 60)
    assert game.provoke().count("bomb-warning") == 1


@pytest.mark.parametrize("stroke", [1.75, 2, 2.5, 3.2])
def test_a_blind_sweep_from_lip_to_lip_is_soon_wrecked(stroke):
    run = new_run("invaders", mode="deluxe")
    while not run.over:
        tick = run.state.tick
        run.step(Pad(1 if tick // ticks(stroke) % 2 else -1, 0, tick % 12 < 6, tick % 30 < 6))
    assert run.state.stage <= 2


def test_only_two_shots_are_aloft_and_a_wild_one_shortens_the_chain():
    game = Range("j.....j")
    game.state.lengthen_chain(tuning.CHAIN, 0, 0, 10)
    assert game.wait(1.2, FIRE).count("shot") == 2
    assert game.wait(1).count("wild") == 2 and game.state.chain.multiplier == 1


def test_the_lamps_load_a_ball_that_wrecks_shields_and_sweeps_away_bombs():
    game = Range("ppepppp ttttttt")
    assert "ball" not in game.tap(BALL)
    game.state.pit.lamps[: tuning.LAMPS] = [True] * tuning.LAMPS
    game.provoke()
    game.until("bomb")
    game.tap(BALL)
    assert not game.state.bombs and not any(game.state.pit.lamps)
    assert game.wait(3).count("kill") >= 7


@pytest.mark.parametrize(
    ("links", "stations"), [(0, [SLOPE]), (30, [SLOPE, 9]), (60, [SLOPE, 9, 8])]
)
def test_an_eye_aims_at_the_cart_and_at_a_high_multiplier_also_downhill(links, stations):
    game = Range("e", at=SLOPE)
    game.state.lengthen_chain(tuning.CHAIN, 0, 0, links)
    game.provoke()
    assert [each for threat in threats.threats(game.state) for each in threat.stations] == stations


@pytest.mark.parametrize(
    ("row", "steps", "hits"),
    [("j", 0, 1), ("j", 1, 0), ("m", 1, 1), ("m", 2, 0), ("f", 1, 1), ("f", 2, 0)],
)
def test_a_bomb_takes_one_step_to_dodge_and_a_dive_or_fire_two(row, steps, hits):
    game = Range(row)
    game.provoke()
    game.tap(RIGHT, steps)
    game.wait(3)
    assert game.hits == hits


def test_fire_can_be_rolled_through():
    game = Range(at=3)
    game.state.pit.flames[4:9] = [ticks(9)] * 5
    game.tap(RIGHT, 6)
    game.wait(1)
    assert game.hits == 0


def test_a_moth_goes_back_to_its_place():
    game = Range("mmm")
    places = [(each.x, each.y) for each in game.state.invaders]
    game.provoke()
    assert "dive" in game.wait(3.5)
    assert [(each.x, each.y) for each in game.state.invaders] == places


@pytest.mark.parametrize(
    ("kind", "at", "stopped"),
    [("t", MIDDLE, True), ("t", SLOPE, False), ("p", MIDDLE, False), ("p", SLOPE, True)],
)
def test_turtles_stop_plain_shots_and_parasols_stop_lobs(kind, at, stopped):
    game = Range(kind * 7, at=at)
    assert ("clank" in game.shoot(), game.left == 7) == (stopped, stopped)


def test_a_keg_takes_its_neighbours_with_it():
    game = Range("jjtttjj jjjkjjj")
    game.shoot()
    assert game.left == 8


def test_a_slime_splits_into_mites_that_hop_at_the_cart_unless_a_trick_kills_it():
    assert "split" not in Range("sssssss", at=SLOPE).shoot()
    game = Range("jjjsjjj")
    game.tap(FIRE)
    game.until("split")
    assert [each.breed.kind for each in game.state.invaders].count("mite") == 2
    game.wait(3.2)
    assert game.hits and game.left == 6


def test_a_nurse_brings_back_the_fallen():
    game = Range("njjjjjj")
    game.shoot()
    assert game.left == 6 and "mend-warning" in game.provoke()
    game.until("mend")
    assert game.left == 7


def test_a_borer_snaps_where_the_cart_stood_and_can_then_be_run_over():
    game = Range("b.....l")
    game.provoke()
    game.until("snap-warning")
    game.tap(LEFT)
    game.until("snap")
    assert "squash" in game.tap(RIGHT) and not game.hits and game.state.chain.links == 1


@pytest.mark.parametrize(("row", "hits"), [("jjj", 1), ("lll", 0)])
def test_a_rack_that_lands_ends_its_wave_and_hurts_unless_it_is_harmless(row, hits):
    game = Range(row, wave="sink=200")
    ticks_until(game.run, lambda: game.state.script.number == 1)
    assert (game.hits, game.state.score) == (hits, 0)


def test_ice_lets_the_cart_slip_to_the_bottom():
    game = Range(at=9, level="floor=ice")
    assert game.wait(7).count("slip") == 2 and game.state.cart.station == 7


def test_a_see_saw_sinks_under_the_cart_which_steepens_its_shots():
    game = Range(at=SLOPE, level="floor=see-saw\npit=dish")
    before = ballistics.from_cart(game.state)
    game.wait(2)
    after = ballistics.from_cart(game.state)
    assert after.y > before.y and 0 < after.vx < before.vx


def test_a_bomb_craters_a_soft_floor_which_then_fills():
    game = Range("e", level="floor=soft\npit=dish")
    game.provoke()
    game.until("thud")
    assert ground.lean(game.state.pit.heights, MIDDLE + 1) > 0
    game.wait(13)
    assert game.state.pit.heights == game.state.pit.shape


def test_a_saucer_drops_its_cargo_far_from_the_cart():
    game = Range("j.....j", wave="speed=0\nsaucer=heart")
    ticks_until(game.run, lambda: game.state.saucer and abs(game.state.saucer.x - 40) < 5)
    assert "saucer-down" in game.tap(FIRE) + game.wait(3.5)
    assert abs(game.state.pickups[0].x - game.state.cart.x) >= 3.5 * tuning.PITCH


def kills(rows, *taken, gift="", at=SLOPE):
    game = Range(rows, *taken, at=at)
    if gift:
        game.give(gift)
    before = game.left
    game.shoot()
    game.wait(1.5)
    return before - game.left


FULL = "jjjjjjj jjjjjjj jjjjjjj"


@pytest.mark.parametrize("upgrade", ["ricochet", "burst", "glass"])
def test_an_upgrade_makes_a_trick_kill_more(upgrade):
    assert kills(FULL, upgrade) > kills(FULL)


def test_ricochet_takes_the_extra_damage_from_a_bank():
    def damage(*taken):
        game = Range("aaaaaaa", *taken, at=SLOPE, level="[enemy.a]\nkind=jelly\nlives=4")
        game.shoot()
        return 4 - min(invader.lives for invader in game.state.invaders)

    assert (damage(), damage("ricochet")) == (3, 2)


def test_each_kind_of_shot_does_what_a_plain_one_cannot():
    assert kills(FULL, gift="cluster") > kills(FULL)
    assert kills("jjjjjjj ttttttt ttttttt", gift="heavy", at=MIDDLE) == 3
    assert kills("j......", at=LIP, gift="rubber") > kills("j......", at=LIP) == 0


def test_a_winch_lifts_and_stills_the_rack_a_helmet_takes_a_hit_and_a_heart_heals():
    game = Range("e")
    game.state.rack.y += 6
    game.give("winch")
    assert game.state.rack.y == tuning.RACK_TOP and "bomb-warning" not in game.provoke()
    game.until("power-over")
    game.give("helmet")
    for hits in (0, 1):
        game.provoke()
        game.wait(4)
        assert game.hits == hits
    game.give("heart")
    assert game.state.hearts == game.state.most_hearts


def test_third_ball_and_iron_cart_change_how_much_can_be_fired():
    taken = [("iron",), (), ("rapid",)]
    shots = [Range("j.....j", *each).wait(0.45, FIRE).count("shot") for each in taken]
    assert shots == [1, 2, 3]


def test_hang_time_lengthens_a_flight_which_then_lights_three_lamps():
    game = Range(FULL, "hang")
    game.fly()
    assert "touchdown" not in game.wait(2, FIRE) and sum(game.state.pit.lamps) == 3


def test_a_bomb_hurts_a_cart_in_the_air_over_its_mark():
    game = Range("e", at=LIP)
    game.provoke()
    game.wait(0.3)
    game.state.cart.run_up = tuning.RUN_UP
    game.tap(RIGHT)
    game.until("thud")
    assert game.hits == 1


def test_springs_launch_from_anywhere_but_only_after_a_while_on_the_ground():
    game = Range("j", "springs")
    assert [game.wait(seconds, Pad(y=-1)).count("launch") for seconds in (3.8, 0.4)] == [1, 1]
    assert "launch" not in Range("j").tap(Pad(y=-1))


def test_short_fuse_loads_the_ball_sooner_and_demolition_keeps_it_longer():
    game = Range("j", "fuse", "demolition")
    game.state.pit.lamps[: tuning.FEW_LAMPS] = [True] * tuning.FEW_LAMPS
    game.tap(BALL)
    assert game.state.ball.life > tuning.BALL_TICKS


def test_a_magnet_draws_pickups_in():
    game = Range("j", "magnet")
    game.state.pickups.append(Pickup(10, 30, vy=0.2, kind="helmet", life=ticks(5)))
    assert "pickup-helmet" in game.wait(2)


def test_flak_knocks_out_a_bomb():
    game = Range("e", "flak")
    game.provoke()
    game.until("bomb")
    game.wait(0.5)
    assert "flak" in game.shoot() and not game.hits


def test_showman_raises_the_top_multiplier_and_sinks_the_rack_faster():
    plain, showy = (Range("j", *taken, wave="sink=1000") for taken in ((), ("showman",)))
    for game in (plain, showy):
        game.state.lengthen_chain(game.state.chain_rules, 0, 0, 500)
        game.wait(4)
    assert (plain.state.chain.multiplier, showy.state.chain.multiplier) == (8, 12)
    assert showy.state.rack.y > plain.state.rack.y


def against(kind, phase):
    game = Range("", wave=f"boss={kind}")
    boss = game.state.boss
    boss.health = sum(each.health for each in bosses.PLANS[kind].phases[phase:])
    boss.phase = phase
    return game, boss


@pytest.mark.parametrize(
    ("kind", "phase", "plain_hurts", "lob_hurts"),
    [
        ("drill", 0, True, True),
        ("drill", 2, False, True),
        ("toadstool", 0, True, False),
        ("toadstool", 1, False, True),
        ("cloud", 0, True, True),
        ("cloud", 1, True, False),
        ("mothership", 0, False, True),
        ("mothership", 1, False, False),
        ("mothership", 2, True, False),
        ("queen", 0, True, False),
        ("queen", 1, False, True),
        ("queen", 2, True, True),
    ],
)
def test_each_phase_of_a_boss_is_open_to_its_own_shots(kind, phase, plain_hurts, lob_hurts):
    game, boss = against(kind, phase)
    boss.y, boss.vx, wounding = bosses.form_of(boss).y, 0, set()
    for boss.x in (30, 40, 50):
        for station in range(13):
            launch = ballistics.from_station(game.state, station)
            if (hit := sight.Sight(game.state).first_hit(launch)) and not hit.stopped:
                wounding.add(hit.at.tricks)
    assert (0 in wounding, bool(wounding & {2, 3})) == (plain_hurts, lob_hurts)


@pytest.mark.parametrize(
    ("kind", "phase"),
    [(kind, phase) for kind, plan in bosses.PLANS.items() for phase in range(len(plan.phases))],
)
def test_every_move_of_a_boss_strikes_and_leaves_a_station_free(kind, phase):
    game, boss = against(kind, phase)
    moves, names = bosses.PLANS[kind].phases[phase].moves, set()
    for _ in range(sum(move.ticks for move in moves) // 20 + 8):
        game.state.hearts = game.state.most_hearts
        names.update(play(game.run, 20))
        assert all(len(threat.stations) < 12 for threat in threats.threats(game.state))
    events = {{"moth": "dive", "borer": "burrow"}.get(move.name, move.name) for move in moves}
    assert events <= names and game.hits and boss.health


def test_the_mother_ships_engines_are_hit_from_the_air():
    game, boss = against("mothership", 1)
    boss.rest, health = NEVER, boss.health
    game.fly()
    assert "air" in game.wait(1.6, FIRE) and boss.health < health


def test_where_no_trick_can_hurt_a_plain_hit_lengthens_the_chain():
    game, boss = against("mothership", 2)
    boss.rest, boss.x = NEVER, ground.station_x(MIDDLE)
    assert "boss-hit" in game.shoot() and game.state.chain.links == 1


def test_the_drill_cannot_be_hit_under_the_floor_and_comes_up_under_the_cart():
    game, boss = against("drill", 2)
    game.until("plunge")
    game.put(2)
    assert sight.part_at(game.state, boss.x, boss.y, 3) is None
    game.until("erupt")
    assert boss.x == ground.station_x(2) and not game.state.buried


@pytest.mark.parametrize(("steps", "hits"), [(2, 1), (3, 0)])
def test_lightning_strikes_the_side_of_the_pit_that_the_cart_was_on(steps, hits):
    game, _ = against("cloud", 0)
    game.put(SLOPE)
    game.until("bolt-warning")
    game.tap(LEFT, steps)
    game.until("bolt")
    assert game.hits == hits


def test_king_glowcap_moves_only_by_stamping():
    game, boss = against("toadstool", 0)
    game.put(4)
    game.until("plunge-warning")
    assert boss.x == pytest.approx(40, abs=1)
    game.until("plunge")
    game.wait(1)
    assert boss.x == ground.station_x(4)


def test_a_boss_cannot_be_hurt_as_it_arrives():
    game, boss = against("queen", 0)
    boss.age, health = 0, boss.health
    game.state.pit.lamps[: tuning.LAMPS] = [True] * tuning.LAMPS
    game.wait(1.9, Pad(fire=True, second=True))
    assert (boss.health, game.state.score) == (health, 0)


@pytest.mark.parametrize(("age", "scores"), [(ARRIVAL_TICKS, True), (tuning.BOSS_OVERTIME, False)])
def test_a_boss_cannot_be_farmed(age, scores):
    game, boss = against("queen", 2)
    boss.age, boss.rest, health = age, NEVER, boss.health
    game.wait(4, FIRE)
    assert boss.health < health and bool(game.state.score) == scores
