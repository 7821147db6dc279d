"""The rules of deluxe Asteroids, each on a field that holds nothing else."""

from dataclasses import replace

import pytest

from termarcade import Body, Options, Pad, Run, load_game, ticks
from termarcade.engine.deluxe import pickups, upgrades
from termarcade.engine.deluxe.state import Pickup
from termarcade.engine.deluxe.tables import Act, Spawn, Wave
from termarcade.engine.pad import IDLE
from termarcade.games.asteroids.deluxe import COURSE, GAME, stages, tuning
from termarcade.games.asteroids.deluxe.rules import fights, haul, lance, motion, pirate, spawning
from termarcade.games.asteroids.deluxe.state import Ship
from tools.booth import Booth

UP, DOWN, FIRE, NOVA = Pad(y=-1), Pad(y=1), Pad(fire=True), Pad(second=True)
_QUIET = Wave("quiet", [Spawn("quota", x=1000)])
_EMPTY = [stages.STAGES[0]._replace(acts=[Act([_QUIET]), Act([_QUIET])])]


class Field:
    """A run whose waves bring nothing. The ship faces right at 30, 22, far from the station."""

    def __init__(self, *taken, ore=0):
        course = replace(COURSE, stages=lambda _state: _EMPTY)
        game = replace(GAME, start=course.start, step=course.step)
        self.run = Run(game, Options("deluxe", seed=1))
        self.state = state = self.run.state
        for name in taken:
            upgrades.take(state, COURSE.upgrade(name))
        state.phase, state.ship = "play", Ship(30, 22, angle=0)
        state.station.degrees, state.station.x, state.station.y = 300, 55, 8
        state.chain.add(tuning.CHAIN, ore)
        self.ship, self.heard = state.ship, []
        self.wait(0.02)

    def put(self, kind, x=45, y=22, size=tuning.LARGE):
        solid = self.state.new_solid(kind, x, y, size)
        (self.state.foes if kind in tuning.FOES else self.state.rocks).append(solid)
        return solid

    def wait(self, seconds, pad=IDLE):
        for _ in range(ticks(seconds)):
            self.heard += [event.name for event in self.run.step(pad)]
        return self

    def tap(self, pad, then=0.5):
        return self.wait(0.02, pad).wait(then)

    def until(self, event, seconds=12):
        self.heard = []
        for _ in range(ticks(seconds)):
            if event in self.wait(0.02).heard:
                return self
        raise AssertionError(f"no {event} in {seconds} s")

    def dock(self):
        before, station = self.state.score, self.state.station
        self.ship.x, self.ship.y = station.x, station.y
        self.wait(0.02, DOWN)
        self.ship.push_way = 0  # so that the next Down is a new press
        return self.state.score - before

    def fight(self, kind, phase=0):
        fights.bring_on(self.state, kind)
        for _ in range(phase):
            fights.wound(self.state, 1000)
        self.state.ore = []
        return self.state.boss

    def give(self, kind):
        self.state.pickups.append(Pickup(self.ship.x, self.ship.y, kind=kind, life=9))
        return self.wait(0.02)

    @property
    def hits(self):
        return self.state.tally.hits_taken

    @property
    def ore(self):
        """All that is loose or hauled."""
        return len(self.state.ore) + self.state.haul


def flown(field):
    return field.tap(UP, 3).ship.x - 30


def test_on_an_ordinary_keyboard_each_tap_is_one_turn_however_quick():
    booth = Booth("asteroids", Options("deluxe", seed=1)).start()
    for pause in (0.45, 0.3, 0.15, 0.15, 0.15):
        booth.tap("right")
        booth.wait(pause)
    assert booth.state.ship.angle == (270 + 5 * 30) % 360


def test_a_held_key_spins_and_a_creep_does_nothing():
    assert Field().wait(0.5, Pad(x=1)).ship.angle == 120
    assert Field().wait(1, Pad(1 / 7, -3 / 7)).ship == Field().wait(1).ship


def test_a_tap_of_up_is_a_whole_burst_which_down_stops_and_then_reverses():
    assert 10 < flown(Field()) < 15
    field = Field().tap(UP, 0.2).tap(DOWN, 1)
    assert 32 < (stopped := field.ship.x) < 38
    assert field.tap(DOWN, 1).ship.x < stopped - 4


def test_a_haul_shortens_a_tap_less_with_the_tug_and_more_with_the_flail_or_plating():
    empty, laden = flown(Field()), flown(Field(ore=21))
    assert flown(Field("flail", ore=21)) < laden < 0.7 * empty
    assert laden < flown(Field("tug", ore=21)) < empty > flown(Field("plating"))


