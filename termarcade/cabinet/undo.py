"""The run that a load or a restart put aside, which one key brings back."""

from termarcade.cabinet.live_run import LiveRun
from termarcade.engine.clock import ticks
from termarcade.input.actions import Action, action_of
from termarcade.store.settings import Settings

WORTH_UNDOING_TICKS = ticks(5)  # of play; so that a key pressed twice does not lose the first run
UNDO_ACTIONS = (Action.UNDO, Action.BACK)  # the second is for a player who has bound the first


class Undo:
    """Holds one run. In the store it stays interrupted, so it outlives a quit or a kill."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._aside: LiveRun | None = None
        self._first_tick = 0  # at which the run in play took over

    def put_aside(self, live: LiveRun, next_tick: int) -> None:
        """Take a run that is giving way to another, which stands at `next_tick`."""
        played, self._first_tick = live.run.state.tick - self._first_tick, next_tick
        if live.run.over or not live.run.state.tick:
            return
        older = self._aside
        if older and played < WORTH_UNDOING_TICKS:
            live.abandoned = True
            return
        if older and _alike(older, live):  # or many loads would crowd out all other runs
            older.abandoned = True
            older.keep()
        self._aside = live

    def swap(self, live: LiveRun) -> LiveRun | None:
        """Give back the run that is aside, if there is one, and hold `live` in its place."""
        aside = self._aside
        if aside:
            self._aside, self._first_tick = None if live.run.over else live, 0
        return aside

    def forget(self) -> None:
        """Leave the run to the store alone."""
        self._aside, self._first_tick = None, 0

    def offer(self) -> str:
        """Say which key brings the run back, or nothing if none does."""
        keys = [key for key in UNDO_ACTIONS if action_of(key, self._settings) is key]
        return f"{keys[0].capitalize()} undoes it" if self._aside and keys else ""


def _alike(one: LiveRun, other: LiveRun) -> bool:
    """Say whether runs are on one board, or are of the same level files before and after edits."""
    names = one.run.options.level_names
    return one.board == other.board or (bool(names) and names == other.run.options.level_names)
