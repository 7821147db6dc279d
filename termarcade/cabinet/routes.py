"""Where a screen, or a host, asks to go. Only the `Router` acts on these."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from termarcade.engine.game import AnyGame
from termarcade.engine.state import Options
from termarcade.store.entries import Board, Entry

if TYPE_CHECKING:
    from termarcade.cabinet.broadcast import Watchable
    from termarcade.cabinet.duel.protocol import View
    from termarcade.cabinet.findings import Finding
    from termarcade.cabinet.ghost import Rival
    from termarcade.engine.replay.playback import Playback
    from termarcade.engine.replay.recorder import RecordedRun


class Go(Enum):
    """The routes that need no details."""

    BACK = auto()  # close the screen in front
    OUT = auto()  # close every page in front, and any run under them
    PAUSE = auto()
    ENDING = auto()
    RESTART = auto()
    LOAD_SAVE = auto()
    UNDO = auto()  # bring back the run that a load or a restart put aside
    NAMING = auto()
    SETTINGS = auto()
    KEYS = auto()
    GLYPHS = auto()
    PRACTICE = auto()
    PLAYERS = auto()
    CAMPAIGNS = auto()
    TALLY = auto()  # from the scene that follows a win
    LEAVE_DUEL = auto()


class ShowMenu(NamedTuple):
    """Open the menu on the first game that has a mode, or else as the player last left it."""

    mode: str = ""


class ShowTitle(NamedTuple):
    """Open a game's title card."""

    game: AnyGame
    options: Options
    rival: Rival | None = None


class ShowMedals(NamedTuple):
    """Open the page of a game's medals and feats."""

    game: str


class ShowHelp(NamedTuple):
    """Open the help for a game's mode."""

    game: AnyGame
    mode: str
    asked_in: Literal["run", "menu", "duel"] = "run"


class ShowScores(NamedTuple):
    """Open a scoreboard, on the run with this token if it is there."""

    board: Board
    token: str = ""


class NameStored(NamedTuple):
    """Type another name for a run in the store."""

    entry: Entry


class ShowDoctor(NamedTuple):
    """Open the doctor's page, which calls `examine` for each frame."""

    examine: Callable[[], Sequence[Finding]]


class StartRun(NamedTuple):
    """Begin a run, in place of any title card.

    Only a daily run, or a race against a recording, keeps the options' seed.
    """

    game: AnyGame
    options: Options
    rival: Rival | None = None


class ChooseRun(NamedTuple):
    """Begin a run, by way of the title card if the player is new to its mode."""

    game: AnyGame
    options: Options


class RaceBest(NamedTuple):
    """Fetch the best run of a board, and race it unless the player has moved on."""

    game: AnyGame
    options: Options


class RaceStored(NamedTuple):
    """Fetch a run, and race it unless the player has moved on."""

    entry: Entry


class EnterDuel(NamedTuple):
    """Open a duel of a game, or join the one with a code."""

    game: str = ""
    code: str = ""


class PlayDuel(NamedTuple):
    """Play the round that a duel has begun."""

    view: View


class ResumeRun(NamedTuple):
    """Open an interrupted run, paused."""

    run: RecordedRun[Any]
    token: str


class ResumeStored(NamedTuple):
    """Fetch an interrupted run, and resume it unless the player has moved on."""

    entry: Entry


class WatchReplay(NamedTuple):
    """Open the replay viewer."""

    playback: Playback[Any]


class WatchStored(NamedTuple):
    """Fetch a run, and watch it unless the player has moved on."""

    entry: Entry


class WatchPlayer(NamedTuple):
    """Watch another player, live."""

    player: Watchable


ShowPage = ShowHelp | ShowScores | ShowMedals | ShowDoctor
ShowScreen = ShowMenu | ShowTitle | ShowPage | WatchReplay | WatchPlayer | EnterDuel
OpenStored = ResumeStored | WatchStored | RaceStored
BeginRun = StartRun | ChooseRun | ResumeRun | RaceBest | PlayDuel
Route = Go | ShowScreen | BeginRun | OpenStored | NameStored
