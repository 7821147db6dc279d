"""The rules of deluxe Yars: the gamble, and each tile, foe, pickup, upgrade and boss."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade import Body, Options, Pad, ticks
from termarcade.engine.deluxe import upgrades
from termarcade.engine.deluxe.state import Pickup
from termarcade.engine.deluxe.tables import Spawn
from termarcade.games.yars.deluxe import forts, grid, tuning
from termarcade.games.yars.deluxe.rules import cores, foes, volleys
from termarcade.games.yars.deluxe.rules.course import COURSE
from termarcade.games.yars.deluxe.stages import BOSSES
from termarcade.games.yars.deluxe.state import Fort, Zone
from tests.playing import new_run, pad_scripts, play, ticks_until
from tools.booth import Booth

UP, DOWN, LEFT, RIGHT = Pad(y=-1), Pad(y=1), Pad(x=-1), Pad(x=1)
GUN, CANNON = Pad(fire=True), Pad(second=True)
NEVER = 1e9
HEALTH = 100
FAR_ROWS = "#" * grid.COLUMNS  # food along the top and bottom, so that there is no famine


class Range:
    """A core that keeps still and quiet in row 5, with the fly at column 10 of that row."""

    def __init__(self, ahead="", *taken, food=0):
        self.run = new_run("yars", mode="deluxe")
        self.state = state = self.run.state
        state.phase, state.script.ticks = "play", 1
        state.fort = Fort("gate", rows=[5], temper=NEVER, turrets=NEVER)
        state.tiles = grid.NO_TILES[: -grid.COLUMNS] + FAR_ROWS
        self.core = cores.new_core(state, *grid.centre(grid.cell(18, 5)))
        self.core.health, state.cannon.food = HEALTH, food
        self.put(10, 5)
        self.lay(ahead)
        for name in taken:
            upgrades.take(state, COURSE.upgrade(name))

    def put(self, column, row):
        fly = self.state.fly
        fly.column, fly.row, fly.x, fly.y = column, row, grid.middle(column), grid.middle(row)

    def lay(self, tiles, column=11, row=5):
        for number, tile in enumerate(tiles):
            self.state.set_tile(grid.cell(column + number, row), tile)

    def row(self, row=5):
        return self.state.tiles[grid.cell(11, row) : grid.cell(17, row)].rstrip(".")

    def wait(self, seconds, pad=Pad()):  # noqa: B008
        """Let time pass, with none of the stage's own spawns."""
        names = []
        for _ in range(ticks(seconds)):
            self.state.script.ticks = 1
            names += play(self.run, 1, pad)
        return names

    def tap(self, *pads, rest=0.5):
        return [name for pad in pads for name in self.wait(0.05, pad) + self.wait(rest)]

    def shoot(self, late=False):
        """Fire the cannon, step out of its row early or late, and give the damage."""
        before = self.core.health
        self.tap(CANNON, rest=0.85 if late else 0.05)
        self.names = self.tap(UP, rest=2)
        return before - self.core.health

    def foe(self, kind, column, row):
        return foes.release(self.state, kind, grid.middle(column), grid.middle(row))

    def give(self, kind):
        self.state.pickups.append(Pickup(self.state.fly.x, self.state.fly.y, kind=kind, life=9))
        self.wait(0.02)

    @property
    def hits(self):
        return self.state.tally.hits_taken


@pytest.mark.parametrize("steering", ["step", "nudge"])
def test_on_an_ordinary_keyboard_a_tap_is_exactly_one_cell(steering):
    booth = Booth("yars", Options("deluxe", seed=1), steering=steering).start()
    for key in ("up", "up", "left", "down", "left", "right"):
        booth.tap(key)
        booth.wait(0.3)
    assert (booth.state.fly.x, booth.state.fly.y) == grid.centre(grid.cell(5, 4))


def test_the_mouse_takes_the_fly_to_the_cell_under_it_through_the_shield():
    scene = Range("###")
    for _ in range(ticks(3)):
        scene.wait(1 / 60, Pad(*scene.run.game.follow(scene.state, 51, 21)))
    assert (scene.state.fly.x, scene.row()) == (50, "..#")


def test_each_tap_into_the_shield_eats_a_tile_which_loads_the_cannon_and_the_chain():
    scene = Range("##h#A")
    names = scene.tap(*[RIGHT] * 5, rest=0.6)
    state = scene.state
    assert (scene.row(), state.fly.column, state.cannon.food) == ("", 15, 8)
    assert state.chain.multiplier == 2 and {"size-1", "size-2"} <= set(names)


