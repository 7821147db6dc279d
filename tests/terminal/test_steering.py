"""The figures of `glide`, `nudge` and exact keys, through the real cabinet on a fake clock."""

from itertools import groupby, pairwise
from random import Random

import pytest

from termarcade.engine.pad import IDLE
from termarcade.games.yars.tuning import RELOAD_TICKS
from tools.booth import Booth
from tools.hands import Keyboard
from tools.model_player import play_run

TICK = 1 / 60
LIMIT = 9  # ticks: 150 ms
# For each game, a key with room to move, its opposite and their axis.
KEYS = {
    "yars": ("right", "left", "x"),
    "scroller": ("down", "up", "y"),
    "asteroids": ("up", "down", "y"),
    "invaders": ("right", "left", "x"),
    "alive": ("right", "left", "x"),
}
SHIFTED = {"right": "\x1b[1;2C", "down": "\x1b[1;2B"}
every_game = pytest.mark.parametrize("game", KEYS)
every_delay = pytest.mark.parametrize("delay", [0.25, 0.5, 0.66])
either_rhythm = pytest.mark.parametrize("learnt", [False, True])


class Rig(Booth):
    """A run that notes each tick's pad and the player's place."""

    def __init__(self, game, delay=None, kitty=False, **settings):
        settings.setdefault("steering", "auto" if kitty else "glide")
        super().__init__(game, link={"kitty": kitty}, fps=15, **settings)
        self.forth, self.back, self.axis = KEYS[game]
        if delay:  # on the title card, where this key does nothing
            self.hold("7", delay + 0.2, delay)
        self.start()
        self.pads, self.places = [], []
        step = self.run.step

        def noting(pad):
            self.pads.append(pad)
            self.places.append(self.place)
            return step(pad)

        self.run.step = noting
        self.origin = self.place

    @property
    def place(self):
        body = next(filter(None, (getattr(self.state, n, 0) for n in ("ship", "cart", "dancer"))))
        return getattr(body, self.axis)

    @property
    def tilts(self):
        return [getattr(pad, self.axis) for pad in self.pads]

    def after(self, seconds):
        """Wait, and give the tilts meanwhile."""
        known = len(self.pads)
        self.wait(seconds)
        return self.tilts[known:]


def longest_stall(values):
    return max((len(list(same)) for _, same in groupby(values)), default=0)


def longest_rest(tilts):
    return max((len(list(run)) for moving, run in groupby(tilts, bool) if not moving), default=0)


@every_game
@every_delay
@either_rhythm
def test_a_hold_keeps_going_keeps_up_and_stops_on_release(game, delay, learnt):
    rig, exact = Rig(game, learnt and delay), Rig(game, kitty=True)
    rig.hold(rig.forth, delay + 0.3, delay)
    exact.hold(exact.forth, 0.55)
    assert longest_rest(rig.tilts) <= LIMIT
    assert (rig.places[30] - rig.origin) / (exact.places[30] - exact.origin) >= 0.5
    assert not any(rig.after(0.5)[LIMIT:])


@pytest.mark.parametrize("game", ["yars", "alive"])
@every_delay
@either_rhythm
def test_a_held_ship_reaches_a_new_pixel_every_150_ms(game, delay, learnt):
    rig = Rig(game, learnt and delay)
    rig.hold(rig.forth, delay + 0.3, delay)
    assert longest_stall(map(int, rig.places)) <= LIMIT


@every_game
@every_delay
@either_rhythm
@pytest.mark.parametrize("held", [0.1, 0.9])
def test_a_direction_carries_on_when_fire_is_pressed(game, delay, learnt, held):
    rig = Rig(game, learnt and delay)
    rig.hold(rig.forth, held, delay)
    rig.key("space")
    assert all(rig.after(0.55))
    assert not any(rig.after(0.4)[LIMIT:])


@pytest.mark.parametrize("game", ["yars", "scroller", "invaders", "alive"])
@pytest.mark.parametrize("keys", [{}, {"delay": 0.25}, {"delay": 0.66}, {"kitty": True}])
def test_shift_steps_a_pixel_or_two(game, keys):
    rig = Rig(game, **keys)
    rig.send(SHIFTED[rig.forth])
    rig.wait(1)
    assert 1 <= round(max(rig.places) - rig.origin) <= 2


@every_game
@pytest.mark.parametrize("held", [0.2, 0.501])
def test_a_kitty_release_stops_on_the_next_tick(game, held):
    rig = Rig(game, kitty=True)
    rig.hold(rig.forth, held)
    assert rig.tilts[-1]
    assert not any(rig.after(0.2))


@every_game
@every_delay
@either_rhythm
def test_the_opposite_key_stops_a_glide(game, delay, learnt):
    rig = Rig(game, learnt and delay)
    rig.hold(rig.forth, 0.15)
    rig.key(rig.back)
    assert rig.tilts[-1]
    assert not any(rig.after(0.8))


@every_game
@pytest.mark.parametrize("delay", [None, 0.25, 0.5, 0.66])
def test_a_short_tap_does_not_fling_the_ship(game, delay):
    rig = Rig(game, delay)
    rig.tap(rig.forth)
    rig.wait(2)
    assert 2 < max(abs(place - rig.origin) for place in rig.places) <= 16


