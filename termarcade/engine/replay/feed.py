"""Feeds: a snapshot and the pads after it, which is all that it takes to watch a run."""

from dataclasses import dataclass
from typing import Generic

from termarcade.engine.codec import BadData, from_data
from termarcade.engine.daily import is_honest
from termarcade.engine.game import Game, S
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import IDLE
from termarcade.engine.replay.container import unwrap, wrap
from termarcade.engine.replay.pads import PAD_BYTES, check_pads, pad_code
from termarcade.engine.replay.snapshot import Snapshot
from termarcade.engine.state import MAX_LEVELS, MAX_SEED, Event, Options

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Feed:
    """A run from some tick on, as plain data that can be sent to another process."""

    game: str
    rules: int  # under which the pads were played
    options: Options
    snapshot: Snapshot
    pads: bytes = b""

    def encode(self) -> bytes:
        """Give the feed as bytes."""
        return wrap("feed", FORMAT_VERSION, self)

    @classmethod
    def decode(cls, data: bytes) -> "Feed":
        """Read what `encode` gave, or raise `BadData`. `FeedPlayer` checks the state in it."""
        feed = from_data(cls, unwrap("feed", FORMAT_VERSION, data))
        check_options(feed.options)
        check_pads(feed.pads, signals=feed.options.duel)
        feed.snapshot.text()
        return feed


class FeedPlayer(Generic[S]):
    """Plays a feed on a run of its own. Raises `BadData` for a feed that the game cannot play."""

    def __init__(self, game: Game[S], feed: Feed) -> None:
        if feed.game != game.id:
            raise BadData(f"it is not a run of {game.title}")
        require_known_rules(game, feed.options.mode, feed.rules)
        self.run = GuardedRun(game, feed.options, feed.snapshot.restore(game))
        self.tick = feed.snapshot.tick  # of the run, after the pads played so far
        self._pads = bytearray()
        self.extend(feed.pads)

    @property
    def waiting(self) -> int:
        """How many pads have been received and not yet played."""
        return len(self._pads) // PAD_BYTES

    @property
    def received(self) -> int:
        """The tick that the waiting pads lead to. A live feed goes on with the pads after it."""
        return self.tick + self.waiting

    def extend(self, pads: bytes) -> None:
        """Queue the next pads of a live feed, or raise `BadData` and queue none."""
        check_pads(pads, signals=self.run.options.duel)
        self._pads += pads

    def step(self) -> list[Event]:
        """Play the next pad, and give its events.

        With no pad waiting, a finished run's afterglow goes on, and any other run stands still.
        """
        if not self._pads:
            return self.run.step(IDLE) if self.run.over else []
        code = pad_code(self._pads, 0)
        del self._pads[:PAD_BYTES]
        self.tick += 1
        return self.run.step_packed(code)


def require_known_rules(game: Game[S], mode: str, rules: int) -> None:
    """Raise `BadData` for a mode or rules that this version of the game does not have."""
    if rules > game.rules_in(mode) or mode not in game.modes:
        raise BadData(f"it was made by a newer version of {game.title}; upgrade to open it")


def check_options(options: Options) -> None:
    """Raise `BadData` for options that no run can have had."""
    if len(options.levels) > MAX_LEVELS or not 0 <= options.seed <= MAX_SEED:
        raise BadData("its options are out of range")
    if options.stage < 0 or (options.stage and options.daily):
        raise BadData("it names a stage that cannot have been practised")
    if options.duel and (options.stage or options.daily or options.twist or options.levels):
        raise BadData("it names a duel that cannot have been played")
    if not is_honest(options):
        raise BadData("it names a day whose seed or twist it does not have")
