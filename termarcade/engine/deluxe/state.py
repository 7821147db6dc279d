"""What every deluxe run must remember. A game's state adds its own fields to `DeluxeState`."""

from dataclasses import dataclass, field
from typing import Literal

from termarcade.engine.clock import ticks
from termarcade.engine.codec import SAVED_IF_SET
from termarcade.engine.deluxe.chain import Chain, ChainRules
from termarcade.engine.geometry import Body
from termarcade.engine.state import State

SAFE_TICKS = ticks(2)  # after a hit
HINT_TICKS = ticks(4.5)

# A stage opens, is played, and is seen to be won. Then come its tally and the choice of an upgrade.
StagePhase = Literal["opening", "play", "cleared", "tally", "choice"]


@dataclass(slots=True)
class Tally:
    """What the player has done, in a stage or in a whole run."""

    ticks: int = 0  # of play
    shots: int = 0
    shots_landed: int = 0
    gambles: int = 0  # signature moves that came off
    best_chain: int = 0  # in links
    hits_taken: int = 0

    def plus(self, other: "Tally") -> "Tally":
        """Give the two together."""
        return Tally(
            self.ticks + other.ticks,
            self.shots + other.shots,
            self.shots_landed + other.shots_landed,
            self.gambles + other.gambles,
            max(self.best_chain, other.best_chain),
            self.hits_taken + other.hits_taken,
        )


@dataclass(slots=True)
class Booking:
    """A wave's place in its stage's table."""

    act: int
    wave: int


@dataclass(slots=True)
class Script:
    """The waves that the seed has picked for this stage, and how far play has come."""

    waves: list[Booking] = field(default_factory=list)
    number: int = 0  # of the wave in play, from 0
    ticks: int = 0  # into it


@dataclass(slots=True)
class Attack:
    """An attack that has been announced. The game says what its kind and places mean."""

    kind: str
    x: float
    y: float
    to_x: float = 0
    to_y: float = 0
    warning: int = 0  # ticks in all
    wait: int = 0  # ticks of the warning that are left
    lasts: int = 0  # ticks for which it is then live, as a beam is
    owner: int = 0  # the game's number for its source, if it dies with that


@dataclass(slots=True)
class Boss(Body):
    """What all bosses have. A game keeps their other parts itself."""

    kind: str = ""
    health: int = 0
    phase: int = 0  # from 0
    age: int = 0  # ticks
    move_number: int = -1  # in its phase's pattern; -1 while it arrives or changes phase
    move_name: str = ""
    move_ticks: int = 0  # since that move began
    rest: float = 0  # ticks, at pace 1, until the next move
    flash: int = 0  # ticks for which it shows a wound


@dataclass(slots=True)
class Pickup(Body):
    """Something worth fetching."""

    kind: str = ""
    life: int = 0  # ticks until it is gone


@dataclass(slots=True)
class Power:
    """What a pickup gives for a while."""

    kind: str
    ticks: int  # left


@dataclass(slots=True)
class Offer:
    """Upgrades to choose from."""

    names: list[str] = field(default_factory=list)
    cursor: int = 0
    way: int = 0  # of the stick on the last tick
    held: bool = True  # a button on the last tick. One that was already down does not choose


@dataclass(slots=True)
class Duel:
    """One side of a duel: the hazards that it sends, and those that are sent to it."""

    links: int = 0  # of the chain, made on this tick
    charge: int = 0  # links toward sending one
    sent: int = 0
    received: int = 0
    incoming: int = 0  # of those, how many have neither landed nor been cancelled
    waited: int = 0  # ticks for which the first of them has been announced
    guard: int = 0  # links toward cancelling it
    cancelled: int = 0
    knockouts: int = 0
    scores: list[int] = field(default_factory=lambda: [0])  # at each of the last few seconds
    time_up: bool = False


@dataclass(slots=True, kw_only=True)
class DeluxeState(State):
    """The base of a deluxe mode's state."""

    stage: int = 1  # it goes on counting in the faster rounds
    practice: bool = False
    pace: float = 1.0  # a factor on how fast and how often things attack
    phase: StagePhase = "opening"
    phase_ticks: int = 0
    stage_ticks: int = 0  # since the stage opened
    script: Script = field(default_factory=Script)
    hearts: int = 0
    most_hearts: int = 0
    safe: int = 0  # ticks for which nothing can hurt
    chain: Chain = field(default_factory=Chain)
    attacks: list[Attack] = field(default_factory=list)
    boss: Boss | None = None
    pickups: list[Pickup] = field(default_factory=list)
    powers: list[Power] = field(default_factory=list)
    upgrades: list[str] = field(default_factory=list)
    offer: Offer = field(default_factory=Offer)
    tally: Tally = field(default_factory=Tally)  # of this stage
    earlier: Tally = field(default_factory=Tally)  # of those before it
    met: list[str] = field(default_factory=list)  # the kinds whose hints have been shown
    hint: str = ""  # the name of the hint on show
    hint_ticks: int = 0  # left
    stage_scores: list[int] = field(default_factory=list)  # of the stages cleared, in order
    custom: bool = field(default=False, metadata=SAVED_IF_SET)  # whether the stages are files
    twist: str = field(default="", metadata=SAVED_IF_SET)
    duel: Duel | None = field(default=None, metadata=SAVED_IF_SET)

    @property
    def total(self) -> Tally:
        """The tally of the whole run."""
        return self.earlier.plus(self.tally)

    def award(self, name: str, x: float, y: float, points: int) -> None:
        """Emit an event whose points the chain multiplies."""
        self.emit(name, x, y, points * self.chain.multiplier)

    def lengthen_chain(self, rules: ChainRules, x: float, y: float, links: int = 1) -> None:
        """Add to the chain for something done at a place. A higher multiplier emits `chain`."""
        if self.chain.add(rules, links):
            self.emit("chain", x, y)
        self.tally.best_chain = max(self.tally.best_chain, self.chain.links)
        if self.duel:
            self.duel.links += links

    def hurt(self, x: float, y: float) -> bool:
        """Take a heart and the chain, unless the player is safe. Say whether it did."""
        if self.safe or self.phase != "play" or not self.hearts:
            return False
        self.hearts -= 1
        self.safe = SAFE_TICKS
        self.tally.hits_taken += 1
        self.chain.drop()
        self.emit("hurt" if self.hearts else "wreck", x, y)
        return True

    def heal(self, hearts: int = 1) -> None:
        """Give hearts back, up to the most that the player can have."""
        self.hearts = min(self.most_hearts, self.hearts + hearts)

    def has(self, upgrade: str) -> bool:
        """Say whether an upgrade has been taken."""
        return upgrade in self.upgrades

    def power_left(self, kind: str) -> int:
        """Give the ticks for which a power still lasts, which is 0 without it."""
        for power in self.powers:
            if power.kind == kind:
                return power.ticks
        return 0

    def show_hint(self, name: str) -> None:
        """Put one of the game's hints on the field, in place of any other."""
        self.hint, self.hint_ticks = name, HINT_TICKS

    def teach(self, name: str) -> None:
        """Show a hint, unless this run has shown it before."""
        if name not in self.met:
            self.met.append(name)
            self.show_hint(name)
