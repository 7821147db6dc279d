"""A game that fails on a server costs its player neither the connection nor the run."""

from tests.e2e.arcade import open_arcade
from tests.e2e.command import PATIENCE

EXIT_AT_TICK_30 = """
from dataclasses import replace
from termarcade.games import alive
def step(state, pad):
    if state.tick == 30:
        sys.exit("enough")
    alive.rules.step(state, pad)
alive.GAME = replace(alive.GAME, step=step)
"""


def test_the_player_is_told_and_goes_on_to_another_game(tmp_path):
    with (
        open_arcade(tmp_path, tweak=EXIT_AT_TICK_30) as arcade,
        arcade.play("ada", "alive", key="a") as terminal,
    ):
        assert terminal.wait_for("Press Enter", PATIENCE)
        terminal.tap("enter")
        assert terminal.wait_for("failed in its step: SystemExit: enough", PATIENCE)
        assert terminal.wait_for("C continue Stayin' Alive", PATIENCE)
        terminal.tap("1")
        assert terminal.wait_for("Press Enter", PATIENCE)
        terminal.tap("tab")  # from deluxe to standard
        terminal.tap("enter")
        assert terminal.wait_for("SWIRL", PATIENCE)