def test_a_heavy_ship_slides_wide_in_a_turn():
    def slide(field):
        field.ship.vx, field.ship.angle = 0.25, 90
        return field.wait(1, UP).ship.x - 30

    assert slide(Field(ore=21)) > 2 * slide(Field())


def test_one_tap_of_down_stops_any_ship_but_a_long_tail_runs_on():
    def run_on(ore):
        field = Field(ore=ore).wait(1.5, UP).wait(0.02)
        before = field.ship.x
        assert field.tap(DOWN, 1.5).ship.speed < tuning.STILL_SPEED
        return (field.ship.x - before) % 80

    assert run_on(0) < 2.5 and 6 < run_on(21) < run_on(36) < 14


def test_a_press_is_a_burst_that_finds_a_rock_between_two_headings_and_no_further_off():
    field = Field()
    near, far = field.put("stone", 50, 27), field.put("stone", 42, 38)
    field.tap(FIRE, 1)
    assert (near.health, far.health, field.ore) == (0, 3, 2)
    assert [rock.size for rock in field.state.rocks] == [tuning.LARGE, tuning.MEDIUM, tuning.MEDIUM]


def test_ore_must_be_flown_to_before_it_fades():
    idle, eager = Field(), Field()
    for field in idle, eager:
        haul.drop(field.state, 44, 22)
    assert idle.wait(7.1).ore == 0 and eager.tap(UP, 2).state.haul == 1


def test_the_tail_trails_behind_and_takes_no_more_than_it_holds():
    field = Field().wait(0.5, UP)
    field.state.chain.add(tuning.CHAIN, 20)
    field.wait(2, UP)
    gaps = [(field.ship.x - gem.x) % 80 for gem in field.state.tail]
    assert len(gaps) == 7 and gaps == sorted(gaps) and gaps[-1] > 25
    haul.shed(field.state, field.ship, 18)
    assert (field.wait(0.3).state.haul, field.state.chain.multiplier) == (36, 13)
    assert field.ore == 38 and "full" in field.heard


@pytest.mark.parametrize(
    ("taken", "kind", "gem", "kept", "loose"),
    [
        ((), "bolt", 3, 9, 8),
        ((), "mine", 4, 12, 6),
        ((), "iron", 4, 18, 2),
        ((), "bolt", 1, 21, 0),
        (("cable",), "bolt", 3, 18, 2),
        (("flail",), "iron", 4, 21, 0),
    ],
)
def test_enemies_cut_the_tail_and_rocks_chip_it_for_ore_but_no_heart(taken, kind, gem, kept, loose):
    field = Field(*taken, ore=21).wait(1)
    place = field.state.tail[gem]
    if kind == "bolt":
        field.state.bolts.append(Body(place.x, place.y))
    else:
        field.put(kind, place.x, place.y).age = ticks(1)
    field.wait(0.1)
    assert (field.state.haul, len(field.state.ore), field.hits) == (kept, loose, 0)


def test_the_station_takes_nothing_from_a_fast_ship_or_short_of_its_order():
    field = Field(ore=12)
    field.ship.vx = 1.2 * tuning.DOCK_SPEED
    assert field.dock() == 0
    assert field.tap(DOWN, 0.1).state.banked == 12
    for ore, banked in (14, 0), (15, 15):
        field = Field(ore=ore)
        spawning.spawn(field.state, Spawn("quota", x=99, y=15), 0)
        field.dock()
        assert field.state.banked == banked


def test_docking_takes_a_tap_of_down_which_may_come_a_little_early():
    field = Field(ore=6)
    field.ship.x, field.ship.y = 55, 8
    assert field.wait(0.5).state.banked == 0
    assert field.tap(DOWN).state.banked == 6 and field.ship.speed == 0
    field = Field(ore=6).tap(UP, 0.2).tap(DOWN, 0.5)
    field.ship.x, field.ship.y = 55, 8
    assert field.wait(0.02).state.banked == 6


@pytest.mark.parametrize(("ore", "banked"), [(3, 3), (21, 0)])
def test_a_heavy_ship_must_dock_more_slowly(ore, banked):
    field = Field(ore=ore)
    field.ship.vx = 0.7 * tuning.DOCK_SPEED
    field.dock()
    assert field.state.banked == banked


