"""The twists of the deluxe daily run. One comes round for each day of the week."""

from typing import NamedTuple


class Twist(NamedTuple):
    """A change to the course of a deluxe run, in any game."""

    text: str = ""
    hearts: int = 0  # added to the most that the player can have
    heal: int | None = None  # hearts given back after each stage, in place of the usual
    pace: float = 0  # added to how fast and how often things attack
    gifts: int = 0  # upgrades with no price, dealt at the start
    bargains: bool = False  # whether every upgrade with a price is taken at the start
    offers: bool = True  # whether an upgrade is chosen after each stage
    first_stage: int = 1
    climaxes_only: bool = False  # whether a stage is only its last act


NO_TWIST = Twist()
# From Monday. A daily replay names its twist, so neither the order nor a row may change.
TWISTS = {
    "arsenal": Twist("Four upgrades at once, and no more", gifts=4, offers=False),
    "rush hour": Twist("More attacks, and one more heart", hearts=1, pace=0.3),
    "one tank": Twist("Three more hearts, but no stage heals", hearts=3, heal=0),
    "devil's deal": Twist("Every upgrade that has a price", hearts=1, bargains=True),
    "boss rush": Twist("Only the climax of each stage", gifts=1, climaxes_only=True),
    "deep end": Twist("Start at stage 3, with three upgrades", gifts=3, first_stage=3),
    "glass": Twist("Fewer hearts, all back after a stage", hearts=-2, heal=9, gifts=2),
}
