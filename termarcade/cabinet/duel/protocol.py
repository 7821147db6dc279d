"""What a cabinet and the referee of duels say to each other. It is all plain data."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from termarcade.cabinet.ghost import Moment
from termarcade.engine.clock import TICK_SECONDS
from termarcade.engine.deluxe.duel import DUEL_TICKS
from termarcade.engine.state import Difficulty

SEATS = 4
DUEL_SECONDS = DUEL_TICKS * TICK_SECONDS
GRACE_SECONDS = 1.0  # past the end, in which a field that was held up may play on


class Player(NamedTuple):
    """A person. `owner` is that of their saves, and no two who are here at once share it."""

    owner: str
    name: str


# Orders, from a cabinet


class Open(NamedTuple):
    """Open a duel, or go back to a duel of this game from which the player was cut off."""

    game: str
    difficulty: Difficulty
    bots: int = 0


class Join(NamedTuple):
    """Take a seat in a duel, or take one's own again."""

    code: str


class Ready(NamedTuple):
    """Agree to the round that follows a number of rounds."""

    rounds: int


class ChangeBots(NamedTuple):
    """Seat one more bot, or if there is no room, start again from the fewest."""

    fewest: int = 0


class Leave(NamedTuple):
    """Go. One who did not go `on_purpose` is taken back to a round that is still on."""

    on_purpose: bool = False


class Record(NamedTuple):
    """A field's hazards and knockouts, in all."""

    sent: int = 0
    cancelled: int = 0
    knockouts: int = 0


class Report(NamedTuple):
    """What has happened on one field since its last report."""

    lease: int  # of the `Field`
    pads: bytes
    moment: Moment
    record: Record
    finished: bool


Order = Open | Join | Ready | ChangeBots | Leave | Report


# Views, from the referee


class Contestant(NamedTuple):
    """One seat, as everyone sees it. In the lobby its `moment` is that of the last round's end."""

    key: int  # which no other seat of the duel has had
    name: str
    is_you: bool
    is_bot: bool
    ready: bool
    away: bool
    moment: Moment
    wins: int  # rounds, in this duel


class Field(NamedTuple):
    """A field that this cabinet is to play: its player's, or a bot's."""

    lease: int  # a new number whenever the field changes hands
    lapses: float | None  # of the bot, or None for the player
    pads: bytes  # played before this lease; empty once the lease has been reported on
    senders: tuple[str, ...]  # of each hazard that has been sent to it


class Round(NamedTuple):
    """A round that is on. Its times are those of the clock that the cabinets share."""

    seed: int
    starts_at: float
    fields: tuple[Field, ...] = ()

    @property
    def ends_at(self) -> float:
        """When its time is up."""
        return self.starts_at + DUEL_SECONDS


class Place(NamedTuple):
    """A line of a round's result. Equal scores share a place."""

    place: int
    key: int  # of the seat
    name: str
    owner: str
    is_bot: bool
    score: int
    won: bool  # false for a draw
    record: Record


class View(NamedTuple):
    """A duel, as one player sees it."""

    code: str
    game: str
    difficulty: Difficulty
    rounds: int  # that have begun
    seats: tuple[Contestant, ...]
    round: Round | None  # None in the lobby
    result: tuple[Place, ...]  # of the last round, best first


class Listing(NamedTuple):
    """A duel, as the gallery lists it."""

    code: str
    game: str
    names: tuple[str, ...]  # of its people
    playing: bool


class DuelClient(Protocol):
    """One player's way to a referee, in this process or in another."""

    @property
    def shared(self) -> bool:
        """Whether other people can join."""

    def send(self, order: Order) -> None:
        """Give an order. After `Open` or `Join`, nothing more is heard of any earlier duel."""

    def poll(self, now: float) -> View | str | None:
        """Give the latest view, or why there is no seat, or None if neither has come yet."""

    def listings(self) -> Sequence[Listing]:
        """List the duels."""