def test_a_step_another_way_gives_up_a_bite():
    scene = Range("A")
    scene.tap(RIGHT, UP, rest=0.15)
    scene.wait(1)
    assert (scene.row(), scene.state.fly.row, scene.state.cannon.food) == ("A", 4, 0)


def test_the_gun_clears_a_way_nearby_but_feeds_nothing_and_never_hurts_a_core():
    scene = Range("#h#")
    scene.put(2, 5)
    scene.wait(1, GUN)
    assert scene.row() == "#h#"
    scene.put(12, 5)
    scene.lay("..")
    assert "clank" in scene.wait(2, GUN)
    assert (scene.row(), scene.state.cannon.food, scene.core.health) == ("", 0, HEALTH)


@pytest.mark.parametrize(("food", "early", "late"), [(2, 0, 0), (3, 1, 2), (7, 3, 5), (12, 7, 10)])
def test_more_food_and_a_later_step_make_a_harder_shot(food, early, late):
    assert (Range(food=food).shoot(), Range(food=food).shoot(late=True)) == (early, late)


def test_a_fly_that_stays_in_the_row_is_hit_by_its_own_shot():
    scene = Range(food=12)
    scene.tap(CANNON, rest=3)
    assert (scene.hits, scene.core.health) == (1, HEALTH)


@pytest.mark.parametrize(("food", "left"), [(3, ".####"), (7, "....#"), (12, "")])
def test_a_bigger_shot_ploughs_further(food, left):
    scene = Range("#####", food=food)
    assert bool(scene.shoot()) == (not left) and scene.row() == left


def test_a_swirl_flies_along_the_flys_row_and_a_hit_in_flight_is_the_jackpot():
    still, gunner = Range(), Range(food=12)
    for scene in (still, gunner):
        volleys.begin(scene.state, scene.core, "swirl")
        scene.wait(0.5)
    still.wait(4)
    assert still.hits == 1 and still.core.form == "home"
    assert gunner.shoot() == 14 and "jackpot" in gunner.names and not gunner.hits


def test_a_fallen_core_takes_its_fortress_with_it_and_the_next_sweeps_the_fly_back():
    scene = Range(food=3)
    scene.core.health = 1
    scene.foe("beetle", 16, 0)
    scene.tap(CANNON, UP, rest=0.1)
    ticks_until(scene.run, lambda: scene.state.ruin)
    assert scene.state.tiles == grid.NO_TILES and not scene.state.foes
    scene.put(18, 5)
    play(scene.run, ticks(2.5))
    assert scene.state.cores and scene.state.fly.column < 9 and not scene.hits


def test_in_overtime_only_the_core_scores_and_a_bare_fortress_can_still_be_won():
    scene = Range("#")
    scene.state.fort.age = tuning.OVERTIME_TICKS
    scene.tap(RIGHT)
    assert scene.state.cannon.food == 1 and not scene.state.score
    scene.state.tiles = grid.NO_TILES
    scene.wait(2)
    assert scene.shoot() == 1 and scene.state.score


def test_armour_stops_the_gun_and_the_biggest_shot():
    scene = Range("A", food=12)
    scene.wait(1, GUN)
    assert not scene.shoot() and scene.row() == "A"


def test_powder_breaks_armour_sets_off_more_powder_and_hurts_whoever_is_near():
    far, near = Range("..**A"), Range("*")
    for scene in (far, near):
        scene.tap(GUN, rest=3)
    assert (far.row(), far.hits, near.hits) == ("", 0, 1)


def test_a_mirror_sends_back_the_guns_shots_and_the_cannons():
    gunner, cannoneer = Range("....M"), Range("....M", food=12)
    gunner.tap(GUN, rest=2)
    assert gunner.hits == 1 and gunner.row() == "....M"
    cannoneer.tap(CANNON, UP, rest=0.6)
    cannoneer.tap(DOWN, rest=2)
    assert cannoneer.hits == 1 and cannoneer.core.health == HEALTH


def test_a_vine_grows_back_but_not_onto_the_fly():
    scene = Range("R")
    scene.tap(RIGHT, rest=8)
    assert scene.row() == ""
    scene.tap(LEFT)
    assert scene.row() == "R"


