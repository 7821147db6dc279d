"""The choice of an upgrade between stages. It is made with the pad, so replays hold it."""

from collections.abc import Sequence

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.state import DeluxeState, Offer
from termarcade.engine.deluxe.tables import Upgrade
from termarcade.engine.geometry import sign
from termarcade.engine.pad import Pad

OFFERED = 3
LOCK_TICKS = ticks(0.6)  # at first, in which a press that was meant for the fight chooses nothing
CHOICE_TICKS = ticks(30)  # after which the one under the cursor is taken
FIRM_TILT = 0.5  # less than this is a creep or a coast, and does not move the cursor


def new_offer(state: DeluxeState, upgrades: Sequence[Upgrade]) -> Offer:
    """Draw upgrades that the player lacks. The cursor starts on one with no price, if it can."""
    lacking = [upgrade for upgrade in upgrades if not state.has(upgrade.name)]
    drawn = sorted(state.dice.sample(lacking, OFFERED), key=lambda upgrade: bool(upgrade.price))
    return Offer([upgrade.name for upgrade in drawn])


def choose(state: DeluxeState, pad: Pad) -> str:
    """Work the offer for one tick, and name the upgrade once it is chosen."""
    offer = state.offer
    way = sign(pad.y) if abs(pad.y) >= FIRM_TILT else 0
    if way != offer.way and 0 <= offer.cursor + way < len(offer.names) and way:
        offer.cursor += way
        state.emit("cursor")
    pressed = pad.fire or pad.second
    chosen = pressed and not offer.held and state.phase_ticks > LOCK_TICKS
    offer.way, offer.held = way, pressed
    return offer.names[offer.cursor] if chosen or state.phase_ticks >= CHOICE_TICKS else ""


def take(state: DeluxeState, upgrade: Upgrade) -> None:
    """Give the player an upgrade. Its price in hearts never takes the last."""
    state.upgrades.append(upgrade.name)
    state.most_hearts = max(1, state.most_hearts + upgrade.hearts)
    state.heal(max(0, upgrade.hearts))
