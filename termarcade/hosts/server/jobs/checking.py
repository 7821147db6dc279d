"""Judging an uploaded run."""

from datetime import date
from typing import Any

from termarcade.cabinet.recordings import installed_game
from termarcade.engine.clock import ticks
from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.pad import IDLE, pack
from termarcade.engine.replay.pads import pad_code
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import Recording, decode
from termarcade.games.verifying import verify_fairly
from termarcade.hosts.server import limits
from termarcade.store import dates
from termarcade.store.entries import Origin

# Changes of the pad in a row, each on the very tick of the bot's, that no person makes by chance.
BOT_CHANGES = 40
LEAST_BOT_CHANGES = 3  # in a run that is the bot's from end to end


class BotLikeness:
    """Compares a run's pads with what the game's bot would have done."""

    def __init__(self) -> None:
        self._last = pack(IDLE)
        self._streak = 0  # changes of the pad since the two last differed
        self._differed = False

    @property
    def is_bot(self) -> bool:
        """Whether the bot played all of the run so far, or a long stretch of it."""
        return self._streak >= (BOT_CHANGES if self._differed else LEAST_BOT_CHANGES)

    def compare(self, run: RecordedRun[Any], code: int) -> None:
        """Take the pad that is about to be played. A bot is slow, so it is asked sparingly."""
        changed, self._last = code != self._last, code
        if self._streak >= BOT_CHANGES or not (changed or self._streak):
            return
        if pack(run.bot_pad()) == code:
            self._streak += changed
        else:
            self._streak, self._differed = 0, True


def check(data: bytes) -> tuple[Recording, Origin]:
    """Give our own recording of a run, and who played it, or raise `BadData`.

    The sender's snapshots are not kept: they could be shaped to make watching costly.
    """
    sent = decode(data, limits.UPLOAD_UNPACKED_BYTES)
    game = installed_game(sent.game)
    _require_rankable(game, sent)
    verify_fairly(game, sent)
    run, likeness = RecordedRun(game, sent.options), BotLikeness()
    run.loaded = sent.loaded
    for index in range(sent.ticks):
        likeness.compare(run, code := pad_code(sent.pads, index))
        run.step_packed(code)
    return run.recording(), "bot" if likeness.is_bot else "upload"


def _require_rankable(game: AnyGame, recording: Recording) -> None:
    options = recording.options
    if recording.outcome == "playing":
        raise BadData("it is not finished")
    if recording.rules < game.rules_in(options.mode):
        raise BadData("it began under older rules")
    if options.stage or options.duel:
        raise BadData(f"{'a duel' if options.duel else 'practice'} is not ranked")
    if options.levels:
        raise BadData("the shared boards are for the built-in levels")
    day = date.fromisoformat(options.daily) if options.daily else dates.today()
    if not 0 <= (dates.today() - day).days <= limits.DAILY_GRACE_DAYS:
        raise BadData("that day's board is not open")
    if recording.ticks > ticks(limits.UPLOAD_GAME_SECONDS):
        raise BadData(f"it is longer than {limits.UPLOAD_GAME_SECONDS // 3600} hours")