def test_an_egg_hatches_a_wasp_unless_it_is_eaten():
    left, eaten = Range("E"), Range("E")
    left.wait(7)
    eaten.wait(4.5)
    eaten.tap(RIGHT, rest=3)
    assert (left.hits, eaten.hits, eaten.state.cannon.food) == (1, 0, 3)


@pytest.mark.parametrize(
    ("column", "answer", "hits"), [(10, Pad(), 1), (2, Pad(), 0), (10, UP, 0), (10, GUN, 0)]
)
def test_a_turret_fires_at_where_a_near_fly_was_and_can_be_shot(column, answer, hits):
    scene = Range("...T")
    scene.put(column, 5)
    scene.state.fort.turrets = 0
    scene.wait(0.1)
    scene.tap(answer, rest=2)
    assert scene.hits == hits


@pytest.mark.parametrize(
    ("kind", "escape"),
    [("fan", [UP]), ("ring", [UP]), ("rows", [UP]), ("mortar", [UP, UP])],
)
def test_a_cores_attack_hits_a_still_fly_and_not_one_that_steps_away(kind, escape):
    still, quick = Range(), Range()
    for scene, pads in ((still, []), (quick, escape)):
        volleys.begin(scene.state, scene.core, kind)
        scene.tap(*pads, rest=0.25)
        scene.wait(4)
    assert (still.hits, quick.hits) == (1, 0)


def test_a_wall_of_bullets_has_a_gap_and_it_is_never_where_the_fly_is():
    still, quick = Range(), Range()
    for scene in (still, quick):
        volleys.begin(scene.state, scene.core, "wall")
    quick.put(10, grid.line_at(quick.state.attacks[0].to_y))
    assert still.wait(5) and quick.wait(5) and (still.hits, quick.hits) == (1, 0)


@pytest.mark.parametrize(
    ("kind", "answer", "hits"),
    [
        ("wasps", Pad(), 1),
        ("wasps", GUN, 0),
        ("dive", GUN, 1),  # from above
        ("dive", LEFT, 0),
        ("hornet", GUN, 1),  # from behind
        ("missile", GUN, 1),
        ("mine", Pad(), 1),
        ("lancer", GUN, 1),
    ],
)
def test_a_foe_comes_for_a_fly_that_does_not_answer_it(kind, answer, hits):
    scene = Range()
    foes.summon(scene.state, kind)
    scene.wait(5.5, answer)
    assert scene.hits == hits


def test_a_hornet_that_is_sidestepped_breaks_itself_on_the_shield():
    scene = Range("A")
    foes.summon(scene.state, "hornet")
    scene.tap(UP, rest=3)
    assert (scene.row(), scene.hits, scene.state.foes) == ("", 0, [])


def test_a_missile_that_is_led_into_the_shield_blows_a_hole_in_it():
    scene = Range()
    for row in (4, 5, 6):
        scene.lay("AA", column=6, row=row)
    scene.foe("missile", 3, 5)
    scene.wait(4)
    assert "A" not in scene.state.tiles and not scene.hits


def test_a_mine_bursts_along_its_row_and_column_unless_it_is_shot():
    aside, gunner = Range(), Range()
    for scene in (aside, gunner):
        scene.foe("mine", 13, 5).y -= 0.1
    aside.tap(UP, rest=1)
    assert sorted((b.vx > 0, b.vy > 0, b.vx * b.vy) for b in aside.state.bullets)[0][2] == 0
    assert len(aside.state.bullets) == 4 and "mine" not in gunner.tap(GUN, rest=3)
    assert aside.wait(3) == [] and not aside.hits


def test_a_mender_fills_the_cores_row_with_armour_and_can_be_eaten():
    scene = Range("..#")
    scene.state.fort.blueprint = scene.state.tiles
    scene.lay("...")
    scene.foe("mender", 15, 1)
    scene.wait(3)
    assert scene.row() == "..A"
    scene.put(12, 5)
    scene.state.foes[0].x -= 2
    scene.wait(0.1)
    assert not scene.state.foes and scene.state.cannon.food == foes.FOE_FOOD and not scene.hits


def test_a_leech_drains_the_cannon_and_gives_it_all_back_if_it_is_eaten():
    scene = Range(food=9)
    scene.foe("leech", 2, 5)
    scene.wait(5)
    assert scene.state.cannon.food == 1
    scene.wait(3)
    assert scene.state.cannon.food == 9 + foes.FOE_FOOD


def test_a_roof_stops_a_lancers_beam():
    scene = Range()
    scene.lay("#", column=10, row=3)
    foes.summon(scene.state, "lancer")
    assert "beam" in scene.wait(6) and not scene.hits


