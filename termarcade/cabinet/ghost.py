"""A recorded run, or the bot's, played beside the player's own on the same seed."""

from collections import deque
from dataclasses import replace
from typing import Any, NamedTuple

from termarcade.cabinet.recordings import open_playback
from termarcade.engine.bot_player import BotPlayer
from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.graphics.ghost import Pose
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.replay.playback import Playback
from termarcade.engine.replay.recording import Recording
from termarcade.engine.state import Options
from termarcade.store import dates
from termarcade.store.entries import Board
from termarcade.store.store import Store

# Ticks that are played at once. Most of a lone tick's cost is the cold caches after a sleep.
BATCH_TICKS = 16
BOT_LAPSES = 0.2  # of the time


class Rival(NamedTuple):
    """Whom a run is raced against. With no playback it is the game's bot, on any seed."""

    name: str
    playback: Playback[Any] | None = None

    def options_for(self, usual: Options) -> Options:
        """Give the options of a run against it. Another day's daily run is raced as a plain one."""
        if self.playback is None:
            return usual
        theirs = self.playback.recording.options
        daily = theirs.daily if theirs.daily == dates.today().isoformat() else ""
        return replace(theirs, daily=daily, duel=False)


OWN = "your best"
BOT = Rival("the bot")


class Moment(NamedTuple):
    """A rival on one tick."""

    score: int = 0
    stage: int = 1
    pose: Pose | None = None

    @classmethod
    def of(cls, run: GuardedRun[Any]) -> "Moment":
        """Describe a run as it stands."""
        return cls(int(run.state.score), run.stage(), run.pose())


class Ghost:
    """Plays a rival's run a little ahead of need. If that run fails, the ghost just stops."""

    def __init__(self, rival: Rival, game: AnyGame, options: Options) -> None:
        self.rival = rival
        self.now = Moment()
        self._playback = rival.playback.rewound() if rival.playback else None
        self._run = self._playback.run if self._playback else GuardedRun(game, options)
        self._bot = BotPlayer(BOT_LAPSES, options.seed)
        self.tick = 0  # of `now`
        self._ahead: deque[Moment] = deque()
        self._ended = False

    def follow(self, tick: int) -> None:
        """Bring `now` up to a tick of the player's run. A long way is slow."""
        while self.tick < tick:
            if not (self._ahead or self._ended):
                self._play_batch()
            self.now = self._ahead.popleft() if self._ahead else self.now._replace(pose=None)
            self.tick += 1

    def _play_batch(self) -> None:
        try:
            while len(self._ahead) < BATCH_TICKS and not self._ended:
                self._step()
                self._ahead.append(Moment.of(self._run))
        except BadData:
            self._ended = True

    def _step(self) -> None:
        if playback := self._playback:
            playback.step()
            self._run, self._ended = playback.run, playback.finished
        else:
            self._run.step(self._bot.pad(self._run))
            self._ended = self._run.over


def recorded_rival(name: str, game: AnyGame, recording: Recording) -> Rival:
    """Make a rival of a recording, or raise `BadData`. It can be slow."""
    return Rival(name, open_playback(game, recording))


def best_rival(
    store: Store, who: tuple[str, str], game: AnyGame, board: Board, seed: int | None
) -> Rival:
    """Give an owner's best run on a board, or else anyone's, or else the bot.

    `who` is the owner, and the name that they play under.
    """
    owner, name = who
    if found := store.best_recording(board, owner, seed):
        entry, recording = found
        return recorded_rival(OWN if entry.name == name else entry.name, game, recording)
    return BOT