@every_delay
@either_rhythm
def test_an_asteroids_tap_turns_15_degrees_at_most(delay, learnt):
    rig = Rig("asteroids", learnt and delay)
    for pause in (0.1, delay - 0.06, 1):  # one of them just when a repeat would come
        before = rig.state.ship.angle
        rig.tap("left")
        rig.wait(pause)
        assert 0 < before - rig.state.ship.angle <= 15


def shot_gaps(rig, act):
    shots, step = [], rig.run.step

    def noting(pad):
        events = step(pad)
        shots.extend(event.tick for event in events if event.name == "shot")
        return events

    rig.run.step = noting
    act()
    return [later - earlier for earlier, later in pairwise(shots)]


@every_delay
@either_rhythm
def test_held_space_in_asteroids_is_a_hold(delay, learnt):
    rig = Rig("asteroids", learnt and delay)
    first, *rest = shot_gaps(rig, lambda: rig.hold("space", 2.4, delay))
    assert 30 <= first <= max(delay, 0.5) * 60 + 2
    assert rest == [30] * 3


@every_delay
@either_rhythm
def test_tapped_space_in_asteroids_fires_every_time(delay, learnt):
    rig = Rig("asteroids", learnt and delay)
    gaps = shot_gaps(rig, lambda: [(rig.tap("space"), rig.wait(0.19)) for _ in range(6)])
    assert len(gaps) == 5


@pytest.mark.parametrize(("game", "held", "seconds"), [("invaders", 0.7, 0.9), ("yars", 0.7, 0.9)])
def test_held_fire_outlasts_a_direction_key(game, held, seconds):
    rig = Rig(game)
    rig.hold("space", held)
    rig.key("right")
    rig.wait(seconds + 0.5)
    assert all(pad.fire for pad in rig.pads[-30 - round(seconds * 60) : -30])
    assert not rig.pads[-1].fire


@pytest.mark.parametrize(("gap", "key"), [(1, "right"), (0.2, "x"), (0.2, "m")])
def test_a_lone_tap_of_fire_does_not_carry(gap, key):
    rig = Rig("yars")
    rig.key("space")
    rig.wait(gap)
    rig.key(key)
    rig.wait(1)
    assert sum(pad.fire for pad in rig.pads) in range(1, RELOAD_TICKS)  # so one shot leaves


@every_game
def test_a_nudge_is_a_small_step_and_repeats_make_a_run(game):
    rig = Rig(game, steering="nudge")
    rig.tap(rig.forth)
    rig.wait(1.2)
    assert 0 < max(abs(place - rig.origin) for place in rig.places) <= 2.5
    rig.hold(rig.forth, 1)
    assert all(abs(tilt) == 1 for tilt in rig.tilts[-24:])
    assert not any(rig.after(0.4)[LIMIT:])


@every_delay
@either_rhythm
def test_a_jittery_link_does_not_break_a_hold(delay, learnt):
    rig, dice = Rig("alive", learnt and delay), Random(1)
    start = rig.now()
    rig.key("right")
    for repeat in range(60):
        rig.wait(max(0, start + delay + repeat / 30 + dice.uniform(0, 0.1) - rig.now()))
        rig.key("right", 2)
    assert longest_rest(rig.tilts) <= LIMIT
    assert not any(rig.after(0.6)[2 * LIMIT :])


def test_stalls_of_the_link_are_not_learnt_as_the_delay():
    rig = Rig("alive", 0.66)
    for _ in range(6):
        rig.hold("7", 0.2, delay=1 / 30)
        rig.wait(0.17)
    rig.pads.clear()
    rig.hold("right", 1, 0.66)
    assert all(rig.tilts)


def test_stray_and_doubled_releases_are_ignored():
    rig = Rig("yars", kitty=True)
    rig.key("left", 3)
    assert not any(rig.after(0.1))
    rig.tap("left")
    rig.key("right")
    rig.key("left", 3)
    assert set(rig.after(0.2)) == {1}
    rig.key("right", 3)
    rig.key("right", 3)
    rig.wait(TICK * 4)
    assert rig.pads[-1] == IDLE


def test_a_kitty_key_that_still_repeats_works_again_after_an_overlay():
    rig = Rig("yars", kitty=True)
    rig.key("right")
    rig.tap("p")
    rig.tap("p")
    assert set(rig.after(0.2)) == {0}
    rig.key("right", 2)
    assert set(rig.after(0.2)) == {1}
    rig.key("right", 3)
    assert not any(rig.after(0.2))


def test_on_the_imitated_keyboard_a_second_key_ends_the_repeats():
    keyboard = Keyboard(exact=False, delay=30)
    keyboard.press("fire", 0)
    assert [tick for tick in range(35) if keyboard.read(tick)] == [0, 30, 32, 34]
    keyboard.press("second", 35)
    keyboard.release("second")
    assert b"".join(keyboard.read(tick) for tick in range(35, 99)) == b"x"


@every_game
@pytest.mark.parametrize("scheme", ["exact", "step", "glide"])
def test_the_model_player_scores_and_repeats_itself(game, scheme):
    one, other = (play_run(game, "standard", "normal", 1, scheme, 20) for _ in range(2))
    assert one.score > 0
    assert one == other