def test_one_big_haul_pays_far_more_than_small_ones_and_only_it_earns_a_nova():
    small, big = Field(ore=6), Field(ore=18)
    assert (small.dock(), big.dock()) == (540, 8820)
    assert (small.state.novas, big.state.novas, big.state.banked, big.state.haul) == (0, 1, 18, 0)


def test_the_station_takes_no_less_than_a_gem_and_rests_after_a_haul():
    assert Field(ore=2).dock() == 0
    field = Field(ore=3)
    field.dock()
    field.state.chain.add(tuning.CHAIN, 3)
    assert field.dock() == 0
    field.wait(3).dock()
    assert field.state.banked == 6


def test_a_haul_breaks_rocks_by_its_size_and_the_quota_clears_the_field_and_the_wave():
    for ore, quota, left, wave in ((3, 99, 2, 0), (15, 99, 1, 0), (3, 3, 0, 1)):
        field = Field(ore=ore)
        field.state.quota = quota
        field.put("stone", 55, 24)
        field.put("stone", 10, 36)
        field.dock()
        assert (len(field.wait(1).state.rocks), field.state.script.number) == (left, wave)


@pytest.mark.parametrize(("taken", "kept"), [((), 0), (("clamps",), 6)])
def test_a_hit_spills_the_haul(taken, kept):
    field = Field(*taken, ore=12)
    field.put("iron", 30, 22)
    field.until("spill")
    assert (field.hits, field.state.haul, len(field.state.ore)) == (1, kept, 12 - kept)


def test_a_long_tail_draws_more_fire():
    def volleys(ore, *taken):
        field = Field(*taken, ore=ore)
        field.state.safe = ticks(99)
        field.put("saucer", 10, 5)
        return field.wait(10).heard.count("bolt")

    assert volleys(21) > 2 * volleys(0) > 0
    assert volleys(0, "tug") > volleys(0)


def test_in_overtime_only_banking_scores_and_at_half_pay():
    field = Field(ore=3)
    field.state.script.ticks = tuning.OVERTIME_TICKS + 1
    field.put("stone")
    assert "stone-2" in field.tap(FIRE).heard and field.state.score == 0
    assert 2 * field.dock() == Field(ore=3).dock()


def test_overtime_shells_a_steady_course_and_sets_still_rocks_adrift():
    field = Field().wait(1, UP)
    rock = field.put("stone", 40, 4)
    field.state.script.ticks = tuning.OVERTIME_TICKS + tuning.SHELL_EVERY
    assert field.wait(2, UP).hits == 1 and (rock.x, rock.y) != (40, 4)


@pytest.mark.parametrize(("stage", "ore", "shells"), [(1, 18, 0), (2, 17, 0), (2, 18, 1)])
def test_after_the_first_stage_a_long_tail_draws_shells(stage, ore, shells):
    field = Field(ore=ore)
    field.state.stage, field.state.script.ticks = stage, tuning.SHELL_EVERY
    assert field.wait(0.1).heard.count("mortar-warning") == shells


def test_a_nova_is_spent_to_break_what_is_near():
    field = Field()
    near, far = field.put("stone"), field.put("stone", 68, 40)
    assert "empty" in field.tap(NOVA).heard and near.health == 3
    field.state.novas = 2
    field.wait(1, NOVA)
    assert (field.state.rocks, field.state.novas) == ([far], 1)


def test_what_warps_in_on_the_ship_gives_it_time_to_leave():
    field = Field()
    spawning.spawn(field.state, Spawn("stone", x=30, y=22, style="still"), 0)
    assert field.wait(1.2).hits == 0 and field.wait(0.3).hits == 1


def test_ice_shatters_into_shards_that_melt():
    field = Field()
    field.put("ice", 55)
    assert len(field.tap(FIRE, 0.55).state.rocks) >= 5
    assert field.wait(1.6).state.rocks == []


def test_iron_is_bowled_through_rocks_and_not_broken():
    field = Field()
    iron, _ = field.put("iron", 40), field.put("crystal", 58)
    assert field.tap(FIRE, 1.5).state.rocks == [iron] and iron.health == iron.build.health


def test_powder_blasts_its_neighbours_and_the_ship():
    field = Field()
    field.put("powder", 37)
    field.put("stone", 37, 12)
    assert field.tap(FIRE, 1).hits == 0
    assert field.wait(1).hits == 1 and field.state.rocks == []


