"""Stayin' Alive, through the real command."""

from tests.e2e.command import PATIENCE, launch, play_until, score, start_game


def test_dance_into_a_catch_pause_and_quit():
    with launch("--game", "alive", "--mute") as terminal:
        start_game(terminal)
        assert terminal.wait_for("/ 2:00", PATIENCE) and "HEALTH" in terminal.text()
        play_until(terminal, lambda: score(terminal) > 0, *["left"] * 3, *["right"] * 3)
        terminal.tap("p")
        assert terminal.wait_for("Paused", PATIENCE)
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
        assert terminal.left_dirty() == []
