"""Pickups on the field, and the powers that some of them give for a while."""

from termarcade.engine.deluxe.state import DeluxeState, Pickup, Power
from termarcade.engine.geometry import Placed, Size, touching

PICKUP_SIZE = Size(4, 4)
MARGIN = 6  # pixels off the field at which one is lost


def collect(state: DeluxeState, player: Placed, reach: Size) -> list[Pickup]:
    """Move and age the pickups for one tick, and give those that the player takes.

    Each that is taken emits `pickup-KIND`.
    """
    if not state.pickups:
        return []
    taken, left = [], []
    for pickup in state.pickups:
        pickup.move()
        pickup.life -= 1
        if touching(player, reach, pickup, PICKUP_SIZE):
            taken.append(pickup)
            state.emit(f"pickup-{pickup.kind}", pickup.x, pickup.y)
        elif pickup.life > 0 and pickup.on_field(MARGIN):
            left.append(pickup)
    state.pickups = left
    return taken


def grant(state: DeluxeState, kind: str, ticks: int) -> None:
    """Give a power for so long from now."""
    revoke(state, kind)
    state.powers.append(Power(kind, ticks))


def revoke(state: DeluxeState, kind: str) -> None:
    """End a power at once."""
    state.powers = [power for power in state.powers if power.kind != kind]


def wear_off(state: DeluxeState) -> None:
    """Let one tick pass for every power. One that ends emits `power-over`."""
    for power in state.powers:
        power.ticks -= 1
        if power.ticks <= 0:
            revoke(state, power.kind)
            state.emit("power-over")