def test_crystal_splits_a_shot_toward_what_is_behind_it():
    field = Field()
    field.put("crystal", 42)
    for y in (10, 34):
        field.put("stone", 52, y, tuning.SMALL)
    assert field.tap(FIRE, 1).heard.count("stone-0") == 2


def test_a_lodestone_pulls_the_ship_and_gives_back_the_ore_it_hoards():
    field = Field()
    stone = field.put("lodestone", 48)
    haul.drop(field.state, 58, 22)
    assert field.wait(1.5).ore == 0 and field.ship.x > 33
    stone.health = 1
    assert field.tap(FIRE).ore == stone.build.ore + 1


@pytest.mark.parametrize(("ore", "pad", "wakes"), [(0, UP, 0), (0, Pad(), 1), (15, UP, 1)])
def test_a_mine_hunts_only_a_still_ship_or_a_long_tail(ore, pad, wakes):
    field = Field(ore=ore)
    mine = field.put("mine", 30, 38)
    assert (field.wait(1.5, pad).state.foes[0].y < 37) == wakes and bool(mine.mode) == wakes


@pytest.mark.parametrize(
    ("kind", "attack"), [("saucer", "bolt"), ("sniper", "beam"), ("ram", "charge")]
)
@pytest.mark.parametrize(("answer", "hits"), [(Pad(), 1), (UP, 0)])
def test_an_aimed_attack_hits_a_ship_that_stays_and_misses_one_that_taps_up(
    kind, attack, answer, hits
):
    field = Field()
    field.ship.angle = 90
    field.put(kind, 12, 22).number = 2
    assert field.until(f"{attack}-warning").wait(0.3).tap(answer, 2.8).hits == hits


def test_a_ram_can_be_shot_only_from_behind():
    field = Field()
    ram = field.put("ram", 50)
    assert "clank" in field.tap(FIRE).heard and ram.health == ram.build.health
    field.state.safe, field.ship.angle = ticks(9), 180
    assert "kill" in field.wait(1.6).tap(FIRE).heard


def test_a_thief_takes_ore_which_a_kill_wins_back_and_a_getaway_loses():
    for shot, ore in ((True, 11), (False, 3)):
        field = Field(ore=9)
        thief = field.put("thief", 15)
        assert field.until("theft").state.haul == 3
        thief.x, thief.y = 45, 22
        field.tap(FIRE) if shot else field.until("getaway")
        assert (field.ore, field.hits, field.state.foes) == (ore, 0, [])


def test_a_hunter_splits_into_darts_that_chase():
    field = Field()
    field.put("hunter", 55)
    assert [foe.kind for foe in field.tap(FIRE, 0.6).state.foes] == ["dart"] * 3
    assert field.until("hurt", 5).hits == 1


def test_a_limpet_shuts_the_station_until_it_is_shot():
    field = Field(ore=6)
    limpet = field.put("limpet", 50, 8)
    assert field.until("latch").dock() == 0
    limpet.health = 0
    assert field.wait(0.1).tap(DOWN).state.banked == 6


def test_a_carrier_launches_darts():
    field = Field(ore=12)
    field.put("carrier", 55, 36)
    assert [foe.kind for foe in field.until("launch").state.foes] == ["carrier", "dart"]


def test_a_comet_crosses_once_and_leaves_ore():
    field = Field()
    field.state.safe = ticks(9)
    spawning.spawn(field.state, Spawn("comet"), 0)
    assert field.until("comet").wait(3).state.foes == [] and field.ore >= 6


def moved_by(force, ore=0):
    field = Field(ore=ore)
    field.state.force = force
    return field.wait(1).ship.x - 30


def test_the_current_carries_and_the_wind_and_the_well_take_a_long_tail_further():
    assert moved_by("current") == pytest.approx(9)
    assert moved_by("wind", 21) < 2 * moved_by("wind") < 0
    assert moved_by("well", 21) > 1.5 * moved_by("well") > 0


@pytest.mark.parametrize(("ore", "hits"), [(0, 0), (21, 1)])
def test_the_storm_strikes_only_a_ship_that_hauls(ore, hits):
    field = Field(ore=ore)
    field.state.force = "storm"
    assert field.wait(6.2).hits == hits


def test_the_last_stage_starts_clear_of_the_well():
    run = Run(GAME, Options("deluxe", seed=1, stage=5))
    for _ in range(ticks(6)):
        run.step(IDLE)
    assert run.state.force == "well" and motion.gap(run.state.ship, Body(*tuning.WELL)) > 10


