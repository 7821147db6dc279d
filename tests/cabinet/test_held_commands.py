"""A held command counts once, and two presses count twice."""

import pytest

from tools.booth import Booth

every_keyboard = pytest.mark.parametrize(
    ("delay", "interval"), [(0.25, 0.033), (0.25, 0.09), (0.5, 0.033), (0.5, 0.09), (0.66, 0.09)]
)


def hold(booth, key, delay=0.5, interval=0.033):
    booth.hold(key, delay + 0.6, delay, interval)
    booth.wait(0.4)


def paused(booth):
    return "Paused" in booth.text()


@every_keyboard
@pytest.mark.parametrize("key", ["p", "esc"])
def test_a_held_pause_pauses_once_and_then_costs_nothing(key, delay, interval):
    booth = Booth().start()
    tick = booth.state.tick
    hold(booth, key, delay, interval)
    assert paused(booth) and booth.state.tick <= tick + 9
    assert booth.heard.count("arcade-pause") == 1
    assert booth.cabinet.wake_at() is None and booth.output(booth.now() - 0.8) == b""
    hold(booth, key, delay, interval)
    assert not paused(booth) and booth.heard.count("arcade-pause") == 1


@pytest.mark.parametrize(("gap", "late"), [(0.12, 0), (0.3, 0.12), (0.5, 0.12), (0.8, 0)])
def test_a_second_press_counts_and_waits_only_if_it_could_be_a_repeat(gap, late):
    booth = Booth().start()
    booth.key("p")
    booth.wait(gap)
    tick = booth.state.tick
    booth.key("p")
    booth.wait(late + 0.02)
    assert not paused(booth) and booth.state.tick <= tick + 2


def test_once_the_delay_is_known_a_press_at_another_time_does_not_wait():
    booth = Booth().start()
    hold(booth, "up")
    booth.key("p")
    booth.wait(0.3)
    booth.key("p")
    booth.wait(0.02)
    assert not paused(booth)


def test_a_press_that_waits_keeps_its_turn():
    booth = Booth().start()
    booth.key("p")
    booth.wait(0.5)
    booth.send("p\x1b[O")  # resume, then lose the focus
    booth.wait(1)
    assert paused(booth)


def test_a_stall_of_the_link_does_not_make_a_hold_count_again():
    booth = Booth().start()
    for gap in (0.5, *[0.033] * 5, 0.3, *[0.033] * 5, 1):
        booth.key("p")
        booth.wait(gap)
    assert paused(booth) and booth.heard.count("arcade-pause") == 1


@every_keyboard
def test_a_held_q_leaves_the_run_and_not_the_menu(delay, interval):
    booth = Booth(None, fps=5).start()
    hold(booth, "q", delay, interval)
    assert not booth.cabinet.closed and "Enter play" in booth.text()


@pytest.mark.parametrize("key", ["enter", "space"])
def test_a_held_enter_or_space_goes_one_screen_on(key):
    booth = Booth()
    booth.tap(",")
    for _ in range(6):
        booth.tap("down")
    hold(booth, key, interval=0.09)
    assert "Use W A S D" in booth.text()
    booth.tap("up")
    hold(booth, key, interval=0.09)
    assert "Press a key" in booth.text()


@pytest.mark.parametrize(("key", "setting"), [("m", "mute"), ("f", "autofire")])
def test_a_held_switch_turns_once(key, setting):
    booth = Booth().start()
    seen = []
    for gap in (0.5, 0.09, 0.09, 0.09, 0.5):
        booth.key(key)
        booth.wait(gap)
        seen.append(getattr(booth.session.settings, setting))
    assert all(seen)


def test_a_held_save_and_a_held_load_act_once():
    booth = Booth().start()
    tick = booth.state.tick
    hold(booth, "s", interval=0.09)
    booth.tap("p")
    run = booth.run
    hold(booth, "v", interval=0.09)
    assert booth.run is not run and booth.state.tick == tick
    booth.tap("u")
    assert booth.run is run


def test_a_held_n_types_nothing_in_the_name():
    booth = Booth("alive", fps=2).start()
    booth.wait_until(lambda: booth.run.over)
    booth.wait(2)
    hold(booth, "n")
    for letter in "anna":
        booth.key(letter)
        booth.wait(0.25)
    assert "Your name: anna_" in booth.text()


def test_repeats_sent_as_presses_in_kitty_mode_count_once():
    booth = Booth(link={"kitty": True}).start()
    for gap in (0.5, 0.2, 0.09, 0.09):
        booth.key("p")
        booth.wait(gap)
        assert paused(booth)
    booth.key("p", 3)
    booth.wait(0.3)
    booth.key("p")
    booth.wait(0.02)
    assert not paused(booth)


def test_plain_letters_in_kitty_mode_are_told_apart_by_their_timing():
    booth = Booth(link={"kitty": True}).start()
    for gap in (0.5, 0.09, 0.09, 0.8):
        booth.send("p")
        booth.wait(gap)
        assert paused(booth)
    booth.send("p")
    booth.wait(0.2)
    assert not paused(booth)


def test_directions_repeat_in_menus():
    booth = Booth()
    for key in (",", "down", "down"):
        booth.tap(key)
    booth.hold("left", 0.6)
    assert booth.session.settings.volume <= 60
