"""Deluxe Stayin' Alive: the beat, and each hazard, pickup, upgrade and boss."""

from copy import deepcopy
from unittest.mock import patch

import pytest

from termarcade import Options, Pad, ticks
from termarcade.audio import library, pcm
from termarcade.engine.deluxe import upgrades
from termarcade.engine.deluxe.attacks import LEAST_WARNING
from termarcade.engine.graphics.canvas import Canvas
from termarcade.games.alive.deluxe import notation, tiles, tuning
from termarcade.games.alive.deluxe.charts import CHARTS
from termarcade.games.alive.deluxe.kinds import KINDS
from termarcade.games.alive.deluxe.look import art
from termarcade.games.alive.deluxe.rules import danceoff, groove
from termarcade.games.alive.deluxe.rules.course import COURSE
from termarcade.games.alive.deluxe.stages import BOSSES, STAGES
from termarcade.games.alive.deluxe.state import Cue, Reading
from tests.playing import new_run, play, ticks_until
from tools.booth import Booth

LEFT, RIGHT, POSE, SLIDE = Pad(x=-1), Pad(x=1), Pad(fire=True), Pad(second=True)
FAR_BEAT = 10_000
WAITING_CHART = "stairs"  # not the first lesson, which forgives a hit


class Floor:
    """An empty floor with the dancer on tile 4. Beat 0 is a bar from now."""

    def __init__(self, *taken, boss="", phase=0):
        self.run = new_run("alive", mode="deluxe")
        self.state = state = self.run.state
        state.phase, state.script.ticks = "play", 1
        if boss:
            danceoff.arrive(state, boss)
            state.boss.phase = phase
            state.boss.health = sum(each.health for each in BOSSES[boss].phases[phase:])
        state.reading = Reading(WAITING_CHART, beat=FAR_BEAT)
        for name in taken:
            upgrades.take(state, COURSE.upgrade(name))
        self.heard = []

    def tick_of(self, beat):
        return (tuning.BAR + beat) * self.state.beat_ticks

    def drop(self, kind, tile=4, beat=0):
        self.state.cues.append(Cue(kind, tile, self.tick_of(beat), tiles.inward(tile)))
        return self

    def read(self, bar):
        """Have a bar of a chart land from beat 0."""
        with patch.dict(CHARTS, test=bar):
            self.state.reading = Reading("test", beat=tuning.BAR)
            self.until(-1)
        self.state.reading = Reading(WAITING_CHART, beat=FAR_BEAT)
        return self

    def until(self, beat, late=0):
        count = self.tick_of(beat) + late - self.state.clock
        self.heard += [event.name for _ in range(count) for event in self.run.step(Pad())]
        return self

    def press(self, pad, beat=0, late=0):
        self.until(beat, late - 1)
        self.heard += [event.name for event in self.run.step(pad)]
        return self

    def catch(self, kind="note", beat=0, late=0):
        return self.drop(kind, self.state.dancer.tile, beat).press(POSE, beat, late)

    def hits(self, beat=3):
        return self.until(beat).state.tally.hits_taken

    def damage(self):
        boss = self.state.boss
        return sum(each.health for each in BOSSES[boss.kind].phases[boss.phase :]) - boss.health


# The beat


@pytest.mark.parametrize(
    ("late", "verdict", "gain"),
    [(-8, "early", 0), (-7, "good", 2), (-3, "perfect", 3), (4, "good", 2), (9, "good", 2)],
)
def test_a_pose_is_judged_by_how_near_the_beat_it_is(late, verdict, gain):
    floor = Floor().catch(late=late)
    assert verdict in floor.heard and floor.state.groove == gain


@pytest.mark.parametrize(
    ("late", "first", "last"), [(7, "good", "perfect"), (12, "late", "good"), (-6, "good", "good")]
)
def test_the_beat_is_judged_later_for_a_player_who_is_always_late(late, first, last):
    floor = Floor()
    for beat in range(10):
        floor.catch(beat=beat, late=late)
    verdicts = [name for name in floor.heard if name in ("perfect", "good", "late")]
    assert (verdicts[0], verdicts[-1]) == (first, last)


