"""The rules of deluxe Duskwing: the gamble, and each enemy, attack, pickup, upgrade and boss."""

import pytest

from termarcade import Options, Pad, ticks
from termarcade.engine.deluxe import upgrades
from termarcade.games.scroller.deluxe import charts, lanes, stages, tuning
from termarcade.games.scroller.deluxe.rules import (
    aiming,
    arrivals,
    damage,
    giants,
    prizes,
    roster,
    volleys,
)
from termarcade.games.scroller.deluxe.rules.course import COURSE
from termarcade.games.scroller.deluxe.state import Crag, Shot
from tests.playing import new_run, play
from tools.booth import Booth

IDLE, UP, DOWN, FIRE = Pad(), Pad(y=-1), Pad(y=1), Pad(fire=True)
HERE = lanes.MIDDLE
NEVER = 10**6


class Sky:
    """An empty sky, with the ship in the middle lane and none of the stage's own charts."""

    def __init__(self, *taken, lances=0, gun=True, hunted=False):
        self.run = new_run("scroller", mode="deluxe")
        self.state = state = self.run.state
        state.phase, state.readings, state.tick = "play", [], 100
        state.hunt, state.ship.reload = 0 if hunted else -NEVER, 0 if gun else NEVER
        for name in taken:
            upgrades.take(state, COURSE.upgrade(name))
        state.lance.charge = lances * state.lance_cost
        self.names = []

    @property
    def hits(self):
        return self.state.tally.hits_taken

    @property
    def charge(self):
        return self.state.lance.charge

    @property
    def kinds(self):
        return [foe.kind for foe in self.state.foes]

    def wait(self, seconds, pad=IDLE):
        for _ in range(ticks(seconds)):
            self.state.script.number, self.state.script.ticks = 0, 1
            self.names += play(self.run, 1, pad)
        return self

    def until(self, name):
        for _ in range(ticks(15)):
            if name in self.wait(1 / 60).names:
                return self
        raise AssertionError(f"no {name}")

    def tap(self, *pads):
        for pad in pads:
            self.wait(0.05, pad).wait(0.1)
        return self

    def stream(self, *lanes_from_here, shots=4, x=20):
        for lane in lanes_from_here:
            y = lanes.middle(HERE + lane)
            self.state.shots += [Shot(x + 6 * n, y, -tuning.SCROLL) for n in range(shots)]
        return self

    def add(self, kind, lane=0, x=70):
        roster.add(self.state, kind, x, HERE + lane)
        return self

    def give(self, kind):
        prizes.float_in(self.state, kind, tuning.SHIP_X, HERE, 0)
        return self.wait(1 / 60)

    def boss(self, kind, phase=0):
        giants.arrive(self.state, kind)
        for _ in range(phase):
            self.break_parts()
        self.state.slide = 0
        return self.wait(1 / 60)

    def break_parts(self):
        self.state.slide, boss = 0, self.state.boss
        for _ in range(stages.FORMS[boss.kind][boss.phase].blows):
            damage.land_blow(self.state, roster.add(self.state, "coupling", 50, 0))
        for part in [foe for foe in self.state.foes if foe.part]:
            part.shut = False
            damage.wound(self.state, part, NEVER)
        return self.wait(1 / 60)

    def lance_damage(self):
        """Give what one lance does to a boss's part."""
        boss = self.boss("flagship", 2).state.boss
        before = boss.health
        self.tap(FIRE).wait(1.6)
        return before - boss.health


# Flying


@pytest.mark.parametrize("steering", ["step", "glide", "nudge"])
def test_a_tap_on_an_ordinary_keyboard_is_exactly_one_lane(steering):
    booth = Booth("scroller", Options("deluxe", seed=1), steering=steering).start()
    seen = []
    for key in ("up", "up", "down"):
        booth.tap(key)
        booth.wait(0.9)
        seen.append(booth.state.ship.y)
    assert seen == [lanes.middle(HERE + lane) for lane in (-1, -2, -1)]


def test_a_hold_runs_to_the_edge_and_stops_there():
    assert Sky().wait(0.7, DOWN).state.ship.y == lanes.middle(lanes.LAST)


