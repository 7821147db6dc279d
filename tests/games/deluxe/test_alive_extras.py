"""Deluxe Stayin' Alive: its ending, feats, accuracy, duels and twists."""

import pytest

from termarcade import Pad, ticks
from termarcade.engine.deluxe.state import Duel
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Look
from termarcade.engine.twists import TWISTS
from termarcade.games.alive.deluxe import GAME, LIMITS, tuning
from termarcade.games.alive.deluxe.look import finale
from termarcade.games.alive.deluxe.rules import duel, groove
from termarcade.games.alive.deluxe.state import Reading
from tests.games.deluxe.test_alive import LEFT, POSE, RIGHT, SLIDE, Floor
from tests.playing import bot_plays, new_run, play, ticks_until


class Judged(Floor):
    """A floor that notes the feats which are earned on it."""

    def __init__(self, *taken):
        super().__init__(*taken)
        self.feats, self._step = set(), self.run.step
        self.run.step = self._judge

    def _judge(self, pad):
        events = self._step(pad)
        for feat in GAME.goals.feats:
            if any(each.name == feat.event and feat.test(self.state, each) for each in events):
                self.feats.add(feat.name)
        return events


def picture(now, look=None, calm=False):
    canvas = Canvas(look or Look())
    canvas.now, canvas.calm = now, calm
    GAME.finale.draw(canvas)
    return canvas.items


# The ending


@pytest.mark.parametrize("glyphs", ["halves", "braille", "ascii"])
def test_the_ending_moves_throughout_and_depends_only_on_the_time(glyphs):
    look, times = Look(glyphs=glyphs), range(0, GAME.finale.ticks + 1, 30)
    frames = [picture(now, look) for now in times]
    assert frames[::-1] == [picture(now, look) for now in reversed(times)]
    assert len({tuple(frame) for frame in frames}) > 20


def test_a_calm_ending_holds_its_lights_still():
    def floor(now, calm):
        return [item for item in picture(now, calm=calm) if item[0] == "box"]

    last = GAME.finale.ticks
    assert floor(last, True) == floor(last - finale.BEAT, True)
    assert floor(last, False) != floor(last - finale.BEAT, False)


def test_the_words_fit():
    assert all(len(line) <= 38 for line in GAME.finale.story)
    assert all(len(feat.title) <= 14 and len(feat.text) <= 36 for feat in GAME.goals.feats)


# Feats


@pytest.mark.parametrize(("tile", "feats"), [(6, {"smooth"}), (4, set())])
def test_smooth_mover_is_a_slide_through_danger_and_not_away(tile, feats):
    assert Judged().drop("skull", tile).press(SLIDE, 0, -8).until(1).feats == feats


@pytest.mark.parametrize(("beat", "feats"), [(0, {"flourish"}), (-1, set())])
def test_a_flourish_needs_the_pose_to_follow_the_slide_at_once(beat, feats):
    floor = Judged().drop("note", 6).press(SLIDE, beat, -12).press(POSE)
    assert "perfect" in floor.heard or feats
    assert floor.feats == feats


@pytest.mark.parametrize(("late", "feats"), [(-12, set()), (-4, {"getaway"}), (8, set())])
def test_a_getaway_is_after_the_jackpot_and_before_the_skull(late, feats):
    floor = Judged().drop("skull", 4, 2).catch("record").press(LEFT, 2, late).until(3)
    assert floor.feats == feats


@pytest.mark.parametrize(
    ("fever", "tiles", "feats"),
    [(True, (4, 5), {"double"}), (True, (4, 6), set()), (False, (4, 5), set())],
)
def test_both_hands_is_two_catches_with_one_pose_in_a_fever(fever, tiles, feats):
    floor = Judged("hands")
    if fever:
        groove.start_fever(floor.state)
    assert floor.drop("note", tiles[0]).drop("note", tiles[1]).press(POSE).feats == feats


# Accuracy


