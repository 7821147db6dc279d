"""The store's value types: boards, their entries, and a run's owner and status."""

from typing import Literal, NamedTuple

from termarcade.engine.game import AnyGame
from termarcade.engine.graphics.text import clip
from termarcade.engine.replay.recording import Recording
from termarcade.engine.state import Options
from termarcade.store.dates import local_day

# Ranked: on a scoreboard. Interrupted: can be resumed. Unranked: can only be watched.
Status = Literal["ranked", "interrupted", "unranked"]
# Played: in this arcade. Upload: sent to it as a replay. Bot: sent, and played by the game's bot.
Origin = Literal["played", "upload", "bot"]

ORIGIN_MARKS = {"upload": "uploaded", "bot": "bot"}  # as a board shows them
BOTS = "bots"  # ends the series of a board that is kept for the bot's uploads
DUEL = "duel"  # the series of a run that was one side of a duel, and so is on no board
_SERIES_LABEL = 24  # cells
_CAMPAIGN_LABEL = 40  # cells


class Board(NamedTuple):
    """One scoreboard. `series` sets apart a day's challenge, a twist, or custom levels."""

    game: str
    mode: str
    difficulty: str
    series: str = ""
    rules: int = 1

    @classmethod
    def of(cls, game: AnyGame, options: Options) -> "Board":
        """Give the board for a run that begins now."""
        mode = options.mode
        return cls(game.id, mode, options.difficulty, _series(options), game.rules_in(mode))

    @classmethod
    def of_recording(cls, recording: Recording) -> "Board":
        """Give the board of a recorded run, under the rules with which it began."""
        options, rules = recording.options, recording.rules
        return cls(recording.game, options.mode, options.difficulty, _series(options), rules)

    def for_origin(self, origin: Origin) -> "Board":
        """Give the board on which a run goes, so that a bot takes no person's place."""
        return self._replace(series=f"{self.series} {BOTS}".strip()) if origin == "bot" else self

    def label(self, game: AnyGame | None, separator: str = " · ") -> str:
        """Name the board within its game, and its rules unless they are the present ones.

        `game` is None if it is not installed.
        """
        parts = [self.mode, self.difficulty, self.series]
        present = game.rules_in(self.mode) if game else 1
        if self.rules < present:
            parts.append(f"older rules {self.rules}")
        elif self.rules > present:
            parts.append(f"rules {self.rules}")
        return separator.join(filter(None, parts))


class Entry(NamedTuple):
    """One run, without its recording."""

    id: int
    token: str  # made when the run began, before it had an id
    board: Board
    name: str
    score: int
    date: float  # seconds since 1970
    ticks: int
    outcome: str
    loaded: bool
    origin: Origin = "played"

    @property
    def day(self) -> str:
        """The date in the local time zone, as YYYY-MM-DD."""
        return local_day(self.date)


class RunRecord(NamedTuple):
    """Whose run a recording is, and the status to store it with."""

    token: str
    owner: str
    name: str
    status: Status
    replaces: str = ""  # the token of the interrupted run that it resumes
    origin: Origin = "played"


def _series(options: Options) -> str:
    if options.duel:
        return DUEL
    day = f"daily {options.daily} {options.twist}".strip() if options.daily else options.twist
    if not options.levels:
        return day
    from termarcade.levels.fingerprint import fingerprint  # most runs start sooner without it

    names = "+".join(level.name.removesuffix(".txt") for level in options.levels)
    label = clip(options.campaign, _CAMPAIGN_LABEL) or clip(names, _SERIES_LABEL)
    return f"{label} #{fingerprint(options.levels)[:8]} {day}".rstrip()
