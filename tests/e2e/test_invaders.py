"""Pit Invaders, played through the real command."""

from tests.e2e.command import PATIENCE, launch, play_until, score, start_game


def test_roll_lob_score_and_quit():
    with launch("--game", "invaders", "--mute") as terminal:
        start_game(terminal)
        assert terminal.wait_for("LEVEL 1/", PATIENCE), terminal.text()
        play_until(terminal, lambda: score(terminal) > 0, "space", "right")
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
        assert terminal.left_dirty() == []