def test_accuracy_is_the_share_of_poses_that_catch_or_smash():
    floor = Floor().catch().press(POSE, 1).catch(beat=3, late=15)
    groove.start_fever(floor.state)
    floor.drop("skull", 5, 6).press(POSE, 6)
    assert GAME.figures(floor.state)[:2] == (4, 2)


def test_a_pose_before_the_music_starts_is_not_counted():
    run = new_run("alive", mode="deluxe")
    play(run, 5)
    assert play(run, 1, POSE) and not GAME.figures(run.state).shots


# Duels


def pelted(floor=None):
    floor = (floor or Floor()).until(-2, -1)
    duel.land_hazard(floor.state)
    return floor


def test_a_hazard_is_a_volley_with_the_usual_warnings_that_hits_whoever_stands_still():
    floor = pelted()
    assert not floor.hits(0) and floor.hits(12)
    assert floor.heard.count("tomato-warning") == tuning.VOLLEY_TOMATOES
    assert floor.heard.count("tomato") == tuning.VOLLEY_TOMATOES


def test_a_dancer_who_keeps_moving_is_not_hit():
    floor = pelted()
    for beat in range(tuning.VOLLEY_TOMATOES):
        floor.press(RIGHT, beat - 1, 10)
    assert not floor.hits(8)


@pytest.mark.parametrize(
    "things",
    [[("whistle", 4)], [("bolt", 3), ("bolt", 5)], [("spotlight", 5), ("skull", 5)]],
)
def test_a_tomato_waits_for_a_beat_with_a_way_out(things):
    floor = Floor()
    for kind, tile in things:
        floor.drop(kind, tile)
    assert not pelted(floor).hits(1)
    assert floor.until(12).heard.count("tomato") == tuning.VOLLEY_TOMATOES


def test_a_rivals_tomatoes_pay_nothing_for_a_smash_or_a_slide():
    smasher = pelted().press(RIGHT, -1, 10)
    groove.start_fever(smasher.state)
    assert "smash" in smasher.press(POSE).heard and not smasher.state.score
    slider = pelted().press(LEFT, -1, 5).press(LEFT, -1, 10)
    slider.state.dancer.facing = 1
    assert (
        not slider.press(SLIDE, 0, -8).until(0, 8).state.tally.hits_taken
        and slider.state.dancer.tile == 4
    )
    assert not slider.state.score


def test_endless_hazards_come_in_every_wave_and_hold_up_no_stage():
    run, pelted_waves = new_run("alive", mode="deluxe", stage=2), set()
    state = run.state
    while state.phase in ("opening", "play") and state.tick < ticks(120):
        state.safe = 2
        duel.land_hazard(state)
        if "tomato-warning" in play(run, 1):
            pelted_waves.add(state.script.number)
    assert state.phase == "cleared" and state.volley <= LIMITS["volley"]
    assert pelted_waves == set(range(len(state.script.waves)))


def test_a_volley_comes_between_a_bosss_moves():
    floor = pelted(Floor(boss="bouncer"))
    floor.state.reading = Reading()
    assert "tomato" in floor.until(1).heard


def test_play_goes_on_after_a_knockout():
    floor = Floor().drop("skull")
    floor.state.duel, floor.state.hearts = Duel(), 1
    assert "duel-knockout" in floor.until(1).heard
    assert "perfect" in floor.catch(beat=2).heard and not floor.run.over


# Twists


@pytest.mark.parametrize("twist", TWISTS)
def test_under_each_twist_all_lands_on_the_musics_beat(twist):
    run = new_run("alive", mode="deluxe", twist=twist)
    while run.state.tick < ticks(12):
        for event in run.step(run.game.bot(run.state)):
            if event.name in ("perfect", "skull", "fist"):
                assert run.music and not run.tune_tick % run.state.beat_ticks
    assert bot_plays(run, 12).score


def test_in_a_boss_rush_big_tony_cannot_be_waited_out():
    run = new_run("alive", mode="deluxe", twist="boss rush")
    ticks_until(run, lambda: run.state.boss)
    run.state.boss.age = tuning.OVERTIME_TICKS + tuning.OVERTIME_RAMP_TICKS
    assert "drone" in play(run, ticks(8), Pad())
