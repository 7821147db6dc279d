"""A booth whose game stands still in a chosen state, so that its picture owes nothing to timing."""

from dataclasses import fields, replace
from unittest.mock import patch

from termarcade import Options, Run, load_game, ticks
from tools.booth import Booth

SETTLE_SECONDS = 0.3  # for the field and the HUD to catch up, at any detail
SEARCH_TICKS = ticks(600)


def booth_for(game, options=None, **booth):
    """Open a booth on the title card of a `Game` that need not be installed."""
    with patch("tools.booth.load_game", lambda _id: game):
        return Booth(game.id, options, **booth)


def bot_state(game, mode, until, seed=1):
    """Let the bot play with no screen, and give the first state that satisfies `until`."""
    run = Run(load_game(game), Options(mode=mode, seed=seed))
    while not until(run.state):
        if run.over or run.state.tick > SEARCH_TICKS:
            raise LookupError(f"the bot's run of {game} {mode} never reaches that moment")
        run.step(run.game.bot(run.state))
    return run.state


class Still:
    """A run in `booth` whose every tick ends in the state last shown."""

    def __init__(self, game, state, **booth):
        self._state = state
        held = replace(load_game(game), step=self._hold)
        self.booth = booth_for(held, Options(mode=state.mode, seed=1), **booth).start()
        self.show(state)

    def show(self, state):
        """Put a state in place, and give the screen once it has been drawn."""
        self._state = state
        self.booth.wait(SETTLE_SECONDS)
        return self.booth.screen()

    def _hold(self, state, _pad):
        for field in fields(state):
            setattr(state, field.name, getattr(self._state, field.name))