def test_a_note_with_no_pose_scores_but_fills_neither_groove_nor_chain():
    state = Floor().drop("note").until(1).state
    assert (state.score, state.groove, state.chain.links) == (tuning.PLAIN_POINTS, 0, 0)


@pytest.mark.parametrize("gap", [2, 7, 12, 19])
def test_mashing_earns_no_groove(gap):
    floor = Floor().press(POSE, -1, late=14)
    for beat in range(8):
        floor.drop("note", beat=beat)
    while floor.state.clock < floor.tick_of(8):
        play(floor.run, gap - 1)
        play(floor.run, 1, POSE)
    assert floor.state.tally.gambles == floor.state.groove == 0


def test_a_stumble_costs_groove_and_a_step_of_the_multiplier():
    floor = Floor()
    floor.state.groove = 20
    floor.state.chain.add(tuning.CHAIN, 2 * tuning.CHAIN.links_per_step)
    state = floor.press(POSE, late=14).state
    assert (state.groove, state.chain.multiplier) == (20 - tuning.STUMBLE_GROOVE, 2)


@pytest.mark.parametrize(("taken", "held"), [((), 18), (("quick",), 9), (("platforms",), 21)])
def test_a_step_waits_for_the_end_of_a_pose(taken, held):
    floor = Floor(*taken).catch().press(RIGHT, late=2)
    assert floor.until(0, held - 1).state.dancer.tile == 4
    assert floor.until(0, held).state.dancer.tile == 5


def test_a_step_that_is_nearly_due_goes_before_a_pose():
    floor = Floor().drop("note", 6).press(RIGHT, late=-3).press(RIGHT, late=-1).press(POSE)
    assert "perfect" in floor.heard


def test_the_latest_pose_leaves_time_to_escape_the_next_beat():
    floor = Floor()
    floor.state.beat_ticks = min(tuning.VENUE_BEATS)
    assert floor.drop("skull", beat=1).catch(late=9).press(LEFT, late=12).hits() == 0


def test_gold_needs_a_pose():
    assert Floor().drop("record").until(3).state.score == 0
    assert Floor().catch("record").state.score == 150


@pytest.mark.parametrize(
    ("taken", "late", "paid", "hits"),
    [((), -30, 200, 0), ((), -4, 560, 0), ((), 10, 560, 1), (("roller",), -4, 1680, 0)],
)
def test_gold_pays_more_the_longer_it_is_held_and_then_its_skull_lands(taken, late, paid, hits):
    floor = Floor(*taken).read("O4 . . .").press(POSE).press(LEFT, tuning.HOLD_BEATS, late)
    assert (floor.hits(), floor.state.score) == (hits, 150 + paid)
    assert ("jackpot" in floor.heard) == (paid > 200)


def test_a_stumble_ends_a_hold():
    floor = Floor().catch("record").press(POSE, 1, late=-12).until(2)
    assert "hold-2" in floor.heard and "hold-3" not in floor.heard


def test_a_full_groove_is_a_fever_whose_poses_smash_catch_wide_and_pay_double():
    floor = Floor()
    floor.state.groove = tuning.FULL_GROOVE - 1
    floor.catch().drop("note", 5, beat=1)
    for tile in (4, 6, 8):
        floor.drop("skull", tile, beat=2)
    state = floor.press(POSE, 1).state
    assert [cue.tile for cue in state.cues] == [4, 8]
    assert state.score == 50 + 2 * (50 + tuning.SMASH_POINTS)


def fever_among_notes(*taken):
    floor = Floor(*taken)
    for beat in range(2 * tuning.FEVER_BEATS + 2):
        floor.drop("note", 0, beat)
    return floor.catch("star")


@pytest.mark.parametrize(("taken", "beats"), [((), 16), (("afterglow",), 24)])
def test_a_fever_lasts_for_so_many_beats_of_notes(taken, beats):
    floor = fever_among_notes(*taken)
    assert "fever-over" not in floor.until(beats, -2).heard
    assert "fever-over" in floor.until(beats, 1).heard


def test_a_star_adds_to_a_fever():
    floor = fever_among_notes().catch("star", 1)
    assert "fever-over" not in floor.until(2 * tuning.FEVER_BEATS, -2).heard
    assert "fever-over" in floor.until(2 * tuning.FEVER_BEATS, 1).heard