def test_the_mouse_takes_the_ship_to_the_lane_under_it_and_no_further():
    sky, ys = Sky(), []
    for _ in range(ticks(0.6)):
        ys.append(sky.wait(1 / 60, Pad(*sky.run.game.follow(sky.state, 50, 11))).state.ship.y)
    assert min(ys) == ys[-1] == lanes.middle(1)


# The gamble


@pytest.mark.parametrize(("lane", "hits", "charge"), [(0, 1, 0), (1, 0, 4), (-1, 0, 4), (2, 0, 0)])
def test_a_stream_hits_in_its_lane_pays_in_the_next_and_does_nothing_further_off(
    lane, hits, charge
):
    sky = Sky().stream(lane).wait(1.5)
    assert (sky.hits, sky.charge, sky.state.chain.links) == (hits, charge, charge)


def test_a_thread_pays_more_than_two_streams_in_turn():
    both, in_turn = Sky().stream(-1, 1).wait(1.5), Sky().stream(-1).wait(1.5).stream(1).wait(1.5)
    assert both.charge == in_turn.charge and both.state.score > 2 * in_turn.state.score


def test_a_ship_that_cannot_be_hurt_charges_the_lance_but_scores_nothing():
    sky = Sky().stream(0, shots=1, x=16).stream(1).wait(1.5)
    assert (sky.charge, sky.state.score, sky.state.chain.links) == (4, 0, 0)


def test_the_lance_needs_a_whole_charge_and_no_more_than_two_are_held():
    sky = Sky().stream(1, shots=4).wait(1.5).tap(FIRE)
    assert "lance" not in sky.names and "lance-empty" in sky.names
    assert Sky(lances=2).stream(1).wait(1.5).state.lances == 2


@pytest.mark.parametrize("button", [FIRE, Pad(second=True)])
def test_the_lance_burns_its_whole_lane_into_points_and_spares_the_next(button):
    sky = Sky(lances=1).stream(0, shots=8).stream(2, shots=8).tap(button)
    assert {shot.y for shot in sky.state.shots} == {lanes.middle(HERE + 2)}
    assert sky.wait(1).state.score == 8 * tuning.BURN_POINTS and sky.state.lances == 0


def test_the_lance_follows_the_ship_and_makes_it_safe_to_cross_a_stream():
    sky = Sky(lances=1).stream(1, shots=10, x=16).tap(FIRE, DOWN, DOWN)
    assert (sky.hits, sky.state.shots) == (0, [])


def test_the_chain_fades_without_grazes():
    sky = Sky().stream(-1, 1, shots=9).wait(3)
    assert sky.state.chain.multiplier == 2 and sky.wait(2).state.chain.multiplier == 1


def hunted(stage, links, met=()):
    """Give all that a chain draws into a chart, and the lanes of the streams."""
    sky, drawn, streams = Sky(gun=False, hunted=True), {}, set()
    state = sky.state
    state.stage, state.safe, state.met = stage, NEVER, list(met)
    arrivals.begin(state, "first-pass")
    state.chain.add(tuning.CHAIN, links)
    for _ in range(14):
        sky.wait(0.5).state.chain.add(tuning.CHAIN, 0)
        drawn |= {foe.number: foe.kind for foe in state.foes}
        streams |= {lanes.at(shot.y) for shot in state.shots if not shot.aimed}
    return list(drawn.values()), streams


def test_a_long_chain_draws_more_raiders_and_streams():
    (few, bare), (many, full) = hunted(3, 0), hunted(3, NEVER)
    assert many.count("raider") > few.count("raider") and len(full) > len(bare)


@pytest.mark.parametrize(("stage", "kind"), [(2, "bulwark"), (3, "mine"), (4, "bat")])
def test_a_stages_own_hunter_comes_only_once_it_has_been_met(stage, kind):
    assert kind in hunted(stage, NEVER, [kind])[0] and kind not in hunted(stage, NEVER)[0]


def test_a_hit_burns_the_rest_of_that_stream_and_no_other():
    sky = Sky().stream(0, 2, shots=11).wait(0.5)
    assert {shot.y for shot in sky.state.shots} == {lanes.middle(HERE + 2)}
    assert sky.wait(3).hits == 1


