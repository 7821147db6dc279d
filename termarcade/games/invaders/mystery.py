"""The mystery ship, which crosses above the rack."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import Body
from termarcade.games.invaders import tuning
from termarcade.games.invaders.state import Invaders

_MARGIN = tuning.MYSTERY_SIZE.width / 2


def cross(state: Invaders) -> None:
    """Fly on, or count down to the next pass."""
    if state.mystery:
        state.mystery.move()
        if not state.mystery.on_field(_MARGIN):
            send_away(state)
        return
    state.mystery_clock -= 1
    if state.mystery_clock <= 0:
        way = state.dice.pick((-1, 1))
        x = tuning.MIDDLE - way * (tuning.MIDDLE + _MARGIN)
        state.mystery = Body(x, tuning.MYSTERY_Y, way * tuning.MYSTERY_SPEED)
        state.emit("siren")


def send_away(state: Invaders) -> None:
    """End a pass, and start the wait for the next."""
    state.mystery = None
    state.mystery_clock = ticks(state.level.interval_mystery_ship / 1000)