def test_a_beetle_plods_into_the_cannons_way_until_the_gun_turns_it_over():
    blocked, flipped = Range(food=12), Range(food=12)
    for scene in (blocked, flipped):
        scene.foe("beetle", 16, 3)
        scene.wait(3)
    flipped.tap(GUN)
    blocked.tap(CANNON, rest=0.1)
    assert "blocked" in blocked.tap(UP, rest=2) and flipped.shoot() == 7


def test_a_grub_burrows_to_the_fly_and_snaps_but_dies_with_its_tile():
    bitten, cut_off = Range("####"), Range("..##")
    for scene in (bitten, cut_off):
        scene.foe("grub", 14, 5).goal = grid.cell(14, 5)
        scene.wait(4)
    assert (bitten.hits, cut_off.hits) == (1, 0)
    cut_off.wait(1, GUN)
    assert not cut_off.state.foes


def test_the_zone_drifts_swallows_bullets_and_stops_the_flys_weapons():
    scene = Range(food=12)
    scene.state.zone = Zone(x=40)
    scene.state.bullets = [Body(60, 22, -0.5)]
    names = scene.wait(1.3, Pad(fire=True, second=True))
    assert names == ["empty"] and not scene.state.bullets and scene.state.zone.x == 42


def test_crumbs_and_jelly_load_the_cannon_and_a_heart_heals():
    scene = Range()
    scene.state.hearts = 1
    scene.give("crumb")
    assert scene.state.cannon.food == 1
    scene.give("jelly")
    scene.give("heart")
    assert (scene.state.cannon.size, scene.state.hearts) == (3, 2)


def bites_in_two_seconds(*taken, pickup=None):
    scene = Range("A" * 9, *taken)
    if pickup:
        scene.give(pickup)
    scene.wait(2, RIGHT)
    return 9 - scene.row().count("A")


def test_frenzy_and_quick_jaws_eat_faster_and_a_thick_hide_slower():
    usual = bites_in_two_seconds()
    assert bites_in_two_seconds(pickup="frenzy") > bites_in_two_seconds("jaws") > usual
    assert bites_in_two_seconds("hide") < usual and Range("", "hide").state.hearts == 8


def test_spread_shoots_three_rows():
    scene = Range("h")
    scene.lay("h", row=4)
    scene.lay("h", row=6)
    scene.give("spread")
    scene.tap(GUN)
    assert "h" not in scene.state.tiles


def test_a_bubble_takes_one_hit_and_keeps_the_chain():
    scene = Range("h")
    scene.tap(RIGHT)
    scene.give("bubble")
    for hits, links in ((0, 3), (1, 0)):
        scene.state.bullets = [Body(scene.state.fly.x, scene.state.fly.y)]
        scene.wait(1.5)
        assert (scene.hits, scene.state.chain.links) == (hits, links)


def test_freeze_clears_bullets_and_holds_foes_for_a_while():
    scene = Range()
    wasp, scene.state.bullets = scene.foe("wasp", 15, 2), [Body(5, 5)]
    scene.give("freeze")
    x = wasp.x
    scene.wait(4.5)
    assert wasp.x == x and not scene.state.bullets
    scene.wait(1)
    assert wasp.x < x


def test_acid_spit_melts_armour_and_mirrors():
    scene = Range("AM", "acid")
    scene.wait(1.5, GUN)
    assert scene.row() == "" and not scene.hits


def test_stingers_kill_what_comes_from_behind():
    scene = Range("", "tail")
    foes.summon(scene.state, "hornet")
    assert "kill" in scene.wait(3, GUN) and not scene.hits


def test_burst_breaks_the_armour_that_stops_it_and_hits_harder():
    scene = Range("..A", "burst", food=3)
    scene.shoot()
    assert scene.row() == "" and Range("", "burst", food=3).shoot() == 2


def test_daredevil_gives_back_food_for_a_hot_shot_only():
    hot, cool = Range("", "daredevil", food=12), Range("", "daredevil", food=12)
    assert hot.shoot(late=True) and cool.shoot()
    assert (hot.state.cannon.food, cool.state.cannon.food) == (4, 0)


def test_belch_clears_bullets_with_each_new_size():
    scene = Range("##", "belch", food=1)
    scene.state.bullets = [Body(5, 5)]
    scene.tap(RIGHT)
    assert scene.state.bullets
    scene.tap(RIGHT)
    assert not scene.state.bullets