def test_a_hint_goes_with_the_enemy_that_it_names():
    gone, stays = Sky(), Sky(gun=False)
    for sky in (gone, stays):
        sky.add("gunner").state.teach("gunner")
        sky.state.met, sky.state.safe = list(stages.HINTS), NEVER
    assert (bool(COURSE.hint(gone.wait(3).state)), bool(COURSE.hint(stays.wait(3).state))) == (
        False,
        True,
    )


def test_a_long_chain_speeds_up_the_sky_until_a_hit():
    def crossed(sky):
        sky.state.shots = []
        return 70 - sky.stream(3, shots=1, x=70).wait(1).state.shots[0].x

    sky = Sky()
    sky.state.stage = 2
    calm = crossed(sky)
    for _ in range(9):
        sky.state.chain.add(tuning.CHAIN, NEVER)
        sky.wait(1)
    assert crossed(sky) > 1.3 * calm
    assert crossed(sky.stream(0, shots=1).wait(2)) == pytest.approx(calm)


def test_the_opening_stream_costs_a_still_ship_one_heart_and_no_more():
    play(run := new_run("scroller", mode="deluxe"), ticks(10))
    assert run.state.tally.hits_taken == 1


@pytest.mark.parametrize("kind", ["snipe", "ambush", "aimed"])
def test_nothing_is_aimed_at_a_ship_between_two_streams(kind):
    for streams, comes in (((-1, 1), False), ((1,), True)):
        sky = Sky().stream(*streams, shots=12).add("sniper", -3)
        aiming.attack_ship(sky.state, kind, sky.state.foes[0])
        assert bool(sky.state.attacks) == comes


def test_a_run_opens_with_no_aimed_shot_until_a_lance_can_be_had():
    run, names = new_run("scroller", mode="deluxe"), []
    while "aimed-warning" not in names:
        names += play(run, 1, run.game.bot(run.state))
    assert "lance-ready" in names and run.state.tick > ticks(20)


# Enemies


@pytest.mark.parametrize("name", ["line", "snake", "pincer"])
def test_a_whole_formation_drops_a_prize_two_lanes_away(name):
    sky = Sky()
    roster.add_formation(sky.state, name, tuning.ENTRY_X, HERE)
    (prize,) = sky.until("formation").state.pickups
    assert sky.hits == 0 and sky.state.chain.links == tuning.FORMATION_LINKS
    assert prize.kind in tuning.PRIZES and prize.y != sky.state.ship.y


def test_a_formation_that_loses_one_dart_to_the_edge_drops_nothing():
    sky = Sky()
    roster.add_formation(sky.state, "stairs", tuning.ENTRY_X, HERE)
    assert "kill" in sky.wait(7).names and "formation" not in sky.names and not sky.state.squads


def test_a_gunner_pours_comes_one_lane_nearer_pours_again_and_leaves():
    sky = Sky().add("gunner", -2).wait(4)
    assert {shot.y for shot in sky.state.shots} == {lanes.middle(HERE - 2)}
    assert sky.wait(6).charge > 5 and (sky.hits, sky.kinds) == (0, [])


@pytest.mark.parametrize(("kind", "lane"), [("raider", -3), ("tower", 3)])
def test_an_aimed_shot_hits_a_still_ship_and_is_grazed_after_one_tap(kind, lane):
    assert Sky().add(kind, lane, 73).wait(3).hits == 1
    sky = Sky().add(kind, lane, 73).wait(1.2).tap(UP).wait(2)
    assert sky.hits == 0 and sky.charge > 0


@pytest.mark.parametrize(("kind", "warning"), [("sniper", "snipe"), ("bat", "pounce")])
def test_a_sniper_or_a_bat_hits_a_still_ship_and_pays_for_a_step_aside(kind, warning):
    assert Sky().add(kind, -2).until(f"{warning}-warning").wait(1.3).hits == 1
    sky = Sky().add(kind, -2).until(f"{warning}-warning").wait(0.3).tap(DOWN).wait(0.9)
    assert (sky.hits, sky.charge) == (0, tuning.STRIKE_GRAZES)


