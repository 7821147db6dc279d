"""A machine that cannot draw every frame in time."""

from termarcade import Options
from termarcade.cabinet import load_meter
from tools.booth import Booth


def is_fine(booth):
    return any("\U0001cd00" <= letter <= "\U0001cde5" for letter in booth.text())


def playing(**settings):
    booth = Booth(
        "alive", Options("endless", seed=1), link={"name": "kitty(0.42.0)"}, fps=10, **settings
    )
    booth.start().autopilot().wait(1)
    assert is_fine(booth)
    return booth


def run_late(booth, late, seconds):
    for _ in range(seconds * 10):
        booth.wait(0.1)
        booth.cabinet.note_lateness(late, booth.now())
    booth.wait(0.2)


def test_it_steps_down_by_itself_and_back_up_once_there_has_long_been_room(monkeypatch):
    monkeypatch.setattr(load_meter, "FIRST_RETRY_SECONDS", 6)
    booth = playing()
    run_late(booth, 0.05, 3)
    assert not is_fine(booth) and booth.cabinet.look_for((80, 24)).reason == "the machine is slow"
    run_late(booth, 0.001, 4)
    assert not is_fine(booth)
    run_late(booth, 0.001, 5)
    assert is_fine(booth)


def test_if_that_is_not_enough_it_sends_less_and_less():
    booth, sent = playing(), []
    for _ in range(2):
        start = booth.now()
        run_late(booth, 0.001, 2)
        sent.append(len(booth.output(start)))
        run_late(booth, 0.05, 8)
    assert sent[1] < sent[0] / 2


def test_one_stall_changes_nothing():
    booth = playing()
    run_late(booth, 0.001, 1)
    booth.cabinet.note_lateness(5, booth.now())
    run_late(booth, 0.001, 3)
    assert is_fine(booth)


def test_what_the_player_has_chosen_stays():
    booth = playing(detail="full")
    run_late(booth, 0.05, 8)
    assert is_fine(booth)


def test_a_slow_frame_holds_the_game_without_pausing_it_unless_it_is_very_slow():
    booth = playing()
    tick = booth.state.tick
    booth.stall(0.4)
    booth.cabinet.note_lateness(0.4, booth.now())
    booth.wait(0.2)
    assert "Paused" not in booth.text() and 0 < booth.state.tick - tick <= 12
    booth.stall(2)
    booth.cabinet.note_lateness(2, booth.now())
    booth.wait(0.2)
    assert "Paused" in booth.text()