def test_the_well_hurts_a_ship_that_falls_in():
    field = Field()
    field.state.force = "well"
    assert motion.gap(field.until("hurt").ship, Body(*tuning.WELL)) < 4


MOVES = {
    "castle": ("bolt fan rebuild", "fan warp ring", "beam ring fan"),
    "leviathan": ("fan gulp", "lunge warp gulp", "ring lightning lunge"),
    "pirate": ("fan tractor warp", "mortar lunge tractor", "ring mortar tractor"),
}


@pytest.mark.parametrize("phase", range(3))
@pytest.mark.parametrize("kind", MOVES)
def test_each_phase_of_a_boss_has_its_own_moves(kind, phase):
    field = Field(ore=21)
    field.ship.x, field.ship.y, field.state.safe = 4, 42, ticks(99)
    field.fight(kind, phase)
    assert set(MOVES[kind][phase].split()) <= set(field.wait(19).heard)


@pytest.mark.parametrize("kind", ["leviathan", "pirate"])
def test_a_hull_sheds_ore_and_a_shot_on_its_weak_point_only_drops_its_guard_for_a_while(kind):
    field = Field()
    boss = field.fight(kind)
    full, (weak, _, _, _) = boss.health, field.state.parts
    field.ship.x, field.ship.y, field.ship.angle = boss.x, boss.y + 14, 270
    assert field.tap(FIRE).tap(FIRE).ore >= 2 and lance.guarded(field.state)
    field.ship.x, field.ship.y, field.ship.angle = weak.x, weak.y - 9, 90
    assert not lance.guarded(field.tap(FIRE).state) and boss.health == full
    field.state.safe, boss.rest = ticks(99), ticks(99)
    assert lance.guarded(field.wait(5).state)


def test_the_castles_walls_shed_ore_throw_the_ship_off_unhurt_and_are_rebuilt():
    field = Field()
    field.ship.x = 20
    field.fight("castle")
    whole = len(field.state.parts)
    assert "wall" in field.tap(FIRE).tap(FIRE).heard and field.ore >= 2
    field.state.safe = ticks(99)
    assert len(field.until("rebuild", 25).state.parts) == whole
    field.state.safe, field.state.bolts, wall = 0, [], field.state.parts[-1]
    field.ship.x, field.ship.y = wall.x, wall.y
    assert field.wait(0.2).hits == 0 and field.ship.speed > 0.1


def lanced(field):
    before = field.state.boss.health
    field.dock()
    return before - field.state.boss.health


def test_a_big_haul_wounds_a_boss_far_more_than_a_small_one():
    wounds = []
    for ore in (6, 18):
        field = Field(ore=ore)
        field.fight("pirate")
        field.state.dazed = ticks(1)
        wounds.append(lanced(field))
    assert wounds == [21, 99]


def test_a_lance_goes_on_into_the_next_phase_but_never_fells_a_whole_boss():
    for ore, phase, wound in (21, 1, 126), (36, 2, 190):
        field = Field(ore=ore)
        boss = field.fight("castle")
        field.state.dazed = ticks(1)
        assert (lanced(field), boss.phase) == (wound, phase)


def test_a_wall_in_the_way_halves_a_lance_and_falls_to_it():
    field = Field(ore=12)
    field.ship.x, station = 5, field.state.station
    boss = field.fight("castle")
    while not lance.guarded(field.wait(0.1).state):
        pass
    walls = len(field.state.parts)
    assert lanced(field) == 27 and len(field.state.parts) < walls
    field.state.chain.add(tuning.CHAIN, 12)
    station.haul = 0
    assert lanced(field) == 54 and boss.health


def test_leviathan_snaps_at_a_long_tail_and_a_lance_is_whole_only_then():
    wounds = []
    for x in (5, 47):
        field = Field(ore=12)
        field.fight("leviathan")
        field.ship.x, field.state.bait_rest = x, 0
        wounds.append((lanced(field.wait(0.1)), "gulp-warning" in field.heard))
    assert wounds[0] == (27, False) and wounds[1] == (54, True)


def test_a_long_tail_across_the_tow_line_wounds_the_pirate_and_frees_the_station():
    field = Field()
    field.state.safe = ticks(99)
    full = (boss := field.fight("pirate", 2)).health
    state = field.wait(3).state
    state.chain.add(tuning.CHAIN, 12)
    field.ship.x, field.ship.y = (
        (boss.x + 2 * state.station.x) / 3,
        (boss.y + 2 * state.station.y) / 3,
    )
    field.until("line-cut", 1)
    assert (full - boss.health, state.haul, pirate.tow_place(state)) == (24, 12, None)


