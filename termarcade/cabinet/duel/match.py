"""One duel, from its lobby through any number of rounds. It plays nothing, and has no clock."""

import itertools
import os
from dataclasses import dataclass, field

from termarcade.cabinet.duel.protocol import (
    GRACE_SECONDS,
    SEATS,
    Contestant,
    Field,
    Listing,
    Place,
    Player,
    Record,
    Report,
    Round,
    View,
)
from termarcade.cabinet.ghost import Moment
from termarcade.engine.state import Difficulty

COUNTDOWN_SECONDS = 3.5
SILENT_SECONDS = 2.0  # with no report, after which a player counts as away
LAST_REPORT_SECONDS = GRACE_SECONDS + 1  # past the end, after which the scores stand as they are
# The share of the time for which each bot does nothing. docs/balance.md has their scores.
BOT_LAPSES = {"easy": (0.6, 0.5, 0.4), "normal": (0.45, 0.3, 0.15), "hard": (0.25, 0.1, 0.0)}


@dataclass
class _Side:
    """A seat's part in one round."""

    driver: "_Seat | None" = None  # whose cabinet plays it
    lease: int = 0
    reported: bool = False  # under this lease
    pads: bytearray = field(default_factory=bytearray)
    moment: Moment = field(default_factory=Moment)
    record: Record = field(default_factory=Record)
    senders: list[str] = field(default_factory=list)
    finished: bool = False


@dataclass(eq=False)
class _Seat:
    key: int
    name: str
    owner: str = ""
    lapses: float | None = None  # for a bot
    ready: bool = False
    gone: bool = False
    gave_up: bool = False
    heard_at: float = 0
    wins: int = 0
    side: _Side = field(default_factory=_Side)


