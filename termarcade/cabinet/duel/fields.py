"""The fields that one cabinet plays in a round: its player's, and any bots' that it is given."""

from collections.abc import Callable
from typing import Any

from termarcade.cabinet.duel.protocol import GRACE_SECONDS, Field, Record, Report, Round
from termarcade.cabinet.ghost import Moment
from termarcade.engine.bot_player import BotPlayer
from termarcade.engine.clock import TICKS_PER_SECOND
from termarcade.engine.deluxe.state import Duel
from termarcade.engine.game import AnyGame
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import Pad, Signal, pack, with_signal
from termarcade.engine.replay.pads import PAD_BYTES, pad_bytes, pad_code
from termarcade.engine.state import Event, Options

REPORT_TICKS = 4  # between reports
CATCH_UP_TICKS = 100  # of what was played before a field came here, on one tick
BOT_CATCH_UP_TICKS = 4 * REPORT_TICKS  # that a bot plays at once, if it is behind the clock


class PlayedField:
    """A run, with the hazards that the referee sends it. It first plays the pads that it missed."""

    def __init__(self, run: GuardedRun[Any], field: Field) -> None:
        self.run = run
        self.field = field  # as last heard
        self._missed = field.pads
        self._unreported = bytearray()

    @property
    def duel(self) -> Duel:
        """Its hazards."""
        duel: Duel = self.run.state.duel
        return duel

    def catch_up(self) -> bool:
        """Play some of the missed pads, and say whether there were any."""
        first: int = self.run.state.tick
        last = min(len(self._missed) // PAD_BYTES, first + CATCH_UP_TICKS)
        for index in range(first, last):
            self.run.step_packed(pad_code(self._missed, index))
        return first < last

    def step(self, pad: Pad, *, time_up: bool) -> list[Event]:
        """Play one tick."""
        signal = Signal.HAZARD if len(self.field.senders) > self.duel.received else Signal.NONE
        code = with_signal(pack(pad), Signal.TIME_UP if time_up else signal)
        if not self.run.over:
            self._unreported += pad_bytes(code)
        return self.run.step_packed(code)

    def report(self) -> Report | None:
        """Give what has happened since the last report, unless it is still catching up."""
        if self.run.state.tick < len(self._missed) // PAD_BYTES:
            return None
        pads, self._unreported = bytes(self._unreported), bytearray()
        record = Record(self.duel.sent, self.duel.cancelled, self.duel.knockouts)
        return Report(self.field.lease, pads, Moment.of(self.run), record, self.run.over)


class BotFields:
    """Plays bots by the clock, so that they lose no time when this cabinet is held up."""

    def __init__(self, game: AnyGame, options: Options) -> None:
        self._game = game
        self._options = options
        self._bots: dict[int, tuple[PlayedField, BotPlayer]] = {}  # by lease

    def play(self, current: Round, now: float, send: Callable[[Report], None]) -> None:
        """Play the bots that the referee has given this cabinet up to now, and report on them."""
        given = [field for field in current.fields if field.lapses is not None]
        self._bots = {each.lease: self._bots.get(each.lease) or self._new(each) for each in given}
        due = int((now - current.starts_at) * TICKS_PER_SECOND)
        for field in given:
            played, bot = self._bots[field.lease]
            played.field = field
            if not played.catch_up():
                for _ in range(min(due - played.run.state.tick, BOT_CATCH_UP_TICKS)):
                    played.step(bot.pad(played.run), time_up=is_time_up(current, now))
            if report := played.report():
                send(report)

    def _new(self, field: Field) -> tuple[PlayedField, BotPlayer]:
        played = PlayedField(GuardedRun(self._game, self._options), field)
        return played, BotPlayer(field.lapses or 0, self._options.seed + field.lease)


def is_time_up(current: Round, now: float) -> bool:
    """Say whether a field that has not played all of its ticks must stop."""
    return now >= current.ends_at + GRACE_SECONDS
