"""`step` steering and the rule for fire, in pixels, degrees and shots, through the real cabinet."""

from itertools import groupby, pairwise
from random import Random
from statistics import median

import pytest

from termarcade.engine.game import Controls
from termarcade.engine.state import Options
from tools.aiming import TASKS, aim
from tools.booth import Booth
from tools.hands import Hands

# For each game: a mode, a key with room to move, what it moves, where from, and pixels a second.
GAMES = {
    "scroller": ("standard", "down", "ship", "y", 3.0, 30),
    "yars": ("standard", "down", "ship", "y", 3.0, 26),
    "alive": ("standard", "right", "dancer", "x", 10.0, 34),
    "invaders": ("original", "right", "cart", "x", 10.0, 28),
    "pit": ("standard", "right", "cart", "x", 40.0, None),
    "asteroids": ("standard", "right", "ship", "angle", 0.0, 225),
}
every_walker = pytest.mark.parametrize("game", ["scroller", "yars", "alive", "invaders"])


@pytest.fixture(params=[(d, i) for d in (0.25, 0.5, 0.66) for i in (0.033, 0.09)], ids=str)
def rhythm(request):
    """A keyboard's repeat delay and interval."""
    return request.param


class Rig(Booth):
    """A run that notes the distance gone after each tick, each pad, and each shot."""

    def __init__(self, game, rhythm=None, kitty=False, **settings):
        mode, self.forth, body, measure, start, self.speed = GAMES[game]
        game = "invaders" if game == "pit" else game
        super().__init__(game, Options(mode, "easy", 1), link={"kitty": kitty}, fps=2, **settings)
        if rhythm:  # shown to the game on the title card, where this key does nothing
            self.hold("7", rhythm[0] + 0.4, *rhythm)
        self.start()
        self.body = getattr(self.state, body)
        setattr(self.body, measure, start)
        self.path, self.pads, self.shots = [0.0], [], []
        step = self.run.step

        def noting(pad):
            events = step(pad)
            self.pads.append(pad)
            self.path.append(getattr(self.body, measure) - start)
            self.shots += [event for event in events if event.name == "shot"]
            return events

        self.run.step = noting

    def wait(self, seconds):
        super().wait(seconds)
        self._exchange()  # so that no tick waits for the next of the few frames

    def taps(self, keys, gap):
        for key in keys:
            self.key(key)
            self.wait(gap)
        return self.path[-1]


@every_walker
def test_a_tap_is_three_to_four_pixels_and_then_nothing_drifts(game, rhythm):
    rig = Rig(game, rhythm)
    assert 3 <= rig.taps([rig.forth], 0.35) <= 4  # or it could straddle a mark for ever
    rig.wait(1)
    assert rig.path[-1] == rig.path[-60]


def test_a_tap_just_when_a_repeat_would_come_is_still_a_step(rhythm):
    rig = Rig("scroller", rhythm)
    assert 6 <= rig.taps(["down"] * 2, rhythm[0]) <= 8


def test_fire_after_a_tap_changes_no_move_and_leaves_along_the_row_reached(rhythm):
    alone, firing = Rig("scroller", rhythm), Rig("scroller", rhythm)
    alone.taps(["down"], 0.2)
    firing.taps(["down"], 0.2)
    assert firing.taps(["space"], 1) == alone.taps(["7"], 1) < 5
    assert [shot.y for shot in firing.shots] == [pytest.approx(firing.body.y, abs=0.5)]


@every_walker
@pytest.mark.parametrize("gap", [0.2, 1 / 7])
def test_quick_taps_run_and_end_soon_after_the_last(game, gap, rhythm):
    rig = Rig(game, rhythm)
    begun = rig.taps([rig.forth] * 2, gap)
    assert rig.taps([rig.forth] * 3, gap) - begun >= 0.85 * rig.speed * 3 * gap
    lifted = rig.taps([rig.forth], 0.05)  # as the finger comes off the key
    rig.wait(1)
    assert rig.path[-1] - lifted <= 5