class Match:
    """Keeps the seats, passes hazards on, and gives the result."""

    def __init__(self, code: str, game: str, difficulty: Difficulty) -> None:
        self.code = code
        self.game = game
        self.round: Round | None = None
        self._difficulty = difficulty
        self._seats: list[_Seat] = []
        self._rounds = 0
        self._result: tuple[Place, ...] = ()
        self._numbers = itertools.count(1)  # for keys and leases
        self._now = 0.0

    @property
    def deserted(self) -> bool:
        """Whether nobody is in it, or is expected back."""
        return all(seat.gave_up for seat in self._people)

    @property
    def _people(self) -> list[_Seat]:
        return [seat for seat in self._seats if seat.lapses is None]

    @property
    def _bots(self) -> list[_Seat]:
        return [seat for seat in self._seats if seat.lapses is not None]

    def awaits(self, player: Player) -> bool:
        """Say whether a player was cut off from its round, and can go back to it."""
        seat = self._left_by(player)
        return bool(self.round and seat and not seat.gave_up)

    def join(self, player: Player) -> str:
        """Seat a player, in a bot's place if need be, or say why not."""
        if self.round and (seat := self._left_by(player)):
            seat.owner, seat.heard_at = player.owner, self._now
            seat.gone = seat.gave_up = False
            for each in self._seats:  # their cabinet has lost any bots that it played too
                if each.side.driver is seat:
                    self._hand_over(each, seat)
            return ""
        if self.round:
            return "That duel has begun. You can watch it from the gallery."
        if len(self._people) >= SEATS:
            return "That duel is full."
        if len(self._seats) >= SEATS:
            self._seats.remove(self._bots[-1])
        self._seats.append(_Seat(next(self._numbers), player.name, player.owner))
        return ""

    def leave(self, owner: str, *, on_purpose: bool) -> None:
        """Free a seat, or in a round, keep it for its player."""
        if seat := self._seat_of(owner):
            seat.gone, seat.gave_up = True, on_purpose
            if not self.round:
                self._seats.remove(seat)

    def ready(self, owner: str, rounds: int) -> None:
        """Note that a player agrees to the next round."""
        if (seat := self._seat_of(owner)) and not self.round and rounds == self._rounds:
            seat.ready = True

    def change_bots(self, fewest: int) -> None:
        """Seat one more bot, or if there is no room, keep only the fewest."""
        if self.round:
            return
        count = len(self._bots)
        if len(self._seats) < SEATS:
            lapses = BOT_LAPSES[self._difficulty][count]
            bot = _Seat(next(self._numbers), f"Bot {count + 1}", lapses=lapses, ready=True)
            self._seats.append(bot)
        else:
            self._seats = [seat for seat in self._seats if seat not in self._bots[fewest:]]

    def report(self, owner: str, report: Report) -> None:
        """Take the news of a field from the player whose cabinet has the lease of it."""
        seat = next((each for each in self._seats if each.side.lease == report.lease), None)
        if not (self.round and seat and seat.side.driver and seat.side.driver.owner == owner):
            return
        side = seat.side
        seat.side.driver.heard_at = self._now
        side.pads += report.pads
        side.reported, side.moment, side.finished = True, report.moment, report.finished
        for _ in range(report.record.sent - side.record.sent):
            self._pass_hazard(seat)
        side.record = report.record

    def advance(self, now: float) -> tuple[Place, ...]:
        """Begin or end a round if it is time to. Give the result of one that ends now."""
        self._now = now
        if not self.round:
            if len(self._seats) > 1 and all(seat.ready for seat in self._seats):
                self._begin()
            return ()
        self._find_drivers()
        playing = [seat for seat in self._seats if not (seat.side.finished or self._is_away(seat))]
        late = now - self.round.ends_at
        conceded = self.deserted or sum(not seat.gave_up for seat in self._seats) == 1
        if conceded or late >= LAST_REPORT_SECONDS or (late >= 0 and not playing):
            return self._end()
        return ()

    def view(self, owner: str) -> View | None:
        """Describe it to one of its players, or give None to anyone else."""
        if not (you := self._seat_of(owner)):
            return None
        seats = tuple(self._contestant(seat, you) for seat in self._seats)
        fields = tuple(_field(seat) for seat in self._seats if seat.side.driver is you)
        current = self.round._replace(fields=fields) if self.round else None
        facts = self.code, self.game, self._difficulty, self._rounds
        return View(*facts, seats, current, self._result)

    def listing(self) -> Listing:
        """Describe it for the gallery."""
        names = tuple(seat.name for seat in self._people)
        return Listing(self.code, self.game, names, self.round is not None)

    def _seat_of(self, owner: str) -> _Seat | None:
        return next((seat for seat in self._people if seat.owner == owner and not seat.gone), None)

    def _left_by(self, player: Player) -> _Seat | None:
        """Find a player's seat. A guest whose old connection lingers has only the same name."""
        own = (seat for seat in self._people if seat.owner == player.owner)
        alike = (seat for seat in self._people if seat.name == player.name and self._is_away(seat))
        return next(itertools.chain(own, alike), None)

    def _is_away(self, seat: _Seat) -> bool:
        driver = seat.side.driver
        if not self.round or driver is None:
            return False
        silent = self._now - driver.heard_at > SILENT_SECONDS
        return driver.gone or (silent and not seat.side.finished)

    def _contestant(self, seat: _Seat, you: _Seat) -> Contestant:
        who = seat.key, seat.name, seat is you, seat.lapses is not None
        return Contestant(*who, seat.ready, self._is_away(seat), seat.side.moment, seat.wins)

    def _begin(self) -> None:
        self.round = Round(new_seed(), self._now + COUNTDOWN_SECONDS)
        self._rounds += 1
        for seat in self._seats:
            seat.side, seat.heard_at = _Side(), self.round.starts_at
            self._hand_over(seat, seat if seat.lapses is None else self._people[0])

    def _hand_over(self, seat: _Seat, driver: _Seat) -> None:
        seat.side.driver, seat.side.lease, seat.side.reported = driver, next(self._numbers), False

    def _find_drivers(self) -> None:
        """Give each bot whose driver is away to a player who is not."""
        present = [seat for seat in self._people if not self._is_away(seat)]
        for bot in self._bots:
            if present and self._is_away(bot):
                self._hand_over(bot, present[0])

    def _pass_hazard(self, sender: _Seat) -> None:
        """Send a hazard to the leader, or from the leader to the second."""
        others = [seat for seat in self._seats if seat is not sender and not self._is_away(seat)]
        if others:
            max(others, key=lambda seat: seat.side.moment.score).side.senders.append(sender.name)

    def _end(self) -> tuple[Place, ...]:
        """Place the seats by score, but those who have gone below all who stayed."""
        marks = [(not seat.gone, seat.side.moment.score) for seat in self._seats]
        places = []
        for seat, mark in zip(self._seats, marks, strict=True):
            (stayed, score), place = mark, 1 + sum(other > mark for other in marks)
            won, is_bot = stayed and place == 1 and marks.count(mark) == 1, seat.lapses is not None
            seat.wins, seat.ready = seat.wins + won, is_bot
            who = seat.key, seat.name, seat.owner, is_bot
            places.append(Place(place, *who, score, won, seat.side.record))
        self._seats = [seat for seat in self._seats if not seat.gone]
        self.round, self._result = None, tuple(sorted(places, key=lambda each: each.place))
        return self._result


def new_seed() -> int:
    """Give a round's seed, which nobody can have practised."""
    return int.from_bytes(os.urandom(4))


def _field(seat: _Seat) -> Field:
    side = seat.side
    pads = b"" if side.reported else bytes(side.pads)
    return Field(side.lease, seat.lapses, pads, tuple(side.senders))