def test_a_chaser_comes_from_behind_and_can_then_be_shot():
    still, nimble = Sky(), Sky()
    for sky in (still, nimble):
        volleys.threaten(sky.state, "ambush", HERE)
    assert still.wait(2).hits == 1
    assert "kill" in nimble.tap(UP).wait(1.6).tap(DOWN).wait(1.5).names and nimble.hits == 0


def test_only_the_lance_breaks_a_bulwark():
    assert Sky().add("bulwark").wait(3).hits == 1
    assert Sky(lances=1).add("bulwark").add("bulwark", x=50).tap(FIRE).wait(0.2).kinds == []


def test_a_pod_bursts_into_a_thread():
    sky = Sky().add("pod").wait(4)
    assert (sky.hits, sky.charge) == (0, 2 * tuning.POD_SHOTS) and "thread" in sky.names


@pytest.mark.parametrize(("lane", "hits"), [(0, 0), (1, 1), (2, 0)])
def test_a_mine_can_be_shot_and_otherwise_blasts_the_lanes_beside_it(lane, hits):
    assert Sky().add("mine", lane).wait(3.5).hits == hits


def test_a_minelayer_sows_across_the_sky():
    sky = Sky(gun=False).add("layer", -4).wait(2.4)
    assert [foe.lane for foe in sky.state.foes if foe.kind == "mine"] == [0, 2, 4]


def test_a_crystal_is_dug_through_by_holding_its_lane():
    assert Sky().add("crystal").wait(3).hits == 0
    assert Sky(gun=False).add("crystal").wait(3).hits == 1


def test_a_carrier_launches_darts_until_one_lance_sinks_it():
    sky = Sky(lances=1, gun=False).add("carrier").wait(1.5)
    assert sky.kinds.count("dart") == 2
    assert "carrier" not in sky.tap(FIRE).wait(1).kinds and sky.state.pickups


@pytest.mark.parametrize(("top", "hits", "charge"), [(HERE, 1, 0), (HERE + 1, 0, 1)])
def test_a_crag_hurts_in_its_lanes_and_is_grazed_from_the_next(top, hits, charge):
    sky = Sky()
    sky.state.crags = [Crag(30, top, lanes.LAST)]
    assert (sky.wait(1.2).hits, sky.charge) == (hits, charge)


def test_a_crag_shelters_what_is_behind_it_from_the_gun():
    sky = Sky().add("raider", x=66)
    sky.state.crags = [Crag(60, HERE, HERE)]
    assert sky.wait(1.5).kinds == ["raider"]


@pytest.mark.parametrize(
    ("kind", "deadly", "grazed"),
    [("lightning", 2, -1), ("geyser", -2, 1), ("beam", 0, 1), ("lunge", 1, 2)],
)
def test_a_strike_hurts_in_its_lanes_and_pays_well_beside_them(kind, deadly, grazed):
    struck, spared = Sky(), Sky()
    volleys.threaten(struck.state, kind, HERE + deadly)
    volleys.threaten(spared.state, kind, HERE + grazed)
    assert (struck.wait(2).hits, spared.wait(2).hits, spared.charge) == (1, 0, tuning.STRIKE_GRAZES)


def test_a_gust_pushes_the_ship_one_lane_after_its_warning():
    volleys.raise_gust((sky := Sky()).state, -1)
    assert (sky.wait(1).state.ship.lane, sky.wait(1).state.ship.lane) == (HERE, HERE - 1)


# Charts


def test_every_chart_is_used_and_every_one_that_is_named_exists():
    waves = {wave.name for stage in stages.STAGES for act in stage.acts for wave in act.waves}
    moves = {m.name for boss in stages.BOSSES.values() for p in boss.phases for m in p.moves}
    named = (
        (waves - stages.BOSSES.keys())
        | (moves - giants.PART_MOVES.keys() - giants.HULL_MOVES.keys())
        | {stages.PRELUDE}
    )
    assert named == charts.drawings().keys()


def test_every_chart_can_be_flown_with_no_lance_at_one_tap_a_column():
    shut = []
    for name in charts.drawings():
        rows, reached = charts.chart(name).rows, set(range(lanes.COUNT))
        for column in range(len(rows[0])):
            free = {lane for lane, row in enumerate(rows) if row[column] not in "o#B"}
            reached &= free
            reached = {lane + way for lane in reached for way in (-1, 0, 1)} & free
        shut += [] if reached else [name]
    assert shut == []