@every_walker
@pytest.mark.parametrize("learnt", [False, True])
def test_a_hold_steps_creeps_runs_and_stops(game, rhythm, learnt):
    rig, (delay, interval) = Rig(game, learnt and rhythm), rhythm
    rig.hold(rig.forth, delay + 0.6, delay, interval)
    assert rig.path[8] < rig.path[14] < 5
    assert rig.path[-1] - rig.path[-25] == pytest.approx(rig.speed * 0.4)
    released = rig.path[-1]
    rig.wait(1)
    assert rig.path[-1] - released <= rig.speed * (0.09 if interval < 0.05 else 0.17)


def test_a_hold_after_taps_begins_at_full_speed_and_runs_once_it_repeats(rhythm):
    rig = Rig("yars", rhythm)
    rig.taps(["right"], 0.15)
    rig.pads.clear()
    rig.hold("right", rhythm[0] + 0.4, *rhythm)
    assert all(pad.x == 1 for pad in rig.pads[1:6] + rig.pads[-18:])


@pytest.mark.parametrize("game", ["scroller", "yars", "invaders", "asteroids"])
@pytest.mark.parametrize("steering", ["auto", "glide", "nudge"])
def test_held_fire_goes_on_while_steering_and_a_second_more(game, steering, rhythm):
    rig = Rig(game, steering=steering)
    rig.hold("space", rhythm[0] + 0.3, *rhythm)
    held = len(rig.pads)
    rig.taps([rig.forth] * 2, 0.7)
    rig.wait(0.25)
    assert all(pad.fire for pad in rig.pads[held:])
    rig.wait(0.2)
    assert not rig.pads[-1].fire


def test_space_ends_fire_that_was_carried(rhythm):
    rig = Rig("yars")
    rig.hold("space", rhythm[0] + 0.3, *rhythm)
    rig.taps(["down", "space"], 0.4)
    shots = len(rig.shots)
    rig.taps(["down", "up"], 0.5)
    assert len(rig.shots) == shots >= 4


@pytest.mark.parametrize("steering", ["auto", "glide", "nudge"])
def test_one_space_and_then_an_arrow_is_one_shot(steering, rhythm):
    rig = Rig("yars", rhythm, steering=steering)
    rig.taps(["space", "down"], 0.15)
    rig.wait(2)
    assert len(rig.shots) == 1


def test_turns_are_small_for_one_tap_and_larger_for_quick_ones(rhythm):
    rig = Rig("asteroids", rhythm)
    one = rig.taps(["right"], 1)
    assert 6 <= one <= 12  # so that no heading is more than 6 degrees from a stop
    assert rig.path[6] >= 0.75 * one  # at once, so that the player can judge it
    assert rig.taps(["right"] * 3, 0.16) - one > 4 * one


@pytest.mark.parametrize("learnt", [False, True])
def test_a_held_turn_never_freezes(rhythm, learnt):
    rig = Rig("asteroids", learnt and rhythm)
    rig.hold("right", rhythm[0] + 0.4, *rhythm)
    assert max(len(list(same)) for _, same in groupby(rig.path)) <= 7
    assert rig.path[-1] > 75


def test_alternate_taps_keep_a_diagonal(rhythm):
    rig = Rig("yars", rhythm)
    rig.taps(["right", "down"] * 3, 0.16)
    assert all(pad.x == pad.y == 1 for pad in rig.pads[-36:])
    assert rig.body.x > 26 and rig.path[-1] > 14


def test_a_second_arrow_during_a_run_keeps_a_diagonal_until_it_is_let_go(rhythm):
    rig = Rig("yars")
    rig.hold("right", rhythm[0] + 0.2, *rhythm)
    x = rig.body.x
    rig.hold("down", 1.2, *rhythm)
    assert rig.body.x - x == pytest.approx(rig.path[-1], abs=1.5) and rig.path[-1] > 22
    rig.wait(0.25)
    assert rig.pads[-1].x == rig.pads[-1].y == 0


