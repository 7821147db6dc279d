"""All that a run of deluxe Asteroids must remember."""

from dataclasses import dataclass, field

from termarcade.engine.deluxe.state import DeluxeState
from termarcade.engine.geometry import Body, length
from termarcade.engine.ship import Gun
from termarcade.games.asteroids.deluxe import tuning


@dataclass(slots=True)
class Ship(Body):
    """The player."""

    angle: int = 270  # degrees: a whole number of turns
    turn_way: int = 0  # of the stick on the last tick
    turn_held: int = 0  # ticks
    push_way: int = 0  # likewise
    engine: str = ""  # "thrust", "brake" or "reverse", while a burst lasts
    burn: int = 0  # ticks of it that are left
    docking: int = 0  # ticks for which the last Down still asks to dock
    still: int = 0  # ticks for which it has hardly moved
    gun: Gun = field(default_factory=Gun)
    burst: int = 0  # ticks for which the gun goes on firing
    second_held: bool = False

    @property
    def speed(self) -> float:
        """In pixels a tick."""
        return length(self.vx, self.vy)


@dataclass(slots=True)
class Solid(Body):
    """A round thing that shots hit: a rock, a foe, or a part of a boss."""

    kind: str = ""
    size: int = tuning.LARGE  # of a rock
    radius: float = 0
    health: int = 0  # with none, it is removed at the end of the tick
    number: int = 0  # its own in the run
    age: int = 0  # ticks; below 0 while it arrives
    flash: int = 0  # ticks for which it shows a wound
    timer: float = 0  # ticks until a foe's next step
    mode: str = ""  # what a foe is doing
    face_x: float = 1  # the unit vector of a foe's front
    face_y: float = 0
    load: int = 0  # ore that it has taken; shots that a boss's part has taken; a wall's slot

    @property
    def build(self) -> tuning.Build:
        """What a rock or a foe is made of."""
        return tuning.FOES.get(self.kind) or tuning.ROCKS[self.kind, self.size]


@dataclass(slots=True)
class Shot(Body):
    """One of the player's."""

    life: int = tuning.SHOT_TICKS
    spared: int = -1  # the number of the solid that it has come out of


@dataclass(slots=True)
class Ore(Body):
    """A loose nugget."""

    life: int = 0  # ticks until it has faded
    numb: int = 0  # ticks until it can be picked up


@dataclass(slots=True)
class Station(Body):
    """Where ore is banked."""

    degrees: float = 0  # along its orbit
    haul: int = 0  # the ore of the last haul
    since: int = 0  # ticks since that

    @property
    def resting(self) -> bool:
        """Whether it is still stowing the last haul, and takes no other."""
        return bool(self.haul) and self.since < tuning.STATION_REST


@dataclass(slots=True)
class Shock(Body):
    """A widening ring that breaks what it passes: a nova's, or the station's."""

    kind: str = ""
    radius: float = 0
    reach: float = 0
    newest: int = 0  # the number of the last solid made before it; later ones are spared
    struck: list[int] = field(default_factory=list)  # the numbers of those that it has passed


@dataclass(slots=True, kw_only=True)
class AsteroidsDeluxe(DeluxeState):
    """A run. The links of its chain are the ore that the ship hauls."""

    ship: Ship = field(default_factory=Ship)
    tail: list[Body] = field(default_factory=list)  # a gem for every few ore, nearest first
    shots: list[Shot] = field(default_factory=list)
    rocks: list[Solid] = field(default_factory=list)
    foes: list[Solid] = field(default_factory=list)
    parts: list[Solid] = field(default_factory=list)  # of the boss, its weak point first
    arrivals: list[Solid] = field(default_factory=list)  # rocks and foes that are warping in
    ore: list[Ore] = field(default_factory=list)
    bolts: list[Body] = field(default_factory=list)
    shocks: list[Shock] = field(default_factory=list)
    station: Station = field(default_factory=Station)
    quota: int = 0  # of ore for this wave; 0 if it has none
    order: int = tuning.ORE_PER_GEM  # the least haul that the station takes in this wave
    banked: int = 0  # in this wave
    novas: int = 0
    cut_rest: int = 0  # ticks for which the tail cannot be cut again
    force: str = ""  # "current", "storm", "wind" or "well", in a wave that has one
    static: int = 0  # toward the storm's next lightning
    boss_facing: int = -1  # left, or 1 for right
    lunge: int = 0  # ticks of the boss's lunge that are left
    dazed: int = 0  # ticks for which the boss's guard is down
    bait_rest: int = 0  # ticks until the boss may again snap at the tail, or seize the station
    made: int = 0  # solids so far

    @property
    def haul(self) -> int:
        """The ore in the tail."""
        return self.chain.links

    @property
    def weight(self) -> float:
        """The ship's, where an empty one's is 1."""
        cargo, taken = self.chain.links * tuning.WEIGHT_PER_ORE, self.upgrades
        if "tug" in taken:
            cargo *= tuning.TUG_SHARE
        if "flail" in taken:
            cargo *= tuning.FLAIL_SHARE
        return 1 + cargo + (tuning.PLATING_WEIGHT if "plating" in taken else 0)

    @property
    def heat(self) -> float:
        """A factor on how often enemies attack, which the haul raises."""
        least = tuning.EMPTY_HEAT + (tuning.TUG_HEAT if self.has("tug") else 0)
        return self.pace * (least + self.haul * tuning.HEAT_PER_ORE)

    @property
    def solids(self) -> list[Solid]:
        """All that a shot can hit."""
        return self.parts + self.foes + self.rocks

    @property
    def shut(self) -> bool:
        """Whether a limpet has shut the station."""
        return any(foe.mode == "latched" for foe in self.foes)

    @property
    def overtime(self) -> bool:
        """Whether the wave has gone on for so long that shells fall, and little scores."""
        limit = tuning.BOSS_OVERTIME_TICKS if self.boss else tuning.OVERTIME_TICKS
        return self.script.ticks > limit

    def earn(self, name: str, place: Body, points: int) -> None:
        """Emit an event whose points the haul multiplies, and overtime withholds."""
        self.award(name, place.x, place.y, 0 if self.overtime else points)

    def new_solid(self, kind: str, x: float, y: float, size: int = tuning.LARGE) -> Solid:
        """Make a rock or a foe, at rest and not yet on the field."""
        self.made += 1
        solid = Solid(x, y, kind=kind, size=size, number=self.made)
        solid.radius, solid.health = solid.build.radius, solid.build.health
        return solid

    def new_part(self, kind: str, radius: float, health: int = 1) -> Solid:
        """Add a part to the boss, which must then put it in its place."""
        self.made += 1
        self.parts.append(Solid(kind=kind, radius=radius, health=health, number=self.made))
        return self.parts[-1]

    def loose_shock(self, kind: str, place: Body, reach: float) -> None:
        """Start a ring from a place."""
        self.shocks.append(Shock(place.x, place.y, kind=kind, reach=reach, newest=self.made))