# Pickups


def test_a_cell_is_a_lance_and_a_heart_is_a_heart():
    sky = Sky().stream(0, shots=1).wait(0.5).give("cell").give("heart")
    assert (sky.state.lances, sky.state.hearts) == (1, sky.state.most_hearts)


def test_wingmen_shoot_in_the_lanes_beside_the_ship():
    assert Sky().give("wingmen").add("dart", 1).add("dart", -1).wait(1).kinds == []


def test_a_halo_grazes_two_lanes_away():
    assert Sky().give("halo").stream(2).wait(1.5).charge == 4


def test_the_hourglass_slows_the_sky_by_a_third():
    (shot,) = Sky().give("slow").stream(3, shots=1, x=70).wait(1.5).state.shots
    assert shot.x == pytest.approx(50)


def test_a_shield_takes_one_hit_and_keeps_the_chain():
    sky = Sky().give("shield").give("star").stream(0, shots=1).wait(1)
    assert (sky.hits, sky.state.chain.links) == (0, 1)
    assert sky.wait(1.5).stream(0).wait(1).hits == 1


# Upgrades


@pytest.mark.parametrize("name", ["long", "glass"])
def test_a_long_or_a_glass_lance_does_half_as_much_again(name):
    plain = Sky(lances=1, gun=False).lance_damage()
    assert Sky(name, lances=1, gun=False).lance_damage() == 1.5 * plain > 0


def test_a_broad_lance_burns_three_lanes():
    sky = Sky("broad", lances=1).stream(-1, 0, 1, 2).tap(FIRE)
    assert {shot.y for shot in sky.state.shots} == {lanes.middle(HERE + 2)}


def test_a_quiver_holds_four_and_opens_a_stage_with_two():
    sky = Sky("quiver")
    COURSE.open_stage(sky.state)
    assert sky.state.lances == 2 and sky.give("cell").give("cell").give("cell").state.lances == 4


def test_harvest_wins_back_half_a_lance_at_most():
    sky = Sky("harvest", lances=1).stream(0, shots=10).stream(0, shots=10).tap(FIRE)
    assert sky.charge == tuning.LANCE_COST // 2


def test_a_needle_doubles_what_a_thread_charges():
    assert Sky("needle").stream(-1, 1, shots=1).wait(1).charge == 4


def test_a_riposte_shoots_down_the_lane_that_was_grazed():
    assert Sky("riposte").stream(1).add("dart", 1).wait(1.2).kinds == []


def test_a_quick_gun_fires_more():
    def bolts_fired(sky):
        return sum(
            sky.wait(1 / 60).state.bolts[-1].x <= tuning.MUZZLE_X + tuning.BOLT_SPEED
            for _ in range(240)
        )

    assert [bolts_fired(Sky(*names)) for names in ([], ["quick"])] == [20, 30]


def test_plating_gives_two_hearts_and_speeds_up_the_sky():
    plain, plated = (sky.stream(3, x=70).wait(2).state for sky in (Sky(), Sky("plating")))
    assert plated.hearts == plain.hearts + 2 and plated.shots[0].x < plain.shots[0].x - 1


def test_drill_shots_break_a_bulwark():
    assert Sky("drill").add("bulwark").wait(3).hits == 0


def test_a_keel_keeps_half_the_chain_through_a_hit():
    assert Sky("keel").stream(1).stream(0, x=50).wait(2).state.chain.links == 2


def test_a_magnet_draws_a_pickup_into_the_ships_lane():
    prizes.float_in((sky := Sky("magnet")).state, "cell", 50, HERE + 3, tuning.PRIZE_SPEED)
    assert sky.wait(3).state.lances == 1


def test_second_wind_gives_a_heart_for_grazes():
    sky = Sky("wind")
    sky.state.hearts, sky.state.grazes = 1, tuning.SECOND_WIND_GRAZES - 4
    assert sky.stream(1).wait(1.5).state.hearts == 2