def test_a_tap_across_a_row_of_quick_taps_is_still_one_step(rhythm):
    rig = Rig("yars", rhythm)
    rig.taps(["right"] * 3, 0.15)
    rig.taps(["right", "down"], 0.075)
    rig.taps(["right"] * 4, 0.15)
    assert 3 <= rig.path[-1] <= 4


def test_reversing_a_held_run_never_stands_still(rhythm):
    rig = Rig("alive", rhythm)
    rig.hold("right", rhythm[0] + 0.8, *rhythm)
    rig.pads.clear()
    rig.hold("left", rhythm[0] + 0.3, *rhythm)
    assert all(pad.x < 0 for pad in rig.pads[1:]) and median(pad.x for pad in rig.pads) < -0.4


def test_a_held_run_that_fire_ended_resumes_without_standing_still(rhythm):
    rig = Rig("alive", rhythm)
    rig.hold("right", rhythm[0] + 0.3, *rhythm)
    fired = rig.path[-1]
    assert rig.taps(["space"], 0.35) - fired <= rig.speed * 0.17
    rig.pads.clear()
    rig.hold("right", rhythm[0] + 0.3, *rhythm)
    assert all(pad.x > 0 for pad in rig.pads[1:]) and median(pad.x for pad in rig.pads) > 0.4


@pytest.mark.parametrize(
    ("before", "key"),
    [([], "right"), ([], "left"), (["space"], "left"), (["space", "7", "7"], "right")],
)
def test_a_tap_that_corrects_a_held_run_is_a_step(before, key, rhythm):
    rig = Rig("alive", rhythm)
    rig.hold("right", rhythm[0] + 0.3, *rhythm)
    rig.taps(before, 0.2)
    rig.wait(0.2)
    stopped = rig.path[-1]
    assert 3 <= abs(rig.taps([key], 1) - stopped) <= 4


def test_the_cart_stays_on_the_slope_while_it_fires_and_can_be_brought_back():
    rig = Rig("pit")
    rig.taps(["right"] * 4, 0.3)
    rig.wait(1.5)
    place = rig.path[-1]
    assert 10 < place < 25
    assert rig.taps(["space"] * 5, 0.4) == pytest.approx(place, abs=0.5)
    assert 1 < place - rig.taps(["left"], 1.5) < 7


def test_default_controls_step():
    hands = Hands(Controls(), "step")
    hands.fingers[0].plan(1, 0)
    hands.fingers[0].plan(0, 3)
    assert 6 <= sum(hands.pad(tick).x for tick in range(120)) <= 8


def test_plain_text_from_a_terminal_that_promised_releases_is_one_tap():
    rig = Rig("alive", kitty=True)
    rig.send("l")
    rig.wait(1.5)
    assert 3 <= rig.path[-1] <= 5


def test_repeats_sent_as_presses_end_with_one_release():
    rig = Rig("alive", kitty=True)
    rig.taps(["right"] * 6, 0.033)
    rig.key("right", 3)
    rig.wait(1)
    assert 5 < rig.path[-1] < 8.5


def test_the_model_player_taps_at_most_seven_times_a_second():
    hands = Hands(Controls(), "exact", dice=Random(1))
    for tick in range(0, 60, 2):
        hands.fingers[2].plan(1, tick)
    down = [False] + [hands.pad(tick).fire for tick in range(120)]
    assert 10 <= sum(now and not before for before, now in pairwise(down)) <= 14


def test_a_step_reaches_a_near_row_as_soon_as_exact_keys_do():
    exact, step = (
        median(aim(TASKS["scroller"], scheme, 3, seed) for seed in range(3))
        for scheme in ("exact", "step")
    )
    assert step <= 1.25 * exact < 1
