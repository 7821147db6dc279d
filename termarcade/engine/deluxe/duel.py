"""The rules of one side of a duel. It knows of its rivals only by the signals that it is given."""

from collections.abc import Callable
from typing import TypeVar

from termarcade.engine.clock import TICKS_PER_SECOND, ticks
from termarcade.engine.deluxe.state import DeluxeState, Duel
from termarcade.engine.game import DuelRules
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.pad import Signal

D = TypeVar("D", bound=DeluxeState)

DUEL_TICKS = ticks(180)
FUSE_TICKS = ticks(4)  # for which a hazard is announced, and can be cancelled
MOST_INCOMING = 3  # any more are lost, so that nobody is buried
# Losing the last heart costs the points of the last so many seconds. A share of the whole score
# would make it wise for the leader to stop playing.
KNOCKOUT_SECONDS = 30
KNOCKOUT_SAFE_TICKS = ticks(3)
_NEWS_AT = WIDTH / 2, HEIGHT / 4


def take_signal(state: DeluxeState, signal: Signal) -> None:
    """Note a hazard from a rival, or the end of time."""
    if not (duel := state.duel):
        return
    if signal is Signal.TIME_UP:
        duel.time_up = True
    elif signal is Signal.HAZARD:
        duel.received += 1
        duel.incoming = min(MOST_INCOMING, duel.incoming + 1)


def trade_hazards(state: D, duel: Duel, rules: DuelRules, land: Callable[[D], None]) -> None:
    """Spend this tick's links: on cancelling a hazard if one is coming, or else on sending one."""
    links, duel.links = duel.links, 0
    if not duel.incoming:
        duel.charge += links
        if duel.charge >= rules.send_links:
            duel.charge -= rules.send_links
            duel.sent += 1
            state.emit("duel-sent", *_NEWS_AT)
        return
    if not duel.waited:
        state.emit("duel-incoming", *_NEWS_AT)
    duel.guard, duel.waited = duel.guard + links, duel.waited + 1
    if duel.guard >= rules.cancel_links:
        duel.cancelled += 1
        _settle(state, duel, "duel-cancelled")
    elif duel.waited >= FUSE_TICKS:
        _settle(state, duel, "duel-landed")
        land(state)


def knock_out(state: DeluxeState, duel: Duel) -> None:
    """Take the latest points in place of ending the run, and give every heart back."""
    state.hearts, state.safe = state.most_hearts, KNOCKOUT_SAFE_TICKS
    lost = max(0, state.score - duel.scores[0])
    state.emit("duel-knockout", *_NEWS_AT, points=-lost)
    duel.knockouts, duel.scores = duel.knockouts + 1, [state.score]


def keep_time(state: DeluxeState, duel: Duel) -> None:
    """Note the score each second, and end the run once time is up.

    It then counts as won: the places are the duel's to give.
    """
    if state.tick % TICKS_PER_SECOND == 0:
        duel.scores = [*duel.scores[-KNOCKOUT_SECONDS:], state.score]
    if duel.time_up or state.tick >= DUEL_TICKS:
        state.outcome = "won"


def _settle(state: DeluxeState, duel: Duel, event: str) -> None:
    duel.incoming, duel.waited, duel.guard = duel.incoming - 1, 0, 0
    state.emit(event, *_NEWS_AT)
