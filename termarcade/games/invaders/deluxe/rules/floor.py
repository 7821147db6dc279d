"""What the pit does by itself: a see-saw tilts, craters fill, and flames and spikes go."""

from termarcade.engine.geometry import approach, sign
from termarcade.games.invaders.deluxe import tuning
from termarcade.games.invaders.deluxe.state import MIDDLE_STATION, Pit, PitDeluxe


def settle(state: PitDeluxe) -> None:
    """Let one tick pass."""
    pit = state.pit
    if any(pit.flames):
        pit.flames = [max(0, left - 1) for left in pit.flames]
    if spike := pit.spike:
        spike.left -= 1
        pit.spike = spike if spike.left > 0 else None
    if pit.floor == "see-saw" and not state.stage_ticks % tuning.TILT_TICKS:
        _tilt(pit, 0 if state.cart.air else state.cart.station - MIDDLE_STATION)
    elif pit.floor == "soft" and not state.stage_ticks % tuning.HEAL_TICKS:
        pairs = zip(pit.heights, pit.shape, strict=True)
        pit.heights = [approach(height, whole, tuning.HEAL_RISE) for height, whole in pairs]


def crater(pit: Pit, station: int) -> None:
    """Dent a soft floor."""
    if pit.floor == "soft":
        pit.heights[station] = max(0.0, pit.shape[station] - tuning.CRATER_DEPTH)


def _tilt(pit: Pit, goal: int) -> None:
    pit.tilt += sign(goal - pit.tilt)
    pit.heights = [
        max(0.0, height - pit.tilt * (station - MIDDLE_STATION) * tuning.TILT_RISE)
        for station, height in enumerate(pit.shape)
    ]