def test_thrust_does_not_carry_the_ship_into_a_hull():
    field = Field()
    boss = field.fight("pirate")
    field.ship.x, field.ship.y, field.ship.angle = boss.x - 2, boss.y - 12, 90
    assert all(motion.gap(field.wait(0.1, UP).ship, boss) > 5 for _ in range(12))


def test_a_lunge_hurts_and_a_gulp_draws_the_ship_in():
    field = Field()
    field.fight("leviathan", 1)
    assert field.until("lunge").until("hurt", 2).hits == 1
    field = Field()
    field.state.safe = ticks(99)
    boss = field.fight("leviathan")
    field.until("gulp")
    field.ship.x, field.ship.y = boss.x, boss.y + 20
    before = motion.gap(field.ship, boss)
    assert motion.gap(field.wait(1.5).ship, boss) < before - 4


def test_the_pirate_siphons_the_haul_and_at_last_tows_the_station():
    field = Field(ore=12)
    field.state.safe = ticks(99)
    field.fight("pirate")
    assert field.until("tractor").wait(1).state.haul < 8
    for _ in range(2):
        fights.wound(field.state, 1000)
    for _ in range(2):
        assert motion.gap(field.wait(3).state.station, field.state.boss) < tuning.TOW_LINE + 1


def test_a_heart_heals_and_a_shield_takes_one_hit_and_keeps_the_haul():
    field = Field(ore=9)
    field.state.hearts = 2
    field.give("heart").give("shield").put("iron", 30, 22)
    field.until("shield-lost")
    assert (field.state.hearts, field.state.haul, field.state.powers) == (3, 9, [])


def test_a_drill_rams_and_a_magnet_reaches_the_whole_field():
    field = Field().give("drill")
    field.put("stone", 42)
    assert field.tap(UP, 1).state.rocks == [] and field.hits == 0
    haul.drop(field.state, 75, 42)
    assert field.give("magnet").wait(2).state.haul == 3


def shots_of(field):
    return field.tap(FIRE).state.tally.shots


def test_spread_the_stern_gun_and_the_dynamo_add_shots():
    (spread := Field()).give("spread")
    fields = Field(ore=18), spread, Field("stern"), Field("dynamo"), Field("dynamo", ore=18)
    assert [shots_of(field) for field in fields] == [3, 9, 4, 3, 6]
    pickups.revoke(spread.state, "spread")
    assert shots_of(spread) == 12


def killed_in_a_row(field):
    for x in range(38, 62, 5):
        field.put("stone", x, 22, tuning.SMALL)
    return field.tap(FIRE, 1).heard.count("stone-0")


def wounds_of_a_burst(field):
    carrier = field.put("carrier")
    field.tap(FIRE)
    return carrier.build.health - carrier.health


def broken_by_the_tail(field):
    field.wait(1, UP)
    field.put("stone", field.state.tail[2].x, 22, tuning.SMALL)
    return field.wait(0.2).heard.count("stone-0")


def scooped_from_afar(field):
    haul.drop(field.state, 37, 22)
    return field.wait(1).state.haul


def novas_earned(field):
    field.dock()
    return field.state.novas


def ore_of_many_rocks(field):
    for _ in range(12):
        field.put("stone", 45, 22, tuning.SMALL)
    field.state.novas = 1
    return field.tap(NOVA).ore


@pytest.mark.parametrize(
    ("name", "measure"),
    [
        ("pierce", killed_in_a_row),
        ("slugs", wounds_of_a_burst),
        ("flail", broken_by_the_tail),
        ("scoop", scooped_from_afar),
        ("reactor", novas_earned),
        ("prospect", ore_of_many_rocks),
    ],
)
def test_an_upgrade_does_what_its_card_says(name, measure):
    assert measure(Field(name, ore=12)) > measure(Field(ore=12))


def test_the_mouse_flies_the_ship_to_the_pointer():
    field = Field()
    for _ in range(ticks(3)):
        field.run.step(Pad(*load_game("asteroids").follow(field.state, 12, 36)))
    assert motion.gap(field.ship, Body(12, 36)) < 8


def test_the_mouse_docks_when_it_points_at_the_station():
    field = Field(ore=9)
    station = field.state.station
    for _ in range(ticks(5)):
        field.run.step(Pad(*load_game("asteroids").follow(field.state, station.x, station.y)))
    assert field.state.banked == 9
