"""Everything that a run of deluxe Stayin' Alive must remember."""

from dataclasses import dataclass, field
from typing import Literal

from termarcade.engine.codec import SAVED_IF_SET
from termarcade.engine.deluxe.chain import ChainRules
from termarcade.engine.deluxe.state import DeluxeState
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.kinds import KINDS, TRAVELLERS

Stance = Literal["dancing", "posing", "stumbling", "sliding"]


@dataclass(slots=True)
class Keys:
    """The pad on the last tick, by which a press is told from a hold."""

    way: int = 0
    run: int = 0  # ticks until the held stick makes another step
    fire: bool = False
    second: bool = False


@dataclass(slots=True)
class Hold:
    """A stay on the tile where gold was caught."""

    tile: int
    since: int  # the tick of the song on which the gold landed
    payouts: int = 0  # so far
    points: int = 0  # that those have earned


@dataclass(slots=True)
class Dancer:
    """The player. A step changes `tile` at once, and `x` follows."""

    tile: int = tiles.CENTRE
    x: float = tiles.middle(tiles.CENTRE)
    facing: int = 1
    stance: Stance = "dancing"
    busy: int = 0  # ticks until he can step or slide
    steps: int = 0  # that wait for that; below 0 to the left
    wants_slide: bool = False  # likewise
    stepped: bool = False  # on this tick
    slide: int = 0  # ticks for which a slide still keeps him safe
    slide_rest: int = 0  # ticks until the next
    slide_paid: bool = False  # whether this one has passed through danger
    moonwalk_rest: int = 0  # ticks until Moonwalk can give another slide back
    hold: Hold | None = None
    posed: int = -1  # the tick of the song on which fell the beat of his last pose
    poses: int = 0  # so far


@dataclass(slots=True)
class Cue:
    """A thing that comes on a beat."""

    kind: str
    tile: int
    due: int  # the tick of the song on which it lands
    way: int = 1  # that it travels, bounces or shoves
    touched: bool = False  # whether the dancer was there when it landed
    bounced: bool = False
    dared: bool = field(default=False, metadata=SAVED_IF_SET)  # a skull, over a jackpot
    sent: bool = field(default=False, metadata=SAVED_IF_SET)  # by a rival, so that it pays nothing


@dataclass(slots=True)
class Reading:
    """The chart in play."""

    name: str = ""  # none once it has all been cued
    row: int = 0  # the next to be cued
    beat: int = 0  # of the song, on which that row will land
    mirrored: bool = False


@dataclass(slots=True, kw_only=True)
class AliveDeluxe(DeluxeState):
    """A run."""

    clock: int = 0  # ticks into the song
    beat_ticks: int = tuning.VENUE_BEATS[0]
    keys: Keys = field(default_factory=Keys)
    dancer: Dancer = field(default_factory=Dancer)
    reading: Reading = field(default_factory=Reading)
    cues: list[Cue] = field(default_factory=list)
    habit: float = 0  # ticks by which presses have lately followed the beat, as on a slow link
    missed: int = 0  # notes that have fallen since the last catch
    groove: int = 0
    fever: int = 0  # ticks left
    fevers: int = 0  # in this venue
    boss_side: int = -1  # of the floor, on which the boss began: -1 for the left, or 1
    glints: list[int] = field(default_factory=list)  # tiles that the mirror ball has lit
    gifts: int = 0  # pickups dealt, counted from a place in their order that the seed picks
    volley: int = field(default=0, metadata=SAVED_IF_SET)  # a rival's tomatoes, yet to be thrown

    @property
    def chain_rules(self) -> ChainRules:
        """How the chain grows and fades."""
        return tuning.CROWN_CHAIN if self.has("crown") else tuning.CHAIN

    @property
    def window(self) -> tuning.Window:
        """How near the beat a pose must be. It moves later for a player who is always late."""
        early, late, perfect = tuning.WINDOWS[self.difficulty]
        extra = tuning.METRONOME_TICKS if self.has("metronome") else 0
        shift = round(self.habit)
        late = min(tuning.LATEST_TICKS, late + shift)
        return tuning.Window(early + extra - shift, late, perfect + extra)

    @property
    def fever_ticks(self) -> int:
        """How long a whole fever lasts."""
        beats = tuning.LONG_FEVER_BEATS if self.has("afterglow") else tuning.FEVER_BEATS
        return beats * self.beat_ticks

    @property
    def nearest_beat(self) -> int:
        """The tick of the song on which the nearest beat falls."""
        return (self.clock + self.beat_ticks // 2) // self.beat_ticks * self.beat_ticks

    def beats_to(self, cue: Cue) -> float:
        """Give the beats until a thing lands, which are below 0 afterwards."""
        return (cue.due - self.clock) / self.beat_ticks

    def in_view(self, cue: Cue) -> bool:
        """Say whether the player can see a thing yet."""
        return self.beats_to(cue) <= KINDS[cue.kind].shown

    def seems(self, cue: Cue) -> str:
        """Give the kind that a thing looks like: a mask passes for a note at first."""
        disguised = cue.kind == "mask" and self.beats_to(cue) > tuning.UNMASK_BEATS
        return "note" if disguised else cue.kind

    def place(self, cue: Cue) -> float:
        """Give the tile that a thing is on or will land on. A traveller's is not whole."""
        if cue.kind in TRAVELLERS:
            return cue.tile - cue.way * min(0, self.beats_to(cue))
        return cue.tile

    def earn(self, name: str, x: float, y: float, points: int) -> None:
        """Award points, which fever doubles."""
        self.award(name, x, y, points * (2 if self.fever else 1))
