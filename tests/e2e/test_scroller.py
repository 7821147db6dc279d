"""Duskwing, played through the real command."""

from tests.e2e.command import PATIENCE, launch, play_until, score, start_game


def test_shoot_a_raider_and_quit():
    with launch("--game", "scroller", "--mute", "--seed", "20") as terminal:
        start_game(terminal)
        assert "0/60" in terminal.text()
        play_until(terminal, lambda: score(terminal) > 0, "space")
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
        assert terminal.left_dirty() == []
