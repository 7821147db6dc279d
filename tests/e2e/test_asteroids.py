"""Asteroids, played through the real command."""

from tests.e2e.command import PATIENCE, launch, play_until, score, start_game


def test_turn_fire_score_and_quit():
    with launch("--game", "asteroids", "--mute") as terminal:
        start_game(terminal)
        play_until(terminal, lambda: score(terminal) > 0, "space", "right")
        assert any("\u2801" <= letter <= "\u28ff" for letter in terminal.text())
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
        assert terminal.left_dirty() == []