def test_scavenger_feeds_on_the_guns_kills():
    scene = Range("", "scavenger")
    scene.foe("wasp", 15, 5)
    scene.tap(GUN)
    assert scene.state.cannon.food == tuning.SCAVENGER_FOOD


def test_seeker_finds_a_core_two_rows_away():
    plain, seeker = Range(food=3), Range("", "seeker", food=3)
    for scene in (plain, seeker):
        scene.put(8, 3)
    assert (plain.shoot(), seeker.shoot()) == (0, 1)


def test_the_crown_raises_the_highest_multiplier():
    plain, crowned = Range("#"), Range("#", "crown")
    for scene in (plain, crowned):
        scene.state.chain.add(tuning.CHAIN, 500)
        scene.tap(RIGHT)
    assert (plain.state.score, crowned.state.score) == (80, 120)


def test_a_glutton_eats_two_tiles_and_glass_wings_hit_harder_each_for_a_heart():
    glutton, glass = Range("###", "glutton"), Range("", "glass", food=12)
    glutton.tap(RIGHT)
    assert glutton.row() == "..#" and glass.shoot(late=True) == 15
    assert glutton.state.most_hearts == glass.state.hearts == 5


def boss_fight(kind, phase):
    scene = Range()
    state = scene.state
    cores.clear_field(state)
    COURSE.spawn(state, Spawn("boss", style=kind), 0)
    for _ in range(phase):
        cores.wound(state, state.cores[0], HEALTH)
    state.hearts = state.most_hearts = HEALTH
    return scene


@pytest.mark.parametrize(
    ("kind", "phase", "events"),
    [
        ("twins", 0, "fan swirl swap"),
        ("twins", 1, "row-beam fan swirl swap"),
        ("twins", 2, "ring swirl fan swap"),
        ("serpent", 0, "fan swirl"),
        ("serpent", 1, "ring fan swirl"),
        ("serpent", 2, "ring fan swirl"),
        ("mother", 0, "ring fan"),
        ("mother", 1, "bar ring mortar"),
        ("mother", 2, "swirl ring row-beam fan mortar"),
    ],
)
def test_each_phase_of_a_boss_has_its_own_attacks_and_hurts_a_still_fly(kind, phase, events):
    scene = boss_fight(kind, phase)
    kinds = {"fan", "swirl", "swap", "row-beam", "bar", "ring", "mortar"}
    assert set(scene.wait(24)) & kinds == set(events.split()) and scene.hits


@pytest.mark.parametrize(("phase", "hurts"), [(0, [False, True]), (2, [True, True])])
def test_only_an_open_twin_can_be_hurt(phase, hurts):
    found = []
    for twin in (1, 0):
        scene = boss_fight("twins", phase)
        scene.wait(0.8)
        scene.give("freeze")
        state, health = scene.state, scene.state.boss.health
        state.tiles, state.cannon.food = grid.NO_TILES, 3
        scene.put(8, grid.line_at(state.cores[twin].y))
        scene.tap(CANNON, UP, rest=0.1)
        scene.wait(2)
        found.append(state.boss.health < health)
    assert found == hurts


@pytest.mark.parametrize(
    ("phase", "has", "lacks"), [(0, "#hA", "TM"), (1, "T", "M"), (2, "TM", "")]
)
def test_the_serpents_body_is_shield_that_follows_its_head(phase, has, lacks):
    scene, seen, longest = boss_fight("serpent", phase), set(), 0
    for _ in range(30):
        scene.wait(0.5)
        seen |= set(scene.state.tiles)
        longest = max(longest, len(grid.NO_TILES) - scene.state.tiles.count(grid.EMPTY))
    assert seen >= set(has) and not seen & set(lacks) and 25 < longest <= 36


def test_the_mothers_rings_turn_opposite_ways_and_carry_their_holes_round():
    scene = boss_fight("mother", 0)
    scene.wait(0.8)
    for column in (9, 11):
        scene.lay(".", column=column)
    scene.wait(0.8)
    tiles = scene.state.tiles
    assert tiles[grid.cell(9, 4)] == tiles[grid.cell(11, 6)] == "." != tiles[grid.cell(9, 5)]


@pytest.mark.parametrize("kind", BOSSES)
def test_a_bosss_death_clears_the_field(kind):
    scene = boss_fight(kind, 2)
    scene.wait(5)
    cores.wound(scene.state, scene.state.cores[0], HEALTH)
    state = scene.state
    assert not (state.cores or state.bullets or state.attacks) and state.tiles == grid.NO_TILES


