"""The player for the demo and the tests. Each floor takes a different skill."""

from termarcade.engine.pad import Pad
from termarcade.games.invaders import flat_bot, pit_bot
from termarcade.games.invaders.state import Invaders

_PLAYERS = {"standard": pit_bot.play, "original": flat_bot.play}


def play(state: Invaders, lag: int = 0) -> Pad:
    """Give the pad for a tick that is `lag` ticks away."""
    return _PLAYERS[state.mode](state, lag)
