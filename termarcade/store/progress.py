"""What each player has done: totals, medals, feats, daily runs and duels.

It is a table of named whole numbers, by owner and game. docs/formats.md lists the names.
"""

import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from termarcade.engine.codec import BadData
from termarcade.store.values import MAX_INTEGER, check_values, problem_in

RUNS, WINS, TICKS = "runs", "wins", "ticks"
DUELS, DUEL_WINS, BOT_DUELS, BOT_DUEL_WINS = "duels", "duel wins", "bot duels", "bot duel wins"
# These are followed by a mode, a stage's number, a feat's name or a date.
PLAYED, CHOSEN, FEAT, DAILY = "played", "chosen", "feat", "daily"
POINTS, MEDAL, FURTHEST = "points", "medal", "furthest"
_SUMMED = (RUNS, WINS, TICKS, DUELS, DUEL_WINS, BOT_DUELS, BOT_DUEL_WINS)  # the rest keep the most

_UPSERT = """INSERT INTO progress VALUES (?, ?, ?, ?)
    ON CONFLICT (owner, game, name) DO UPDATE SET amount = """
_ADD = f"{_UPSERT} min({MAX_INTEGER}, amount + excluded.amount)"
_RAISE = f"{_UPSERT} max(amount, excluded.amount)"


class Gain(NamedTuple):
    """A step forward. A total grows by its amount; anything else rises to it."""

    game: str
    name: str
    amount: int = 1

    @property
    def summed(self) -> bool:
        """Whether it adds to a total, and so must be written exactly once."""
        return self.name in _SUMMED


# For one who has played before, the menu opens on its first game and mode, where their scores are.
_MENU_AS_IT_WAS = Gain("", f"{CHOSEN} standard")


class Streak(NamedTuple):
    """Days in a row with a daily run: those that are still unbroken, and the most ever."""

    current: int = 0
    best: int = 0


class Progress:
    """One player's numbers, by game and name. One that is missing is 0."""

    def __init__(self, amounts: Mapping[tuple[str, str], int] | None = None) -> None:
        self._amounts = dict(amounts or {})
        self._by_kind: dict[str, list[tuple[str, str]]] = {}  # as the menu asks on every frame
        self._streaks: dict[date, Streak] = {}

    def get(self, game: str, *name: object) -> int:
        """Give a number by the words of its name, as in `get("yars", MEDAL, 2)`."""
        return self._amounts.get((game, " ".join(map(str, name))), 0)

    def total(self, name: str) -> int:
        """Add up a number over all games."""
        return sum(amount for (_, each), amount in self._amounts.items() if each == name)

    def games(self) -> list[str]:
        """Name the games that it has anything of."""
        return sorted({game for game, _ in self._amounts if game})

    def as_gains(self) -> list[Gain]:
        """Give the gains that would make it from nothing."""
        return [Gain(game, name, amount) for (game, name), amount in self._amounts.items()]

    def take(self, gain: Gain) -> bool:
        """Count a gain here, as the store would, and say whether that changed anything."""
        self._by_kind, self._streaks = {}, {}
        before = self._amounts.get(key := (gain.game, gain.name), 0)
        self._amounts[key] = before + gain.amount if gain.summed else max(before, gain.amount)
        return self._amounts[key] != before

    def choice(self) -> tuple[str, str] | None:
        """Give the game and the mode that were last chosen."""
        chosen = self._named(CHOSEN)
        return max(chosen, key=lambda each: self.get(each[0], CHOSEN, each[1]), default=None)

    def next_choice(self, game: str, mode: str) -> Gain:
        """Give the gain that makes a game and a mode the last chosen."""
        latest = max((self.get(g, CHOSEN, m) for g, m in self._named(CHOSEN)), default=0)
        return Gain(game, f"{CHOSEN} {mode}", max(latest + 1, int(time.time())))

    def daily_days(self) -> set[date]:
        """Give the days whose daily run has been finished, in any game."""
        days = set()
        for _, day in self._named(DAILY):
            with suppress(ValueError):
                days.add(date.fromisoformat(day))
        return days

    def streak(self, today: date) -> Streak:
        """Count the daily streak. It stands until a whole day has been missed."""
        if today not in self._streaks:
            self._streaks[today] = self._count_streak(today)
        return self._streaks[today]

    def _count_streak(self, today: date) -> Streak:
        lengths: dict[int, int] = {}
        for day in sorted(day.toordinal() for day in self.daily_days()):
            lengths[day] = lengths.get(day - 1, 0) + 1
        current = lengths.get(today.toordinal()) or lengths.get(today.toordinal() - 1, 0)
        return Streak(current, max(lengths.values(), default=0))

    def _named(self, kind: str) -> list[tuple[str, str]]:
        """Give the game and the rest of the name, of each number of a kind."""
        if kind not in self._by_kind:
            parts = ((game, name.partition(" ")) for game, name in self._amounts)
            self._by_kind[kind] = [(game, rest) for game, (word, _, rest) in parts if word == kind]
        return self._by_kind[kind]


def run_gains(game: str, day: str, *, ticks: int, won: bool) -> list[Gain]:
    """Give what a finished run adds. `day` is empty unless it was a daily run."""
    gains = [Gain(game, RUNS), Gain(game, TICKS, ticks)]
    gains += [Gain(game, WINS)] if won else []
    return gains + ([Gain(game, f"{DAILY} {day}")] if day else [])


def read_progress(db: Connection, owner: str) -> tuple[Progress, list[tuple[str, str]]]:
    """Give an owner's progress, and each row that is bad, with its problem."""
    amounts, bad = {}, []
    query = "SELECT rowid, game, name, amount FROM progress WHERE owner = ?"
    for row, game, name, amount in db.execute(query, (owner,)):
        if problem := problem_in({"game": game, "name": name, "amount": amount}.items()):
            bad.append((f"progress {row}", problem))
        else:
            amounts[game, name] = int(amount)
    return Progress(amounts), bad


def write_gains(db: Connection, owner: str, gains: Iterable[Gain]) -> None:
    """Add to an owner's progress, or raise `BadData`."""
    for gain in gains:
        check_values(owner=owner, **gain._asdict())
        db.execute(_ADD if gain.summed else _RAISE, (owner, *gain))


def count_kept_runs(db: Connection) -> None:
    """Fill an empty table from the runs that were played here, and are still kept."""
    columns = ("owner", "game", "mode", "series", "ticks", "outcome")
    query = f"SELECT {', '.join(columns)} FROM runs WHERE origin = 'played'"
    for row in db.execute(query).fetchall():
        if problem_in(zip(columns, row, strict=True)):
            continue
        owner, game, mode, series, ticks, outcome = row
        gains = [Gain(game, f"{PLAYED} {mode}"), _MENU_AS_IT_WAS]
        if outcome in ("won", "lost"):
            day = series.partition(f"{DAILY} ")[2][: len("YYYY-MM-DD")]
            gains += run_gains(game, day, ticks=int(ticks), won=outcome == "won")
        with suppress(BadData):  # a mode's name that is too long to be part of another
            write_gains(db, owner, gains)