def test_a_fever_waits_while_there_is_nothing_to_catch_even_for_the_next_venue():
    floor = Floor().catch("star")
    state = floor.drop("skull", 0, beat=2).until(6).state
    assert state.fever == state.fever_ticks
    left, state.phase = state.fever, "choice"
    state.offer = upgrades.new_offer(state, tuning.UPGRADES)
    ticks_until(floor.run, lambda: state.stage == 2 and state.phase == "play", limit=ticks(40))
    assert state.fever == left


def test_a_catch_out_of_a_slide_pays_double():
    floor = Floor().drop("note", 6).press(SLIDE, late=-14).press(POSE)
    assert "flourish" in floor.heard
    assert (floor.state.score, floor.state.groove) == (100, 2 * tuning.PERFECT_GROOVE)


def tomatoes(*taken, missed=0, links=0):
    floor = Floor(*taken)
    state = floor.state
    state.stage, state.safe, state.script.number = 2, ticks(600), 1
    for _ in range(60):
        state.reading = Reading("stairs", tuning.BAR, state.clock // state.beat_ticks + 5)
        state.missed, state.cues = missed, []
        state.chain.drop()
        state.chain.add(tuning.CHAIN, links)
        play(floor.run, state.beat_ticks)
        floor.heard += [cue.kind for cue in state.cues]
    return floor.heard.count("tomato")


def test_the_crowd_throws_more_at_a_wallflower_a_star_and_a_high_roller():
    usual = tomatoes()
    assert tomatoes(missed=tuning.WALLFLOWER_NOTES) > usual + 15
    assert tomatoes(links=100) > usual and tomatoes("roller") > usual


def dares(links):
    """List the tiles of gold, and of the skulls that end holds, in a chart that has only notes."""
    floor = Floor()
    state, seen = floor.state, set()
    state.stage, state.safe, state.script.number = 2, ticks(600), 1
    state.reading = Reading("orbit-rest", beat=5)
    for _ in range(14):
        state.chain.drop()
        state.chain.add(tuning.CHAIN, links)
        play(floor.run, state.beat_ticks)
        seen |= {(cue.kind, cue.tile, cue.due // state.beat_ticks) for cue in state.cues}
    gold = {(tile, beat) for kind, tile, beat in seen if kind == "record"}
    return gold, {(tile, beat - tuning.HOLD_BEATS) for kind, tile, beat in seen if kind == "skull"}


def test_a_high_multiplier_brings_gold_with_a_skull_behind_it():
    gold, skulls = dares(links=100)
    assert gold and gold == skulls
    assert dares(links=0) == (set(), set())


# Hazards


@pytest.mark.parametrize(
    ("kind", "hurts", "spares"),
    [
        ("skull", 4, 5),
        ("mask", 4, 5),
        ("speaker", 5, 6),
        ("bomb", 6, 7),
        ("spotlight", 6, 5),
        ("ball", 2, 3),
        ("bolt", 4, 5),
    ],
)
def test_a_hazard_hurts_only_where_it_reaches(kind, hurts, spares):
    assert Floor().drop(kind, hurts).hits(6) >= 1
    assert Floor().drop(kind, spares).hits(6) == 0


@pytest.mark.parametrize(("pad", "hits"), [(Pad(), 1), (RIGHT, 0), (SLIDE, 0)])
def test_a_laser_sweeps_four_tiles_and_is_outrun_or_slid_through(pad, hits):
    assert Floor().drop("laser", 0).press(pad, 3).hits(6) == hits


def test_a_step_just_after_a_landing_escapes_and_so_does_one_onto_it():
    assert Floor().drop("skull").press(LEFT, late=3).hits() == 0
    assert Floor().drop("skull", 5).press(RIGHT, late=1).hits() == 0


@pytest.mark.parametrize(("kind", "beats"), [("tomato", 2), ("drone", 1)])
def test_an_aimed_thing_follows_until_so_many_beats_before_it_lands(kind, beats):
    assert Floor().drop(kind).press(LEFT, -beats, late=-1).hits() == 1
    assert Floor().drop(kind).press(LEFT, -beats, late=1).hits() == 0
    assert beats * min(*tuning.VENUE_BEATS, tuning.BOSS_BEAT) >= LEAST_WARNING


@pytest.mark.parametrize("side", [0, 8])
def test_a_skate_cannot_be_stepped_past_but_a_slide_turns_to_go_through_it(side):
    assert Floor().drop("skate", side).press(RIGHT if side else LEFT, 3, late=8).hits(9) == 1
    floor = Floor().drop("skate", side).press(SLIDE, 3)
    assert floor.hits(9) == 0 and floor.state.groove == tuning.SLIDE_GROOVE


@pytest.mark.parametrize("gap", [2, 6, 10])
def test_neither_a_pose_nor_a_stumble_ends_a_slides_safety(gap):
    assert (
        Floor().drop("skull", 6).press(SLIDE, late=-16).press(POSE, late=2 * gap - 16).hits() == 0
    )
    assert Floor().drop("skate", 0).press(SLIDE, 3, late=-gap).press(POSE, 3).hits(9) == 0


def test_a_bolts_tile_is_live_for_a_bar():
    assert Floor().drop("bolt", 5).press(RIGHT, 3).hits(6) == 1
    assert Floor().drop("bolt", 5).press(RIGHT, 4, late=1).hits(6) == 0


def test_a_mask_passes_for_a_note_until_it_is_near():
    floor = Floor().drop("mask")
    (mask,) = floor.state.cues
    assert floor.until(-2).state.seems(mask) == "note"
    assert floor.until(-1).state.seems(mask) == "mask"


@pytest.mark.parametrize(("kind", "tile"), [("camera", 0), ("bomb", 4)])
def test_a_camera_or_a_bomb_is_answered_by_a_pose(kind, tile):
    assert Floor().drop(kind, tile).hits() == 1
    assert Floor().drop(kind, tile).press(POSE, late=9).hits() == 0


def test_a_swell_shoves_the_dancer_after_his_pose():
    state = Floor().drop("swell", 8).catch(late=9).until(1).state
    assert (state.dancer.tile, state.tally.gambles) == (3, 1)


@pytest.mark.parametrize(("pad", "beat", "hits"), [(LEFT, 1, 1), (POSE, 1, 0), (LEFT, 2, 0)])
def test_after_the_whistle_a_step_hurts_for_two_beats(pad, beat, hits):
    assert Floor().drop("whistle").press(pad, beat, late=1).hits() == hits


# Pickups and upgrades


def test_a_heart_heals_and_a_star_starts_a_fever():
    floor = Floor()
    floor.state.hearts = 1
    state = floor.catch("heart").catch("star", 1).state
    assert state.hearts == 2 and state.fever


def test_shades_take_one_hit_and_keep_the_chain():
    floor = Floor().catch("shades").drop("skull", beat=1).drop("skull", beat=4)
    assert floor.hits(2) == 0 and floor.state.chain.links == 1
    assert floor.hits(5) == 1


def test_midas_makes_notes_gold():
    assert Floor().catch("midas").catch(beat=1).state.score == 50 + 150


def test_a_magnet_or_a_perfect_with_jazz_hands_catches_on_either_side():
    def catches(floor, late=0):
        before = floor.state.tally.gambles
        floor.drop("note", 3, 1).drop("note", 5, 1).press(POSE, 1, late)
        return floor.state.tally.gambles - before

    assert catches(Floor().catch("magnet"), late=6) == catches(Floor("hands")) == 2
    assert catches(Floor()) == catches(Floor("hands"), late=6) == 0


def test_a_metronome_widens_the_beat():
    assert "good" in Floor("metronome").catch(late=-9).heard
    assert "perfect" in Floor("metronome").catch(late=5).heard


@pytest.mark.parametrize(
    ("kind", "late", "hits"), [("tomato", 0, 0), ("drone", 0, 0), ("tomato", 6, 1), ("skull", 0, 1)]
)
def test_with_stomp_a_perfect_stops_what_is_aimed_at_the_dancer(kind, late, hits):
    assert Floor("stomp").drop(kind, beat=1).catch(late=late).hits() == hits


@pytest.mark.parametrize(
    ("taken", "skulls", "slides"),
    [((), (6, 8), 1), (("moonwalk",), (), 1), (("moonwalk",), (6, 8), 2)],
)
def test_with_moonwalk_a_slide_through_danger_earns_another_once_a_bar(taken, skulls, slides):
    floor = Floor(*taken)
    for beat, tile in enumerate(skulls):
        floor.drop("skull", tile, beat)
    floor.press(SLIDE, late=-4).press(SLIDE, 0, late=20).press(SLIDE, 1, late=8).until(3)
    assert floor.heard.count("slide") == slides


def test_a_moonwalker_who_slides_and_poses_blindly_loses_in_the_first_venue():
    floor = Floor("moonwalk")
    state = floor.state
    state.reading, state.script.ticks = Reading(), 0
    while not floor.run.over and state.stage == 1:
        phase = (state.clock + 1) % state.beat_ticks
        floor.run.step(Pad(fire=phase == state.beat_ticks - 5, second=phase == 0))
    assert state.outcome == "lost"


def test_upgrades_of_the_groove_and_the_chain():
    assert Floor("diva").catch().state.groove == 2 * tuning.PERFECT_GROOVE
    showboat = Floor("showboat").drop("skull", 6).press(SLIDE, late=-10).until(1).state
    assert showboat.groove == 4 * tuning.SLIDE_GROOVE
    crowned = Floor("crown")
    crowned.state.chain.add(tuning.CHAIN, 200)
    assert crowned.catch().state.chain.multiplier == 12


def test_second_wind_heals_once_in_a_venue():
    floor = Floor("wind")
    floor.state.hearts = 1
    assert floor.catch("star").catch("star", 1).state.hearts == 2


# Bosses


def test_catches_and_jackpots_wound_a_boss():
    assert Floor(boss="bouncer").drop("note").until(1).damage() == 1
    assert Floor(boss="bouncer").catch().damage() == 2
    assert Floor(boss="bouncer").catch("record").until(2).damage() == 6
    assert Floor(boss="globe").catch("bomb").damage() == 4


def test_big_tonys_fist_hurts_and_leaves_a_ring_to_pose_on():
    assert Floor(boss="bouncer").read("k5 . . .").hits() == 1
    floor = Floor(boss="bouncer").read("k6 . . .").press(RIGHT, late=10).press(RIGHT, 1)
    assert (floor.press(POSE, 2).hits(), floor.damage()) == (0, 10)


@pytest.mark.parametrize(
    ("pad", "verdict", "damage"), [(RIGHT, "perfect", 4), (LEFT, "misstep", 0)]
)
def test_miranda_is_wounded_by_a_repeat_of_her_step(pad, verdict, damage):
    floor = Floor(boss="rival").read("e5 . . .").press(pad, late=-14).press(POSE).until(1)
    assert verdict in floor.heard and floor.damage() == damage


@pytest.mark.parametrize(("phase", "stays"), [(0, True), (1, False), (2, False)])
def test_only_in_her_first_phase_do_mirandas_steps_stay_numbered(phase, stays):
    floor = Floor(boss="rival", phase=phase).drop("echo", 5)
    assert " 1 " in captions(floor.until(-4, late=2))
    assert (" 1 " in captions(floor.until(-1))) == stays


@pytest.mark.parametrize("phase", range(3))
def test_the_mirror_ball_lights_tiles_which_a_pose_on_any_beat_puts_out(phase):
    floor = Floor(boss="globe", phase=phase)
    state = floor.state
    state.boss.move_name = "glitter"
    assert floor.press(POSE).damage() == 0 and len(state.glints) == 3 + phase
    state.dancer.tile = state.glints[0]
    assert floor.press(POSE, 1).damage() == 4 and len(state.glints) == 2 + phase


@pytest.mark.parametrize("phase", range(2))
def test_big_tony_stands_aside_and_his_fists_fall_clear_of_him(phase):
    floor = Floor(boss="bouncer", phase=phase)
    state = floor.state
    state.reading, state.safe = Reading(), ticks(60)
    for beat in range(4, 36, 4):
        fists = [cue for cue in floor.until(beat).state.cues if cue.kind == "fist"]
        assert all(abs(tiles.middle(fist.tile) - state.boss.x) > 2 * tiles.PITCH for fist in fists)


def test_a_new_phase_clears_the_floor_and_starts_its_chart_on_a_bar_line():
    floor = Floor(boss="bouncer").drop("skull", beat=1)
    state = floor.state
    state.boss.health = BOSSES["bouncer"].phases[1].health + 1
    assert floor.catch().state.cues == []
    ticks_until(floor.run, lambda: state.cues)
    assert state.boss.move_name == "shakedown"
    assert state.cues[0].due % (tuning.BAR * state.beat_ticks) == 0


@pytest.mark.parametrize(("seconds", "drones"), [(0, 0), (100, 4)])
def test_a_boss_that_is_never_answered_sends_drones_and_does_not_tire(seconds, drones):
    floor = Floor(boss="bouncer")
    floor.state.boss.age = ticks(seconds)
    floor.state.script.number = len(floor.state.script.waves) - 1
    kinds = [cue.kind for cue in floor.read(". . . .").state.cues]
    assert kinds.count("drone") == drones and floor.until(4).damage() == 0


# Hints


def test_the_first_skull_is_explained_well_before_it_lands_and_then_the_first_note():
    run = new_run("alive", mode="deluxe")
    state = run.state
    ticks_until(run, lambda: state.hint == "skull")
    shown = state.tick
    ticks_until(run, lambda: state.clock == state.cues[0].due + tuning.GRACE_TICKS - 1)
    assert state.hint == "skull" and state.tick + 1 - shown >= ticks(2)
    play(run, 1, LEFT)
    play(run, state.beat_ticks)
    assert state.hint == "note"


def test_the_first_skull_of_a_run_costs_no_heart():
    run = new_run("alive", mode="deluxe")
    state = run.state
    ticks_until(run, lambda: state.tally.hits_taken)
    assert state.hearts == state.most_hearts and "free" in COURSE.hint(state)
    ticks_until(run, lambda: state.tally.hits_taken == 2, limit=ticks(60))
    assert state.hearts == state.most_hearts - 1


def test_a_hold_in_the_first_venue_says_when_to_leave():
    floor = Floor().catch("record")
    assert " STEP OFF! " not in captions(floor.until(1))
    assert " STEP OFF! " in captions(floor.until(1, late=10))


def test_a_note_is_white_just_while_a_pose_would_catch_it():
    def is_white(late):
        items = picture(floor.until(0, late).state, floor.run)
        return any(item[-1] is art.glowing(art.frames("note")[0]) for item in items)

    floor = Floor().drop("note")
    assert [is_white(late) for late in (-8, -7, 9)] == [False, True, True]


def test_a_hint_goes_with_its_hazard():
    floor = Floor().drop("speaker", 0)
    assert "speaker" in COURSE.hint(floor.until(-1).state)
    assert not COURSE.hint(floor.until(1, late=1).state)


# Charts, songs, keys and pictures


def test_every_chart_is_four_bars_and_is_played_somewhere():
    waves = {wave.name for stage in STAGES for act in stage.acts for wave in act.waves}
    moves = {move.name for plan in BOSSES.values() for each in plan.phases for move in each.moves}
    assert (waves | moves) - BOSSES.keys() == CHARTS.keys()
    assert {len(notation.read(chart)) for chart in CHARTS.values()} == {4 * tuning.BAR}


@pytest.mark.parametrize(
    ("chart", "cause"), [("o4 . .", "4 beats"), ("o9 . . .", "'o9'"), ("q . . .", "'q'")]
)
def test_a_bad_chart_is_refused(chart, cause):
    with pytest.raises(ValueError, match=cause):
        notation.read(chart)


def test_every_song_is_whole_bars_of_its_beat():
    songs = [*zip((stage.music for stage in STAGES), tuning.VENUE_BEATS, strict=True)]
    for name, beat in [*songs, ("alive-boss-music", tuning.BOSS_BEAT)]:
        bars = len(library.load(name)) * ticks(1) / (pcm.RATE_HZ * tuning.BAR * beat)
        assert bars in (12, 16), name


def test_a_venues_charts_follow_its_count_in_with_no_gap_and_its_boss_starts_a_new_tune():
    run = new_run("alive", mode="deluxe", stage=5)
    state, starts = run.state, set()
    while not state.boss:
        state.safe = 2
        run.step(Pad())
        if state.reading.name:
            starts.add(state.reading.beat - state.reading.row)
    assert sorted(starts) == list(range(8, 8 + 8 * 16, 16))
    assert (run.music, run.tune_tick) == ("alive-boss-music", 0)


@pytest.mark.parametrize("gap", [0.1, 0.15, 0.2, 0.5])
def test_on_an_ordinary_keyboard_a_tap_is_one_tile(gap):
    booth = Booth("alive", Options("deluxe", seed=1), fps=5).start()
    booth.state.dancer.tile = 0
    for _ in range(3):
        booth.tap("right")
        booth.wait(gap)
    booth.wait(0.3)
    assert booth.state.dancer.tile == 3


def test_autofire_leaves_the_pose_to_the_player():
    booth = Booth("alive", Options("deluxe", seed=1), autofire=True, fps=5).start()
    booth.wait_until(lambda: booth.state.clock >= booth.state.beat_ticks - 2)
    booth.tap("space")
    booth.wait(0.1)
    assert booth.state.dancer.poses == 1


def test_a_finger_goes_to_a_tile_with_one_tap_and_poses_with_another():
    booth = Booth("alive", Options("deluxe", seed=1), fps=5)
    booth.click("Press Enter")
    me, tap = booth.state.dancer, "\x1b[<0;57;12M\x1b[<0;57;12m"
    booth.send(tap)
    booth.wait_until(lambda: booth.state.clock >= 2 * booth.state.beat_ticks - 2)
    assert (me.tile, me.poses, me.stance) == (6, 0, "dancing")
    booth.send(tap)
    booth.wait(1)
    assert (me.tile, me.poses) == (6, 1)


def test_the_tally_has_no_line_for_time():
    floor = Floor()
    floor.state.phase, floor.state.phase_ticks = "tally", ticks(2)
    words = captions(floor)
    assert "BEST CHAIN" in words and "TIME" not in words


def captions(floor):
    return [art[0] for kind, *_, art in picture(floor.state, floor.run) if kind == "caption"]


def picture(state, run):
    canvas = Canvas()
    canvas.now = state.tick
    run.game.draw(state, canvas)
    return canvas.items


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_drawn_two_beats_ahead_as_more_than_decor(kind):
    floor = Floor().drop(kind, 0).until(-2)
    empty = deepcopy(floor.state)
    empty.cues = []
    without = picture(empty, floor.run)
    added = [item for item in picture(floor.state, floor.run) if item not in without]
    assert any(mark in ("threat", "actor") and y < tiles.FLOOR_Y for _, mark, _, y, *_ in added)


@pytest.mark.parametrize(
    ("look", "boss", "stage"),
    [
        ({"ascii": True}, "bouncer", 1),
        ({"colors": 0}, "globe", 5),
        ({"glyphs": "braille"}, "rival", 3),
    ],
)
def test_a_fever_among_all_things_can_be_shown_in_the_plainest_looks(look, boss, stage):
    booth = Booth("alive", Options("deluxe", seed=1, stage=stage), fps=10, **look).start()
    state = booth.state
    state.phase, state.script.ticks = "play", 1
    danceoff.arrive(state, boss)
    groove.start_fever(state)
    # Neither the fever's sparks nor a hit's may fly over the verdict.
    state.safe, due = ticks(2), 2 * state.beat_ticks
    state.cues = [Cue(kind, 4 if kind in ("note", "echo") else 0, due) for kind in KINDS]
    booth.wait_until(lambda: state.clock >= due - 2)
    booth.tap("space")
    booth.wait(0.25)
    assert "PERFECT" in booth.text()


def test_a_fever_changes_the_room():
    floor = Floor()
    usual = picture(floor.state, floor.run)[1]
    groove.start_fever(floor.state)
    assert picture(floor.state, floor.run)[1] != usual