def test_a_ghost_is_not_hurt_while_its_lance_burns():
    hits = []
    for sky in (Sky(lances=1), Sky("ghost", lances=1)):
        volleys.threaten(sky.state, "snipe", HERE)
        hits.append(sky.wait(0.7).tap(FIRE).wait(1).hits)
    assert hits == [1, 0]


# Bosses


@pytest.mark.parametrize("kind", stages.BOSSES)
def test_a_boss_loses_a_phase_with_each_set_of_parts_and_dies_with_the_last(kind):
    sky = Sky(gun=False).boss(kind)
    for form in stages.FORMS[kind]:
        assert sky.kinds == [part.kind for part in form.parts]
        sky.break_parts()
    assert sky.kinds == [] and sky.run.state.score >= stages.BOSSES[kind].points


@pytest.mark.parametrize("phase", range(3))
@pytest.mark.parametrize("kind", stages.BOSSES)
def test_no_phase_of_a_boss_spares_a_still_ship_even_at_the_edge(kind, phase):
    sky = Sky(gun=False).boss(kind, phase).wait(0.7, UP)
    assert sky.until("hurt").state.boss.phase == phase


def test_a_cannon_that_is_shot_away_falls_silent():
    sky = Sky(gun=False).boss("airship", 2)
    for cannon in sky.state.foes[1:]:
        damage.wound(sky.state, cannon, NEVER)
    streams = {shot.y for shot in sky.wait(3.5).state.shots if not shot.vy}
    assert streams == {lanes.middle(HERE - 3)}


def test_the_worm_can_be_hurt_only_while_it_gasps_after_a_bite():
    sky = Sky().boss("worm", 1)
    sky.state.safe, whole = NEVER, sky.state.boss.health
    assert sky.until("lunge").state.boss.health == whole and "clank" in sky.names
    assert sky.wait(2).state.boss.health < whole


def test_the_worms_bite_and_gasp_leave_streams_to_thread_and_time_to_reach_them():
    sky = Sky(gun=False).boss("worm", 1).until("lunge-warning").tap(UP, UP).wait(1.7)
    sky.tap(DOWN, DOWN).wait(1)
    assert {lanes.at(shot.y) - HERE for shot in sky.state.shots} == {-3, -1, 1, 3}
    assert "thread" in sky.wait(2.5).names and sky.hits == 0


def test_a_keg_that_is_shot_flies_back_and_hurts_the_airship():
    sky = Sky().boss("airship")
    whole = sky.state.boss.health
    assert sky.add("keg", x=50).wait(1.5).state.boss.health == whole - tuning.BLOW


def test_the_airships_engines_blow_the_ship_off_its_lane():
    assert Sky(gun=False).boss("airship", 1).until("gust").state.ship.lane != HERE


def test_a_coupling_that_is_cut_hurts_the_flagship():
    sky = Sky().boss("flagship", 1)
    whole = sky.state.boss.health
    assert sky.add("coupling", x=50).wait(1).state.boss.health == whole - tuning.BLOW


def test_the_reactors_flare_spares_one_lane_within_two_taps():
    sky = Sky(gun=False).boss("flagship", 2).until("beam-warning")
    (gap,) = set(range(lanes.COUNT)) - {lanes.at(beam.to_y) for beam in sky.state.attacks}
    assert sky.tap(*[UP if gap < HERE else DOWN] * abs(gap - HERE)).wait(1.8).hits == 0
    assert abs(gap - HERE) in (1, 2) and "beam" in sky.names


def test_a_boss_takes_no_pot_shot_during_a_salvo():
    sky = Sky(gun=False).boss("worm").until("stream-warning")
    sky.state.stage, sky.state.hunt, sky.names = 2, NEVER, []
    assert "aimed-warning" not in sky.wait(2).names


def test_in_overtime_grazes_score_nothing_and_the_gun_bites_deeper():
    fresh, late = Sky().boss("flagship", 2), Sky().boss("flagship", 2)
    late.state.boss.age, score = tuning.OVERTIME_TICKS + 1, late.state.score
    for sky in (fresh, late):
        sky.stream(1).wait(1.2)
    assert late.state.score == score < fresh.state.score
    assert late.state.boss.health < fresh.state.boss.health
