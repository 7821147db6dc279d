"""All that the supervisor and a worker say to each other. A `visit` numbers one connection."""

from typing import NamedTuple

from termarcade.cabinet.arcade import Arcade
from termarcade.cabinet.broadcast import Presence
from termarcade.cabinet.duel.protocol import Listing, Order, View
from termarcade.engine.replay.feed import Feed


class Identity(NamedTuple):
    """A user name, and the fingerprint of the key that logged in, if one did."""

    name: str
    fingerprint: str = ""


# From a worker


class LoggedIn(NamedTuple):
    """A connection has proved who it is, as far as it will."""

    visit: int
    identity: Identity


class Left(NamedTuple):
    """A player has left their seat, and the store has had time to keep their run."""

    visit: int
    reason: str


class Closed(NamedTuple):
    """A connection has ended. `refusal` is the worker's own reason, if it had one."""

    visit: int
    name: str = ""
    refusal: str = ""


class Trouble(NamedTuple):
    """An error for the log. The visit is 0 if it is nobody's."""

    visit: int
    text: str


class Health(NamedTuple):
    """How a worker fared in the last second."""

    frames_per_second: float = 0
    lag_seconds: float = 0  # the most by which a frame was finished after it was due
    store_queue: int = 0  # jobs that wait


class DuelOrders(NamedTuple):
    """What a player's cabinet tells the referee. `ticket` counts the duels that it has entered."""

    visit: int
    ticket: int
    orders: list[Order]


class Relay(NamedTuple):
    """A message for the supervisor to pass on to a worker."""

    worker: int
    message: "Watch | Progress"


# Questions from a worker, and their answers


class Question(NamedTuple):
    """Asks for an `Answer` of the same number."""

    number: int
    visit: int
    about: "OfferKey | Request"


class OfferKey(NamedTuple):
    """May this key log in under this name? The answer is a refusal, or "" if it may."""

    name: str
    public_key: bytes  # in OpenSSH's form


class Request(NamedTuple):
    """`play`, `duel`, `scores`, `submit` or `link`. The answer is a `Seat` or a `Reply`."""

    command: str
    argument: str = ""
    data: bytes = b""
    has_terminal: bool = False


class Answer(NamedTuple):
    """What a `Question` led to."""

    number: int
    result: "str | Seat | Reply"


class Seat(NamedTuple):
    """Leave to play, until the worker says `Left`. No other seat has the same owner."""

    owner: str
    settings_name: str  # under which settings are kept; empty for a guest
    duel: str = ""  # the code of a duel from which the player was cut off


class Reply(NamedTuple):
    """How a channel ends: its exit status, a line of standard error, and its output."""

    status: int
    message: str = ""
    output: bytes = b""


# From the supervisor


class Start(NamedTuple):
    """The first message."""

    number: int  # of the worker
    private: bool  # whether only listed keys may log in
    arcade: Arcade


class Dismiss(NamedTuple):
    """End a visit with a message, keeping any run."""

    visit: int
    reply: Reply


class Announcement(NamedTuple):
    """A line for every player."""

    text: str


class DuelNews(NamedTuple):
    """A player's view of their duel, or why they have no seat, as of a `DuelOrders.ticket`."""

    visit: int
    ticket: int
    view: View | str


class Duels(NamedTuple):
    """Every duel, for the gallery."""

    listings: list[Listing]


class Stop(NamedTuple):
    """Dismiss everyone, wait for the store, and exit."""


# From one worker to all, or to one


class Roster(NamedTuple):
    """Everyone who plays on a worker, by visit."""

    worker: int
    players: dict[int, Presence]


class ScoresChanged(NamedTuple):
    """Some board is not as it was."""


class Watch(NamedTuple):
    """Send this worker a player's progress for the next few seconds."""

    visit: int
    worker: int
    needs_feed: bool


class Progress(NamedTuple):
    """What a watched player has done: the pads from a tick, and perhaps a feed at their end."""

    visit: int
    presence: Presence
    first_tick: int
    pads: bytes
    feed: Feed | None