@pytest.mark.parametrize("name", forts.FORTS)
def test_every_fortress_fills_the_grid_with_known_letters_and_leaves_the_fly_room(name):
    cells = forts.FORTS[name].cells()
    assert len(cells) == len(grid.NO_TILES) and set(cells) <= {*grid.MATERIALS, *".C:Pg"}
    used = {cell % grid.COLUMNS for cell, letter in enumerate(cells) if letter != grid.EMPTY}
    assert min(used, default=19) > tuning.FLY_FIRST_COLUMN and 8 not in used
    assert cells.count("C") == (name not in BOSSES)


@pytest.mark.parametrize(("step", "hits"), [(UP, 1), (LEFT, 0)])
def test_bars_are_dodged_by_a_step_sideways_and_not_by_one_up(step, hits):
    scene = Range()
    volleys.begin(scene.state, scene.core, "bars")
    scene.tap(step, rest=2)
    assert scene.hits == hits


@pytest.mark.parametrize("column", [2, 4, 10])
@pytest.mark.parametrize("seconds", [0.55, 0.8])
def test_the_time_for_a_hot_shot_is_as_long_beside_the_cannon_as_anywhere(column, seconds):
    scene = Range(food=7)
    scene.put(column, 5)
    scene.tap(CANNON, rest=seconds - 0.05 + (0.15 if column == 10 else 0))
    scene.tap(UP, rest=2)
    assert (HEALTH - scene.core.health, scene.hits) == (5, 0)


def test_no_shot_is_hot_for_a_fly_that_hides_behind_the_core():
    scene = Range(food=7)
    scene.put(19, 5)
    scene.tap(CANNON, rest=2)
    assert HEALTH - scene.core.health == 3


@pytest.mark.parametrize(("column", "bullets"), [(10, 12), (16, 3)])
def test_a_core_fires_no_ring_at_a_fly_too_near_to_find_a_gap(column, bullets):
    scene = Range()
    scene.put(column, 5)
    volleys.begin(scene.state, scene.core, "ring")
    assert len(volleys.bullets_of(scene.state, scene.state.attacks[0])) == bullets


def test_outposts_go_up_with_their_fortress_but_never_on_the_fly():
    scene = Range()
    scene.state.cores = []
    scene.put(4, 3)
    COURSE.spawn(scene.state, Spawn("fort", style="comb"), 0)
    scene.wait(0.8)
    assert scene.state.tiles[4 :: grid.COLUMNS][3:8] == ".AAAA"


@pytest.mark.parametrize("seed", range(3))
def test_a_newcomer_who_obeys_the_first_hint_is_not_hit_for_it(seed):
    run = new_run("yars", mode="deluxe", seed=seed)
    play(run, ticks(2.8), Pad())
    play(run, ticks(4.5), RIGHT)
    state = run.state
    assert (state.fly.column, state.hint, state.tally.hits_taken) == (16, "gun", 0)
    assert state.cannon.size == 2 and "armed" in state.met


def test_the_cannon_is_taught_when_it_is_worth_firing_and_the_late_step_when_it_is_fired():
    scene = Range("hh#hh#")
    scene.state.met = ["shield"]
    hints = []
    for pad in (RIGHT, RIGHT, RIGHT, CANNON, RIGHT, CANNON):
        scene.state.safe = ticks(2)
        scene.tap(pad)
        hints.append(scene.state.hint)
    assert hints == ["loaded", "loaded", "armed", "behind", "behind", "late"]


@settings(max_examples=10)
@given(st.integers(1, 5), pad_scripts)
def test_under_any_pads_the_fly_stays_on_the_grid_and_the_cannon_within_bounds(stage, pads):
    run = new_run("yars", mode="deluxe", stage=stage)
    state = run.state
    for pad, length in pads:
        play(run, length, pad)
        assert grid.on_grid(*state.fly.destination) and state.fly.column >= tuning.FLY_FIRST_COLUMN
        assert 0 <= state.cannon.food <= tuning.FULL and len(state.tiles) == len(grid.NO_TILES)


def test_the_title_card_and_help_say_what_a_tap_and_each_button_do():
    booth = Booth("yars", Options("deluxe"))
    assert "A tap is one cell" in booth.text()
    booth.tap("?")
    assert "Space     gun" in booth.text()
